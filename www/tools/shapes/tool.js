// <popomino-shapes>: the whole tool in the playground, and its list in a post or a lesson.

import { loaded } from "../../runtime/errors.js";
import { loadModule } from "../../runtime/modules.js";
import { Session } from "../../runtime/session.js";
import { Work } from "../../runtime/work.js";
import { undoKeys } from "../../ui/editing.js";
import { formStyles } from "../../ui/forms.js";
import { menuStyles } from "../../ui/menu.js";
import { h } from "../../ui/preact.js";
import { loadWords } from "../../ui/strings.js";
import { galleryStyles } from "./gallery/styles.js";
import { inspectorStyles } from "./inspector/styles.js";
import { LessonPage } from "./lesson-page.js";
import { Listing } from "./listing.js";
import { Post } from "./post.js";
import { catalog } from "./strings/index.js";
import { styles } from "./styles.js";
import { toolbarStyles } from "./toolbar/styles.js";
import { subject } from "./words.js";

/** @typedef {import("./types.js").Session} ShapesSession */

const SHEETS = [formStyles, menuStyles, styles, galleryStyles, toolbarStyles, inspectorStyles];

/** @type {import("../../runtime/tool.js").Open} */
export async function open(source, { attribute, playground, signal }) {
  const [module, playgroundLayout] = await Promise.all([
    loadModule("shapes"),
    playground ? loaded(import("./playground/layout.js")) : undefined,
  ]);
  const code = await codeOfMarkup(module, attribute, source);
  signal.throwIfAborted();
  const editor = new module.ShapesEditor(code);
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
      return (host) => {
        const Widget = host.isPage ? LessonPage : Post;
        return mount(new Session(host, editor, t, work), playgroundLayout?.Playground ?? Widget);
      };
    },
  };
}

/**
 * @param {ShapesSession} session
 * @param {(props: import("./types.js").Props) => import("../../ui/preact.js").VNode} Layout
 * @returns {import("../../runtime/tool.js").Tool}
 */
function mount(session, Layout) {
  const { host, editor, t } = session;
  const { listing } = session.work;
  listing.follow(session);
  for (const sheet of SHEETS) host.adopt(sheet);
  if (host.editable) undoKeys(session);
  session.shortcuts.add(["Home End", t("keyEnds")]);
  const shared = () => ({ code: editor.code(), headline: subject(session) });
  return {
    session,
    draw: () => h(Layout, { session }),
    result() {
      const { n, kind } = session.view;
      return { n, kind, count: listing.isWhole ? listing.count : null };
    },
    get settled() {
      return listing.finished();
    },
    advance: (direction) => session.work.leaf?.(direction) ?? false,
    headline: () => subject(session),
    share: () => ({ current: shared }),
  };
}

/**
 * @param {import("../../runtime/modules.js").Modules["shapes"]} module
 * @param {(name: string) => string | null} attribute
 * @param {import("../../runtime/tool.js").Source} source
 */
async function codeOfMarkup({ listCode, withKind }, attribute, source) {
  const n = attribute("n");
  const kind = attribute("kind") ?? undefined;
  // With `n`, the content is only what a reader without scripts is left with.
  const code = source.isContent && n !== null ? undefined : await source.read();
  if (!code) return listCode(n === null ? undefined : Number(n), kind, "", "", "", "", "");
  return source.isContent && kind !== undefined ? withKind(code, kind) : code;
}
