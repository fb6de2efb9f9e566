// Whether the inspected shape tiles the plane: the answer, the reason and its picture.

import { runJob } from "../../../../runtime/jobs.js";
import { Unasked } from "../../../../runtime/unasked.js";
import { Button } from "../../../../ui/controls.js";
import { css } from "../../../../ui/dom.js";
import { download } from "../../../../ui/download.js";
import { FoldingCard } from "../../../../ui/forms.js";
import { useHasLasted, useLifetime } from "../../../../ui/hooks.js";
import { NoticeBox, useNotice } from "../../../../ui/notice.js";
import { SvgPicture, pngOfSvg, svgElement, svgFile } from "../../../../ui/picture/svg.js";
import { Fragment, h, useState } from "../../../../ui/preact.js";
import { WorkBar } from "../../../../ui/work-bar.js";
import { focusToPad, focusToPlane } from "../../focus.js";
import { useQuestion } from "../../question.js";
import { wordsFor } from "./words.js";

/** @import { Job } from "../../../../runtime/work.js" */
/** @import { Props } from "../../types.js" */

const PNG_SCALE = 2;
/** The name of a large shape is all its rows, which is too long for a file's. */
const LONGEST_NAME = 60;
/** Until then the last answer stays, so that going from shape to shape does not flicker. */
const QUIET_MILLISECONDS = 150;

const styles = css`
  details.card.plane {
    padding: 0;
    border-width: 1px 0 0;
    border-radius: 0;
    background: none;
  }
  details.card.plane > .stack {
    gap: 8px;
    padding-bottom: 10px;
  }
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

/** @param {Props} props */
export function PlanePanel({ session }) {
  const { host, t, view } = session;
  const card = view.inspection.shape?.card;
  host.adopt(styles);
  // A post's reader downloads the search only by asking for it.
  const [open, setOpen] = useState(host.playground);
  const [isAsked, setAsked] = useState(open);
  const [unasked] = useState(() => new Unasked());
  useLifetime(() => unasked.follow(host));

  const { rows = "", name = "" } = card ?? {};
  /** @param {Job} job */
  const search = async (job) => {
    const { reason, svg } = await runJob("survey", "ExplainPlane", rows, job);
    const words = wordsFor(t, reason);
    return { ...words, name, svg: svg && titled(svg, words.title) };
  };
  const find = isAsked && card ? unasked.limit(search) : undefined;
  const { question, isSought, latest } = useQuestion(find, [isAsked, rows]);
  const isSlow = useHasLasted(isSought, QUIET_MILLISECONDS);
  if (!card) return null;

  const found = isSlow ? undefined : latest;
  const isStopped = question.state === "stopped";
  const isUnfinished = isStopped && !question.error;
  const answer = isStopped ? t("planeUnknown") : found?.answer;
  const why = isUnfinished ? t("planeUnfinished") : found?.why;
  const goOn = { ref: focusToPlane, onClick: () => question.ask(search) };
  /** @param {{ currentTarget: HTMLDetailsElement }} event */
  const onToggle = ({ currentTarget }) => {
    setOpen(currentTarget.open);
    setAsked(true);
  };
  return h(
    FoldingCard,
    {
      class: "card plane",
      title: t("planeTitle"),
      summary: isSlow ? t("planeSearching") : answer,
      "aria-busy": isSought,
      ref: focusToPad,
      open,
      onToggle,
    },
    found?.svg && h("div", { class: "evidence" }, h(SvgPicture, { svg: found.svg })),
    why && h("p", { class: "remark" }, why),
    found?.svg && h(SaveButtons, { key: found.name, session, name: found.name, svg: found.svg }),
    isUnfinished && h(Button, goOn, t("planeGoOn")),
    h(WorkBar, { host, work: question, label: t("planeSearching"), cancelRef: focusToPlane }),
  );
}

/**
 * @param {string} svg
 * @param {string} title
 */
function titled(svg, title) {
  const picture = svgElement(svg);
  picture.querySelector("title")?.append(title);
  return new XMLSerializer().serializeToString(picture);
}

/** @param {Props & { name: string, svg: string }} props */
function SaveButtons({ session: { host, t }, name, svg }) {
  const notice = useNotice();
  const stem = name.length > LONGEST_NAME ? "shape" : name;
  /** @param {"svg" | "png"} format */
  const saveAs = (format) => {
    const onClick = async () => {
      notice.clear();
      try {
        const file = format === "svg" ? svgFile(svg) : await pngOfSvg(svg, PNG_SCALE);
        download(`${stem}-plane.${format}`, file);
      } catch (error) {
        notice.showError(error);
      }
    };
    return h(Button, { onClick }, t("planeSave", { format: format.toUpperCase() }));
  };
  return h(
    Fragment,
    {},
    h("div", { class: "row", ref: focusToPlane }, saveAs("svg"), saveAs("png")),
    h(NoticeBox, { notice, language: host.language }),
  );
}
