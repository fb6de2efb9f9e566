// The dialog for students of Baekjoon 11559. How output is read and compared is tested in Rust.

import assert from "node:assert/strict";
import { test } from "node:test";
import { clipboardText, press } from "./support/actions.js";
import { THREE_CHAIN, resultOf } from "./support/board.js";
import { linkOf, openDialog, toolInView, useSite } from "./support/browser.js";
import { assertAccessibleInBothThemes, becomes } from "./support/checks.js";
import { popsOf } from "./support/command.js";

const site = useSite();

const NARROW = { viewport: { width: 320, height: 640 } };
const board = (...rows) => [...Array(12 - rows.length).fill("......"), ...rows].join("\n");

const openJudge = (page) => openDialog(page, "Baekjoon 11559");

async function compare(dialog, output) {
  await dialog.getByLabel("What it printed").fill(output);
  await press(dialog, "Compare");
}

test("a program's boards are compared with ours", async () => {
  const page = await site.playground(THREE_CHAIN, NARROW);
  const dialog = await openJudge(page);
  await dialog.getByLabel("The input").fill(".G..../RRG.../RRGG..");
  const popped = board(".G....", "..G...", "..GG..");

  await compare(dialog, `pop\n${popped}\nfall\n${board(".GG...", "..GG..")}`);
  await dialog.getByText("goes astray in the fall of step 1").waitFor();
  assert.equal(await dialog.getByLabel("By its labels").inputValue(), "pop-fall");
  await dialog.getByText("At row 10, column 1, you have “G” and we have “.”").waitFor();
  assert.equal(await dialog.locator(".marked").count(), 4);
  assert.ok(await dialog.evaluate((it) => it.scrollWidth <= it.clientWidth));
  await assertAccessibleInBothThemes(page);

  await compare(dialog, `pop\n${popped}\npop\n${board()}\n3`);
  await dialog.getByText("Your last line says 3, and the answer is 2.").waitFor();
  await compare(dialog, "done");
  await dialog.getByText("There is no board in this output").waitFor();
  assert.equal(await dialog.getByRole("status").textContent(), "");
  assert.equal(await linkOf(page), THREE_CHAIN);
});

test("where the output has two readings the student is asked, and may think again", async () => {
  const page = await site.playground(THREE_CHAIN, NARROW);
  const dialog = await openJudge(page);
  await dialog.getByLabel("The input").fill("G...../B...../RRRR..");
  await compare(dialog, board("G.....", "B.....", "......"));
  await dialog.getByText("When does your program print?").waitFor();
  assert.equal(await dialog.locator(".marked").count(), 0);
  await assertAccessibleInBothThemes(page);

  const when = dialog.getByLabel("Your program prints");
  await when.selectOption("After each fall");
  await dialog.getByText("goes astray in step 1").waitFor();
  await when.selectOption("After each pop");
  await dialog.getByText("none shows the fall of step 1").waitFor();

  await compare(dialog, `fall\n${board("300000", "200000")}`);
  await dialog.getByText("What do your digits mean?").waitFor();
  await dialog.getByLabel("Your digits mean").selectOption("2 = B, 3 = G");
  await dialog.getByText("Your boards agree with ours").waitFor();
});

test("a program that has no board to print is not told to print one", async () => {
  const dialog = await openJudge(await site.playground(THREE_CHAIN));
  await dialog.getByLabel("The input").fill("RRR...");
  await compare(dialog, "0");
  await dialog.getByText("Your answer is right for this input").waitFor();
  assert.equal(await dialog.getByRole("combobox").count(), 0);
  await dialog.getByLabel("The input").fill("RRRRR.");
  await compare(dialog, "0");
  await dialog.getByText("It answers 0, but the pieces with a ring pop.").waitFor();
});

test("a test case can be copied, compared and watched, and the texts stay", async () => {
  const page = await site.playground(THREE_CHAIN, NARROW);
  const dialog = await openJudge(page);
  await press(dialog, "Test cases");
  await assertAccessibleInBothThemes(page);
  const entry = dialog.getByRole("listitem").filter({ hasText: "A group that branches" });
  await press(entry, "Copy input");
  const input = `${board(".R....", "RRR...")}\n`;
  await becomes(() => clipboardText(page), input);

  await press(entry, "Compare");
  await compare(dialog, `fall\n${board()}`);
  await dialog.getByText("Your boards agree with ours").waitFor();
  await press(dialog, "Watch");
  await dialog.waitFor({ state: "detached" });
  assert.equal((await resultOf(page)).chains, 1);
  await openJudge(page);
  assert.equal(await dialog.getByLabel("The input").inputValue(), input);
});

test("the test cases are watched with their words, and are not among the examples", async () => {
  const page = await site.playground(THREE_CHAIN);
  for (const [name, words, pops] of [
    ["Two groups, one step", "Red and blue pop together", "RB Y"],
    ["All the way down", "One column has two gaps", "R G"],
    ["The top row", "The yellow in row 0", "R Y"],
  ]) {
    const dialog = await openJudge(page);
    await press(dialog, "Test cases");
    await press(dialog.getByRole("listitem").filter({ hasText: name }), "Watch");
    await dialog.waitFor({ state: "detached" });
    await toolInView(page).getByText(words).waitFor();
    const { steps, board } = await resultOf(page);
    assert.equal(popsOf({ steps }), pops);
    if (name === "The top row") assert.equal(board.at(-12), "Y.....");
    if (name !== "All the way down") continue;
    const rows = steps[0].groups[0].cells.filter(([x]) => x === 2).map(([, y]) => board.length - y);
    assert.deepEqual(rows.toSorted(), [2, 4]);
  }
  const examples = await openDialog(page, "Examples");
  assert.doesNotMatch(await examples.textContent(), /program|Baekjoon/);
});
