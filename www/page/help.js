// Help: what the words mean, the keys that work at the moment, and the way to the manual.

import { openDialog } from "../ui/dialog.js";
import { adopt, css, h } from "../ui/dom.js";
import { EXTERNAL, icon } from "../ui/icons.js";

const CHAIN_WORDS = /** @type {const} */ ([
  "chain",
  "pair",
  "trigger",
  "nuisance",
  "hiddenRow",
  "allClear",
  "notation",
]);
const SHAPE_WORDS = /** @type {const} */ (["polyomino", "oneSided", "free", "fixed", "tiling"]);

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

/** @param {import("./page.js").Page} page */
export function show(page) {
  const { t } = page;
  adopt(document, styles);
  const isAboutShapes = page.toolName === "shapes" || page.toolName === "tiling";
  const words = isAboutShapes ? [...SHAPE_WORDS, ...CHAIN_WORDS] : [...CHAIN_WORDS, ...SHAPE_WORDS];
  const keys = [...(page.tool?.session.shortcuts ?? []), ["Ctrl+V", t("pasteShortcut")]];
  const { element } = openDialog(
    page,
    t("help"),
    h("p", {}, t("aboutPopomino")),
    h("p", { class: "row" }, link("manual/", t("manual")), link("example.html", t("blogExample"))),
    h("h3", {}, t("words")),
    definitions(words.map((word) => [t(`${word}Word`), t(`${word}Meaning`)])),
    h("h3", {}, t("shortcuts")),
    definitions(keys.map(([names, action]) => [h("kbd", {}, names), action])),
  );
  element.classList.add("help");
}

/**
 * @param {string} href
 * @param {string} label
 */
function link(href, label) {
  return h("a", { href, target: "_blank", rel: "noopener" }, label, icon(EXTERNAL));
}

/** @param {[term: Node | string, meaning: string][]} entries */
function definitions(entries) {
  const items = entries.flatMap(([term, meaning]) => [h("dt", {}, term), h("dd", {}, meaning)]);
  return h("dl", {}, ...items);
}
