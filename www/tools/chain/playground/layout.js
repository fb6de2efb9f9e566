// The layout for the playground: tabs, tools and board, and cards at the side.

import { button } from "../../../ui/controls.js";
import { fill, h, setText } from "../../../ui/dom.js";
import { formStyles, segmented } from "../../../ui/forms.js";
import { translator } from "../../../runtime/i18n.js";
import { loadFull } from "../../../runtime/wasm.js";
import { transport } from "../transport.js";
import { chainLength } from "../words.js";
import { resultCard } from "./result.js";
import { rulesCard } from "./rules.js";
import { strings } from "./strings.js";
import { styles } from "./styles.js";
import { textCard } from "./text.js";

/** @import { Session } from "../session.js" */

const SPEEDS = /** @type {const} */ ([
  [1, "1×"],
  [2, "2×"],
  [4, "4×"],
  [0.5, "½×"],
]);

/** @type {import("../tool.js").BuildLayout} */
export function buildLayout(session) {
  const { host, board } = session;
  host.adopt(formStyles);
  host.adopt(styles);
  const tabs = modeTabs(session);
  const brief = briefOutcome(session);
  const playback = transport(session);
  playback.prepend(speedButton(session));
  const [result, rules, text] = [resultCard(session), rulesCard(session), textCard(session)];
  const tools = h("div", { class: "tool-rack" });
  const banner = h("div", { class: "banner" });
  const side = h("div", { class: "side stack" });
  const top = h("div", { class: "top" }, tabs.element, brief);
  const stage = h("div", { class: "stage" }, tools, board.element, playback);
  const element = h("div", { class: "chain full" }, top, banner, stage, side);
  host.root.append(element);
  followTop(element, host.signal);

  // Most edits beyond painting need the full module, so it is fetched at the first sign of use.
  const prefetch = () => loadFull().catch(() => {});
  host.root.addEventListener("pointerup", prefetch, { once: true });
  host.root.addEventListener("keyup", prefetch, { once: true });

  return (name, mode) => {
    tabs.show(name === "paint" || name === "play" ? name : "puzzle");
    brief.hidden = Boolean(mode.hidesOutcome);
    fill(tools, mode.tools);
    fill(banner, mode.banner);
    const setting = name === "solve" ? [] : [rules, text];
    fill(side, mode.drawer, !mode.hidesOutcome && result, ...(mode.panels ?? []), ...setting);
  };
}

/**
 * On a phone the cards are below the fold, so their gist is also beside the tabs.
 * @param {Session} session
 */
function briefOutcome(session) {
  const { language, signal } = session.host;
  const [length, prospect] = [h("strong"), h("span", { class: "quiet" })];
  session.watch("outcome", signal, () => setText(length, chainLength(session.outcome, language)));
  session.watch("time", signal, () => {
    const { trigger } = session;
    const facts = trigger && { count: trigger.pieces, chains: trigger.chains };
    setText(
      prospect,
      facts && facts.chains > 1 ? translator(strings, language)("prospect", facts) : "",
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

/** @param {Session} session */
function modeTabs(session) {
  const { host } = session;
  const t = translator(strings, host.language);
  const names = /** @type {const} */ (["paint", "play", "puzzle"]);
  /** @param {(typeof names)[number]} name */
  const choose = async (name) => {
    // A puzzle that somebody sent must not show its solutions on one stray press.
    const puzzleMode = session.summary.isPuzzle && !host.memory.isAuthor ? "solve" : "set";
    if (name === "puzzle" && puzzleMode === "set") host.memory.isAuthor = true;
    await session.setMode(name === "puzzle" ? puzzleMode : name);
  };
  return segmented(
    t("mode"),
    names.map((name) => [name, t(name)]),
    (name) => choose(name).catch((error) => host.notice.showError(error)),
  );
}

/** @param {Session} session */
function speedButton({ host, player }) {
  const t = translator(strings, host.language);
  /** @param {number} index */
  const setSpeed = (index) => {
    const [speed, label] = SPEEDS[index % SPEEDS.length];
    host.memory.speed = index;
    player.speed = speed;
    element.textContent = label;
    element.title = t("speed", { speed: label });
    element.setAttribute("aria-label", element.title);
  };
  const element = button("", () => setSpeed(Number(host.memory.speed) + 1), {
    class: "square speed",
  });
  setSpeed(Number(host.memory.speed ?? 0));
  return element;
}
