// <popomino-shapes>: the whole tool in the playground, and its gallery in a post.

import { h, prefersReducedMotion } from "../../ui/dom.js";
import { loaded } from "../../runtime/errors.js";
import { formStyles } from "../../ui/forms.js";
import { onUndoKeys } from "../../ui/keys.js";
import { menuStyles } from "../../ui/menu.js";
import { loadFull } from "../../runtime/wasm.js";
import { Gallery } from "./gallery.js";
import { emptyList, heading, indexProgress, legend } from "./heading.js";
import { inspector } from "./inspector.js";
import { lessonButton } from "./lesson.js";
import { pickTray } from "./picks.js";
import { Session } from "./session.js";
import { styles } from "./styles.js";
import { toolbar } from "./toolbar.js";
import { subject } from "./words.js";

/** @import { Host, Mount } from "../../runtime/widget.js" */

const LEAST_IN_VIEW = 200;

/** @type {Mount} */
export async function mount(host, source) {
  const [full, counts] = await Promise.all([
    loadFull(),
    host.playground ? loaded(import("./count/panel.js")) : undefined,
  ]);
  host.signal.throwIfAborted();
  const editor = host.editor(() => new full.ShapesEditor(codeOf(full, host, source)));
  const session = new Session(host, full, editor);
  for (const sheet of [formStyles, menuStyles, styles]) host.adopt(sheet);
  if (counts) layOutPlayground(session, counts.countsPanel(host));
  else layOutWidget(session);
  if (host.editable) {
    onUndoKeys(host, host.signal, (action) => session.edit(() => editor[action]()));
  }

  return {
    code: () => session.editor.code(),
    result() {
      const { n, kind } = session.state;
      return { n, kind, count: session.isComplete ? session.count : null };
    },
    get settled() {
      return session.indexer.finished;
    },
    headline: () => subject(session),
    text: () => session.editor.text(),
    shortcuts: shortcuts(session),
  };
}

/**
 * @param {import("../../runtime/wasm.js").Full} full
 * @param {Host} host
 * @param {import("../../runtime/input.js").Source} source
 */
function codeOf(full, host, { code, text }) {
  if (code !== undefined) return code;
  const n = host.attribute("n");
  const kind = host.attribute("kind") ?? undefined;
  // With `n`, the content is only what a reader without scripts is left with.
  if (text === undefined || n !== null) {
    return full.shapesListCode(n === null ? undefined : Number(n), kind, "", "", "");
  }
  return full.shapesInspectorCode(text, kind);
}

/**
 * @param {Session} session
 * @param {HTMLElement} counts
 */
function layOutPlayground(session, counts) {
  const gallery = new Gallery(session);
  const list = h(
    "div",
    { class: "list" },
    toolbar(session, gallery),
    ...listParts(session, gallery),
  );
  const details = inspector(session);
  const side = h("div", { class: "stack side" }, pickTray(session), details, counts);
  gallery.onInspect = () => bringIntoView(details);
  session.host.root.className = "shapes playground";
  session.host.root.append(list, side);
}

/**
 * On a phone or in a post the inspector is below the gallery, where a press would seem to have done
 * nothing.
 * @param {HTMLElement} element
 */
function bringIntoView(element) {
  if (element.getBoundingClientRect().top < innerHeight - LEAST_IN_VIEW) return;
  element.scrollIntoView({ behavior: prefersReducedMotion() ? "auto" : "smooth" });
}

/** @param {Session} session */
function layOutWidget(session) {
  const { root, editable, actions } = session.host;
  const gallery = new Gallery(session);
  const details = inspector(session);
  gallery.onInspect = () => bringIntoView(details);
  root.className = "shapes stack compact";
  if (editable) root.append(toolbar(session, gallery));
  root.append(...listParts(session, gallery), details, actions);
}

/**
 * @param {Session} session
 * @param {Gallery} gallery
 */
function listParts(session, gallery) {
  const lesson = session.host.editable && lessonButton(session);
  const key = h("div", { class: "key" }, legend(session), lesson);
  return [heading(session), key, emptyList(session), gallery.element, indexProgress(session)];
}

/**
 * @param {Session} session
 * @returns {[string, string][]}
 */
function shortcuts({ t }) {
  return [
    ["← ↑ → ↓", t("keyMove")],
    ["Home, End", t("keyEnds")],
    ["Enter, Space", t("keyChoose")],
    ["Ctrl+P", t("print")],
    ["Ctrl+Z", t("undo")],
    ["Ctrl+Y", t("redo")],
  ];
}
