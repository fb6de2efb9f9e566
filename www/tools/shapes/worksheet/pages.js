// From the dialog's choices to pages of SVG.

import { runJob } from "../../../runtime/jobs.js";
import { nextTurn } from "../../../runtime/task.js";
import { facetWords, filterWords, title, wholeTitle } from "../words.js";
import { countOf } from "./form.js";

/** @import { Modules } from "../../../runtime/modules.js" */
/** @import { Job } from "../../../runtime/work.js" */
/** @import { Facet, WorksheetPages } from "../../../wasm/types.js" */
/** @import { Session } from "../types.js" */
/** @import { Choices, Scope } from "./form.js" */

/** More would fit on no number of pages that may be printed. */
const MOST_SHAPES = 5000;

/**
 * The list must be whole. A key is worked out once, however often the rest changes.
 * @param {Session} session
 * @param {Modules["facets"]} module
 * @returns {(choices: Choices & { question: string, scope: Scope }, job: Job) => Promise<WorksheetPages>}
 */
export function pageMaker(session, module) {
  const { t } = session;
  /** By facet and scope. @type {Map<string, boolean[]>} */
  const marked = new Map();

  /** @type {(facet: Facet, wanted: boolean, scope: Scope, shapes: string[], job: Job) => Promise<import("../../../wasm/types.js").AnswerKey>} */
  const answerKey = async (facet, wanted, scope, shapes, job) => {
    const id = `${facet} ${scope}`;
    const haveIt = marked.get(id) ?? (await runJob("facets", "MarkShapes", { facet, shapes }, job));
    marked.set(id, haveIt);
    const answers = haveIt.map((hasIt) => hasIt === wanted);
    const tally = t("keyTally", { count: answers.filter(Boolean).length, total: shapes.length });
    const note =
      facet === "cube-net" ? `${tally}\n${t("cubeNumbers")} ${t("cubeOverlaps")}` : tally;
    const heading = t("condition", {
      name: t("answerKey"),
      value: facetWords(session, facet, wanted),
    });
    return { facet, heading, note, answers };
  };

  return async ({ question, scope, hasBoxes, millimetres, key, ticksNo }, job) => {
    // A long worksheet takes a moment, so keys that are waiting come first.
    await nextTurn();
    job.signal.throwIfAborted();
    const shapes = shapesOf(session, scope);
    const subject = subjectOf(session, scope);
    // The filter's words could give the answer away, so a question takes their place.
    const filter = scope === "list" ? filterWords(session) : "";
    const size = millimetres.normalize("NFKC").replace(",", ".").trim();
    return module.worksheetPages({
      question: question.trim() || subject,
      note: question.trim() ? subject : filter,
      shapes,
      hasBoxes,
      millimetres: size ? Number.parseFloat(size) || 0 : null,
      key: key ? await answerKey(key, !ticksNo, scope, shapes, job) : null,
    });
  };
}

/**
 * The rows of each shape.
 * @param {Session} session
 * @param {Scope} scope
 */
function shapesOf(session, scope) {
  const { t, view, work, editor } = session;
  const count = countOf(session, scope);
  if (count === 0) throw new Error(t("noneMatch"));
  if (count > MOST_SHAPES) throw new Error(t("tooManyShapes", { count, limit: MOST_SHAPES }));
  if (scope === "picked") return view.picked.map(({ rows }) => rows);
  return work.listing.index.rows(editor, scope === "list");
}

/**
 * @param {Session} session
 * @param {Scope} scope
 */
function subjectOf(session, scope) {
  if (scope === "picked") return session.t("shapeCount", { count: session.view.picked.length });
  return scope === "whole" ? wholeTitle(session) : title(session);
}
