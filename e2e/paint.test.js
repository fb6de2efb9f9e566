import assert from "node:assert/strict";
import { test } from "node:test";
import {
  THREE_CHAIN,
  THREE_CHAIN_ROWS,
  assertStayPut,
  cellCenter,
  clipboardText,
  dragFinger,
  dragMouse,
  paintedRows,
  resultOf,
  showChain,
  waitForPosition,
} from "./support/board.js";
import {
  PHONE,
  PHONE_ON_ITS_SIDE,
  assertInView,
  buttonNamed,
  currentAddress,
  eventually,
  linkOf,
  toolInView,
  useSite,
} from "./support/browser.js";
import { useTab } from "./support/tab.js";

const site = useSite();
const openTool = useTab(site);

async function stroke(page, from, to = from, options = {}) {
  await dragMouse(page, await cellCenter(page, ...from), await cellCenter(page, ...to), options);
}

const headline = (page) => page.locator(".outcome .headline").textContent();
const rowsOnScreen = (page) => page.getByRole("list", { name: "Board" }).getByRole("listitem");

/** A card has no rendered text until the frame after it comes into view. */
function assertReads(locator, pattern) {
  return eventually(async () => assert.match(await locator.innerText(), pattern));
}

test("a board painted with the mouse shows its chain, plays, and reopens from its link", async () => {
  const page = await site.playground();
  await buttonNamed(page, "Clear").click();
  assert.equal(await headline(page), "No chain");
  await stroke(page, [1, 1], [3, 1]);
  await stroke(page, [1, 2]);
  assert.equal(await headline(page), "1-chain");
  await buttonNamed(page, "Green").click();
  await stroke(page, [2, 2], [3, 2]);
  await stroke(page, [4, 1]);
  await stroke(page, [1, 3]);
  assert.equal(await headline(page), "2-chain");
  await assertReads(page.locator(".outcome"), /All clear\s+360 points.*sends 5 nuisance/s);
  await assertReads(page.locator(".steps tbody tr").last(), /I tetromino\s+4 × 10 × 8\s+320\s+5/);

  await buttonNamed(page, "Play the chain").click();
  await waitForPosition(page, "2 / 2");
  await buttonNamed(page, "Play the chain").waitFor();
  assert.equal(await rowsOnScreen(page).count(), 0);

  const reopened = await site.visit(await currentAddress(page));
  assert.deepEqual(await paintedRows(reopened), ["G.....", "RGG...", "RRRG.."]);
});

test("a stroke is one undo step, as is Clear, and the right button erases", async () => {
  const page = await openTool("Chains", THREE_CHAIN);
  await stroke(page, [1, 1], [6, 1], { button: "right" });
  assert.equal((await paintedRows(page)).at(-1), "......");
  await buttonNamed(page, "Clear").click();
  await buttonNamed(page.locator(".tools"), "Undo").click();
  await page.keyboard.press("Control+z");
  assert.deepEqual(await paintedRows(page), THREE_CHAIN_ROWS);
  await page.keyboard.press("Control+y");
  assert.equal((await paintedRows(page)).at(-1), "......");
});

test("the answer follows a stroke, and the steps catch up when it pauses", async () => {
  const page = await openTool("Chains", THREE_CHAIN);
  const { x, y } = await cellCenter(page, 1, 1);
  await page.mouse.move(x, y);
  await page.mouse.down({ button: "right" });
  assert.equal(await headline(page), "No chain");
  await page.locator(".steps").waitFor({ state: "hidden" });
  assert.match(await rowsOnScreen(page).last().textContent(), /Row 1: empty, Green/);
  await page.mouse.up({ button: "right" });
});

test("drawing only what changed leaves the picture that drawing all of it gives", async () => {
  const page = await openTool("Chains", THREE_CHAIN);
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
  const page = await site.playground(THREE_CHAIN, {
    ...PHONE,
    viewport: { width: 360, height: 560 },
  });
  await assertInView(page, ".board", ".tools", ".transport");
  await buttonNamed(page, "Nuisance").tap();
  const corner = await cellCenter(page, 6, 1);
  await page.touchscreen.tap(corner.x, corner.y);
  await dragFinger(page, await cellCenter(page, 6, 2), await cellCenter(page, 6, 4));
  assert.deepEqual(await paintedRows(page), [".B...O", ".RBB.O", ".GRR.O", "GGGRBO"]);
  assert.equal(await page.evaluate(() => scrollY), 0);
  await page.setViewportSize(PHONE_ON_ITS_SIDE);
  await assertInView(page, ".board", ".tools", ".transport");
});

test("the keyboard paints, and a screen reader hears the cell and the result", async () => {
  const page = await openTool();
  await buttonNamed(page, "Clear").press("Enter");
  await page.getByRole("application", { name: "Board" }).focus();
  for (const key of ["b", "ArrowRight", "3", "Space", "ArrowRight", "b", "ArrowUp", "b"]) {
    await page.keyboard.press(key);
  }
  assert.deepEqual(await paintedRows(page), ["..B...", "BBB..."]);
  const heard = await page.locator(".board .for-screen-readers[role=status]").textContent();
  assert.equal(heard, "Column 3, row 2: Blue. 1-chain, 40 points, sends 0 nuisance, All clear");
  assert.equal(await rowsOnScreen(page).last().textContent(), "Row 1: Blue, Blue, Blue");
});

test("the chain steps both ways, scrubs, and continues from the frame on screen", async () => {
  const page = await site.playground(THREE_CHAIN, { reducedMotion: "reduce" });
  await buttonNamed(page, "Step forward").click();
  await buttonNamed(page, "Step forward").click();
  await waitForPosition(page, "2 / 3");
  await page.getByRole("slider").press("End");
  await waitForPosition(page, "3 / 3");
  await page.getByRole("slider").press("ArrowLeft");
  await buttonNamed(page, "Step back").click();
  await waitForPosition(page, "1 / 3");
  await buttonNamed(page, "Continue from here").click();
  assert.equal(await headline(page), "2-chain");
  assert.equal(await page.locator(".pad:focus").count(), 1);
});

test("text goes out and in, and bad text is refused beside its box", async () => {
  const page = await openTool("Chains", THREE_CHAIN);
  await page.getByText("paste or copy the board").click();
  await buttonNamed(page, "Copy the board").click();
  assert.equal(
    await clipboardText(page),
    `${"......\n".repeat(8)}${THREE_CHAIN_ROWS.join("\n")}\n`,
  );
  await buttonNamed(page, "Copy every pop and fall").click();
  assert.deepEqual((await clipboardText(page)).match(/^[a-z].*/gm).slice(0, 4), [
    "start",
    "pop 1",
    "fall 1",
    "pop 2",
  ]);

  const box = page.getByLabel("Source text");
  await box.fill("RRGG..\nRRWG..");
  await buttonNamed(page, "Use this text").click();
  await page.locator("details .notice", { hasText: /line 2/i }).waitFor();
  assert.deepEqual(await paintedRows(page), THREE_CHAIN_ROWS);
  await box.fill("y y y y . .");
  await buttonNamed(page, "Use this text").click();
  await page.locator(".outcome").getByText("1-chain").waitFor();
});

test("rules change the result, travel in the link, and refuse what cannot be", async () => {
  const page = await openTool("Chains", THREE_CHAIN);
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
  const page = await openTool("Chains", THREE_CHAIN);
  await buttonNamed(page, "More pieces and tools").click();
  await buttonNamed(page, "Iron").click();
  await page.getByLabel("Painting pushes the column up").check();
  await stroke(page, [1, 1]);
  await buttonNamed(page, "Mirror").click();
  await buttonNamed(page, "Swap colours").click();
  const edited = ["....B.", "..BBG.", "..GGRR", ".BGRRI"];
  await eventually(async () => assert.deepEqual(await paintedRows(page), edited));
  await buttonNamed(page, "Random board").click();
  assert.ok((await paintedRows(page)).join("").replaceAll(".", "").length >= 36);
});

test("a board without its trigger says where it is, and fires with a click", async () => {
  const page = await openTool("Chains", THREE_CHAIN);
  await toolInView(page).evaluate((element) => (element.link = "..B.../.RBB../.GRR../.GGRB."));
  const best = page.locator(".triggers li").first();
  await assertReads(best, /3-chain\s+Green in column 1/);
  await buttonNamed(best, "Fire").click();
  await waitForPosition(page, "3 / 3");
});

test("a popped group opens in the Shapes inspector", async () => {
  const page = await openTool("Chains", THREE_CHAIN);
  await buttonNamed(page, "Green T tetromino").click();
  await page.getByText("Tetromino 4 of 7").waitFor();
});

test("on a phone, a step that is tapped pops in view", async () => {
  const page = await site.playground("", PHONE);
  await buttonNamed(page, "Show step 12").click();
  await assertInView(page, "main .board");
});

test("the play button shows a trigger's chain, and adds nothing to the board", async () => {
  const page = await openTool("Chains", "..B.../.RBB../.GRR../.GGRB.");
  const before = await linkOf(page);
  await page.locator(".triggers li").first().waitFor();
  for (let time = 0; time < 2; time++) {
    await buttonNamed(page, "Play the chain").click();
    await buttonNamed(page, "Pause").waitFor();
    await waitForPosition(page, "3 / 3");
    await buttonNamed(page, "Play the chain").waitFor();
  }
  assert.equal(await linkOf(page), before);
});

test("Paint keeps a received puzzle's answer until asked, and firing leaves the puzzle alone", async () => {
  const puzzle = "1c6C0E8JpW0Q2L4G5000304X3ySg";
  const page = await site.playground(puzzle);
  await buttonNamed(page, "Paint").click();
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
  const { x, y } = await cellCenter(page, 6, 1);
  await page.touchscreen.tap(x, y);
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
    await buttonNamed(page, "Paint").click();
    await assertInView(page, ".transport");
    const palette = page.getByRole("group", { name: "Palette" });
    for (const name of ["Clear", "Undo"]) {
      const buttons = [palette, page.locator(".transport")];
      await assertStayPut(buttons, () => buttonNamed(palette, name).click());
    }
    await page.getByText("Look at this").waitFor();
  }
});

test("a special brush is in view whenever it is chosen, after a reload too", async () => {
  const page = await site.playground(THREE_CHAIN);
  await buttonNamed(page, "More pieces and tools").click();
  await buttonNamed(page, "Iron").click();
  await page.waitForFunction(() => history.state?.bookmark.settings.brush === "I");
  await page.reload();
  assert.equal(await buttonNamed(page, "Iron").getAttribute("aria-pressed"), "true");
  await buttonNamed(page, "More pieces and tools").click();
  assert.equal(await buttonNamed(page, "Red").getAttribute("aria-pressed"), "true");
});

test("what a screen reader was told goes with the board that it was about", async () => {
  const page = await site.playground(THREE_CHAIN);
  const said = page.locator(".board .for-screen-readers[role=status]");
  await page.getByRole("application").press("p");
  assert.match(await said.textContent(), /Purple/);
  await page.evaluate(() => (location.hash = "1c6FS0BL0k01xwnla"));
  await eventually(async () => assert.equal(await said.textContent(), ""));
});
