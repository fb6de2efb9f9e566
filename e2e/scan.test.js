import assert from "node:assert/strict";
import { test } from "node:test";
import { press, pressKeys, upload } from "./support/actions.js";
import { strictHost } from "./support/blog.js";
import { bottomRowIs, dragFinger, dragMouse, paintedRows } from "./support/board.js";
import { PHONE, buttonNamed, linkOf, openDialog, useSite } from "./support/browser.js";
import { assertAccessibleInBothThemes, loadedFiles } from "./support/checks.js";

const site = useSite();
const LEFT = ["P.....", "R...O.", "GY..OB", "GRYBPB", "RRYYBP", "GGBBPP"];
const RIGHT = ["...Y..", "B..YG.", "BRRBGY", "YYGBRR"];
const SIZE = { width: 640, height: 360 };
/** Where the two fields are drawn. */
const BOXES = [80, 400].map((x) => [x, 40, 144, 276]);

/** Runs in the page, and leaves a made-up screenshot in `window.picture`. */
async function paint([fields, boxes, { width, height }, type]) {
  const colors = { R: "#e33", G: "#3b4", B: "#36e", Y: "#fc2", P: "#a4d", O: "#ccc" };
  const context = new OffscreenCanvas(width, height).getContext("2d");
  const fill = (color, draw) => {
    context.fillStyle = color;
    context.beginPath();
    draw();
    context.fill();
  };
  fill("#8bd", () => context.rect(0, 0, width, height));
  for (const [index, rows] of fields.entries()) {
    const [left, top, across, down] = boxes[index];
    fill("#324", () => context.rect(left, top, across, down));
    for (const [cell, letter] of [...rows.join("").padStart(72, ".")].entries()) {
      const [x, y] = [left + (cell % 6) * 24 + 12, top + Math.floor(cell / 6) * 23 + 11.5];
      if (letter !== ".") fill(colors[letter], () => context.arc(x, y, 11, 0, 7));
    }
  }
  window.pixels = context.getImageData(0, 0, width, height);
  window.picture = await context.canvas.convertToBlob({ type, quality: 0.5 });
}

function draw(page, fields, type = "image/png") {
  return page.evaluate(paint, [fields, BOXES, SIZE, type]);
}

async function paste(page, fields, text) {
  await draw(page, fields);
  await page.evaluate((text) => {
    const words = text && { "text/plain": new Blob([text], { type: "text/plain" }) };
    return navigator.clipboard.write([
      new ClipboardItem({ "image/png": window.picture, ...words }),
    ]);
  }, text);
  await page.keyboard.press("Control+V");
  return page.getByRole("dialog", { name: "Read a picture" });
}

async function choose(page, buffer, mimeType) {
  await upload(await openDialog(page, "Open…"), buffer, mimeType);
  return page.getByRole("dialog", { name: "Read a picture" });
}

async function rowsIn(dialog, number) {
  const board = dialog.getByRole("region", { name: `Board ${number}` });
  const letters = await board.getByRole("toolbar").textContent();
  return letters
    .replaceAll("·", ".")
    .match(/.{6}/g)
    .filter((row) => row !== "......");
}

/** Where a pixel of the picture is on screen. */
async function onScreen(dialog, x, y) {
  const box = await dialog.getByRole("img", { name: "Your picture" }).boundingBox();
  return { x: box.x + (x * box.width) / SIZE.width, y: box.y + (y * box.width) / SIZE.width };
}

async function openBoard(dialog, number) {
  await press(dialog, `Open board ${number}`);
  await dialog.waitFor({ state: "detached" });
}

test("a pasted picture is read, mended and opened as one step of undo", async () => {
  const page = await site.playground();
  const before = await linkOf(page);
  const requests = [];
  page.context().on("request", (request) => requests.push(request));
  assert.doesNotMatch(await loadedFiles(page), /scan/);

  const dialog = await paste(page, [LEFT, RIGHT], "screenshot.png");
  assert.deepEqual([await rowsIn(dialog, 1), await rowsIn(dialog, 2)], [LEFT, RIGHT]);
  await assertAccessibleInBothThemes(page);
  const board = dialog.getByRole("region", { name: "Board 2" });
  await press(dialog, "Purple");
  await press(board, "Column 2, row 4: empty", "Column 2, row 4: Purple");
  await page.mouse.click(2, 2);
  await press(board, "Column 1, row 4: empty");
  await pressKeys(page, "ArrowDown o");
  await openBoard(dialog, 2);
  assert.deepEqual(await paintedRows(page), ["P..Y..", "O..YG.", ...RIGHT.slice(2)]);
  await page.keyboard.press("Control+Z");
  assert.equal(await linkOf(page), before);
  await (await openDialog(page, "Saved")).getByText("From a picture").waitFor();
  assert.ok(requests.every((request) => request.method() === "GET"));
});

test("on a phone, a photo comes through Open, and its frame follows a finger", async () => {
  const page = await site.playground("", PHONE);
  await draw(page, [LEFT, RIGHT], "image/jpeg");
  const bytes = await page.evaluate(async () => [
    ...new Uint8Array(await window.picture.arrayBuffer()),
  ]);
  const dialog = await choose(page, Buffer.from(bytes), "image/jpeg");
  assert.deepEqual(await rowsIn(dialog, 1), LEFT);
  assert.ok(await dialog.evaluate((element) => element.scrollWidth <= element.clientWidth));

  await dragFinger(page, await onScreen(dialog, 150, 180), await onScreen(dialog, 476, 185));
  const board = dialog.getByRole("region", { name: "Board 1" });
  await buttonNamed(board, "Column 4, row 4: Yellow").tap();
  await openBoard(dialog, 1);
  assert.deepEqual(await paintedRows(page), RIGHT.slice(1));
  assert.equal(await page.getByRole("dialog").count(), 0);
});

test("where no board is found a frame can be drawn, and a second picture takes over", async () => {
  const page = await site.playground();
  const dialog = await paste(page, [["RR...."]]);
  await dialog.getByText("No board was found").waitFor();
  const [from, to] = [await onScreen(dialog, 85, 35), await onScreen(dialog, 220, 320)];
  await dragMouse(page, from, to);
  assert.deepEqual(await onScreen(dialog, 220, 320), to, "the picture stays put");
  assert.deepEqual(await rowsIn(dialog, 1), ["RR...."]);
  const frame = dialog.getByRole("application");
  const { x } = await frame.boundingBox();
  await frame.press("ArrowRight");
  assert.ok((await frame.boundingBox()).x > x);

  await paste(page, [LEFT, RIGHT]);
  assert.deepEqual(await rowsIn(dialog, 2), RIGHT);
  assert.equal(await dialog.count(), 1);
});

test("a picture is dropped on another tool, under the documented policy", async (context) => {
  const strict = await strictHost(context, site);
  const page = await site.visit(strict.url);
  await press(page.locator("nav"), "Shapes");
  await page.locator("main .gallery").waitFor();
  await draw(page, [LEFT]);
  await page.evaluate(() => {
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File([window.picture], "match.png", { type: "image/png" }));
    dispatchEvent(new DragEvent("drop", { dataTransfer, cancelable: true }));
  });
  await openBoard(page.getByRole("dialog"), 1);
  assert.deepEqual(await paintedRows(page), LEFT);
});

test("a spreadsheet's cells win over its picture of them", async () => {
  const page = await site.playground();
  const dialog = await paste(page, [LEFT], "R\tR\t.\t.\t.\t.\nG\tG\tB\t.\t.\t.");
  await bottomRowIs(page, "GGB...");
  assert.equal(await dialog.count(), 0);
});

test("scan() takes a Blob or ImageData, and refuses what is broken or too large", async () => {
  const page = await site.playground();
  await draw(page, [LEFT]);
  const [fromBlob, fromPixels, ...refusals] = await page.evaluate(async () => {
    const { scan } = await import(new URL("popomino.js", location.href));
    // Only the header claims this size, so decoding would have called it broken.
    const huge = new DataView(await window.picture.arrayBuffer());
    huge.setUint32(16, 400_000);
    const inputs = [window.picture, window.pixels, new Blob([huge]), window.picture.slice(0, 40)];
    const all = [...inputs, new Blob(["text"]), new ImageData(50, 50), "text"];
    return Promise.all(all.map((input) => scan(input).catch((error) => error.code)));
  });
  assert.deepEqual(fromBlob, fromPixels);
  const [{ board, box, unsure }] = fromBlob.boards;
  assert.deepEqual([board.slice(6), unsure], [LEFT, []]);
  assert.ok(box.every((length, side) => Math.abs(length - BOXES[0][side]) < 6));
  const codes = ["too-large", "broken", "broken", "no-board"].map((code) => `picture-${code}`);
  assert.deepEqual(refusals, [...codes, "bad-argument"]);
});
