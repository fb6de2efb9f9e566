// Help: what the words mean, the keys that work at the moment, and the way to the manual.

import { openDialog } from "../ui/dialog.js";
import { adopt, css } from "../ui/dom.js";
import { EXTERNAL, Icon } from "../ui/icons.js";
import { Fragment, h } from "../ui/preact.js";
import { loadGuides } from "./guides.js";

/** @import { Children } from "../ui/preact.js" */
/** @import { Page } from "./page.js" */

const styles = css`
  .help h3 {
    margin-top: 6px;
    font-size: 17px;
  }
  .help a {
    display: inline-flex;
    align-items: center;
    margin-right: 8px;
    min-height: var(--target);
  }
  .help dl {
    display: grid;
    grid-template-columns: fit-content(32%) 1fr;
    gap: 8px 14px;
    margin: 0;
  }
  .help dt {
    font-weight: 600;
  }
  .help dd {
    margin: 0;
  }
  @media (max-width: 420px) {
    .help dl {
      grid-template-columns: 1fr;
      gap: 2px;
    }
    .help dd {
      margin-bottom: 8px;
    }
  }
  .help kbd {
    padding: 2px 7px;
    border-radius: 6px;
    background: var(--well);
    font: 500 14px var(--font);
    -webkit-box-decoration-break: clone;
    box-decoration-break: clone;
  }
`;

/** @param {Page} page */
export async function show(page) {
  const guides = await loadGuides(page);
  const own = guides.filter(({ name }) => name === page.toolName);
  const words = [...new Set([...own, ...guides])].flatMap(({ glossary = [] }) => glossary);
  adopt(document, styles);
  openDialog(page, { title: page.t("help"), class: "help" }, () => h(Help, { page, words }));
}

/** @param {{ page: Page, words: [string, string][] }} props */
function Help({ page: { t, tool }, words }) {
  const keys = [...(tool?.session.shortcuts ?? []), ["Ctrl+V", t("pasteShortcut")]];
  const links = [
    h(Link, { href: "manual/", label: t("manual") }),
    h(Link, { href: "example.html", label: t("blogExample") }),
  ];
  return h(
    Fragment,
    {},
    h("p", {}, t("aboutPopomino")),
    h("p", { class: "row" }, links),
    h("h3", {}, t("words")),
    h(Definitions, { entries: words }),
    h("h3", {}, t("shortcuts")),
    h(Definitions, { entries: keys.map(([names, action]) => [h("kbd", {}, names), action]) }),
  );
}

/** @param {{ href: string, label: string }} props */
function Link({ href, label }) {
  return h("a", { href, target: "_blank", rel: "noopener" }, label, h(Icon, { path: EXTERNAL }));
}

/** @param {{ entries: Children[][] }} props Each a term and its meaning. */
function Definitions({ entries }) {
  const items = entries.flatMap(([term, meaning]) => [h("dt", {}, term), h("dd", {}, meaning)]);
  return h("dl", {}, items);
}
