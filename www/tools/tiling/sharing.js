// What the Share dialog gets of a tiling document.

import { titleOf } from "./headline.js";

/**
 * A link either opens as a puzzle or shows the answer, and its author is told which.
 * @param {import("./types.js").Session} session
 * @returns {import("../../runtime/tool.js").Sharing}
 */
export function share(session) {
  const { t, editor, status, view } = session;
  let showsAnswer = status.mode !== "play" && !view.isPuzzle;
  const choice = {
    label: t("sendAnswer"),
    checked: showsAnswer,
    set: (/** @type {boolean} */ checked) => (showsAnswer = checked),
  };
  return {
    current: () => ({
      code: editor.sharedCode(!showsAnswer),
      headline: titleOf(session, !showsAnswer),
    }),
    choices: status.settings.isAuthor ? [choice] : [],
  };
}
