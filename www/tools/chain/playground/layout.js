// The layout for the playground: tabs, tools and board, and cards at the side.

import { classes } from "../../../ui/controls.js";
import { Segmented, formStyles } from "../../../ui/forms.js";
import { useFollow, useLifetime } from "../../../ui/hooks.js";
import { Alert } from "../../../ui/notice.js";
import { Fragment, h, useRef } from "../../../ui/preact.js";
import { Caption } from "../edit/caption.js";
import { describeGoal } from "../edit/goal-words.js";
import { EditBoard } from "../edit/input.js";
import { padStyles } from "../edit/pad.js";
import { catalog as editCatalog } from "../edit/strings/index.js";
import { pairStyles } from "../pair.js";
import { resultOf } from "../words.js";
import { cardStyles } from "./card-styles.js";
import { useGame } from "./game.js";
import { usePaint } from "./paint.js";
import { useSolving } from "./puzzle.js";
import { useScreen, useTop } from "./screen.js";
import { useSetting } from "./set-puzzle.js";
import { share } from "./sharing.js";
import { SoundSwitch } from "./sound-switch.js";
import { catalog } from "./strings/index.js";
import { styles } from "./styles.js";
import { TABS, Tabs } from "./tabs.js";
import { Welcome, Welcoming } from "./welcome.js";

/** @import { Children } from "../../../ui/preact.js" */
/** @import { Session, Stage } from "../types.js" */

/**
 * A stage in the playground, on a screen of some kind.
 * @typedef {Stage & { tabs: Tabs } & ReturnType<typeof useScreen>} Desk
 */

/**
 * What a mode puts around the board.
 * @typedef {object} Mode
 * @property {string} kind Classes for the whole.
 * @property {import("../edit/input.js").Input} input
 * @property {Children} [besideTabs]
 * @property {Children} [banner] Always in view, even on a phone.
 * @property {Children} tools
 * @property {Children} under What stands under the board, where the thumb is.
 * @property {Children} cards
 */

export const catalogs = [editCatalog, catalog];

/** @param {Stage} stage */
export function build(stage) {
  const { session } = stage;
  const sheets = [formStyles, pairStyles, padStyles, cardStyles, styles];
  for (const sheet of sheets) session.host.adopt(sheet);
  const [tabs, welcoming] = [new Tabs(session), new Welcoming(session.host)];
  return {
    draw: () => h(Playground, { ...stage, tabs, welcoming }),
    showsCaption: true,
    headline: () => title(session),
    share: () => share(session),
    welcome: welcoming.begin,
  };
}

/** @param {Session} session */
function title(session) {
  const { t, status, view } = session;
  if (status.mode === "paint") return resultOf(session);
  if (view.puzzle) return describeGoal(t, view.puzzle.goal);
  return view.playback.moves > 0 ? t("game", { count: view.playback.moves }) : resultOf(session);
}

/** @param {Stage & { tabs: Tabs, welcoming: Welcoming }} props */
function Playground({ welcoming, ...stage }) {
  const { session, tabs, board } = stage;
  const { greeting } = welcoming;
  useFollow(welcoming);
  useFollow(tabs);
  useLifetime(() => !greeting && welcoming.hadFocus && board.focus(), [greeting]);
  const desk = { ...stage, ...useScreen() };
  const { error, retry } = tabs.making;
  const failure = { error, retry, onClose: () => tabs.making.reset() };
  return h(
    Fragment,
    {},
    h(Caption, { session }),
    h("div", {}, greeting ? h(Welcome, { ...desk, greeting }) : h(Workbench, desk)),
    h(Alert, { language: session.host.language, class: "floating", ...failure }),
  );
}

/**
 * The tabs and the board stay from mode to mode, and so keep the focus.
 * @param {Desk} desk
 */
function Workbench(desk) {
  const { session, clock, board, tabs } = desk;
  const { t, status, view } = session;
  const isPlayed = status.mode === "play";
  const modes = [
    usePaint(desk, status.mode === "paint"),
    useGame(desk, isPlayed && !view.puzzle),
    useSolving(desk, isPlayed && Boolean(view.puzzle)),
    useSetting(desk, status.mode === "puzzle"),
  ];
  const key = modes.findIndex(Boolean);
  const mode = /** @type {Mode} */ (modes[key]);
  const ref = useRef(/** @type {HTMLDivElement | null} */ (null));
  const style = { "--top": useTop(ref) };

  const tabRow = h(Segmented, {
    label: t("mode"),
    options: TABS.map((name) => /** @type {const} */ ([name, t(`${name}Tab`)])),
    value: tabs.current,
    onChoose: (tab) => tabs.choose(tab),
  });
  const stage = h(
    "div",
    { class: "stage" },
    h("div", { class: "tool-rack" }, h(Fragment, { key }, mode.tools)),
    h(EditBoard, { session, clock, board, input: mode.input }),
    mode.under && h("div", { class: "under" }, mode.under),
  );
  return h(
    "div",
    { class: classes("chain full", mode.kind), ref, style },
    h("div", { class: "top" }, tabRow, mode.besideTabs),
    mode.banner && h("div", { class: "banner" }, mode.banner),
    stage,
    h("div", { class: "side stack" }, h(Fragment, { key }, mode.cards)),
    h(SoundSwitch, { session }),
  );
}
