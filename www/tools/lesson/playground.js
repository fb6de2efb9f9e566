// A lesson in the playground, where it is read or written.

import { Button } from "../../ui/controls.js";
import { undoKeys } from "../../ui/editing.js";
import { formStyles } from "../../ui/forms.js";
import { useFollow, useLifetime } from "../../ui/hooks.js";
import { menuStyles } from "../../ui/menu.js";
import { Fragment, h, useMemo, useRef } from "../../ui/preact.js";
import { SourceCard } from "../../ui/source/card.js";
import { addPages } from "./add-pages.js";
import { Desk } from "./desk.js";
import { Handout } from "./handout.js";
import { Pages } from "./pages.js";
import { playgroundStyles } from "./playground-styles.js";
import { PrintControls } from "./print-controls.js";
import { Reader } from "./reader.js";
import { Stage } from "./stage.js";
import { WritingBar } from "./writing-bar.js";

/** @import { Children } from "../../ui/preact.js" */
/** @import { Session } from "./types.js" */

/**
 * @param {Session} session
 * @returns {Pick<import("../../runtime/tool.js").Tool, "draw" | "take" | "headline" | "share">}
 */
export function build(session) {
  const { host, editor, t } = session;
  for (const sheet of [formStyles, menuStyles, playgroundStyles]) host.adopt(sheet);
  const handout = new Handout(session);
  undoKeys(session);
  const summary = () => t("summary", { count: session.view.pages.length });
  return {
    draw: () => h(Playground, { session, handout }),
    async take(code) {
      const isWriting = session.status.mode === "write";
      if (isWriting) await addPages(session, code);
      return isWriting;
    },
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

/** @param {{ session: Session, handout: Handout }} props */
function Playground({ session, handout }) {
  const { mode } = session.status;
  const otherMode = mode === "read" ? "write" : "read";
  const wasPressed = useRef(false);
  // The button that was pressed goes with its mode, so the one that leads back takes the focus.
  useLifetime(() => {
    if (!wasPressed.current) return;
    wasPressed.current = false;
    const button = /** @type {HTMLElement} */ (session.host.root.querySelector(".mode"));
    button.focus({ preventScroll: true });
    scrollTo(0, 0);
  }, [mode]);
  const onClick = () => (wasPressed.current = session.run({ mode: otherMode }));
  const modeButton = h(Button, { class: "mode", onClick }, session.t(otherMode));
  return h(
    "div",
    { class: "stack lesson-playground", "data-mode": mode },
    mode === "read"
      ? h(Reading, { session, handout, modeButton })
      : h(Writing, { session, modeButton }),
  );
}

/** @param {{ session: Session, handout: Handout, modeButton: Children }} props */
function Reading({ session, handout, modeButton }) {
  const pages = useMemo(() => new Pages(session), [session.view.pages.join()]);
  // For the browser's own Print. If this fails, our button tries again and says why.
  useLifetime(() => handout.prepare().catch(() => {}), [pages]);
  return h(
    Fragment,
    {},
    h("div", { class: "card" }, h(Reader, { session, pages })),
    h("div", { class: "row" }, modeButton, h(PrintControls, { session, handout })),
  );
}

/** @param {{ session: Session, modeButton: Children }} props */
function Writing({ session, modeButton }) {
  const { host } = session;
  const desk = useMemo(() => new Desk(session), []);
  const { part } = desk;
  useFollow(desk);
  useLifetime((signal) => session.addEventListener("view", () => desk.followLesson(), { signal }));
  // The window would otherwise scroll up while there is no page.
  const height = part.isLoading && host.root.querySelector(".desk")?.clientHeight;
  const style = { minHeight: height ? `${height}px` : "" };
  return h(
    Fragment,
    {},
    h(WritingBar, { session, part, modeButton }),
    h(Stage, { class: "desk", style, host, parts: [part], shown: part }),
    h(SourceCard, { session }),
  );
}
