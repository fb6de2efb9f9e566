// What the screens of all drills and lessons have in common.

import { Button, classes } from "../../../ui/controls.js";
import { useLifetime } from "../../../ui/hooks.js";
import { Icon, LEFT, RIGHT } from "../../../ui/icons.js";
import { useKeys } from "../../../ui/keys.js";
import { h } from "../../../ui/preact.js";
import { Banner } from "../edit/banner.js";
import { Pad } from "../edit/pad.js";
import { PLAYING, act, steerByKeys } from "../edit/playing.js";
import { useGlance } from "../glance.js";
import { Bench } from "../playground/bench.js";

/** @import { Children } from "../../../ui/preact.js" */
/** @import { Input } from "../edit/input.js" */
/** @import { Drill } from "./types.js" */

/** @type {Input} */
export const NO_TAKE_BACKS = { ...PLAYING, bindKeys: steerByKeys, hasNoUndo: true };
/** @type {Input} */
export const WATCHING = { ...NO_TAKE_BACKS, bindKeys() {} };

/**
 * @typedef {object} Parts
 * @property {Children} choices Beside the way back: what is practised.
 * @property {string} goal
 * @property {import("../edit/banner.js").Standing} standing
 * @property {string} [caption] Tells the task to whoever is sent the position.
 * @property {Children} [buttons] Beside the board on a phone, and otherwise under the words.
 * @property {Children} [aside] Fills the room that they leave on a phone.
 * @property {(() => unknown) | false} next Goes on to the next try, if it is time to.
 * @property {Input} [input]
 * @property {Children} [under] In the place of the pad.
 * @property {Children} [cards]
 */

/** @param {Drill & Parts} props */
export function Screen(props) {
  const { session, board, tabs, trainer, t, task, isNarrow } = props;
  const { choices, goal, standing, buttons, aside, next, input = PLAYING, cards } = props;
  // The keys steer at once, and the button that led here may be gone.
  useLifetime(() => {
    if (!session.host.root.matches(":focus-within")) board.focus();
  }, [session.status.settings.practice]);

  const { caption = session.status.caption } = props;
  const isOutdated = caption !== session.status.caption;
  useLifetime(() => isOutdated && session.run({ caption }), [isOutdated, caption]);

  const leave = () => {
    trainer.work.reset();
    tabs.practise();
  };
  const back = h(Button, { onClick: leave }, h(Icon, { path: LEFT }), session.t("practiceTab"));
  // Next has a place of its own, where no other button ever stands.
  const onward = next && h(NextButton, { ...props, next, label: t("onward") });
  const room = h("div", { class: "aside" }, onward || aside);
  const isLesson = task.kind === "lesson" || task.kind === "closing";
  const mode = {
    kind: classes("played with-pad with-banner drill", isLesson && "wordy"),
    input,
    besideTabs: h("div", { class: "drill-choices" }, choices),
    banner: h(Banner, { host: session.host, goal, standing }, !isNarrow && [buttons, onward]),
    tools: isNarrow && h("div", { class: "rail" }, buttons, room),
    under: props.under ?? h(Pad, props),
    cards: [cards, !isNarrow && input !== WATCHING && h(HowTo, { t })],
  };
  return h(Bench, { ...props, mode, name: task.kind, top: back });
}

/** @param {Pick<Drill, "t">} props */
function HowTo({ t }) {
  return h("p", { class: "how-to quiet" }, t("howToDrill"));
}

/** @param {Drill & { next: () => unknown, label: string }} props */
function NextButton({ session, trainer, next, label }) {
  const go = () => trainer.work.state === "running" || next();
  useKeys(session, [{ keys: ["n"], label, run: (_, { repeat }) => repeat || go() }]);
  const look = { class: "primary next", "aria-keyshortcuts": "N" };
  return h(Button, { ...look, onClick: go }, label, h(Icon, { path: RIGHT }));
}

/** @param {Drill} drill */
export function TakeBackButton(drill) {
  const { session, t } = drill;
  const isAvailable = useGlance(session, () => session.glance.progress.moves > 0);
  const onClick = () => act(drill, { look: "back" });
  return h(Button, { isAvailable, onClick }, t("takeBackWord"));
}

/** Whether all that the last move set off has been shown. @param {Drill} drill */
export function useIsAtRest({ session, clock }) {
  return useGlance(session, () => clock.isAtEnd);
}
