import assert from "node:assert/strict";
import { test } from "node:test";
import { paste, press } from "./support/actions.js";
import { THREE_CHAIN, bottomRowIs, resultOf, showChain } from "./support/board.js";
import {
  PHONE,
  assertAccessible,
  buttonNamed,
  linkOf,
  openDialog,
  useSite,
} from "./support/browser.js";
import { becomes } from "./support/checks.js";
import { PENTOMINOES } from "./support/shapes.js";

const site = useSite();
const TWO_CHAIN = ".B....\nYYB...\nYYBB..";

async function openText(page, text) {
  const dialog = await openDialog(page, "Open…");
  await dialog.getByRole("textbox").fill(text);
  await press(dialog, "Open");
  return dialog;
}

test("typed text opens with its notes, and Back returns", async () => {
  const page = await site.playground();
  const before = await resultOf(page);
  await openText(page, `My chain\n${TWO_CHAIN}`);
  await page.getByText("Skipped line 1").waitFor();
  assert.equal((await resultOf(page)).chains, 2);
  await page.goBack();
  await bottomRowIs(page, before.board.at(-1));
});

test("an error stands beside the text, selects its line and keeps the board", async () => {
  const page = await site.playground();
  const before = await linkOf(page);
  const dialog = await openText(page, ".B....\nYZB...\nYYBB..");
  await dialog.getByText("Cell 2 of line 2 is “Z”").waitFor();
  const selected = (box) => box.value.slice(box.selectionStart, box.selectionEnd);
  assert.equal(await dialog.getByRole("textbox").evaluate(selected), "YZB...");
  assert.equal(await linkOf(page), before);
  await assertAccessible(page);

  await page.keyboard.type("YYB...");
  await page.keyboard.press("Control+Enter");
  await bottomRowIs(page, "YYBB..");
});

test("another site's puzzle opens when pasted on the page", async () => {
  const page = await site.playground();
  await paste(page, "Try https://ishikawapuyo.net/simu/pn.html?190_01__u01 today");
  await becomes(async () => (await resultOf(page)).goal, { kind: "chain", op: "exact", n: 1 });
  assert.deepEqual((await resultOf(page)).pairs, ["RR"]);
});

test("each of several pasted links is offered, and one that cannot be read says why", async () => {
  const page = await site.playground();
  const links = [
    `${site.server.url}index.html#${THREE_CHAIN}`,
    "https://puyonexus.com/chainsim/chain/Ab3dE",
    "https://ishikawapuyo.net/simu/pn.html?190_01__u01",
  ];
  await paste(page, links.join("\n"));
  const dialog = page.getByRole("dialog");
  await dialog.getByText("The text holds 3 links").waitFor();
  await press(dialog, "Link 2");
  await dialog.getByRole("alert").getByText("wiki tag").waitFor();
  await press(dialog, "Link 3");
  await dialog.waitFor({ state: "detached" });
  assert.deepEqual((await resultOf(page)).pairs, ["RR"]);
});

test("a list exported from Saved offers every entry by its name", async () => {
  const page = await site.playground();
  const items = [
    { name: "One", code: THREE_CHAIN },
    { name: "The same", code: THREE_CHAIN },
    { name: "Pentominoes", code: PENTOMINOES },
  ];
  const dialog = await openText(page, JSON.stringify({ format: "popomino-saved", items }));
  await dialog.getByText("The text holds 3 links").waitFor();
  const names = await dialog.locator(".gallery-card").allTextContents();
  assert.deepEqual(names, ["One", "The same", "Pentominoes"]);
  await press(dialog, "Pentominoes");
  await dialog.waitFor({ state: "detached" });
  assert.equal((await resultOf(page)).n, 5);
});

test("a board of digits opens once the reader has said what they mean", async () => {
  const page = await site.playground();
  await paste(page, "003000\n220554");
  const dialog = page.getByRole("dialog");
  await dialog.getByRole("combobox", { name: /^5/ }).selectOption("Nuisance");
  assert.equal(await dialog.getByRole("combobox").count(), 5);
  await assertAccessible(page);
  await press(dialog, "Open with these colours");
  await bottomRowIs(page, "GG.OOY");
});

test("a size opens as a region to tile, from any tool", async () => {
  const page = await site.playground();
  const dialog = await openText(page, "10x6");
  await dialog.waitFor({ state: "detached" });
  const sized = await linkOf(page);
  assert.match(sized, /^1t/);
  await showChain(page, "####");
  await (await openText(page, "##########\n".repeat(6))).waitFor({ state: "detached" });
  assert.equal(await linkOf(page), sized);
});

test("a paste can be undone, with the focus on the board or elsewhere", async () => {
  const page = await site.playground(THREE_CHAIN);
  for (const [text, row] of Object.entries({ [TWO_CHAIN]: "YYBB..", gg: "GG...." })) {
    await paste(page, text);
    await bottomRowIs(page, row);
    await page.keyboard.press("Control+z");
    assert.equal(await linkOf(page), THREE_CHAIN);
    await page.getByRole("application").focus();
  }
});

test("a long link is shown whole, and the rows of a board are not broken", async () => {
  const page = await site.playground();
  const box = (await openDialog(page, "Open…")).getByRole("textbox");
  const scrollsSideways = async (text) => {
    await box.fill(text);
    return box.evaluate((it) => it.scrollWidth > it.clientWidth);
  };
  assert.equal(await scrollsSideways(`https://example.org/#${"1c".repeat(90)}`), false);
  assert.equal(await scrollsSideways(`${"R ".repeat(90)}\n`.repeat(2)), true);
});

test("a refused paste says what to do, in the reader's language", async () => {
  const page = await site.playground("", { ...PHONE, deviceScaleFactor: 1, locale: "ja-JP" });
  await paste(page, "https://puyonexus.com/chainsim/chain/Ab3dE");
  await page.getByRole("dialog").getByText("wiki タグ").waitFor();
});

test("a damaged link of our own is refused in the dialog", async () => {
  const page = await site.playground();
  const dialog = await openText(page, (await linkOf(page)).slice(0, -2));
  await dialog.getByText("This link is damaged").waitFor();
});

test("a UTF-16 file opens when dropped", async () => {
  const page = await site.playground();
  const bytes = [...Buffer.from(`\ufeff${TWO_CHAIN}`, "utf16le")];
  const dataTransfer = await page.evaluateHandle((bytes) => {
    const transfer = new DataTransfer();
    transfer.items.add(new File([new Uint8Array(bytes)], "board.txt"));
    return transfer;
  }, bytes);
  await page.dispatchEvent("main", "drop", { dataTransfer });
  await bottomRowIs(page, "YYBB..");
});

test("a picked file is refused if too large, and offers a choice if it has several boards", async () => {
  const page = await site.playground();
  const dialog = await openDialog(page, "Open…");
  const pick = async (text) => {
    const chooser = page.waitForEvent("filechooser");
    await press(dialog, "Choose a file…");
    await (await chooser).setFiles({ name: "a.txt", mimeType: "", buffer: Buffer.from(text) });
  };
  await pick("\n".repeat(2_000_000));
  await dialog.getByText("larger than 1 MB").waitFor();

  const whole = (row) => "......\n".repeat(11) + row;
  await pick([...Array(24).fill("R....."), "GG...."].map(whole).join("\n\n"));
  await dialog.getByText("The text holds 25 boards").waitFor();
  await buttonNamed(dialog, "Board 1").locator("canvas").waitFor();
  await assertAccessible(page);
  await press(dialog, "Show more");
  await page.keyboard.press("Enter");
  await bottomRowIs(page, "GG....");
});

test("text can be a shape, and a board pasted there still goes to Chains", async () => {
  const page = await site.playground();
  const dialog = await openDialog(page, "Open…");
  await dialog.getByRole("textbox").fill("(0,0) (1,0) (2,0)");
  await press(dialog, "Shape", "Open");
  await dialog.waitFor({ state: "detached" });
  assert.equal((await resultOf(page)).n, 3);
  await paste(page, TWO_CHAIN);
  await bottomRowIs(page, "YYBB..");
});
