import assert from "node:assert/strict";
import { test } from "node:test";
import { clipboardText, press, pressKeys, typeCode } from "./support/actions.js";
import {
  THREE_CHAIN,
  THREE_CHAIN_ROWS,
  assertStayPut,
  cellCenter,
  dragFinger,
  dragMouse,
  paintedRows,
  resultOf,
  showChain,
  tapCell,
  waitForPosition,
} from "./support/board.js";
import {
  PHONE,
  PHONE_ON_ITS_SIDE,
  assertInView,
  buttonNamed,
  currentAddress,
  linkOf,
  toolInView,
  useSite,
} from "./support/browser.js";
import { becomes } from "./support/checks.js";

const site = useSite();

const NO_TRIGGER = "..B.../.RBB../.GRR../.GGRB.";

async function stroke(page, from, to = from, options = {}) {
  await dragMouse(page, await cellCenter(page, ...from), await cellCenter(page, ...to), options);
}

const headline = (page) => page.locator(".outcome .headline").textContent();
const rowsOnScreen = (page) => page.getByRole("list", { name: "Board" }).getByRole("listitem");

/** A card has no rendered text until the frame after it comes into view. */
const assertReads = (locator, pattern) => becomes(() => locator.innerText(), pattern);

test("a board painted with the mouse shows its chain, plays, and reopens from its link", async () => {
  const page = await site.playground();
  await press(page, "Clear");
  assert.equal(await headline(page), "No chain");
  await stroke(page, [1, 1], [3, 1]);
  await stroke(page, [1, 2]);
  assert.equal(await headline(page), "1-chain");
  await press(page, "Green");
  await stroke(page, [2, 2], [3, 2]);
  await stroke(page, [4, 1]);
  await stroke(page, [1, 3]);
  assert.equal(await headline(page), "2-chain");
  await assertReads(page.locator(".outcome"), /All clear\s+360 points.*sends 5 nuisance/s);
  await assertReads(page.locator(".steps tbody tr").last(), /I tetromino\s+4 × 10 × 8\s+320\s+5/);

  await press(page, "Play the chain");
  await waitForPosition(page, "2 / 2");
  await buttonNamed(page, "Play the chain").waitFor();
  assert.equal(await rowsOnScreen(page).count(), 0);

  const reopened = await site.visit(await currentAddress(page));
  assert.deepEqual(await paintedRows(reopened), ["G.....", "RGG...", "RRRG.."]);
});

test("a stroke is one undo step, as is Clear, and the right button erases", async () => {
  const page = await site.playground(THREE_CHAIN);
  await stroke(page, [1, 1], [6, 1], { button: "right" });
  assert.equal((await paintedRows(page)).at(-1), "......");
  await press(page, "Clear");
  await press(page.locator(".tools"), "Undo");
  await page.keyboard.press("Control+z");
  assert.deepEqual(await paintedRows(page), THREE_CHAIN_ROWS);
  await page.keyboard.press("Control+y");
  assert.equal((await paintedRows(page)).at(-1), "......");
});

test("the answer follows a stroke, and the steps catch up when it pauses", async () => {
  const page = await site.playground(THREE_CHAIN);
  const { x, y } = await cellCenter(page, 1, 1);
  await page.mouse.move(x, y);
  await page.mouse.down({ button: "right" });
  assert.equal(await headline(page), "No chain");
  await page.locator(".steps").waitFor({ state: "hidden" });
  assert.match(await rowsOnScreen(page).last().textContent(), /Row 1: empty, Green/);
  await page.mouse.up({ button: "right" });
});

test("drawing only what changed leaves the picture that drawing all of it gives", async () => {
  const page = await site.playground(THREE_CHAIN);
  await stroke(page, [6, 6]);
  const largestDifference = await toolInView(page).evaluate(async (element) => {
    const canvas = element.shadowRoot.querySelector(".pad canvas");
    const slider = element.shadowRoot.querySelector(".transport input");
    const picture = async () => {
      await new Promise(requestAnimationFrame);
      return canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height).data;
    };
    let largest = 0;
    for (let frame = 1; frame <= 12; frame++) {
      slider.value = (slider.max * frame) / 12;
      slider.dispatchEvent(new Event("input"));
      const patched = await picture();
      // Any word of a theme has the whole board drawn again.
      element.setAttribute("theme", frame % 2 ? "light" : "auto");
      const whole = await picture();
      whole.forEach((value, at) => (largest = Math.max(largest, Math.abs(value - patched[at]))));
    }
    return largest;
  });
  // A curve is smoothed a little differently where the clip cuts it.
  assert.ok(largestDifference < 64, `a pixel differs by ${largestDifference}`);
});

test("a finger paints, and board, palette and play button fit a phone either way up", async () => {
  const viewport = { width: 360, height: 560 };
  const page = await site.playground(THREE_CHAIN, { ...PHONE, viewport });
  await assertInView(page, ".board", ".tools", ".transport");
  await buttonNamed(page, "Nuisance").tap();
  await tapCell(page, 6, 1);
  await dragFinger(page, await cellCenter(page, 6, 2), await cellCenter(page, 6, 4));
  assert.deepEqual(await paintedRows(page), [".B...O", ".RBB.O", ".GRR.O", "GGGRBO"]);
  assert.equal(await page.evaluate(() => scrollY), 0);
  await page.setViewportSize(PHONE_ON_ITS_SIDE);
  await assertInView(page, ".board", ".tools", ".transport");
});

test("the keyboard paints, and a screen reader hears the cell and the result", async () => {
  const page = await site.playground();
  await buttonNamed(page, "Clear").press("Enter");
  await page.getByRole("application", { name: "Board" }).focus();
  await pressKeys(page, "b ArrowRight 3 Space ArrowRight b ArrowUp b");
  assert.deepEqual(await paintedRows(page), ["..B...", "BBB..."]);
  const heard = await page.locator(".board .for-screen-readers[role=status]").textContent();
  assert.equal(heard, "Column 3, row 2: Blue. 1-chain, 40 points, sends 0 nuisance, All clear");
  assert.equal(await rowsOnScreen(page).last().textContent(), "Row 1: Blue, Blue, Blue");
});

test("the chain steps both ways, scrubs, and continues from the frame on screen", async () => {
  const page = await site.playground(THREE_CHAIN, { reducedMotion: "reduce" });
  await press(page, "Step forward", "Step forward");
  await waitForPosition(page, "2 / 3");
  await page.getByRole("slider").press("End");
  await waitForPosition(page, "3 / 3");
  await page.getByRole("slider").press("ArrowLeft");
  await press(page, "Step back");
  await waitForPosition(page, "1 / 3");
  await press(page, "Continue from here");
  assert.equal(await headline(page), "2-chain");
  assert.equal(await page.locator(".pad:focus").count(), 1);
});

test("text goes out and in, and bad text is refused beside its box", async () => {
  const page = await site.playground(THREE_CHAIN);
  await page.getByText("paste or copy the board").click();
  await press(page, "Copy the board");
  const whole = `${"......\n".repeat(8)}${THREE_CHAIN_ROWS.join("\n")}\n`;
  assert.equal(await clipboardText(page), whole);
  await press(page, "Copy every pop and fall");
  const labels = (await clipboardText(page)).match(/^[a-z].*/gm);
  assert.deepEqual(labels.slice(0, 4), ["start", "pop 1", "fall 1", "pop 2"]);

  const box = page.getByLabel("Source text");
  await box.fill("RRGG..\nRRWG..");
  await press(page, "Use this text");
  await page.locator("details .notice", { hasText: /line 2/i }).waitFor();
  assert.deepEqual(await paintedRows(page), THREE_CHAIN_ROWS);
  await box.fill("y y y y . .");
  await press(page, "Use this text");
  await page.locator(".outcome").getByText("1-chain").waitFor();
});

test("rules change the result, travel in the link, and refuse what cannot be", async () => {
  const page = await site.playground(THREE_CHAIN);
  await page.getByText("Rules", { exact: true }).click();
  await page.getByLabel("Scoring").selectOption("fever");
  await page.getByLabel("Your own chain powers").fill("1, 2");
  await page.getByLabel("Rows", { exact: true }).fill("6");
  await page.getByLabel("Columns").fill("3");
  await page.getByLabel("Columns").press("Enter");
  await page.getByText("The pieces do not fit in 3 columns").waitFor();
  const { board, score } = await resultOf(await site.visit(await currentAddress(page)));
  assert.deepEqual([board.length, board[0].length, score], [7, 6, 40 + 80 + 80]);
});

test("special pieces, columns and whole-board edits are behind More", async () => {
  const page = await site.playground(THREE_CHAIN);
  await press(page, "More pieces and tools", "Iron");
  await page.getByLabel("Painting pushes the column up").check();
  await stroke(page, [1, 1]);
  await press(page, "Mirror", "Swap colours");
  const edited = ["....B.", "..BBG.", "..GGRR", ".BGRRI"];
  await becomes(() => paintedRows(page), edited);
  await press(page, "Random board");
  assert.ok((await paintedRows(page)).join("").replaceAll(".", "").length >= 36);
});

test("a board without its trigger says where it is, and fires with a click", async () => {
  const page = await site.playground(THREE_CHAIN);
  await showChain(page, NO_TRIGGER);
  const best = page.locator(".triggers li").first();
  await assertReads(best, /3-chain\s+Green in column 1/);
  await press(best, "Fire");
  await waitForPosition(page, "3 / 3");
});

test("a popped group opens in the Shapes inspector", async () => {
  const page = await site.playground(THREE_CHAIN);
  await press(page, "Green T tetromino");
  await page.getByText("Tetromino 4 of 7").waitFor();
});

test("on a phone, a step that is tapped pops in view", async () => {
  const page = await site.playground("", PHONE);
  await press(page, "Show step 12");
  await assertInView(page, "main .board");
});

test("the play button shows a trigger's chain, and adds nothing to the board", async () => {
  const page = await site.playground();
  await showChain(page, NO_TRIGGER);
  const before = await linkOf(page);
  await page.locator(".triggers li").first().waitFor();
  for (let time = 0; time < 2; time++) {
    await press(page, "Play the chain");
    await buttonNamed(page, "Pause").waitFor();
    await waitForPosition(page, "3 / 3");
    await buttonNamed(page, "Play the chain").waitFor();
  }
  assert.equal(await linkOf(page), before);
});

test("Paint keeps a received puzzle's answer until asked, and firing leaves the puzzle alone", async () => {
  const puzzle = "1c6C0E8JpW0Q2L4G5000304X3ySg";
  const page = await site.playground(puzzle);
  await press(page, "Paint");
  const ask = buttonNamed(page, "Show it, though it may be the answer");
  await ask.waitFor();
  assert.equal(await page.locator(".triggers li").count(), 0);
  assert.ok(await buttonNamed(page, "Play the chain").isDisabled());
  await ask.click();
  await buttonNamed(page, "Fire").first().click();
  await page.locator(".steps").waitFor();
  assert.equal(await linkOf(page), puzzle);
  assert.ok((await currentAddress(page)).endsWith(puzzle));
});

test("a swipe over a board or a game that was sent scrolls the page, and a sideways one edits", async () => {
  const page = await site.playground(THREE_CHAIN, PHONE);
  for (const link of [THREE_CHAIN, "queue: RG BY\nmoves: 1N"]) {
    await showChain(page, link);
    const before = await linkOf(page);
    await dragFinger(page, await cellCenter(page, 3, 3), await cellCenter(page, 3, 9));
    await page.waitForFunction(() => scrollY > 0);
    assert.equal(await linkOf(page), before);

    await page.reload();
    await toolInView(page).waitFor();
    await page.evaluate(() => scrollTo(0, 0));
    await dragFinger(page, await cellCenter(page, 2, 8), await cellCenter(page, 5, 8));
    assert.notEqual(await linkOf(page), before);
  }
});

test("a swipe over one's own chain, once it has played, leaves it where it ended", async () => {
  const page = await site.playground(THREE_CHAIN, PHONE);
  await tapCell(page, 6, 1);
  const painted = await linkOf(page);
  await page.getByRole("slider").press("End");
  await dragFinger(page, await cellCenter(page, 3, 3), await cellCenter(page, 3, 9));
  await page.waitForFunction(() => scrollY > 0);
  assert.equal(await linkOf(page), painted);
  await waitForPosition(page, "3 / 3");
});

test("Clear and Undo move no button, though a caption and a game go and come", async () => {
  const source = `caption: Look at this\nqueue: RG BY\nboard:\n${THREE_CHAIN_ROWS.join("\n")}`;
  for (const options of [PHONE, {}]) {
    const page = await site.playground(THREE_CHAIN, options);
    await showChain(page, source);
    await press(page, "Paint");
    await assertInView(page, ".transport");
    const palette = page.getByRole("group", { name: "Palette" });
    for (const name of ["Clear", "Undo"]) {
      const buttons = [palette, page.locator(".transport")];
      await assertStayPut(buttons, () => press(palette, name));
    }
    await page.getByText("Look at this").waitFor();
  }
});

test("a special brush is in view whenever it is chosen, after a reload too", async () => {
  const page = await site.playground(THREE_CHAIN);
  await press(page, "More pieces and tools", "Iron");
  await page.waitForFunction(() => history.state?.bookmark.settings.brush === "I");
  await page.reload();
  assert.equal(await buttonNamed(page, "Iron").getAttribute("aria-pressed"), "true");
  await press(page, "More pieces and tools");
  assert.equal(await buttonNamed(page, "Red").getAttribute("aria-pressed"), "true");
});

test("what a screen reader was told goes with the board that it was about", async () => {
  const page = await site.playground(THREE_CHAIN);
  const said = page.locator(".board .for-screen-readers[role=status]");
  await page.getByRole("application").press("p");
  assert.match(await said.textContent(), /Purple/);
  await typeCode(page, "1c6FS0BL0k01xwnla");
  await becomes(() => said.textContent(), "");
});
