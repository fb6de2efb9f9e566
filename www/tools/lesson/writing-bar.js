// Above the page that is being written: the title, the pages as thumbnails, and the page's words.

import { button, setAvailable } from "../../ui/controls.js";
import { fill, h, setIfDifferent } from "../../ui/dom.js";
import { undoButtons } from "../../ui/editing.js";
import { checkbox } from "../../ui/forms.js";
import { menu } from "../../ui/menu.js";
import { thumbnail } from "../../ui/picture/thumbnail.js";
import { captionField } from "./caption-field.js";

/** @import { Desk } from "./desk.js" */
/** @import { Session } from "./types.js" */

/** The CODE of each kind of new page: an empty cropped board, the tetrominoes, and 10 × 6. */
const NEW_PAGES = {
  newBoard: "1c0k04WmP94",
  newShapes: "1s2402oo2yS",
  newTiling:
    "1tEA6VVVVVVVVVVVVPqx33U4151V142V014237123V0133N4132T11339E133PC133Q5142F1133JC13mHZg3",
};

/**
 * @param {Session} session
 * @param {Desk} desk
 * @param {AbortSignal} signal
 */
export function writingBar(session, desk, signal) {
  const { t } = session;
  const title = h("input", { type: "text", class: "title" });
  const words = h("textarea", { rows: 2, class: "words" });
  const showTitle = captionField(title, t("title"), () => session);
  const showWords = captionField(words, t("words"), () => desk.tool?.session);
  session.watch(showTitle, signal);
  desk.addEventListener("change", showWords, { signal });
  const read = button(t("read"), () => session.run({ mode: "read" }), { class: "mode" });
  return h(
    "section",
    { class: "card writing", "aria-label": t("pages") },
    h("div", { class: "whole" }, title, ...undoButtons(session, signal), read),
    h("div", { class: "strip" }, thumbnails(session, signal), addMenu(session, desk)),
    h("div", { class: "part" }, words, pageMenu(session, desk)),
  );
}

/**
 * @param {Session} session
 * @param {AbortSignal} signal
 */
function thumbnails(session, signal) {
  const { host, t } = session;
  const list = h("div", { class: "thumbnails", role: "group", "aria-label": t("goToPage") });
  /** @param {number} index */
  const newButton = (index) => {
    const properties = { "aria-label": t("page", { number: index + 1 }) };
    const element = button("", () => session.run({ look: { goTo: index } }), properties);
    fill(element, h("span"), h("b", {}, String(index + 1)));
    return list.appendChild(element);
  };
  /**
   * @param {HTMLButtonElement} element
   * @param {string} code
   */
  const draw = async (element, code) => {
    element.value = code;
    // Without its picture, a page still has its number.
    const picture = await thumbnail(code, host, true).catch(() => undefined);
    if (element.value === code) fill(element.children[0], picture);
  };
  session.watch(() => {
    const { pages, page } = session.view;
    const buttons = [...list.querySelectorAll("button")];
    for (const spare of buttons.slice(pages.length)) spare.remove();
    pages.forEach((code, index) => {
      const element = buttons[index] ?? newButton(index);
      if (element.value !== code) draw(element, code);
      setIfDifferent(element, "aria-pressed", index === page);
    });
  }, signal);
  /** @param {number} page */
  const reveal = (page) =>
    list.children[page]?.scrollIntoView({ block: "nearest", inline: "nearest" });
  session.watchValue(
    () => session.view.page,
    (page) => queueMicrotask(() => reveal(page)),
    signal,
  );
  return list;
}

/**
 * @param {Session} session
 * @param {Desk} desk
 */
function addMenu(session, desk) {
  const { t } = session;
  /** @param {string | undefined} code */
  const add = (code) => code && session.run({ edit: { add: code } });
  const onward = button(t("goOn"), () => add(desk.tool?.onward?.()));
  desk.addEventListener("change", () => (onward.hidden = !desk.tool?.onward));
  const kinds = /** @type {(keyof typeof NEW_PAGES)[]} */ (Object.keys(NEW_PAGES));
  return menu(
    t("addPage"),
    onward,
    button(t("copyPage"), () => add(session.view.pages[session.view.page])),
    h("hr"),
    ...kinds.map((kind) => button(t(kind), () => add(NEW_PAGES[kind]))),
  );
}

/**
 * @param {Session} session
 * @param {Desk} desk
 */
function pageMenu(session, desk) {
  const { t } = session;
  const canMove = (/** @type {number} */ by) => session.view.page + by in session.view.pages;
  const move = (/** @type {number} */ by) =>
    canMove(by) && session.run({ edit: { moveTo: session.view.page + by } });
  const canDelete = () => session.view.pages.length > 1;
  const earlier = button(t("moveEarlier"), () => move(-1));
  const later = button(t("moveLater"), () => move(1));
  const remove = button(t("deletePage"), () => canDelete() && session.run({ edit: "delete" }));
  const switches = h("div", { class: "switches" });
  const element = menu(t("thisPage"), switches, earlier, later, remove);
  element.firstElementChild?.addEventListener("click", () => {
    const edits = desk.tool?.share?.().choices?.filter(({ isEdit }) => isEdit) ?? [];
    fill(switches, ...edits.map((it) => checkbox(it.label, it.set, it.checked).element));
    setAvailable(earlier, canMove(-1));
    setAvailable(later, canMove(1));
    setAvailable(remove, canDelete());
  });
  return element;
}
