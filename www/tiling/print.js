// Prints the puzzle's pages in place of the playground.

import { adopt, css, h } from "../lib/dom.js";
import { loadSmall } from "../lib/wasm.js";

const styles = css`
  .printout {
    display: none;
  }
  @media print {
    :root:has(.printout) {
      color-scheme: light;
    }
    body:has(> .printout) > :not(.printout) {
      display: none;
    }
    .printout {
      display: block;
      color: #000;
    }
    .printout section + section {
      break-before: page;
    }
    .printout h2 {
      margin-bottom: 12px;
      font-size: 16px;
      overflow-wrap: anywhere;
    }
    /* Every page is equally wide, so on narrow paper they all shrink alike. */
    .printout img {
      display: block;
      max-width: 100%;
    }
  }
`;

/** @param {import("./session.js").Session} session */
export async function printPuzzle({ t, editor }) {
  const [pages, answer] = editor.printout();
  const code = editor.code();
  const title = (await loadSmall()).captionOf(code) || t("puzzle");
  const sections = pages.map((page, index) => section(page, index === 0 ? title : t("pieces")));
  if (answer) sections.push(section(answer, t("answer")));
  const printout = h("div", { class: "printout" }, ...sections);

  const images = [...printout.querySelectorAll("img")];
  await Promise.all(images.map((image) => image.decode()));
  adopt(document, styles);
  document.querySelector(".printout")?.remove();
  document.body.append(printout);
  addEventListener("afterprint", () => printout.remove(), { once: true });
  print();
}

/**
 * @param {string} svg
 * @param {string} title
 */
function section(svg, title) {
  const src = `data:image/svg+xml,${encodeURIComponent(svg)}`;
  return h("section", {}, h("h2", {}, title), h("img", { src, alt: "" }));
}
