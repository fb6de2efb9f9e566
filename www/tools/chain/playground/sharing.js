// What the Share dialog gets of a chain document.

import { describeGoal } from "../edit/goal-words.js";
import { pictureWords } from "../picture-words.js";

/**
 * @param {import("../types.js").Session} session
 * @returns {import("../../../runtime/tool.js").Sharing}
 */
export function share(session) {
  const { editor, t } = session;
  return {
    current() {
      const { goal, chains } = editor.report();
      const { moves } = session.view.game;
      const kind = moves > 0 ? t("game", { count: moves }) : t("board");
      const length = chains > 0 ? t("chain", { count: chains }) : kind;
      const code = editor.address();
      return {
        code,
        headline: goal ? describeGoal(t, goal) : length,
        isAnimated: (chains > 0 || moves > 0) && session.view.game.opensAt === 0 && !goal,
        async pictureWords() {
          const words = await pictureWords(t, code);
          return goal ? { ...words, headline: describeGoal(t, goal) } : words;
        },
      };
    },
    remark: session.view.game.isOnMainLine || session.view.puzzle ? "" : t("sharesMainLine"),
    choices: [
      {
        label: t("crop"),
        checked: session.view.isCropped,
        set: (crop) => session.run({ edit: { crop } }),
        isEdit: true,
      },
      {
        label: t("rulers"),
        checked: session.view.hasRulers,
        set: (rulers) => session.run({ edit: { rulers } }),
        isEdit: true,
      },
    ],
  };
}
