// Play, step and scrub.

import { iconButton, setAvailable } from "../../ui/controls.js";
import { fill, h } from "../../ui/dom.js";
import { translator } from "../../runtime/i18n.js";
import { LEFT, PAUSE, PLAY, RIGHT, icon } from "../../ui/icons.js";
import { onKey } from "../../ui/keys.js";
import { strings } from "./strings.js";

/** @import { Session } from "./session.js" */

/** Each move of the thumb costs the page a layout, so playback takes it along in this many. */
const THUMB_MOVES = 80;

/** @param {Session} session */
export function transport(session) {
  const { host, player } = session;
  const t = translator(strings, host.language);
  const back = iconButton(LEFT, t("back"), () => player.stepBack());
  const play = iconButton(PLAY, t("play"), () => player.toggle(), { class: "primary" });
  const forward = iconButton(RIGHT, t("forward"), () => player.stepForward());
  const counter = h("span", { class: "counter quiet", "aria-hidden": true });
  const slider = scrubber(session, t("position"));

  session.watch("time", host.signal, () => {
    const { progress, duration } = session;
    const label = t(player.isPlaying ? "pause" : "play");
    if (play.title !== label) {
      play.setAttribute("aria-label", (play.title = label));
      fill(play, icon(player.isPlaying ? PAUSE : PLAY));
    }
    setAvailable(back, progress.time > 0);
    setAvailable(forward, !session.isAtEnd);
    setAvailable(play, duration > 0 || Boolean(session.trigger));
    moveThumb(slider, session);
    if (counter.textContent === position(session)) return;
    counter.textContent = position(session);
    slider.setAttribute("aria-valuetext", counter.textContent);
  });
  onKey(host, host.signal, (event) => {
    const control = { j: back, k: play, l: forward }[event.key];
    if (!control || event.ctrlKey || event.metaKey) return false;
    control.click();
    return true;
  });
  return h("div", { class: "transport" }, back, play, forward, slider, counter);
}

/**
 * @param {HTMLInputElement} slider
 * @param {Session} session
 */
function moveThumb(slider, { player, progress, duration }) {
  if (slider.max !== String(duration)) slider.max = String(duration);
  const distance = Math.abs(progress.time - slider.valueAsNumber);
  if (distance > (player.isPlaying ? duration / THUMB_MOVES : 0)) {
    slider.valueAsNumber = progress.time;
  }
}

/**
 * A game is counted in moves, and a painted board in steps.
 * @param {Session} session
 */
function position({ summary, progress }) {
  if (summary.moves > 0) return `${progress.moves} / ${summary.moves}`;
  // What a board does by itself before a game's first move is not among its steps.
  const steps = summary.steps.length;
  return `${Math.min(progress.steps, steps)} / ${steps}`;
}

/**
 * A pointer moves it smoothly; the arrow keys move it by steps.
 * @param {Session} session
 * @param {string} label
 */
function scrubber(session, label) {
  const { player } = session;
  const slider = h("input", { type: "range", "aria-label": label });
  slider.addEventListener("input", () => player.jumpTo(slider.valueAsNumber));
  slider.addEventListener("keydown", (event) => {
    if (event.key === "ArrowLeft" || event.key === "ArrowDown") player.stepBack();
    else if (event.key === "ArrowRight" || event.key === "ArrowUp") player.stepForward();
    else return;
    event.preventDefault();
  });
  return slider;
}
