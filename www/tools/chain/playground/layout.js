// The layout for the playground: tabs, tools and board, and cards at the side.

import { loaded } from "../../../runtime/errors.js";
import { formStyles } from "../../../ui/forms.js";
import { useFollow, useLifetime, useLoaded } from "../../../ui/hooks.js";
import { Alert } from "../../../ui/notice.js";
import { Fragment, h, useRef } from "../../../ui/preact.js";
import { Caption } from "../edit/caption.js";
import { describeGoal } from "../edit/goal-words.js";
import { padStyles } from "../edit/pad.js";
import { catalog as editCatalog } from "../edit/strings/index.js";
import { pairStyles } from "../pair.js";
import { resultOf } from "../words.js";
import { Bench, Boardless, TabRow } from "./bench.js";
import { cardStyles } from "./card-styles.js";
import { useGame } from "./game.js";
import { usePaint } from "./paint.js";
import { useSolving } from "./puzzle.js";
import { useScreen } from "./screen.js";
import { useSetting } from "./set-puzzle.js";
import { share } from "./sharing.js";
import { catalog } from "./strings/index.js";
import { styles } from "./styles.js";
import { Tabs } from "./tabs.js";
import { Welcome, Welcoming } from "./welcome.js";

/** @import { Session, Stage } from "../types.js" */
/** @import { Desk, Mode } from "./bench.js" */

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
  if (view.puzzle && status.mode !== "paint") return describeGoal(t, view.puzzle.goal);
  if (view.game.moves > 0) return t("game", { count: view.playback.moves || view.game.moves });
  return resultOf(session);
}

/** @param {Stage & { tabs: Tabs, welcoming: Welcoming }} props */
function Playground({ welcoming, ...stage }) {
  const { session, board } = stage;
  const { greeting } = welcoming;
  useFollow(welcoming);
  useLifetime(() => !greeting && welcoming.hadFocus && board.focus(), [greeting]);
  const desk = { ...stage, ...useScreen() };
  const isPractised = Boolean(session.status.settings.practice) && !greeting;
  const { value: practice, error, retry } = usePractice(session, isPractised);
  if (isPractised && practice) return h("div", {}, practice(desk));
  if (isPractised) {
    const failure = h(Alert, { language: session.host.language, error, retry });
    return h(Boardless, { desk }, failure);
  }
  return h(
    Fragment,
    {},
    h(Caption, { session }),
    h("div", {}, greeting ? h(Welcome, { ...desk, greeting }) : h(Workbench, desk)),
  );
}

/**
 * Practice loads when it is first asked for, and then stays.
 * @param {Session} session
 * @param {boolean} isAsked
 */
function usePractice(session, isAsked) {
  const wasAsked = useRef(false);
  wasAsked.current ||= isAsked;
  const load = async () => (await loaded(import("../practice/index.js"))).prepare(session);
  return useLoaded(() => (wasAsked.current ? load() : undefined), [wasAsked.current]);
}

/** @param {Desk} desk */
function Workbench(desk) {
  const { status, view } = desk.session;
  const isPlayed = status.mode === "play";
  const modes = [
    usePaint(desk, status.mode === "paint"),
    useGame(desk, isPlayed && !view.puzzle),
    useSolving(desk, isPlayed && Boolean(view.puzzle)),
    useSetting(desk, status.mode === "puzzle"),
  ];
  const name = modes.findIndex(Boolean);
  const mode = /** @type {Mode} */ (modes[name]);
  return h(Bench, { ...desk, mode, name, top: h(TabRow, desk) });
}
