// The layout for the playground: tabs, tools and board, and cards at the side.

import { latestOnly } from "../../../runtime/latest.js";
import { button } from "../../../ui/controls.js";
import { fill, h, setText } from "../../../ui/dom.js";
import { formStyles } from "../../../ui/forms.js";
import { describeGoal } from "../edit/goal-words.js";
import { moveStyles } from "../edit/move-list.js";
import { catalog as editCatalog } from "../edit/strings/index.js";
import { transport } from "../transport.js";
import { headlineOf } from "../words.js";
import { MODES, modeName } from "./modes.js";
import { describeReach } from "./reach.js";
import { rulesCard } from "./rules.js";
import { share } from "./sharing.js";
import { catalog } from "./strings/index.js";
import { cardStyles } from "./card-styles.js";
import { styles } from "./styles.js";
import { Tabs } from "./tabs.js";
import { textCard } from "./text.js";
import { welcomeScreen } from "./welcome.js";

/** @import { Session, Stage } from "../types.js" */

/** Beside the tabs, a longer headline is set smaller. */
const LONG_BRIEF = 9;

const SPEEDS = /** @type {const} */ ([
  [1, "1×"],
  [2, "2×"],
  [4, "4×"],
  [0.5, "½×"],
]);

export const catalogs = [editCatalog, catalog];

/** @param {Stage} stage */
export function build(stage) {
  const { session, board } = stage;
  const { host } = session;
  for (const sheet of [formStyles, moveStyles, cardStyles, styles]) host.adopt(sheet);
  const tabs = new Tabs(session);
  const brief = briefOutcome(stage);
  const playback = transport(stage);
  playback.prepend(speedButton(stage));
  const tools = h("div", { class: "tool-rack" });
  const banner = h("div", { class: "banner" });
  const panels = h("div", { class: "panels" });
  const setting = h("div", { class: "panels" }, rulesCard(session), textCard(session));
  const besideTabs = h("div", { class: "beside-tabs" });
  const top = h("div", { class: "top" }, tabs.element, brief, besideTabs);
  const under = h("div", { class: "under" });
  const main = h("div", { class: "stage" }, tools, board.element, under);
  const element = h(
    "div",
    { class: "chain full" },
    top,
    banner,
    main,
    h("div", { class: "side stack" }, panels, setting),
  );
  host.root.append(element);
  followTop(element, host.signal);

  const nextSignal = latestOnly(host.signal);
  const showMode = () => {
    if (element.hidden) return;
    /** @type {import("../types.js").Mode} */
    const mode = MODES[modeName(session)](stage, nextSignal(), tabs);
    brief.hidden = Boolean(mode.hidesOutcome);
    setting.hidden = Boolean(mode.pad);
    fill(besideTabs, mode.besideTabs);
    fill(tools, mode.tools);
    fill(banner, mode.banner);
    // In a game the pad has the place under the board, and the slider goes among the cards.
    const [first, ...others] = mode.panels ?? [];
    fill(under, mode.pad ?? playback);
    fill(panels, first, mode.pad && playback, ...others);
  };
  session.watchValue(() => modeName(session), showMode);

  /** @type {import("../../../runtime/tool.js").Tool["welcome"]} */
  const welcome = (greeting, signal) => {
    const screen = welcomeScreen(stage, nextSignal(), tabs, greeting);
    element.hidden = true;
    element.after(screen);
    const showEditor = () => {
      const hadFocus = screen.matches(":focus-within");
      tools.after(board.element);
      screen.remove();
      element.hidden = false;
      showMode();
      if (hadFocus) board.pad.focus({ preventScroll: true });
    };
    signal.addEventListener("abort", showEditor, { signal: host.signal });
  };
  return { headline: () => title(session), share: () => share(session), welcome };
}

/** @param {Session} session */
function title(session) {
  const { t, status, view } = session;
  return view.puzzle && status.mode !== "paint"
    ? describeGoal(t, view.puzzle.goal)
    : headlineOf(session);
}

/**
 * On a phone the cards are below the fold, so their gist is also beside the tabs.
 * @param {Stage} stage
 */
function briefOutcome({ session, clock }) {
  const [length, prospect] = [h("strong"), h("span", { class: "quiet" })];
  session.watchGlance(() => {
    const { trigger } = clock;
    const reach = describeReach(session);
    setText(length, reach || headlineOf(session));
    length.classList.toggle("long", Boolean(reach) || length.textContent.length > LONG_BRIEF);
    setText(
      prospect,
      trigger && trigger.chains > 1
        ? session.t("prospect", { count: trigger.pieces, chains: trigger.chains })
        : "",
    );
  });
  return h("p", { class: "brief", "aria-hidden": true }, length, prospect);
}

/**
 * Tells the styles how far down the page the tool starts, so that the board makes room for a notice
 * or a caption and the play button stays in view.
 * @param {HTMLElement} element
 * @param {AbortSignal} signal
 */
function followTop(element, signal) {
  const measure = () => {
    if (!element.offsetParent) return;
    const top = Math.round(element.getBoundingClientRect().top + scrollY);
    element.style.setProperty("--top", `${top}px`);
  };
  // Changing a size in the observer's own callback would be reported as an error.
  const resizes = new ResizeObserver(() => requestAnimationFrame(measure));
  resizes.observe(document.body);
  signal.addEventListener("abort", () => resizes.disconnect());
}

/** @param {Stage} stage */
function speedButton({ session, clock }) {
  const current = () =>
    Math.max(
      0,
      SPEEDS.findIndex(([speed]) => speed === session.status.settings.speed),
    );
  const chooseNext = () =>
    session.changeSettings({ speed: SPEEDS[(current() + 1) % SPEEDS.length][0] });
  const element = button("", chooseNext, { class: "square speed", "data-cycles": true });
  session.watchValue(current, (index) => {
    const [speed, label] = SPEEDS[index];
    clock.speed = speed;
    element.textContent = label;
    element.title = session.t("speed", { speed: label });
    element.setAttribute("aria-label", element.title);
  });
  return element;
}
