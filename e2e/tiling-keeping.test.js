// Tiling keeps what its user gave it, says what an edit removed, and says nothing stale.

import assert from "node:assert/strict";
import { test } from "node:test";
import { paste } from "./support/actions.js";
import {
  assertInView,
  buttonNamed,
  currentAddress,
  eventually,
  linkOf,
} from "./support/browser.js";
import {
  cellsOf,
  chip,
  hasFocus,
  headline,
  press,
  rectangle,
  result,
  says,
  swipe,
  tool,
  type,
  typePieces,
  typeRegion,
  useTiling,
} from "./support/tiling.js";

const { site, open, openRegion, sendToPhone } = useTiling();

const openWithClue = () => openRegion("##AA ####", "I2:any,I1", "Set");
const notices = (page) => tool(page).locator(".notice:not(:empty)");
const hasNoNotice = (page) => eventually(async () => assert.equal(await notices(page).count(), 0));

/** Every control of Set that can take the clue of `openWithClue` away. */
const REMOVALS = {
  "a stroke": async (page) => page.mouse.click(...(await cellsOf(tool(page), 4, 2))(3, 0)),
  Width: (page) => type(page, "Width", "3"),
  Clear: (page) => press(page, "Clear"),
  "a listed region": (page) => press(page, "Region", "Parallelogram"),
  "a set": (page) => press(page, "Sets", "The 12 pentominoes"),
  "Remove all pieces": (page) => press(page, "Sets", "Remove all pieces"),
  async "Remove this piece"(page) {
    await chip(page, "I2").click();
    await press(page, "Remove this piece");
  },
  "a typed region": (page) => typeRegion(page, "###\n###"),
  "typed pieces": (page) => typePieces(page, "##\n##\n\n###"),
  async "Remove the clues"(page) {
    await tool(page).locator("summary", { hasText: "Puzzle" }).click();
    await press(page, "Remove the clues");
  },
};

for (const [way, remove] of Object.entries(REMOVALS)) {
  test(`a clue that goes by ${way} is named, with an Undo that ends with its step`, async () => {
    const page = await openWithClue();
    const before = await linkOf(page);
    await remove(page);
    await says(page, "Clues removed: 1.");
    await buttonNamed(notices(page), "Undo").press("Enter");
    assert.equal(await linkOf(page), before);
    assert.ok(await hasFocus(tool(page).locator(".words")));

    for (const goOn of [() => type(page, "Height", "9"), () => paste(page, before)]) {
      await remove(await openWithClue());
      await says(page, "Clues removed: 1.");
      await tool(page).locator(".words").focus();
      await goOn();
      await hasNoNotice(page);
    }
  });
}

test("a refusal ends with the next edit, wherever that is made", async () => {
  const page = await openWithClue();
  await type(page, "Copies of each", "0");
  await says(page, "is not a count of pieces");
  await type(page, "Width", "5");
  await hasNoNotice(page);
  await type(page, "Width", "65");
  await says(page, "from 1 to 64");
  assert.equal(await tool(page).getByLabel("Width").inputValue(), "5");
  await type(page, "Copies of each", "3");
  await hasNoNotice(page);
});

test("a number that no tiling has is refused until another tiling is shown", async () => {
  const page = await openRegion(rectangle(8, 2), "I2:any", "Solutions");
  await tool(page).getByText("All tilings").click();
  await type(page, "Go to tiling number", "35");
  await says(page, "Give a number from 1 to 34.");
  await press(page, "Tiling 3");
  await hasNoNotice(page);
  assert.equal(await tool(page).getByLabel("Go to tiling number").inputValue(), "3");
});

test("the chosen piece stays chosen as it turns, and its choice passes to no other", async () => {
  const page = await openRegion(rectangle(4, 2), "I2,L3,O4", "Set");
  const chosen = tool(page).locator(".chip[aria-pressed=true]");
  await chip(page, "L3").click();
  await tool(page).getByLabel("Pieces may").selectOption("asGiven");
  await press(page, "Turn");
  assert.equal(await chosen.count(), 1);
  await press(page, "Remove this piece");
  assert.equal(await chosen.count(), 0);
  await chip(page, "O4").click();
  await press(page, "Sets", "Tetrominoes, any number");
  assert.equal(await chosen.count(), 0);
});

test("pasted pieces that turn into each other are apart again where they may not turn", async () => {
  const pasteOnPage = async (page, items) => {
    await paste(page, items);
    await says(page, "taken as the pieces");
    await press(page, "Set");
  };
  for (const giveItems of [pasteOnPage, typePieces]) {
    const page = await openRegion("### ###", "I1", "Set");
    await giveItems(page, "##\n#.\n\n.#\n##\n\n##\n##");
    await page.getByRole("dialog").waitFor({ state: "detached" });
    await chip(page, "O4").waitFor();
    await tool(page).getByLabel("Pieces may").selectOption("asGiven");
    await tool(page).getByLabel("Goal").selectOption("fit");
    await headline(page, "6 of 6 cells");
  }
});

test("the address holds the tiling on screen, but a puzzle's stays unsolved", async () => {
  const page = await openRegion(rectangle(15, 2), "I2:any", "Solutions");
  const opened = async (address) => {
    const friend = await site.visit(address);
    await tool(friend).locator(".board").waitFor();
    return result(friend);
  };
  const sendsWhatItShows = async (place) => {
    await says(page, place);
    // After many edits the address lags a little.
    await eventually(async () => assert.deepEqual(await opened(page.url()), await result(page)));
  };
  await headline(page, "987 tilings");
  await press(page, "Next tiling");
  await sendsWhatItShows("2 / 987");
  await tool(page).getByText("All tilings").click();
  await type(page, "Go to tiling number", "509");
  await sendsWhatItShows("509 / 987");

  await press(page, "Play it as a puzzle", "Solutions", "Next tiling");
  await says(page, "510 / 987");
  assert.equal(await opened(await currentAddress(page)), null);
});

test("a caption that goes and comes back moves neither the tabs nor the toolbar", async () => {
  const author = await open("caption: Fill it.\npieces: I2:any\n####\n####");
  const page = await sendToPhone(author);
  const caption = tool(page).getByText("Fill it.");
  await caption.waitFor();
  const placeOf = (name) => buttonNamed(tool(page), name).first().boundingBox();
  const tab = await placeOf("Set");
  await press(page, "Set");
  const places = () => Promise.all(["Set", "Clear", "Undo"].map(placeOf));
  const before = await places();
  assert.deepEqual(before[0], tab);
  await press(page, "Clear");
  await caption.waitFor({ state: "detached" });
  assert.deepEqual(await places(), before);
  await buttonNamed(tool(page).locator(".toolbar"), "Undo").click();
  await caption.waitFor();
  assert.deepEqual(await places(), before);
});

test("on a phone, what was removed is said in view, and its going moves nothing", async () => {
  const page = await sendToPhone(await openWithClue());
  await press(page, "Set", "Clear");
  await assertInView(page, ".notice:not(:empty)");
  const any = tool(page).getByRole("checkbox", { name: "Any number" });
  await any.evaluate((box) => box.scrollIntoView({ block: "center" }));
  const placeInPage = () => any.evaluate((box) => box.getBoundingClientRect().top + scrollY);
  const place = await placeInPage();
  await any.tap();
  await hasNoNotice(page);
  assert.equal(await placeInPage(), place);
  await press(page, "Sets", "The 35 hexominoes");
  await says(page, "Pieces removed: 2.");
  await assertInView(page, ".notice:not(:empty)");
});

test("the paste dialog asks which sign is the cell, until the text is changed", async () => {
  const page = await openRegion("####", "I2:any", "Set");
  await press(page, "Region", "Paste text…");
  const question = page.getByRole("group", { name: "Which cells are to be filled?" });
  for (const text of ["....\n.#..\n....", "...\n.#.\n..."]) {
    await page.getByRole("dialog").getByRole("textbox").fill(text);
    await question.waitFor({ state: "detached" });
    await press(page, "Use this region");
    await question.waitFor();
  }
  await buttonNamed(question, "Fill each “.”").click();
  await headline(page, "2 tilings");
});

test("a swipe up a board that was only opened scrolls the page and edits nothing, in every mode", async () => {
  const author = await open("pieces: O4:any\nfit: yes\n" + "#####\n".repeat(5));
  const page = await sendToPhone(author, { width: 360, height: 480 });
  await headline(page, "16 of 25 cells");
  const before = await linkOf(page);
  for (const mode of ["Solutions", "Set", "Play"]) {
    await press(page, mode);
    await page.evaluate(() => scrollTo(0, 0));
    const [x, y] = (await cellsOf(tool(page), 5, 5))(1, 3);
    await swipe(page, [x, y], [x, y - 120]);
    await eventually(async () => assert.ok((await page.evaluate(() => scrollY)) > 40, mode));
    assert.equal(await linkOf(page), before, mode);
  }
});

test("a finger paints sideways at once, and from then on in any direction", async () => {
  const author = await openRegion(rectangle(5, 5), "I1:any", "Set");
  const page = await sendToPhone(author);
  await press(page, "Set");
  const cell = await cellsOf(tool(page), 5, 5);
  await swipe(page, cell(0, 0), cell(2, 0));
  await says(page, "...## / ##### / ##### / ##### / #####");
  await swipe(page, cell(4, 4), cell(4, 2));
  await says(page, "...## / ##### / ####. / ####. / ####.");
});
