// <popomino-shapes>: the whole tool in the playground, and its gallery in a post.

import { loadModule } from "../../runtime/modules.js";
import { Session } from "../../runtime/session.js";
import { Work } from "../../runtime/work.js";
import { h, prefersReducedMotion } from "../../ui/dom.js";
import { undoKeys } from "../../ui/editing.js";
import { formStyles } from "../../ui/forms.js";
import { menuStyles } from "../../ui/menu.js";
import { sourceCard } from "../../ui/source/card.js";
import { loadWords } from "../../ui/strings.js";
import { countsPanel } from "./count/panel.js";
import { Gallery } from "./gallery/gallery.js";
import { emptyList, heading, indexProgress, legend } from "./gallery/heading.js";
import { inspector } from "./inspector/inspector.js";
import { Listing } from "./listing.js";
import { pickTray } from "./playground/picks.js";
import { printRefusal } from "./export/sheet.js";
import { holdSteady } from "./steady.js";
import { catalog } from "./strings/index.js";
import { styles } from "./styles.js";
import { toolbar } from "./toolbar/toolbar.js";
import { walkthroughButton } from "./walkthrough/dialog.js";
import { subject } from "./words.js";

/** @typedef {import("./types.js").Session} ShapesSession */

const LEAST_IN_VIEW = 200;

/** @type {import("../../runtime/tool.js").Open} */
export async function open(source, { attribute, signal }) {
  const module = await loadModule("shapes");
  signal.throwIfAborted();
  const editor = new module.ShapesEditor(source.code ?? codeOfMarkup(module, attribute, source));
  const work = {
    listing: new Listing(module, editor, signal),
    counting: new Work(signal),
    exporting: new Work(signal),
    worksheet: {},
  };
  return {
    editor,
    async prepare(language) {
      const t = await loadWords(language, catalog);
      return (host) => mount(new Session(host, editor, t, work));
    },
  };
}

/**
 * @param {ShapesSession} session
 * @returns {import("../../runtime/tool.js").Tool}
 */
function mount(session) {
  const { host, editor, t } = session;
  const { listing } = session.work;
  listing.follow(session);
  for (const sheet of [formStyles, menuStyles, styles]) host.adopt(sheet);
  if (host.playground) layOutPlayground(session);
  else layOutWidget(session);
  if (host.editable) undoKeys(session);
  session.shortcuts.add(["Home End", t("keyEnds")]);
  const shared = () => ({
    code: editor.code(),
    headline: subject(session),
  });
  return {
    session,
    result() {
      const { n, kind } = session.view;
      return { n, kind, count: listing.isComplete ? listing.count : null };
    },
    get settled() {
      return listing.finished();
    },
    headline: () => subject(session),
    share: () => ({ current: shared }),
  };
}

/**
 * @param {import("../../runtime/modules.js").Modules["shapes"]} module
 * @param {(name: string) => string | null} attribute
 * @param {import("../../runtime/input.js").Source} source
 */
function codeOfMarkup({ listCode, contentCode }, attribute, { text, isFenced = false }) {
  const n = attribute("n");
  const kind = attribute("kind") ?? undefined;
  // With `n`, the content is only what a reader without scripts is left with.
  if (text === undefined || n !== null) {
    return listCode(n === null ? undefined : Number(n), kind, "", "", "", "", "");
  }
  return contentCode(text, kind, isFenced);
}

/** @param {ShapesSession} session */
function layOutPlayground(session) {
  const gallery = new Gallery(session);
  const list = h(
    "div",
    { class: "list" },
    toolbar(session, gallery),
    ...listParts(session, gallery),
    printRefusal(session),
  );
  const details = inspector(session);
  const side = h(
    "div",
    { class: "stack side" },
    pickTray(session, gallery),
    details,
    countsPanel(session),
    sourceCard(session, { title: session.t("text"), summary: session.t("textSummary") }),
  );
  gallery.onInspect = () => bringIntoView(details);
  session.host.root.className = "shapes playground";
  session.host.root.append(list, side);
  holdSteady(session, list, side);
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

/** @param {ShapesSession} session */
function layOutWidget(session) {
  const { root, editable, actions } = session.host;
  const gallery = new Gallery(session);
  const details = inspector(session);
  gallery.onInspect = () => bringIntoView(details);
  root.className = "shapes stack compact";
  const tools = editable && toolbar(session, gallery);
  const list = h("div", { class: "list" }, tools, ...listParts(session, gallery));
  root.append(list, details, actions);
  if (editable) holdSteady(session, list, details);
}

/**
 * @param {ShapesSession} session
 * @param {Gallery} gallery
 */
function listParts(session, gallery) {
  const walkthrough = session.host.editable && walkthroughButton(session);
  const key = h("div", { class: "key" }, legend(session), walkthrough);
  const progress = indexProgress(session, gallery);
  return [heading(session), key, emptyList(session), gallery.element, progress];
}
