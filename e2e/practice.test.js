// The four drills, and the course.

import assert from "node:assert/strict";
import { test } from "node:test";
import { anotherTab, comeBack, press, pressKeys, seedRandom } from "./support/actions.js";
import { THREE_CHAIN, assertStayPut, resultOf, standing } from "./support/board.js";
import {
  DESKTOP,
  assertInView,
  buttonNamed,
  currentAddress,
  eventually,
  linkOf,
  pressInHeader,
  useSite,
} from "./support/browser.js";
import { assertAccessibleInBothThemes } from "./support/checks.js";
import { call } from "./support/functions.js";
import {
  askAbout,
  card,
  fireChain,
  goBy,
  home,
  openPractice,
  play,
  playAsCoach,
  solvePuzzle,
  storedRecord,
} from "./support/practice.js";

const site = useSite();
const choice = (page, name) => page.getByRole("combobox", { name, exact: true });
const movesMade = async (page) => (await resultOf(page)).moves?.filter(Boolean).length ?? 0;

test("puzzles start from one move, say their idea, and follow the player's results", async () => {
  const page = await openPractice(site, THREE_CHAIN);
  await assertAccessibleInBothThemes(page);
  await goBy(page, "Puzzles");
  assert.equal((await resultOf(page)).pairs.length, 1);
  await assertInView(page, ".thumb-pad", ".drill-choices");
  for (let solved = 0; solved < 4; solved++) {
    assert.equal(await choice(page, "Level").inputValue(), "1");
    await assertStayPut([buttonNamed(page, "Drop")], () => solvePuzzle(page));
    await standing(page, /^Solved! .{20}/);
    await goBy(page, "Next");
  }
  assert.equal(await choice(page, "Level").inputValue(), "2");
  await assertAccessibleInBothThemes(page);

  await press(page, "Solution");
  await standing(page, "This is the solution.");
  await goBy(page, "Next");
  assert.equal(await choice(page, "Level").inputValue(), "1");
  await press(page, "Practice", "Paint");
  assert.equal(await linkOf(page), THREE_CHAIN);
});

test("a drill outlasts a reload and a language, counts once, and is shared as a plain link", async () => {
  const page = await openPractice(site);
  await goBy(page, "Puzzles");
  await choice(page, "Theme").selectOption("dig");
  await standing(page, "nuisance has buried");
  await solvePuzzle(page);
  const address = await currentAddress(page);
  await page.reload();
  await standing(page, "Solved!");
  await pressInHeader(page, "日本語");
  await standing(page, "クリア！");
  assert.equal((await storedRecord(page)).puzzles.length, 1);

  const friend = await site.visit(address);
  await standing(friend, "1 pair left");
  assert.equal(await storedRecord(friend), null);
});

test("the next day brings another daily puzzle, the same for all, and the one that was missed", async () => {
  const [monday, tuesday] = [new Date(2027, 2, 1, 20), new Date(2027, 2, 2, 7)];
  const page = await openPractice(site);
  await page.clock.setFixedTime(monday);
  await goBy(page, "Puzzle of the day");
  const daily = await linkOf(page);
  await solvePuzzle(page);
  await goBy(page, "Next");
  const missed = await linkOf(page);
  await press(page, "Hint");
  await standing(page, "Hint:");
  await press(page, "Practice");
  await buttonNamed(page, "Puzzle of the day: solved ✓").waitFor();
  await goBy(page, "Puzzles");
  assert.notEqual(await linkOf(page), missed, "it does not come back on the same day");
  await press(page, "Practice");

  const friend = await openPractice(site);
  await friend.clock.setFixedTime(monday);
  await goBy(friend, "Puzzle of the day");
  assert.equal(await linkOf(friend), daily);

  await currentAddress(page);
  await page.clock.setFixedTime(tuesday);
  await comeBack(page);
  await card(page, "Puzzles").getByText("1 that you missed is due again.").waitFor();
  await goBy(page, "Puzzle of the day");
  assert.notEqual(await linkOf(page), daily);
  await press(page, "Practice");
  await goBy(page, "Puzzles");
  assert.equal(await linkOf(page), missed);
  await solvePuzzle(page);
  await press(page, "Practice");
  await card(page, "Puzzles").getByText("at your level").waitFor();
});

test("an opening says when its form stands, or which move spoilt it, and shows the coach's way", async () => {
  const page = await openPractice(site);
  await seedRandom(page);
  await goBy(page, "Openings");
  await choice(page, "The first two pairs").selectOption("AABB");
  await eventually(async () => assert.match((await resultOf(page)).pairs.join(), /^(.)\1,(.)\2/));
  const next = buttonNamed(page, "Next");
  await playAsCoach(page, { form: "gtr" }, () => next.isVisible());
  await standing(page, /^It stands, after move \d+\. The coach builds it in \d+/);
  await assertInView(page, ".thumb-pad", ".next");

  await goBy(page, "Next");
  while (!(await next.isVisible())) {
    await play(page, ["12", "34", "56"][(await movesMade(page)) % 3]);
  }
  await standing(page, /^Move \d+ spoilt it/);
  const spoilt = await linkOf(page);
  await play(page, "3N");
  await press(page, "Watch the coach");
  await standing(page, "how the coach plays");
  assert.equal(await linkOf(page), spoilt);
  await goBy(page, "Same queue");
  assert.equal(await movesMade(page), 0);
  await press(page, "Practice");
  await card(page, "Openings").getByText("1 of the last 2").waitFor();
});

test("reading asks for a chain's length, takes one answer, and then plays the chain", async () => {
  const page = await openPractice(site);
  await goBy(page, "Reading");
  const [, color, column] = (await page.locator(".goal").textContent()).match(/(\w)\w+ .* (\d)/);
  const { board } = await resultOf(page);
  const friend = await site.visit(await currentAddress(page));
  await friend.locator(".caption", { hasText: `column ${column}` }).waitFor();
  await page.getByRole("application").click();
  assert.deepEqual((await resultOf(page)).board, board, "the board takes no paint");

  const above = `${".".repeat(column - 1)}${color}`.padEnd(6, ".");
  const fired = [above, ...board.slice(2)].join("\n");
  const { chains } = await call(page, "simulate", fired);
  await press(page, String(chains));
  await standing(page, `Right: a ${chains}-chain.`);
  await press(page, chains === 1 ? "2" : "1");
  await eventually(async () =>
    assert.notEqual(await page.locator(".board li").count(), board.length),
  );
  assert.deepEqual(
    (await storedRecord(page)).readings.map(({ isRight }) => isRight),
    [true],
  );
  await goBy(page, "Next");
  await standing(page, "How long is the chain?");
});

test("Build has no take-backs, ends with its figures, and its game reopens from the plot", async () => {
  const page = await openPractice(site, "", { ...DESKTOP, isMobile: false });
  await seedRandom(page);
  await goBy(page, "Build");
  const dealt = await linkOf(page);
  await play(page, "1N");
  await pressKeys(page, "u Backspace Control+z");
  await play(page, "12");
  await currentAddress(page);
  await page.reload();
  await standing(page, "no take-backs");
  await press(page, "Practice");
  await goBy(page, "Build");
  assert.deepEqual((await resultOf(page)).moves.slice(0, 2), ["1N", "12"]);

  await fireChain(page, 2);
  const [{ chains, score }, game] = [await resultOf(page), await linkOf(page)];
  const figures = `^${score.toLocaleString("en")} points · [1-9]\\d* pairs? split`;
  await standing(page, new RegExp(figures));
  assert.equal(await page.locator(".goal").textContent(), `${chains}-chain`);
  await goBy(page, "Same queue");
  assert.equal(await linkOf(page), dealt);

  await press(page, "Practice");
  await card(page, "Build").getByText(`Best: ${chains}-chain`).waitFor();
  await assertAccessibleInBothThemes(page);
  await card(page, "Your chains").getByRole("button").click();
  await card(page, "Review").waitFor();
  assert.equal(await linkOf(page), game);
  await page.goBack();
  await home(page).waitFor();
});

test("a lesson is followed to its own game, leads to the next, and the place is remembered", async () => {
  const page = await site.visit("", {
    viewport: { width: 360, height: 640 },
    reducedMotion: "reduce",
  });
  await page.locator(".welcome").waitFor();
  await seedRandom(page);
  await press(page, "Learn to chain");
  const picker = choice(page, "Page of the lesson");
  await picker.waitFor();
  const last = String((await picker.locator("option").count()) - 1);
  while ((await picker.inputValue()) !== last) {
    await assertInView(page, ".standing", ".under");
    if ((await resultOf(page)).goal) {
      await play(page, (await askAbout(page, "solve")).moves[0]);
      await goBy(page, "Next");
    } else await page.keyboard.press("ArrowRight");
  }
  await press(page, "Coach");
  await page.locator(".suggestions").getByText("1-chain").first().waitFor();
  await fireChain(page, 1);
  await standing(page, "finishes this lesson");
  await goBy(page, "Next");
  await picker.selectOption("2");
  await eventually(async () => assert.equal((await storedRecord(page)).lessons.at(-1).page, 2));

  const later = await anotherTab(page, `#${THREE_CHAIN}`);
  await press(later, "Practice");
  await home(later).getByText("The course, 2 of 10").waitFor();
  await press(later, "Go on");
  assert.equal(await choice(later, "Page of the lesson").inputValue(), "2");
});
