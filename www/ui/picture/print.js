// Puts a tool's own pages on paper, in place of the playground.

import { adopt, css } from "../dom.js";
import { h, render } from "../preact.js";
import { SvgPicture } from "./svg.js";

/** @typedef {{ svg?: string, heading?: string, note?: string }} PrintedPage */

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
      page: printout;
    }
    .printout section {
      width: fit-content;
      margin: 0 auto;
    }
    .printout section:not(:has(svg)) {
      width: auto;
    }
    .printout section + section {
      break-before: page;
    }
    .printout :is(h2, p) {
      margin-bottom: 8px;
      /* The words wrap at the picture's width. */
      contain: inline-size;
      overflow-wrap: anywhere;
      white-space: pre-line;
    }
    .printout h2 {
      font-size: 18px;
    }
    /* Every page is equally wide, so on narrow paper they all shrink alike. */
    .printout svg {
      display: block;
      max-width: 100%;
      height: auto;
    }
  }
  @page printout {
    size: portrait;
    margin: 9mm;
  }
`;

/**
 * While the tool is in view, whatever starts a print gets `getPages`: our button, the browser's
 * menu or its shortcut. Given none, the browser prints the screen.
 * @param {import("../../runtime/tool.js").Host} host
 * @param {() => PrintedPage[]} getPages
 */
export function printInPlace({ root, signal, notice }, getPages) {
  const printout = Object.assign(document.createElement("div"), { className: "printout" });
  const prepare = () => {
    // Not on `afterprint`, which a phone fires before it has made the pages.
    printout.remove();
    if (!root.offsetParent) return;
    try {
      render(getPages().map(section), printout);
      if (printout.hasChildNodes()) document.body.append(printout);
    } catch (error) {
      notice.showError(error);
    }
  };
  adopt(document, styles);
  addEventListener("beforeprint", prepare, { signal });
  signal.addEventListener("abort", () => printout.remove());
}

/**
 * The browser would not wait for an image to load, so the picture is part of the page.
 * @param {PrintedPage} page
 */
function section({ svg, heading, note }) {
  const picture = svg && h(SvgPicture, { svg });
  return h("section", {}, heading && h("h2", {}, heading), note && h("p", {}, note), picture);
}
