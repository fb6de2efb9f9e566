// Makes the site's manual/ from docs/. Its front page is taken from the README.

import { readFile, readdir } from "node:fs/promises";
import { join, posix, sep } from "node:path";
import { markdownPage } from "./markdown.js";
import { PROJECT } from "./places.js";

const FOR_CONTRIBUTORS = ["docs/architecture.md", "docs/contributing.md", "docs/internals/"];
const FRONT_SECTIONS = ["Manual", "What it does", "Limits"];

/** The files of the manual. `stylesheet` is an address relative to the site. */
export async function manual(stylesheet) {
  const docs = await readdir(join(PROJECT, "docs"), { recursive: true });
  const sources = docs
    .map((name) => `docs/${name.replaceAll(sep, "/")}`)
    .filter((path) => /\.(md|png|gif|svg)$/.test(path) && !namesContributorsPage(path));
  const names = new Map([
    ["README.md", "manual/index.html"],
    ...sources.sort().map((path) => [path, publishedName(path)]),
  ]);

  const publish = async ([source, name]) => {
    const content = await readFile(join(PROJECT, source));
    if (!source.endsWith(".md")) return { name, content };
    const markdown = source === "README.md" ? frontPage(String(content)) : String(content);
    const to = (target) => posix.relative(posix.dirname(name), target);
    const addressOf = (written) => {
      const [path, ...anchor] = written.split("#");
      const target = names.get(posix.join(posix.dirname(source), path));
      return target && [to(target), ...anchor].join("#");
    };
    return { name, content: markdownPage(markdown, { ...frame(to, stylesheet), addressOf }) };
  };
  return Promise.all(Array.from(names, publish));
}

function namesContributorsPage(text) {
  return FOR_CONTRIBUTORS.some((path) => text.includes(path));
}

function publishedName(path) {
  return path.replace("docs/", "manual/").replace(/\.md$/, ".html");
}

/** What every page has. `to` gives the way from the page to a file of the site. */
function frame(to, stylesheet) {
  const head = `<link rel="icon" href="${to("logo.svg")}" type="image/svg+xml" />
<link rel="stylesheet" href="${to(stylesheet)}" />`;
  const header = `<header><nav>
<a href="${to("index.html")}"><img src="${to("logo.svg")}" alt="" width="28" height="28" />Popomino</a>
<a href="${to("manual/index.html")}">Manual</a>
</nav></header>`;
  return { head, header };
}

/** The README's first paragraph and its sections for users. */
function frontPage(readme) {
  const [opening, ...sections] = readme.split(/^(?=## )/m);
  const sectionCalled = (title) => {
    const section = sections.find((text) => text.startsWith(`## ${title}\n`));
    if (!section) throw new Error(`The manual's front page needs the README's “${title}”.`);
    return section;
  };
  const lines = FRONT_SECTIONS.map(sectionCalled).join("\n").split("\n");
  const forUsers = lines.filter((line) => !namesContributorsPage(line));
  const introduction = opening.split("\n\n")[1];
  const body = forUsers.join("\n").replace("## Manual", "## Contents");
  return `# The Popomino manual\n\n${introduction}\n\n${body}`;
}
