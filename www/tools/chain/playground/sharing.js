// What the Share dialog gets of a chain document.

import { describeGoal } from "../edit/goal-words.js";

/**
 * @param {import("../types.js").Session} session
 * @returns {import("../../../runtime/tool.js").Sharing}
 */
export function share(session) {
  const { editor, t } = session;
  return {
    current() {
      const { board, goal, chains } = editor.report();
      const length = t(chains > 0 ? "chain" : "noChain", { count: chains });
      // A hidden row is written only if something is in it, and cropping leaves out every empty one.
      const highest = board.findIndex((row) => /[^.]/.test(row));
      const { isCropped, rules } = session.view;
      const lowestStart = isCropped ? board.length - 1 : rules.hidden;
      const rows = board.slice(highest < 0 ? lowestStart : Math.min(highest, lowestStart));
      return {
        code: editor.address(),
        headline: goal ? describeGoal(t, goal) : length,
        text: rows.join("\n"),
        isAnimated: chains > 0 && !goal,
      };
    },
    choice: {
      label: t("crop"),
      checked: session.view.isCropped,
      set: (crop) => session.run({ edit: { crop } }),
    },
  };
}
