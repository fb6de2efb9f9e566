// The pair in hand, in words.

import { translator } from "../../../runtime/i18n.js";
import { pieceName } from "../words.js";
import { strings } from "./strings.js";

/** @import { Session } from "../session.js" */

/** Where each half of the pair would go. @param {Session} session */
export function describeAim({ progress: { pair, column, direction }, host: { language } }) {
  const t = translator(strings, language);
  const [pivot, child] = Array.from(pair ?? "", (letter) => pieceName(letter, language));
  const beside = t("beside", { column: direction === 1 ? column + 2 : column });
  const place = [t("above"), beside, t("below"), beside][direction];
  return t("inHand", { pivot, column: column + 1, child, place });
}

/** The aim and the pairs to come, or nothing if no move can be made. @param {Session} session */
export function describeHand(session) {
  const { progress, host } = session;
  if (!progress.pair) return "";
  /** @param {string} pair */
  const colors = (pair) => Array.from(pair, (letter) => pieceName(letter, host.language)).join(" ");
  const pairs = progress.upNext.map(colors).join(", ");
  const upNext = pairs && `. ${translator(strings, host.language)("upNext", { pairs })}`;
  return describeAim(session) + upNext;
}
