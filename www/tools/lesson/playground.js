// A lesson in the playground, where it is read or written.

import { toolFor } from "../../runtime/code.js";
import { latestOnly } from "../../runtime/latest.js";
import { button } from "../../ui/controls.js";
import { fill, h } from "../../ui/dom.js";
import { undoKeys } from "../../ui/editing.js";
import { formStyles } from "../../ui/forms.js";
import { menuStyles } from "../../ui/menu.js";
import { sourceCard } from "../../ui/source/card.js";
import { Desk } from "./desk.js";
import { Handout } from "./handout.js";
import { playgroundStyles } from "./playground-styles.js";
import { reader } from "./reader.js";
import { writingBar } from "./writing-bar.js";

/** @import { Session } from "./types.js" */

/**
 * @param {Session} session
 * @returns {Partial<import("../../runtime/tool.js").Tool>}
 */
export function build(session) {
  const { host, editor, t } = session;
  for (const sheet of [formStyles, menuStyles, playgroundStyles]) host.adopt(sheet);
  const handout = new Handout(session);
  const nextMode = latestOnly(host.signal);
  const content = h("div");
  const text = sourceCard(session, { title: t("text"), summary: t("textSummary") });
  host.root.className = "stack lesson-playground";
  host.root.append(content, text);
  undoKeys(session);
  session.watchValue(
    () => session.status.mode,
    (mode) => {
      const hadFocus = content.matches(":focus-within");
      const show = mode === "read" ? reading : writing;
      fill(content, show(session, nextMode(), handout));
      host.root.dataset.mode = mode;
      text.hidden = mode === "read";
      if (!hadFocus) return;
      /** @type {HTMLElement} */ (content.querySelector(".mode")).focus({ preventScroll: true });
      scrollTo(0, 0);
    },
  );
  const summary = () => t("summary", { count: session.view.pages.length });
  return {
    take: (code) =>
      session.status.mode === "write" &&
      toolFor(code) !== "lesson" &&
      session.run({ edit: { add: code } }),
    headline: () => session.status.caption || summary(),
    share: () => ({
      current: () => ({
        code: editor.address(),
        headline: summary(),
        pictureWords: async () => ({ goals: await handout.goals() }),
      }),
    }),
  };
}

/**
 * @param {Session} session
 * @param {AbortSignal} signal
 * @param {Handout} handout
 */
function reading(session, signal, handout) {
  const { t } = session;
  const write = button(t("write"), () => session.run({ mode: "write" }), { class: "mode" });
  const print = button(t("print"), () => handout.print());
  const card = h("div", { class: "card" }, reader(session, signal).element);
  return h("div", { class: "stack" }, card, h("div", { class: "row" }, write, print));
}

/**
 * @param {Session} session
 * @param {AbortSignal} signal
 */
function writing(session, signal) {
  const desk = new Desk(session, signal);
  return h("div", { class: "stack" }, writingBar(session, desk, signal), desk.element);
}
