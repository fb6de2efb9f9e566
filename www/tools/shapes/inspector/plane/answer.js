// Whether the inspected shape tiles the plane: the answer, the reason and its picture.

import { runJob } from "../../../../runtime/jobs.js";
import { Unasked } from "../../../../runtime/unasked.js";
import { Work } from "../../../../runtime/work.js";
import { button } from "../../../../ui/controls.js";
import { css, fill, h, setText } from "../../../../ui/dom.js";
import { download } from "../../../../ui/export.js";
import { Notice } from "../../../../ui/notice.js";
import { pngOfSvg, svgElement, svgFile } from "../../../../ui/picture/svg.js";
import { workBar } from "../../../../ui/work-bar.js";
import { hideKeepingFocus } from "../../focus.js";
import { wordsFor } from "./words.js";

/** @import { Session } from "../../types.js" */
/** @import { Job } from "../../../../runtime/work.js" */
/** @import { Explanation } from "../../../../wasm/types.js" */
/** @typedef {{ name: string, picture: Element }} Drawing */

const PNG_SCALE = 2;
/** The name of a large shape is all its rows, which is too long for a file's. */
const LONGEST_NAME = 60;
/** Until then the last answer stays, so that going from shape to shape does not flicker. */
const QUIET_MILLISECONDS = 150;

const styles = css`
  .plane .evidence svg {
    display: block;
    width: 100%;
    height: auto;
    border-radius: 8px;
  }
  .plane .evidence rect:first-of-type {
    fill: var(--card);
  }
  .plane > .stack {
    max-width: 340px;
  }
`;

/**
 * Keeps the card up to date with the drawing.
 * @param {Session} session
 * @param {ReturnType<typeof import("../../../../ui/forms.js").foldingCard>} card
 */
export function explain(session, { element, summary, body }) {
  const { host, t } = session;
  const work = new Work(host.signal);
  const unasked = new Unasked();
  unasked.follow(host);
  host.adopt(styles);

  /** @type {Drawing | undefined} */
  let drawing;
  const evidence = h("div", { class: "evidence" });
  const saving = saveButtons(session, () => drawing);
  const reason = h("p", { class: "remark" });
  const goOn = button(t("planeGoOn"), () => work.run(search, show));
  const heading = /** @type {HTMLElement} */ (summary.parentElement);
  body.append(evidence, reason, ...saving, goOn, workBar(host, work, t("planeSearching")));

  const name = () => session.view.inspection.shape?.card.name ?? "";
  const rows = () => session.view.inspection.shape?.card.rows;
  /** @param {Job} job */
  const search = (job) => runJob("survey", "ExplainPlane", rows() ?? "", job);

  /** @type {(words: Partial<ReturnType<typeof wordsFor>>, picture?: Element) => void} */
  const say = ({ answer = "", why = "" }, picture) => {
    setText(summary, answer);
    setText(reason, why);
    reason.hidden = !why;
    drawing = picture && { name: name(), picture };
    fill(evidence, picture);
    for (const part of [evidence, ...saving]) hideKeepingFocus(part, !picture, heading);
  };
  /** @param {Explanation} explanation */
  const show = (explanation) => {
    const words = wordsFor(t, explanation.reason);
    say(words, explanation.svg ? titled(explanation.svg, words.title) : undefined);
  };

  /** @type {ReturnType<typeof setTimeout> | undefined} */
  let quiet;
  work.watch(() => {
    clearTimeout(quiet);
    const isUnfinished = work.state === "stopped" && !work.error;
    hideKeepingFocus(goOn, !isUnfinished, heading);
    element.setAttribute("aria-busy", String(work.state === "running"));
    if (work.state === "stopped") {
      say({ answer: t("planeUnknown"), why: isUnfinished ? t("planeUnfinished") : "" });
    }
    if (work.state === "running") {
      quiet = setTimeout(() => say({ answer: t("planeSearching") }), QUIET_MILLISECONDS);
    }
  }, host.signal);

  say({});
  session.watchValue(rows, (shape) => {
    if (shape) return work.run(unasked.limit(search), show);
    work.reset();
    say({});
  });
}

/**
 * @param {string} svg
 * @param {string} title
 */
function titled(svg, title) {
  const picture = svgElement(svg);
  picture.querySelector("title")?.append(title);
  return picture;
}

/**
 * @param {Session} session
 * @param {() => Drawing | undefined} getDrawing
 */
function saveButtons({ host, t }, getDrawing) {
  const notice = new Notice(host);
  /** @type {(format: string, encode: (svg: string) => Blob | Promise<Blob>) => HTMLElement} */
  const saveAs = (format, encode) =>
    button(t("planeSave", { format: format.toUpperCase() }), async () => {
      const drawing = getDrawing();
      if (!drawing) return;
      const stem = drawing.name.length > LONGEST_NAME ? "shape" : drawing.name;
      try {
        const svg = new XMLSerializer().serializeToString(drawing.picture);
        download(`${stem}-plane.${format}`, await encode(svg));
      } catch (error) {
        notice.showError(error);
      }
    });
  const png = saveAs("png", (svg) => pngOfSvg(svg, PNG_SCALE));
  return [h("div", { class: "row" }, saveAs("svg", svgFile), png), notice.element];
}
