// What Share copies, pasted into a Markdown post.

import assert from "node:assert/strict";
import { test } from "node:test";
import { clipboardText, press } from "./support/actions.js";
import { readyLink, useBlog, wordsInView } from "./support/blog.js";
import { THREE_CHAIN } from "./support/board.js";
import { ELEMENTS, buttonNamed, openDialog, useSite } from "./support/browser.js";
import { ENGINES } from "./support/markdown.js";

const site = useSite();
const blog = useBlog(site);

/** Each part means something to Markdown, to HTML or to a template. */
const CAPTION = `*a* _b_ [c](d) "e" -- $f$ \\ </pre><b>&amp; {{< g >}} {% h %}\n\n---\n\`\`\`\n# 連鎖`;

const DOCUMENTS = {
  "a board": "crop: yes\n.Y....\nBBY...\nBBYY..",
  "a game":
    "queue: YY BB\nmoves: 1N {*Aside*, <i>first</i>.}\n  45 (6N {# Too far})\n..B...\n..B...",
  "a puzzle": "queue: BB\ngoal: clear all\nanswer: 34\nBB....",
  "a list of shapes": "n: 4\nkind: free\n###\n.#.",
  "a tiling": "pieces: L3:any\nlabels: * {# _\n  ``` ` ~~~\n###\n###",
  "a lesson": "title: Two\n\nqueue: BB\nmoves: 34 {One,\n  two.}\nBB....\n\n---\n\nn: 3\n---\n##\n",
};

async function openShare(code) {
  const page = await site.playground(code);
  return openDialog(page, "Share");
}

async function copied(dialog, form, action) {
  await press(dialog, form);
  await dialog.page().waitForFunction(() => document.querySelector(".snippet").value);
  const button = await buttonNamed(dialog, action).elementHandle();
  await button.click();
  await dialog.page().waitForFunction((it) => it.textContent === "Copied", button);
  return clipboardText(dialog.page());
}

/** The document that Share shows for `source`, and its three snippets. */
async function share(source) {
  const draft = await blog.post("<pre class=popomino></pre>");
  await draft.locator("pre.popomino").evaluate((pre, text) => (pre.textContent = text), source);
  const dialog = await openShare(await readyLink(draft.locator("[data-fenced]")));
  await dialog.locator("textarea.prose").fill(CAPTION);
  const snippets = {
    iframe: await copied(dialog, "Iframe", "Copy HTML"),
    script: await copied(dialog, "Script", "Copy HTML"),
    block: await copied(dialog, "Script", "Copy as a Markdown block"),
  };
  return { code: await readyLink(dialog.locator(`.preview > :is(${ELEMENTS})`)), snippets };
}

for (const [name, source] of Object.entries(DOCUMENTS)) {
  test(`${name} is shown by each snippet, with nothing spilled`, async (context) => {
    const { code, snippets } = await share(source);
    for (const [engine, render] of Object.entries(ENGINES)) {
      if (!render) context.diagnostic(`${engine} is not installed`);
      for (const [form, snippet] of render ? Object.entries(snippets) : []) {
        const html = render(`Before\n\n${snippet}\n\nAfter\n`);
        const post = await blog.post(`<article>${html}</article>`, { script: "" });
        const scope = form === "iframe" ? post.frameLocator("iframe") : post;
        const where = `${form} in ${engine}`;
        assert.equal(await readyLink(scope.locator(ELEMENTS).first()), code, where);
        assert.deepEqual(await wordsInView(post), ["Before", "After"], where);
      }
    }
  });
}

test("an element with its text on the same line opens in a page of HTML", async () => {
  const source = DOCUMENTS["a game"].replaceAll("<", "&#60;");
  const post = await blog.post(`<popomino-chain><pre>\n${source}</pre></popomino-chain>
    <popomino-chain link="${source}"></popomino-chain>`);
  const [inside, linked] = await post.locator(ELEMENTS).all();
  assert.equal(await readyLink(inside), await readyLink(linked));
});

test("a chosen theme goes into the HTML, and Share says that a block has none", async () => {
  const dialog = await openShare(THREE_CHAIN);
  const caveat = dialog.getByText("Only the HTML keeps this theme");
  await press(dialog, "Script");
  assert.equal(await caveat.count(), 0);
  await dialog.getByLabel("Theme").selectOption("dark");
  await caveat.waitFor();
  assert.match(await copied(dialog, "Script", "Copy HTML"), /<popomino-chain theme="dark">/);
});
