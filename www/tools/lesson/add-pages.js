// Adds what comes from elsewhere to the lesson that is being written.

import { loadModule } from "../../runtime/modules.js";

/**
 * Puts a document, or each page of a lesson, after the page in view, as one step of undo. Where
 * the lesson has no more room, it stops and says so.
 * @param {import("./types.js").Session} session
 * @param {string} code
 */
export async function addPages(session, code) {
  const { LessonEditor } = await loadModule("chain");
  const source = new LessonEditor(code);
  // A reader's pages would lack the writer's moves.
  source.run({ mode: "write" });
  const { pages } = source.view();
  source.free();
  for (const [index, add] of pages.entries()) {
    if (!session.run(index === 0 ? { edit: { add } } : { amend: { add } })) break;
  }
}
