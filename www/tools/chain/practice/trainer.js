// Sets each task. The editor visits its position, leaving the player's own document to wait, so the
// address is an ordinary link. What is asked goes in the editor's settings, and so outlasts a reload,
// Back, and a change of language.

import { COURSE, loadLesson } from "../../../course/index.js";
import { loadModule } from "../../../runtime/modules.js";
import { randomSeed } from "../../../runtime/seed.js";
import { storage } from "../../../runtime/storage.js";
import { FORMS } from "../forms.js";
import { dealGame, makePuzzle, makeReading } from "./compute.js";
import { PUZZLE_LADDER, READING_LADDER, dayOf, duePuzzles, ratingOf } from "./progress.js";
import { record } from "./record.js";
import { unfinished } from "./unfinished.js";

/** @import { LessonName } from "../../../course/index.js" */
/** @import { Job, Work } from "../../../runtime/work.js" */
/** @import { ChainForm, PuzzleIdea } from "../../../wasm/types.js" */
/** @import { Session } from "../types.js" */

export const THEMES = /** @type {const} */ ([
  "trigger",
  "stairs",
  "sandwich",
  "extend",
  "tail",
  "gtr",
  "dig",
  "all-clear",
]);
export const STARTS = /** @type {const} */ (["AABB", "ABAB", "ABAC", "AABC", "AAAB"]);

const CHOICES_KEY = "popomino.drills";
const DAILY_LEVELS = [2, 3, 2];
const DAY_MILLISECONDS = 86_400_000;

/**
 * `at` names a task's try in the record, once it has one. `dealt` is a game's CODE before any move.
 * @typedef {{ kind: "lesson", name: LessonName, page: number, pages: number, language: string }} LessonTask
 * @typedef {{ kind: "closing", name: LessonName, pages: number, isPassed?: boolean }} ClosingTask
 * @typedef {{ kind: "puzzle", code: string, theme: typeof THEMES[number], level: number, idea: PuzzleIdea,
 *   rating: number, day?: string, isRepeat?: boolean, at?: number, isClean?: boolean,
 *   isSolved?: boolean }} PuzzleTask
 * @typedef {{ kind: "opening", form: ChainForm, start: string, dealt: string, isUncounted?: boolean }} OpeningTask
 * @typedef {{ kind: "reading", color: string, column: number, chains: number, rating: number,
 *   answer?: number }} ReadingTask
 * @typedef {{ kind: "build", dealt: string, moves: number, seconds: number, movedAt?: number,
 *   game?: import("./tries.js").GameTry }} BuildTask
 * @typedef {{ kind: "home" } | LessonTask | ClosingTask | PuzzleTask | OpeningTask | ReadingTask
 *   | BuildTask} Task
 */

export class Trainer {
  #session;
  #t;
  /** The choices of this visit, which hold even where storage is blocked. */
  #chosen = {};

  /**
   * @param {Session} session
   * @param {import("./types.js").Words} t
   * @param {Work} work The making of the next task.
   */
  constructor(session, t, work) {
    this.#session = session;
    this.#t = t;
    this.work = work;
  }

  /** @returns {Task} */
  get task() {
    return JSON.parse(this.#session.status.settings.practice ?? "{}");
  }

  /** What the player last chose in the drills. */
  get choices() {
    const { theme, form, start, hidesCells } = Object(storage.read(CHOICES_KEY));
    return {
      theme: THEMES.find((it) => it === theme),
      form: FORMS.find((it) => it === form) ?? FORMS[0],
      start: STARTS.find((it) => it === start),
      hidesCells: hidesCells === true,
      ...this.#chosen,
    };
  }

  /** @param {Partial<Trainer["choices"]>} change */
  choose(change) {
    this.#chosen = { ...this.#chosen, ...change };
    storage.write(CHOICES_KEY, this.choices);
    this.#session.refresh();
  }

  /**
   * Adds to the task in hand.
   * @param {object} facts
   * @param {boolean} [isOver] Whether the board then takes no more moves.
   */
  note(facts, isOver = false) {
    const practice = JSON.stringify({ ...this.task, ...facts });
    this.#session.changeSettings({ practice, ...(isOver && { isHalted: true, isCoached: false }) });
  }

  /**
   * After the last page comes the lesson's closing game.
   * @param {LessonName} name
   * @param {number} page
   * @param {boolean} [isAfresh] Whether that game starts again, if it was left part-way.
   */
  lesson(name, page, isAfresh = false) {
    const { language } = this.#session.host;
    this.#set(async (job) => {
      const codes = await pagesOf(name, language);
      const pages = codes.length;
      job.signal.throwIfAborted();
      record.add("lessons", { name, page: Math.min(page, pages), pages });
      if (page < pages) return [codes[page], { kind: "lesson", name, page, pages, language }];
      const left = isAfresh ? undefined : unfinished({ kind: "closing", name });
      return (
        left ?? [await dealGame({ seed: randomSeed() }, job), { kind: "closing", name, pages }]
      );
    });
  }

  /** Starts the next lesson, and says whether there is one. @param {LessonName} name */
  lessonAfter(name) {
    const next = COURSE[COURSE.findIndex((lesson) => lesson.name === name) + 1];
    if (next) this.lesson(next.name, 0);
    return Boolean(next);
  }

  /**
   * A missed puzzle that is due comes first, unless a rating is asked for.
   * @param {number} [asked] Its whole part is the level.
   */
  puzzle(asked) {
    const { theme: chosen } = this.choices;
    const rating = asked ?? ratingOf(PUZZLE_LADDER, record.tries.puzzles);
    const isWanted = (/** @type {{ theme: string }} */ { theme }) =>
      THEMES.some((it) => it === theme && it === (chosen ?? it));
    const due = asked ? undefined : duePuzzles(record.tries).find(isWanted);
    this.#set(async (job) => {
      const level = Math.floor(rating);
      const request = { theme: chosen ?? this.#anyTheme(level), level, seed: randomSeed() };
      const found = due ?? (await makePuzzle(request, job));
      const { code, theme, idea } = found;
      const puzzle = /** @type {PuzzleTask} */ ({ code, theme, level: found.level, idea, rating });
      return [code, { ...puzzle, kind: "puzzle", isRepeat: Boolean(due) }];
    });
  }

  /**
   * At level 1, one of the themes before GTR. It is never the last puzzle's.
   * @param {number} level
   */
  #anyTheme(level) {
    const offered = THEMES.slice(0, level === 1 ? THEMES.indexOf("gtr") : undefined);
    const others = offered.filter((theme) => theme !== Object(this.task).theme);
    return others[randomSeed() % others.length];
  }

  /** The date alone decides it. */
  dailyPuzzle() {
    const day = dayOf();
    const seed = Date.parse(day) / DAY_MILLISECONDS;
    const [theme, level] = [THEMES[seed % THEMES.length], DAILY_LEVELS[seed % DAILY_LEVELS.length]];
    const rating = ratingOf(PUZZLE_LADDER, record.tries.puzzles);
    this.#set(async (job) => {
      const { code, idea } = await makePuzzle({ theme, level, seed }, job);
      return [code, { kind: "puzzle", code, theme, level, idea, rating, day }];
    });
  }

  /** @param {OpeningTask} [again] The task to repeat. Its queue is known, so it is not recorded. */
  opening(again) {
    const { form, start } = again ?? this.choices;
    this.#set(async (job) => {
      const dealt = again?.dealt ?? (await dealGame({ start, seed: randomSeed() }, job));
      const isUncounted = Boolean(again);
      return [dealt, { kind: "opening", form, start: start ?? "", dealt, isUncounted }];
    });
  }

  reading() {
    const rating = ratingOf(READING_LADDER, record.tries.readings);
    this.#set(async (job) => {
      const request = { steps: Math.floor(rating), seed: randomSeed() };
      const { code, color, column, chains } = await makeReading(request, job);
      return [code, { kind: "reading", color, column, chains, rating }];
    });
  }

  /** Goes on with a game that was left part-way, if there is one. */
  resumeBuilding() {
    const left = unfinished({ kind: "build" });
    if (left) this.resume(left);
    else this.build();
  }

  /** @param {[string, Task]} left The CODE and the task of a game that is under way. */
  resume(left) {
    this.#set(async () => left);
  }

  /** @param {string} [again] The CODE of the queue to play once more. */
  build(again) {
    this.#set(async (job) => {
      const dealt = again ?? (await dealGame({ seed: randomSeed() }, job));
      return [dealt, { kind: "build", dealt, moves: 0, seconds: 0 }];
    });
  }

  /** @param {(job: Job) => Promise<[string, Task]>} make Gives a position's CODE, and its task. */
  #set(make) {
    const session = this.#session;
    this.work.run(make, ([code, task]) => {
      const left = (task.kind === "build" || task.kind === "closing") && unfinished(task);
      session.apply({ visit: code });
      const { moves } = session.view.game;
      if (moves > 0 && task.kind !== "lesson") session.run({ look: { goTo: moves - 1 } });
      const { mode } = session.status;
      const isHalted = mode === "paint" || (task.kind === "lesson" && !session.view.puzzle);
      session.changeSettings({ practice: JSON.stringify(task), isHalted, isCoached: false });
      scrollTo(0, 0);
      if (!left || left[0] === code) return;
      const undo = { label: session.t("undo"), run: () => this.resume(left) };
      session.host.notice.showNotes([this.#t("gameGivenUp")], undo);
    });
  }
}

/**
 * The CODEs of a lesson's pages.
 * @param {LessonName} name
 * @param {import("../../../runtime/i18n.js").Language} language
 */
async function pagesOf(name, language) {
  const [text, module] = await Promise.all([loadLesson(name, language), loadModule("chain")]);
  const lesson = new module.LessonEditor(module.readOne(text, { tool: "lesson" }).code);
  const { pages } = lesson.view();
  lesson.free();
  return pages;
}
