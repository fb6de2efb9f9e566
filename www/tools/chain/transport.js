// Play, step and scrub.

import { iconButton, setAvailable } from "../../ui/controls.js";
import { fill, h } from "../../ui/dom.js";
import { LEFT, PAUSE, PLAY, RIGHT, icon } from "../../ui/icons.js";
import { bindKeys } from "../../ui/keys.js";

/** @import { Clock } from "./clock.js" */
/** @import { Stage, WatchSession } from "./types.js" */

/** Each move of the thumb costs the page a layout, so playback takes it along in this many. */
const THUMB_MOVES = 80;

/**
 * @param {Stage<WatchSession>} stage
 * @param {{ hasSteps?: boolean }} [options] Without steps, for a caller that has its own.
 */
export function transport({ session, clock }, { hasSteps = true } = {}) {
  const { host, t } = session;
  const back = iconButton(LEFT, t("back"), () => clock.stepBack());
  const play = iconButton(PLAY, t("play"), () => clock.toggle(), {
    class: hasSteps ? "primary" : "",
  });
  const forward = iconButton(RIGHT, t("forward"), () => clock.stepForward());
  const counter = h("span", { class: "counter quiet", "aria-hidden": true });
  const slider = scrubber(clock, t("position"));

  session.watchGlance(() => {
    if (session.isStroking) return;
    const label = t(clock.isPlaying ? "pause" : "play");
    if (play.title !== label) {
      play.setAttribute("aria-label", (play.title = label));
      fill(play, icon(clock.isPlaying ? PAUSE : PLAY));
    }
    setAvailable(back, clock.time > 0);
    setAvailable(forward, !clock.isAtEnd);
    setAvailable(play, clock.duration > 0 || Boolean(clock.trigger));
    moveThumb(slider, clock);
    if (counter.textContent === position(session)) return;
    counter.textContent = position(session);
    slider.setAttribute("aria-valuetext", counter.textContent);
  });
  bindKeys(session, host.signal, [
    { keys: ["k"], label: t("play"), run: () => clock.toggle() },
    { keys: ["j"], label: t("back"), run: () => clock.stepBack() },
    { keys: ["l"], label: t("forward"), run: () => clock.stepForward() },
  ]);
  const buttons = hasSteps ? [back, play, forward] : [play];
  return h("div", { class: "transport" }, ...buttons, slider, counter);
}

/**
 * @param {HTMLInputElement} slider
 * @param {Clock} clock
 */
function moveThumb(slider, { time, duration, isPlaying }) {
  if (slider.max !== String(duration)) slider.max = String(duration);
  const distance = Math.abs(time - slider.valueAsNumber);
  if (distance > (isPlaying ? duration / THUMB_MOVES : 0)) slider.valueAsNumber = time;
}

/**
 * A game is counted in moves, and a painted board in steps.
 * @param {WatchSession} session
 */
function position({ view: { playback }, glance: { progress } }) {
  if (playback.moves > 0) return `${progress.moves} / ${playback.moves}`;
  return `${progress.steps} / ${progress.outcome.chains}`;
}

/**
 * A pointer moves it smoothly; the arrow keys move it by steps.
 * @param {Clock} clock
 * @param {string} label
 */
function scrubber(clock, label) {
  const slider = h("input", { type: "range", "aria-label": label });
  slider.addEventListener("input", () => clock.jumpTo(slider.valueAsNumber));
  slider.addEventListener("keydown", (event) => {
    if (event.key === "ArrowLeft" || event.key === "ArrowDown") clock.stepBack();
    else if (event.key === "ArrowRight" || event.key === "ArrowUp") clock.stepForward();
    else return;
    event.preventDefault();
  });
  return slider;
}
