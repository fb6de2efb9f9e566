import assert from "node:assert/strict";
import { test } from "node:test";
import { EXAMPLES } from "../www/page/examples/examples.js";
import { strings } from "../www/page/examples/strings.js";
import { assertAccessible, buttonNamed, toolInView, useSite } from "./support/browser.js";

const site = useSite();
const MOVES = "1N 2N 3N 4N 5N 6N 1S 2S 3S 4S 5S 6S 12 23 34 45 56 21 32 43 54 65".split(" ");

/** The colours that pop, a word for each step. */
const pops = ({ steps }) =>
  steps.map(({ groups }) => groups.map(({ color }) => color).join("")).join(" ");

/** For each example, a check of what its caption says. `run` plays a board, or a list of them. */
const CLAIMS = {
  first: (result) => assert.equal(pops(result), "R G"),
  stairs: (result) => assert.equal(pops(result), "R G B Y P"),
  sandwich: (result) => assert.equal(pops(result), "R G B Y P"),
  gtr: (result) => assert.equal(pops(result), "Y P B G"),
  async trigger(result, run) {
    assert.equal(result.chains, 0);
    assert.equal((await run(EXAMPLES.trigger.replace(".RGBYP", "RRGBYP"))).chains, 5);
  },
  async puzzle({ board, pairs, goal }, run) {
    assert.deepEqual([pairs.length, goal], [2, { kind: "chain", op: "exact", n: 3, clear: "all" }]);
    const [first, second, field] = [...pairs, board.join("")].map((text) => text.toLowerCase());
    const lines = MOVES.flatMap((one) => MOVES.map((two) => first + one + second + two));
    const link = (steps) => `https://24ik.github.io/pon2/?field=0_${field}&steps=${steps}`;
    const games = await run(lines.map(link));
    const solutions = games.filter(({ chains, allClear }) => chains === 3 && allClear);
    assert.deepEqual(
      solutions.map(({ moves }) => moves),
      [["23", "34"]],
    );
  },
  nuisance: (result) => assert.deepEqual([pops(result), result.allClear], ["Y B", true]),
  async hard(result, run) {
    assert.deepEqual([pops(result), result.allClear], ["P B", true]);
    const withoutBlues = await run(EXAMPLES.hard.replaceAll("B", "."));
    assert.equal(withoutBlues.final.at(-1), ".....O");
  },
  twoGroups: (result) => assert.equal(pops(result), "RB Y"),
  gaps(result) {
    assert.equal(pops(result), "R G");
    const rows = result.steps[0].groups[0].cells.filter(([x]) => x === 2).map(([, y]) => y);
    assert.deepEqual(rows.toSorted(), [11, 9]);
  },
  async topRow(result, run) {
    assert.deepEqual([pops(result), result.board[1]], ["R Y", "Y....."]);
    assert.equal((await run(EXAMPLES.topRow.replace("Y", "."))).chains, 1);
  },
  hiddenRow(result) {
    assert.equal(pops(result), "R G");
    assert.deepEqual(result.board.slice(0, 4), Array(4).fill("G....."));
  },
  longest: (result) => assert.deepEqual([result.chains, result.score], [19, 175_080]),
};

test("every example does what its caption says", async () => {
  const page = await site.playground();
  const run = (input) =>
    page.evaluate(async (input) => {
      const { simulate } = await import("./popomino.js");
      return Array.isArray(input)
        ? Promise.all(input.map((each) => simulate(each)))
        : simulate(input);
    }, input);
  for (const [name, input] of Object.entries(EXAMPLES)) {
    await CLAIMS[name](await run(input), run);
  }
});

test("an example opens with its caption in the reader's language", async () => {
  const page = await site.playground("", { locale: "ko-KR", colorScheme: "dark" });
  await buttonNamed(page, "예제").click();
  const dialog = page.getByRole("dialog");
  await dialog
    .locator("canvas")
    .nth(Object.keys(EXAMPLES).length - 1)
    .waitFor();
  await assertAccessible(page);
  await dialog.getByRole("button", { name: strings.longest.ko }).click();
  await dialog.waitFor({ state: "detached" });
  await toolInView(page).getByText(strings.longestCaption.ko).waitFor();
  assert.equal(await toolInView(page).evaluate((tool) => tool.result.chains), 19);
});
