// The drill of reading: how long a chain will be, before it plays.

import { Button, classes } from "../../../ui/controls.js";
import { useLifetime } from "../../../ui/hooks.js";
import { useKeys } from "../../../ui/keys.js";
import { h } from "../../../ui/preact.js";
import { pieceName } from "../words.js";
import { READING_LADDER, ratingAfter } from "./progress.js";
import { record } from "./record.js";
import { Screen, WATCHING } from "./screen.js";

/** @typedef {import("./types.js").Drill<import("./trainer.js").ReadingTask>} Drill */

/** @param {Drill} drill */
export function Reading(drill) {
  const { session, clock, t, trainer, task } = drill;
  const { color, column, chains, rating, answer } = task;
  const { view } = session;
  useLifetime(() => {
    if (!view.isCropped) session.run({ edit: { crop: true } });
    const row = view.text.split("\n").findLastIndex((letters) => letters[column] === ".");
    session.run({ look: { suggest: [[column, row, color]] } });
  }, [view]);

  const play = () => {
    clock.jumpTo(0);
    session.run({ look: "fire" });
  };
  /** @param {number} given */
  const give = (given) => {
    if (answer) return;
    const isRight = given === chains;
    const after = ratingAfter(READING_LADDER, rating, isRight);
    record.add("readings", { chains, isRight, rating: after });
    trainer.note({ answer: given });
    play();
  };
  const lengths = Array.from({ length: Math.floor(rating) }, (_, index) => index + 1);
  useKeys(session, [
    { keys: lengths.slice(0, 9).map(String), label: t("answers"), run: (key) => give(Number(key)) },
  ]);
  const buttons = lengths.map((length) => {
    const mark = answer && ((length === chains && "right") || (length === answer && "wrong"));
    const look = { class: classes(mark), "aria-pressed": length === answer };
    return h(Button, { ...look, onClick: () => give(length) }, length);
  });

  const lands = t("lands", { piece: pieceName(session.t, color), column: column + 1 });
  const verdict = t(answer === chains ? "readRight" : "readWrong", { count: chains });
  const tone = answer === chains ? "good" : "bad";
  return h(Screen, {
    ...drill,
    choices: h("strong", {}, `${t("reading")} · ${t("upToSteps", { count: lengths.length })}`),
    goal: lands,
    caption: `${lands}\n${t("howLong")}`,
    standing: answer ? { text: verdict, tone } : { text: t("howLong") },
    buttons: answer && h(Button, { onClick: play }, session.t("replay")),
    next: Boolean(answer) && (() => trainer.reading()),
    input: WATCHING,
    under: h("div", { class: "answers", role: "group", "aria-label": t("answers") }, buttons),
  });
}
