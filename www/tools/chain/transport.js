// Play, step and scrub.

import { IconButton } from "../../ui/controls.js";
import { LEFT, PAUSE, PLAY, RIGHT } from "../../ui/icons.js";
import { useKeys } from "../../ui/keys.js";
import { Fragment, h } from "../../ui/preact.js";
import { useGlance } from "./glance.js";

/** @import { WatchSession } from "./types.js" */
/** @typedef {import("./types.js").Stage<WatchSession>} Stage */

/** Each move of the thumb costs the page a layout, so playback takes it along in this many. */
const THUMB_MOVES = 80;

/**
 * @param {Stage & { hasSteps?: boolean, fire?: () => void, children?: import("../../ui/preact.js").Children }} props
 *   Without steps, for a caller that has its own. `fire` starts a chain on a board that has none.
 */
export function Transport({ hasSteps = true, fire, children, ...stage }) {
  const buttons = h(Buttons, { ...stage, hasSteps, fire });
  return h("div", { class: "transport" }, children, buttons, h(Slider, stage), h(Counter, stage));
}

/** @param {Stage & { hasSteps: boolean, fire?: () => void }} props */
function Buttons({ session, clock, hasSteps, fire }) {
  const { t } = session;
  useGlance(session, () => [clock.isPlaying, clock.time > 0, clock.isAtEnd].join());
  const toggle = { keys: ["k"], label: t("play"), run: () => clock.toggle(fire) };
  const back = { keys: ["j"], label: t("back"), run: () => clock.stepBack() };
  const forward = { keys: ["l"], label: t("forward"), run: () => clock.stepForward() };
  useKeys(session, hasSteps ? [toggle, back, forward] : [toggle]);

  /** @type {(key: typeof back, icon: string, isAvailable: boolean) => import("../../ui/preact.js").Children} */
  const step = ({ label, run }, icon, isAvailable) =>
    hasSteps && h(IconButton, { icon, label, isAvailable, onClick: run });
  const play = h(IconButton, {
    class: hasSteps ? "primary" : "",
    icon: clock.isPlaying ? PAUSE : PLAY,
    label: t(clock.isPlaying ? "pause" : "play"),
    isAvailable: clock.duration > 0 || Boolean(fire),
    onClick: toggle.run,
  });
  const [canGoBack, canGoOn] = [clock.time > 0, !clock.isAtEnd];
  return h(Fragment, {}, step(back, LEFT, canGoBack), play, step(forward, RIGHT, canGoOn));
}

/**
 * A pointer moves it smoothly; the arrow keys move it by steps.
 * @param {Stage} props
 */
function Slider({ session, clock }) {
  const value = useGlance(session, () => {
    const { time, duration, isPlaying } = clock;
    return isPlaying ? time - (time % Math.ceil((duration + 1) / THUMB_MOVES)) : time;
  });
  /** @param {KeyboardEvent} event */
  const onKeyDown = (event) => {
    if (event.key === "ArrowLeft" || event.key === "ArrowDown") clock.stepBack();
    else if (event.key === "ArrowRight" || event.key === "ArrowUp") clock.stepForward();
    else return;
    event.preventDefault();
  };
  /** @param {{ currentTarget: HTMLInputElement }} event */
  const onInput = ({ currentTarget }) => clock.jumpTo(currentTarget.valueAsNumber);
  const naming = { "aria-label": session.t("position"), "aria-valuetext": position(session) };
  return h("input", { type: "range", max: clock.duration, value, onInput, onKeyDown, ...naming });
}

/** @param {{ session: WatchSession }} props */
export function Counter({ session }) {
  const text = useGlance(session, () => position(session));
  return h("span", { class: "counter quiet", "aria-hidden": true }, text);
}

/**
 * A game is counted in moves, and a painted board in steps.
 * @param {WatchSession} session
 */
function position({ view: { playback }, glance: { progress } }) {
  if (playback.moves > 0) return `${progress.moves} / ${playback.moves}`;
  return `${progress.steps} / ${progress.outcome.chains}`;
}
