import { useLifetime } from "../../ui/hooks.js";
import { useNotice } from "../../ui/notice.js";

/**
 * A notice for the edits of one panel. It is cleared when the mode changes, or the document by any
 * other way, since its words and its Undo would then be about another step.
 * @param {import("./types.js").Session} session
 */
export function useEditNotice(session) {
  const notice = useNotice();
  useLifetime((signal) => {
    const current = () => `${session.status.mode} ${session.editor.code()}`;
    let subject = current();
    const clearIfPast = () => {
      const before = subject;
      subject = current();
      if (subject !== before) notice.clear();
    };
    session.addEventListener("view", clearIfPast, { signal });
  });
  return notice;
}
