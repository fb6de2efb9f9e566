// The lessons of the course hold what they claim. The command checks them.

import assert from "node:assert/strict";
import { readFileSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { describe, test } from "node:test";
import { COURSE } from "../www/course/index.js";
import { catalog } from "../www/course/strings/index.js";
import { flagsOf, json, linkByCommand } from "./support/command.js";
import { PROJECT } from "./support/server.js";

const FOLDER = join(PROJECT, "www/course");
const MOST_SOLUTIONS = 6;
/** More would push the board off a small phone. */
const LONGEST_WORDS = 130;

/** The colours that each diagram of a lesson pops, once it has the piece that it waits for. */
const DIAGRAMS = {
  stairs: ["RGB", "BYG"],
  sandwich: ["RG", "BYG"],
  "five-chain": ["RGBYR", "RGBYR"],
  gtr: ["RG", "RGBY"],
  tails: ["RGBYRG", "RGBY"],
  "second-floor": ["YRGBY", "RBYRGBYRG"],
  "ten-chain": ["YRBYRGBYRG", "RYGBRGRGYB"],
};

const COLORS = [..."RGBY"];
/** How each language names a chain's length, a column, and the colours in that order. */
const TERMS = {
  en: [/\d+(?=-chain)/g, /(?<=columns? (\d and )?)\d/gi, /\bred/i, /green/i, /blue/i, /yellow/i],
  ja: [/\d+(?=連鎖)/g, /\d(?=列目)/g, /赤/, /緑/, /青/, /黄/],
  ko: [/\d+(?=연쇄)/g, /\d(?=열)/g, /빨강/, /초록/, /파랑/, /노랑/],
  zh: [/\d+(?=连锁)/g, /(?<=第)\d(?=列)/g, /红/, /绿/, /蓝/, /黄/],
};
const WORDS = /(?<=^title: |^caption: ).*|(?<=\{).*?(?=\})/gm;

const sourceOf = (name, language) => readFileSync(join(FOLDER, language, `${name}.txt`), "utf8");

function factsIn(words, language = "en") {
  const [length, column, ...colors] = TERMS[language];
  return {
    lengths: words.match(length)?.map(Number) ?? [],
    columns: words.match(column) ?? [],
    colors: COLORS.filter((_, index) => colors[index].test(words)),
  };
}

function pagesOf(name) {
  return sourceOf(name, "en")
    .split("---\n")
    .map((text) => {
      const value = (key) => text.match(new RegExp(`^${key}: (.*(\n  .*)*)`, "m"))?.[1];
      const mainLine = value("moves")?.replace(/\(\w+ \{.*?\}\)/g, "") ?? "";
      const played = Array.from(mainLine.matchAll(/(\w+) \{(.*?)\}/g));
      return {
        text,
        caption: value("caption"),
        queue: value("queue")?.split(" ") ?? [],
        moves: played.map(([, move]) => move),
        notes: played.map(([, , note]) => note),
        answer: value("answer"),
        rings: value("marks")?.match(/\d+,\d+/g) ?? [],
        rows: text.match(/^[.RGBY]{6}$/gm) ?? [],
      };
    });
}

function play({ rows, queue }, moves) {
  const game = moves.length > 0 ? [`queue: ${queue.join(" ")}`, `moves: ${moves.join(" ")}`] : [];
  const { steps, final } = json(["size: 6x12", ...game, ...rows].join("\n"), "chain");
  return { pops: steps.map(({ groups }) => groups[0].color).join(""), rows: final };
}

/** What `moves` pop, or else the longest chain that one more piece would start after them. */
function chainAfter(page, moves) {
  const { pops, rows } = play(page, moves);
  if (pops) return pops;
  // The pair's other piece is purple, which no lesson uses.
  const tries = COLORS.flatMap((color) =>
    Array.from("123456", (column) => play({ rows, queue: [`${color}P`] }, [`${column}N`]).pops),
  );
  return tries.reduce((longest, next) => (next.length > longest.length ? next : longest));
}

/** Checks any "3-chain" in `words`, and any list such as "red, green, blue". */
function assertChain(words, page, moves) {
  const { lengths } = factsIn(words);
  const [list] = words.match(/\b(red|green|blue|yellow)(, (red|green|blue|yellow))+/i) ?? [];
  if (!list && lengths.length === 0) return;
  const pops = chainAfter(page, moves);
  for (const length of lengths) assert.equal(pops.length, length, words);
  if (list) assert.equal(pops, list.match(/\b\w/g).join("").toUpperCase(), words);
}

test("there is a file for each lesson in each language, and no other", () => {
  const expected = COURSE.map(({ name }) => `${name}.txt`).sort();
  for (const language of Object.keys(catalog)) {
    assert.deepEqual(readdirSync(join(FOLDER, language)).sort(), expected);
  }
});

for (const { name, build } of COURSE) {
  describe(name, () => {
    const english = sourceOf(name, "en");
    const pages = pagesOf(name);
    const exercises = pages.filter(({ answer }) => answer);
    const games = pages.filter(({ moves }) => moves.length > 0);

    test("every language reads with no note, and differs only in its words", async () => {
      for (const [language, loadCatalog] of Object.entries(catalog)) {
        const input = sourceOf(name, language);
        const { code, said } = linkByCommand(input);
        assert.deepEqual([code !== "", said], [true, []]);
        assert.equal(input.replace(WORDS, ""), english.replace(WORDS, ""));
        for (const [index, words] of input.match(WORDS).entries()) {
          assert.ok(words.length <= LONGEST_WORDS, words);
          assert.deepEqual(factsIn(words, language), factsIn(english.match(WORDS)[index]), words);
        }
        const { strings } = await loadCatalog();
        assert.ok(input.startsWith(`title: ${strings[`${name}-title`]}\n`));
        const { lengths } = factsIn(strings[`${name}-task`], language);
        assert.deepEqual(lengths, build.target > 1 ? [build.target] : []);
      }
    });

    test("the exercises grow from one move to three or more", () => {
      const lengths = exercises.map(({ queue }) => queue.length);
      assert.deepEqual(lengths, lengths.toSorted());
      assert.ok(lengths.length >= 4 && lengths[0] === 1 && lengths.at(-1) >= 3);
    });

    test("an exercise has few solutions, which need every pair and pop as its answer does", () => {
      for (const page of exercises) {
        const { moves: solutions } = json(page.text, "solve");
        assert.ok(solutions.includes(page.answer), page.caption);
        assert.ok(solutions.length <= MOST_SOLUTIONS, page.caption);
        assert.equal(play(page, []).pops, "", page.caption);
        const lines = solutions.map((solution) => solution.split(" "));
        assert.ok(
          lines.every((line) => line.length === page.queue.length),
          page.caption,
        );
        assert.equal(new Set(lines.map((line) => play(page, line).pops)).size, 1, page.caption);
      }
    });

    test("diagrams and games pop as their words say", () => {
      const diagrams = pages.filter(({ queue }) => queue.length === 0);
      assert.deepEqual(
        diagrams.map((page) => chainAfter(page, [])),
        DIAGRAMS[name] ?? [],
      );
      for (const page of diagrams) assertChain(page.caption, page, []);
      for (const page of games) {
        assert.notEqual(play(page, page.moves).pops, "", page.caption);
        for (const [index, note] of page.notes.entries()) {
          assertChain(note, page, page.moves.slice(0, index + 1));
          // A note names the column of its own move, or of the trigger.
          const used = page.moves[index] + page.moves.at(-1);
          for (const column of factsIn(note).columns) assert.ok(used.includes(column), note);
        }
      }
    });

    test("what a caption calls ringed is so", () => {
      for (const { caption, rings, rows } of pages) {
        const [, thing] = caption.match(/ringed (\w+)/) ?? [];
        if (!thing) continue;
        const places = rings.map((ring) => ring.split(","));
        const ringed = places.map(([column, row]) => rows.at(-row)?.[column - 1] ?? ".");
        assert.deepEqual([...new Set(ringed)], [factsIn(thing).colors[0] ?? "."], caption);
      }
    });

    test("the coach takes the closing task, and knows the form that is taught", () => {
      const [game] = games;
      const { rows } = play(game, game.moves.slice(0, -1));
      const position = [`queue: ${game.queue.at(-1)}`, ...rows].join("\n");
      const { moves, base } = json(position, "coach", ...flagsOf(build));
      assert.ok(moves.length > 0);
      if (name === build.form) assert.deepEqual([base.form, base.missing], [name, []]);
    });
  });
}
