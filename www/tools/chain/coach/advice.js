// The best moves for the pair in hand, in words.

import { mayPass } from "../../../runtime/errors.js";
import { Button } from "../../../ui/controls.js";
import { useFollow, useLifetime } from "../../../ui/hooks.js";
import { Alert } from "../../../ui/notice.js";
import { Fragment, h } from "../../../ui/preact.js";
import { MOST_LISTED } from "./adviser.js";
import { playMove } from "./autoplay.js";
import { StyleFields } from "./style.js";
import { describeBase } from "./words.js";

/** @typedef {import("./index.js").CoachStage & { adviser: import("./adviser.js").Adviser }} Props */

/** These are no faults, and the board itself says so. */
const GAME_ENDS = ["coach-game-over", "coach-no-pair"];

/** @param {unknown} error */
function isGameEnd(error) {
  return GAME_ENDS.includes(Object(error).code);
}

/**
 * The coach advises for as long as this is on screen.
 * @param {Props} props
 */
export function Advice(props) {
  const { session, adviser } = props;
  const { error, retry, state } = adviser.work;
  useFollow(adviser);
  useLifetime((signal) => adviser.follow(signal));
  const said = isGameEnd(error)
    ? { notes: [Object(error)] }
    : { error, retry: mayPass(error) ? retry : undefined };
  const rows = Array.from({ length: MOST_LISTED }, (_, rank) => h(Suggestion, { ...props, rank }));
  return h(
    Fragment,
    {},
    h(StyleFields, props),
    h(Alert, { language: session.host.language, ...said }),
    !error &&
      h(
        "div",
        { class: "suggestions", "aria-busy": state === "running" || !adviser.isCurrent },
        rows,
      ),
    !error && h(Heading, props),
  );
}

/**
 * How far the form has come, and the button that shows the whole chain.
 * @param {Props} props
 */
function Heading(props) {
  const { adviser, board, t } = props;
  const onClick = () => {
    adviser.toggleHeading();
    board.reveal();
  };
  return h(
    "div",
    { class: "coach-heading" },
    h("span", { class: "quiet" }, adviser.moves.length > 0 && describeBase(props, adviser.base)),
    h(Button, { "aria-pressed": adviser.showsHeading, onClick }, t("showHeading")),
  );
}

/**
 * A button that plays one of the moves. It stays from move to move, and so keeps the focus.
 * @param {Props & { rank: number }} props
 */
function Suggestion({ session, board, adviser, rank }) {
  const { moves, isCurrent } = adviser;
  const advised = moves.at(rank);
  if (!advised) return null;
  /** @param {boolean} isSingled */
  const single = (isSingled) => adviser.single(isSingled ? rank : undefined);
  /** @type {import("../../../ui/controls.js").ButtonProps} */
  const handlers = {
    onClick({ detail }) {
      if (detail > 1) return;
      playMove(session, advised.move);
      board.reveal();
    },
    // A finger never leaves.
    onPointerEnter: ({ pointerType }) => single(pointerType === "mouse"),
    onPointerLeave: () => single(false),
    onFocus: ({ currentTarget }) => currentTarget.matches(":focus-visible") && single(true),
    onBlur: () => single(false),
  };
  return h(
    Button,
    { isAvailable: isCurrent, ...handlers },
    h("span", { class: "rank" }, rank + 1),
    h("span", { class: "place" }, advised.place),
    h("span", { class: "reason" }, advised.reason),
    h("span", { class: "quiet" }, advised.prospect),
  );
}

/**
 * The best move alone, for a phone, where the card is below the fold.
 * @param {Props} props
 */
export function Gist({ adviser, t }) {
  useFollow(adviser);
  const { error } = adviser.work;
  const best = error ? undefined : adviser.moves.at(0);
  return h(
    "p",
    { class: "gesture coach-gist", "aria-hidden": true },
    best && [h("span", { class: "place" }, best.place), h("span", {}, best.reason)],
    Boolean(error) && !isGameEnd(error) && h("span", {}, t("noAdvice")),
  );
}

/** @param {Props} props */
export function AutoplayButton({ adviser, t }) {
  const { autoplay, work } = adviser;
  useFollow(adviser);
  useFollow(autoplay);
  const onClick = () => (autoplay.isOn ? autoplay.stop() : autoplay.start());
  const label = t(autoplay.isOn ? "stop" : "playOn");
  return h(Button, { class: "autoplay", isAvailable: !work.error, onClick }, label);
}
