// From the dialog's choices to pages of SVG.

import { runJob } from "../../../runtime/jobs.js";
import { nextTurn } from "../../../runtime/task.js";
import { millimetresOf } from "../../../ui/length.js";
import { facetWords, filterWords, title, wholeTitle } from "../words.js";
import { countOf } from "./form.js";

/** @import { Modules } from "../../../runtime/modules.js" */
/** @import { Job } from "../../../runtime/work.js" */
/** @import { AnswerKey, Facet, WorksheetPages } from "../../../wasm/types.js" */
/** @import { Session } from "../types.js" */
/** @import { Choices, Scope } from "./form.js" */

/** More would not fit on the most pages that a worksheet may have. */
const MOST_SHAPES = 5000;

/**
 * The list must be whole. A key is worked out once, however often the rest changes.
 * @param {Session} session
 * @param {Modules["survey"]} module
 * @returns {(choices: Choices, job: Job) => Promise<WorksheetPages>}
 */
export function pageMaker(session, module) {
  /** Which shapes have a facet, by facet and scope. @type {Map<string, boolean[]>} */
  const marked = new Map();

  /** @type {(facet: Facet, scope: Scope, shapes: string[], job: Job) => Promise<boolean[]>} */
  const mark = async (facet, scope, shapes, job) => {
    const id = `${facet} ${scope}`;
    const haveIt = marked.get(id) ?? (await runJob("survey", "MarkShapes", { facet, shapes }, job));
    marked.set(id, haveIt);
    return haveIt;
  };

  return async (choices, job) => {
    const {
      question = session.status.caption,
      scope,
      hasBoxes,
      millimetres,
      key,
      ticksNo,
    } = choices;
    // A long worksheet takes a moment, so any typing that is waiting comes first.
    await nextTurn();
    job.signal.throwIfAborted();
    session.host.signal.throwIfAborted();
    const shapes = shapesOf(session, scope);
    const subject = subjectOf(session, scope);
    // The filter's words could give the answer away, so a question takes their place.
    const filter = scope === "list" ? filterWords(session) : "";
    return module.worksheetPages({
      question: question.trim() || subject,
      note: question.trim() ? subject : filter,
      shapes,
      hasBoxes,
      millimetres: millimetres.trim() ? millimetresOf(millimetres) : null,
      key: key ? answerKey(session, key, !ticksNo, await mark(key, scope, shapes, job)) : null,
    });
  };
}

/**
 * @param {Session} session
 * @param {Facet} facet
 * @param {boolean} wanted Whether the shapes that have it are ticked, or those that lack it.
 * @param {boolean[]} haveIt
 * @returns {AnswerKey}
 */
function answerKey(session, facet, wanted, haveIt) {
  const { t } = session;
  const answers = haveIt.map((hasIt) => hasIt === wanted);
  const tally = t("keyTally", { count: answers.filter(Boolean).length, total: answers.length });
  const note = facet === "cube-net" ? `${tally}\n${t("cubeNumbers")} ${t("cubeOverlaps")}` : tally;
  const heading = t("condition", {
    name: t("answerKey"),
    value: facetWords(session, facet, wanted),
  });
  return { facet, heading, note, answers };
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
