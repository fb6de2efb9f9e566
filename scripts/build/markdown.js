// Makes a web page of a Markdown file.

import MarkdownIt from "markdown-it";
import { parse } from "node-html-parser";

const renderer = new MarkdownIt({ html: true });

/**
 * The whole page for `markdown`, which is our own and may hold HTML. Its title is its first heading.
 * `head` and `header` are HTML, for the end of the head and the start of the body. `addressOf` is
 * given each relative address of a link or a picture; if it gives none, the link becomes text.
 */
export function markdownPage(markdown, { head = "", header = "", addressOf = (it) => it } = {}) {
  const main = parse(renderer.render(markdown));
  nameHeadings(main);
  readdress(main, addressOf);
  letWidePartsScroll(main);
  const title = main.querySelector("h1").textContent;
  return `<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8" />
<meta name="viewport" content="width=device-width, initial-scale=1" />
<meta name="color-scheme" content="light dark" />
<title>${renderer.utils.escapeHtml(title)}${title.includes("Popomino") ? "" : " · Popomino"}</title>
${head}
</head>
<body>
${header}
<main>
${main}</main>
</body>
</html>
`;
}

/** As GitHub names them, so that one link serves in both places. */
function nameHeadings(main) {
  const uses = new Map();
  for (const heading of main.querySelectorAll("h1, h2, h3, h4")) {
    const words = heading.textContent.toLowerCase().replace(/[^\p{L}\p{N}_ -]/gu, "");
    const name = words.replaceAll(" ", "-");
    const earlier = uses.get(name) ?? 0;
    uses.set(name, earlier + 1);
    heading.setAttribute("id", earlier > 0 ? `${name}-${earlier}` : name);
  }
}

function readdress(main, addressOf) {
  for (const element of main.querySelectorAll("a[href], img[src]")) {
    const attribute = element.tagName === "A" ? "href" : "src";
    const written = element.getAttribute(attribute);
    if (written.startsWith("#") || URL.canParse(written)) continue;
    const address = addressOf(written);
    if (address) element.setAttribute(attribute, address);
    else element.replaceWith(...element.childNodes);
  }
}

/** On a phone, code and tables scroll sideways, and a keyboard must be able to do that too. */
function letWidePartsScroll(main) {
  for (const part of main.querySelectorAll("pre, table")) part.setAttribute("tabindex", "0");
  // Markdown's tables must have a heading for each column, even where there is nothing to say.
  for (const cell of main.querySelectorAll("th")) {
    if (!cell.textContent) cell.tagName = "td";
  }
}
