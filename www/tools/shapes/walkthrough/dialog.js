// "How they are found": the plainest search, candidate by candidate.

import { formatNumber } from "../../../runtime/i18n.js";
import { Button, IconButton, classes } from "../../../ui/controls.js";
import { openDialog } from "../../../ui/dialog.js";
import { LEFT, PAUSE, PLAY, RIGHT } from "../../../ui/icons.js";
import { Fragment, h, useLayoutEffect, useState } from "../../../ui/preact.js";
import { Drawing } from "../../../ui/surface.js";
import { Figure } from "../figure.js";
import { spoken } from "../words.js";
import { walkthroughStyles } from "./styles.js";

/** @import { ShapesWalkthrough } from "../../../wasm/shapes.js" */
/** @import { Moment } from "../../../wasm/types.js" */
/** @import { Props, Session } from "../types.js" */
/** @typedef {"play" | "fast"} Speed */
/** @typedef {Props & { player: ReturnType<typeof usePlayer>, moment: Moment }} Stepping */

const FAST = "M4 6.5v11l7.5-5.5zM13 6.5v11l7.5-5.5z";
const STEP_MILLISECONDS = 900;
/** Fast play takes this many of its steps for the whole search, or one candidate each if fewer. */
const FAST_STEPS = 400;
const FAST_MILLISECONDS = 50;

/** Two dominoes: no cell is alone, and yet they are not one shape. */
const TWO_DOMINOES = { rows: "1100_0011", width: 4, height: 2, span: 4, color: "#a6adc0" };

/**
 * @param {Session} session
 * @param {ShapesWalkthrough} search Is freed with the dialog.
 */
export function openWalkthrough(session, search) {
  const { host, t } = session;
  host.adopt(walkthroughStyles);
  openDialog(host, { title: t("walkthrough"), class: "walkthrough" }, ({ signal }) => {
    signal.addEventListener("abort", () => search.free());
    return h(Walkthrough, { session, search });
  });
}

/** @param {Props & { search: ShapesWalkthrough }} props */
function Walkthrough({ session, search }) {
  const { host, t, view } = session;
  const player = usePlayer(search.candidates() - 1);
  const stepping = { session, player, moment: search.moment(player.number) };
  const picture = h(Drawing, {
    host,
    draw: ({ context, width, dark }) => search.paint(context, player.number, width, dark),
  });
  return h(
    Fragment,
    {},
    h("p", { class: "quiet" }, t("walkthroughIntro", { n: view.n })),
    h("div", { class: "stage" }, picture, h(Judgement, stepping)),
    h(Transport, stepping),
    h(Totals, stepping),
    h(KeptShapes, stepping),
    h(
      "div",
      { class: "aside" },
      h(Figure, { card: TWO_DOMINOES }),
      h("p", {}, t("walkthroughConnected")),
    ),
  );
}

/**
 * The candidate in view, and how fast it moves on.
 * @param {number} last
 */
function usePlayer(last) {
  const [{ number, speed }, setPlace] = useState(
    /** @type {{ number: number, speed?: Speed }} */ ({ number: 0 }),
  );
  useLayoutEffect(() => {
    if (!speed) return undefined;
    const stride = speed === "fast" ? Math.ceil(last / FAST_STEPS) : 1;
    const advance = () =>
      setPlace((place) => {
        const next = place.number + stride;
        return next < last ? { number: next, speed } : { number: last };
      });
    const timer = setInterval(advance, speed === "fast" ? FAST_MILLISECONDS : STEP_MILLISECONDS);
    return () => clearInterval(timer);
  }, [speed]);
  return {
    number,
    last,
    speed,
    /** Also stops playing. @param {number} to */
    goTo: (to) => setPlace({ number: Math.min(to, last) }),
    /** @param {Speed} pace */
    play: (pace) => setPlace({ number: number === last ? 0 : number, speed: pace }),
  };
}

/** @param {Stepping} props */
function Judgement({ session: { t }, player, moment: { cells, finding, shape } }) {
  const position = t("candidateOf", { number: player.number + 1, total: player.last + 1 });
  const coordinates = cells.map(([x, y]) => ` (${x + 1}, ${y + 1})`).join("");
  return h(
    "div",
    { role: "status", "aria-live": player.speed ? "off" : "polite" },
    h("span", { class: "quiet" }, position),
    h("span", { class: "for-screen-readers" }, coordinates),
    h("p", { class: "finding", "data-finding": finding }, t(`finding-${finding}`)),
    h("p", {}, t(`because-${finding}`, { number: shape ?? 0 })),
  );
}

/** @param {Stepping} props */
function Transport({ session: { t }, player: { number, last, speed, goTo, play } }) {
  /** @param {string} icon @param {string} label @param {number} to */
  const step = (icon, label, to) =>
    h(IconButton, { icon, label, isAvailable: to >= 0 && to <= last, onClick: () => goTo(to) });
  /** @param {string} icon @param {Speed} pace */
  const toggle = (icon, pace) =>
    h(IconButton, {
      icon: speed === pace ? PAUSE : icon,
      label: t(pace),
      "aria-pressed": speed === pace,
      onClick: () => (speed === pace ? goTo(number) : play(pace)),
    });
  return h(
    "div",
    { class: "row transport" },
    step(LEFT, t("previousCandidate"), number - 1),
    step(RIGHT, t("nextCandidate"), number + 1),
    toggle(PLAY, "play"),
    toggle(FAST, "fast"),
    h("input", {
      type: "range",
      min: 1,
      max: last + 1,
      value: number + 1,
      "aria-label": t("candidate"),
      onInput: ({ currentTarget }) => goTo(currentTarget.valueAsNumber - 1),
    }),
  );
}

/**
 * A button for each finding, which says how often it has been given and goes to the next.
 * @param {Stepping} props
 */
function Totals({ session: { t }, player, moment }) {
  const buttons = moment.totals.map(({ finding, soFar, next }) =>
    h(
      Button,
      {
        key: finding,
        "aria-current": moment.finding === finding,
        onClick: () => player.goTo(next),
      },
      t(`finding-${finding}`),
      h("strong", {}, formatNumber(soFar)),
    ),
  );
  const style = { "--longest": `${formatNumber(player.last).length}ch` };
  return h(
    "div",
    { class: "row totals", role: "group", "aria-label": t("skipTo"), style },
    h("span", { class: "quiet" }, t("skipTo")),
    buttons,
  );
}

/** @param {Stepping} props */
function KeptShapes({ session, moment }) {
  const items = moment.kept.map(({ number, card }) =>
    h(
      "li",
      {
        key: number,
        class: classes("tile", number === moment.shape && "current"),
        "aria-label": spoken(session, card),
      },
      h("span", { class: "number" }, number),
      h(Figure, { card }),
    ),
  );
  return h("ol", { class: "kept", "aria-label": session.t("finding-kept") }, items);
}
