// The practice record as data: five lists of tries, from which all else is worked out. Two records
// merge into the same one in any order and any number of times, and each list stays short.

export const VERSION = 1;

/**
 * `at` is when a try was made, in milliseconds since 1970, and also names it.
 * @typedef {{ at: number, name: string, page: number, pages: number, isDone?: boolean }} LessonTry
 * @typedef {{ at: number, code: string, theme: string, level: number, idea: object, rating: number,
 *   isClean: boolean, isSolved?: boolean, day?: string }} PuzzleTry `isClean` is solved at the first
 *   go with no help, `day` marks a puzzle of the day, and `rating` is the level that it led to.
 * @typedef {{ at: number, form: string, start: string, moves: number, isStanding: boolean }} OpeningTry
 * @typedef {{ at: number, chains: number, isRight: boolean, rating: number }} ReadingTry
 * @typedef {{ at: number, code: string, chains: number, score: number, splits: number,
 *   seconds: number }} GameTry
 */
/**
 * Each list has its oldest try first.
 * @typedef {{ lessons: LessonTry[], puzzles: PuzzleTry[], openings: OpeningTry[],
 *   readings: ReadingTry[], games: GameTry[] }} Tries
 */

/** How many of the latest tries a list keeps, beside its bests and as many missed puzzles. */
const RECENT = 100;

/**
 * For each list: a try whose fields have the types that all must have, and which tries are kept.
 * @type {{ [List in keyof Tries]: { model: Tries[List][0], kept: (tries: Tries[List]) => unknown[] } }}
 */
const LISTS = {
  lessons: {
    model: { at: 0, name: "", page: 0, pages: 0 },
    kept: (tries) => [tries, tries.filter((it) => it.isDone)].flatMap(latestLessons),
  },
  puzzles: {
    model: { at: 0, code: "", theme: "", level: 0, idea: {}, rating: 0, isClean: false },
    kept: (tries) => [
      ...tries.slice(-RECENT),
      ...missedPuzzles(tries).slice(-RECENT),
      tries.findLast((it) => it.day && it.isSolved),
      bestPuzzle(tries),
    ],
  },
  openings: {
    model: { at: 0, form: "", start: "", moves: 0, isStanding: false },
    kept(tries) {
      const forms = new Set(tries.map(({ form }) => form));
      return [...tries.slice(-RECENT), ...Array.from(forms, (form) => bestOpening(tries, form))];
    },
  },
  readings: {
    model: { at: 0, chains: 0, isRight: false, rating: 0 },
    kept: (tries) => [...tries.slice(-RECENT), bestReading(tries)],
  },
  games: {
    model: { at: 0, code: "", chains: 0, score: 0, splits: 0, seconds: 0 },
    kept: (tries) => [...tries.slice(-RECENT), bestGame(tries)],
  },
};

/**
 * The tries of all `records`, each once. They come from storage or a file, and so may be anything.
 * @param {...unknown} records
 * @returns {Tries}
 */
export function merged(...records) {
  const lists = Object.entries(LISTS).map(([list, { model, kept }]) => {
    const given = records.flatMap((record) => Object(record)[list] ?? []);
    const byTime = new Map();
    for (const it of given.filter((it) => isLike(model, it))) {
      byTime.set(it.at, { ...byTime.get(it.at), ...it });
    }
    const tries = Array.from(byTime.values()).sort((a, b) => a.at - b.at);
    const wanted = new Set(kept(tries));
    return [list, tries.filter((it) => wanted.has(it))];
  });
  return Object.fromEntries(lists);
}

/**
 * @param {object} model
 * @param {any} given
 */
function isLike(model, given) {
  const hasType = (/** @type {[string, unknown]} */ [field, value]) =>
    typeof given?.[field] === typeof value && given[field] !== null;
  return Object.entries(model).every(hasType);
}

/** @param {LessonTry[]} tries */
function latestLessons(tries) {
  return latestOfEach(tries, ({ name }) => name);
}

/** Those whose latest try was not clean, the oldest first. @param {PuzzleTry[]} tries */
export function missedPuzzles(tries) {
  return latestOfEach(tries, ({ code }) => code).filter(({ isClean }) => !isClean);
}

/**
 * @template Try
 * @param {Try[]} tries
 * @param {(it: Try) => string} keyOf
 */
function latestOfEach(tries, keyOf) {
  const latest = new Map(tries.map((it) => [keyOf(it), it]));
  return tries.filter((it) => latest.get(keyOf(it)) === it);
}

/**
 * @param {OpeningTry[]} tries
 * @param {string} form
 */
export function bestOpening(tries, form) {
  const standing = tries.filter((it) => it.isStanding && it.form === form);
  return standing.sort((a, b) => a.moves - b.moves).at(0);
}

/** @param {PuzzleTry[]} tries */
export function bestPuzzle(tries) {
  const clean = tries.filter((it) => it.isClean);
  return clean.sort((a, b) => b.level - a.level).at(0);
}

/** @param {ReadingTry[]} tries */
export function bestReading(tries) {
  const right = tries.filter((it) => it.isRight);
  return right.sort((a, b) => b.chains - a.chains).at(0);
}

/** @param {GameTry[]} tries */
export function bestGame(tries) {
  return tries.toSorted((a, b) => b.chains - a.chains || b.score - a.score).at(0);
}
