// Fenced blocks, in the HTML that Markdown engines write.

import assert from "node:assert/strict";
import { test } from "node:test";
import { press } from "./support/actions.js";
import { chains, readyLink, useBlog, wordsInView } from "./support/blog.js";
import { useSite } from "./support/browser.js";
import { NAMED, UNNAMED } from "./support/highlighters.js";
import { ENGINES, markdownIt } from "./support/markdown.js";

const site = useSite();
const blog = useBlog(site);

const block = (text, language = "popomino") => `\`\`\`${language}\n${text}\n\`\`\`\n\n`;

const POST = [
  block("crop: yes\nRRRR.."),
  block("title: A & <b>B</b>\nqueue: RR\nmoves: 1N {One,\n  two.}\n---\nn: 3"),
  block("n: 4"),
  block("pieces: I2:any\n####"),
  block("RRRR..", "text"),
].join("");

for (const [name, render] of Object.entries(ENGINES)) {
  test(`each block that ${name} writes becomes its element`, { skip: !render }, async () => {
    const page = await blog.post(render(POST));
    const tags = await page.locator("[data-fenced]").evaluateAll(async (all) => {
      await Promise.all(all.map((element) => element.ready));
      return all.map((element) => element.localName.replace("popomino-", ""));
    });
    assert.deepEqual(tags, ["chain", "lesson", "shapes", "tiling"]);
    await page.getByRole("heading", { name: "A & <b>B</b>" }).waitFor();
    await press(page, "Next");
    await page.getByText("One, two.").filter({ visible: true }).waitFor();
    const stillCode = page.locator("pre").filter({ visible: true });
    assert.equal((await stillCode.textContent()).trim(), "RRRR..");
  });
}

test("a bad block stays readable, with its error in the reader's language", async () => {
  const markup = markdownIt(block("qeueu: RR\nRR....") + block("crop: yes\npop: 12\nRR...."));
  const page = await blog.post(markup, { locale: "ja-JP" });
  await page.getByText("1 行目: 「qeueu」").waitFor();
  await page.getByText("2 行目の pop: ").waitFor();
  assert.equal(await page.locator("popomino-chain pre").filter({ visible: true }).count(), 2);
});

test("a block that a page adds, changes or removes later is followed", async () => {
  const page = await blog.post("<article></article>");
  const article = page.locator("article");
  await article.evaluate((it, html) => (it.innerHTML = html), markdownIt(block("RRRR..")));
  assert.deepEqual(await chains(page), [1]);
  await article.evaluate((it) => (it.querySelector("code").firstChild.data = "RRR..."));
  assert.deepEqual(await chains(page), [0]);
  await article.evaluate((it) => it.removeChild(it.firstChild));
  assert.equal(await page.locator("popomino-chain").count(), 0);
});

/** A continued value is lost if lines are joined or doubled, or if a number stands before them. */
const GAME = ["caption: Blues last", "queue: YY BB", "moves: 1N", "  45", "", "..B...", "..B..."];
const FAULTY = ["crop: yes", "", "pop: many", "BB...."];

for (const [name, write] of Object.entries({ ...NAMED, ...UNNAMED })) {
  const mark = name in UNNAMED ? ["popomino"] : [];

  test(`${name}: a block is read line by line, shown or not, and only it leaves the view`, async () => {
    const game = write([...mark, ...GAME]);
    const page = await blog.post(`<popomino-chain link="${GAME.join("\n")}"></popomino-chain>
      <article><div>Before</div>${game}<div>After</div></article>
      <details>${game}</details><div hidden>${game}</div>`);
    const widgets = await page.locator("popomino-chain").all();
    const [expected, ...found] = await Promise.all(widgets.map(readyLink));
    assert.deepEqual(found, [expected, expected, expected]);
    assert.deepEqual(await wordsInView(page), ["Before", "After"]);
    assert.equal(await page.locator("[data-fenced]").filter({ visible: true }).count(), 1);
  });

  test(`${name}: an error names the line that the writer sees`, async () => {
    const page = await blog.post(write([...mark, ...FAULTY]));
    assert.match(
      await page.getByRole("alert").getByText("pop").innerText(),
      new RegExp(`ine ${mark.length + 3}\\b`),
    );
  });
}

test("a block's neighbours stay in view, whatever the box around them is called", async () => {
  const ours = markdownIt(block("BBBB.."));
  const page = await blog.post(`<article>
    <div class="highlight"><p>Paragraph</p>${ours}</div>
    <div class="highlight">Words ${ours}</div>
    <div class="code-block"><pre>Code</pre>${ours}</div>
    <figure>${ours}<figcaption>Figure</figcaption></figure>
    <div>${ours}<button>Subscribe</button></div>
    <table><tr><td><pre>Cell</pre></td><td>${ours}</td></tr></table></article>`);
  assert.deepEqual(await chains(page), [1, 1, 1, 1, 1, 1]);
  const words = ["Paragraph", "Words", "Code", "Figure", "Subscribe", "Cell"];
  assert.deepEqual(await wordsInView(page), words);
});

test("a block that only mentions Popomino is left alone", async () => {
  const others = ["popomino chain board.txt", "npm install\npopomino", "popominoes\nBBBB.."];
  const page = await blog.post(`${markdownIt(others.map((text) => block(text, "sh")).join(""))}
    <div class="popomino"><p>A box of the page's own</p></div><div class="popomino"></div>
    <pre contenteditable>popomino\nBBBB..</pre><pre>popomino\nBBB...</pre>`);
  assert.deepEqual(await chains(page), [0]);
});

test("a number is read on a blog that forbids selecting", async () => {
  const rows = NAMED["Docusaurus 3.10"](["pop: 3", "BBB..."]);
  const page = await blog.post(`<style>* { -webkit-user-select: none }</style>${rows}`);
  assert.deepEqual(await chains(page), [1]);
});

test("a block that is decorated later keeps its widget, and one that is no longer ours returns", async () => {
  const page = await blog.post(`<article><pre>popomino\nBBBB..</pre></article>`);
  await chains(page);
  const widget = await page.locator("popomino-chain").elementHandle();
  await page.locator("article").evaluate((article) => {
    const pre = article.firstChild;
    pre.insertAdjacentHTML("beforebegin", `<div class="code-toolbar"><div>Toolbar</div></div>`);
    article.firstChild.prepend(pre);
    for (const each of article.querySelectorAll("pre")) {
      each.insertAdjacentHTML("afterbegin", "<button>Copy</button>");
    }
  });
  assert.equal(await wordsInView(page), null);
  assert.ok(await widget.isVisible());
  await page.locator(".code-toolbar pre").evaluate((pre) => (pre.textContent = "Code"));
  assert.deepEqual(await wordsInView(page), ["Code", "Toolbar"]);
  assert.equal(await page.locator("popomino-chain").count(), 0);
});

test("a change in the page has no other block read again", async () => {
  const page = await blog.post(`<p></p>${markdownIt(block("let x;", "js").repeat(300))}`);
  await page.evaluate(() => customElements.whenDefined("popomino-chain"));
  await page.evaluate(
    (html) => {
      window.reads = 0;
      for (const pre of document.querySelectorAll("pre")) {
        Object.defineProperty(pre, "textContent", { get: () => String(++window.reads) });
      }
      document.querySelector("p").insertAdjacentHTML("afterend", html);
    },
    markdownIt(block("BBBB..")),
  );
  assert.deepEqual(await chains(page), [1]);
  assert.equal(await page.evaluate(() => window.reads), 0);
});

test("a block's error stands below its lines, on a short screen and on paper", async () => {
  const page = await blog.post(markdownIt(block(`pop: many${"\nBB....".repeat(12)}`)), {
    viewport: { width: 360, height: 240 },
  });
  await page.getByRole("alert").getByText("pop").waitFor();
  for (const media of ["screen", "print"]) {
    await page.emulateMedia({ media });
    const lines = await page.locator("popomino-chain pre").boundingBox();
    const error = await page.getByRole("alert").boundingBox();
    assert.ok(error.y >= lines.y + lines.height, media);
  }
});
