// A lesson as it is read: Back and Next go through a page's moves, and then from page to page.

import { Button, classes } from "../../ui/controls.js";
import { useFollow, useLifetime } from "../../ui/hooks.js";
import { Icon, LEFT, RIGHT } from "../../ui/icons.js";
import { useKeys } from "../../ui/keys.js";
import { h } from "../../ui/preact.js";
import { Stage } from "./stage.js";

/** @import { Session } from "./types.js" */
/** @typedef {{ session: Session, pages: import("./pages.js").Pages }} ReaderProps */

/** @param {ReaderProps} props */
export function Reader({ session, pages }) {
  const { host, status, view } = session;
  const shown = pages.inView;
  useFollow(pages);
  useLifetime(
    async (signal) => {
      await pages.ready();
      if (!signal.aborted) pages.loadNeighbours();
    },
    [shown],
  );
  const title = status.caption && h("h2", { dir: "auto" }, status.caption);
  return h(
    "section",
    { class: "lesson" },
    h("header", {}, title, view.pages.length > 1 && h(PagePicker, { session })),
    h(
      "div",
      { class: classes("room-for-words", view.isLow && "low"), "data-words": view.longestWords },
      h(Stage, { class: "pages", host, parts: pages.loaded, shown }),
    ),
    h(Footer, { session, pages }),
  );
}

/** @param {{ session: Session }} props */
function PagePicker({ session }) {
  const { t, view } = session;
  const total = view.pages.length;
  const options = view.pages.map((_, index) =>
    h("option", { value: index }, t("pageOf", { number: index + 1, total })),
  );
  /** @param {{ currentTarget: HTMLSelectElement }} event */
  const onChange = ({ currentTarget }) =>
    session.run({ look: { goTo: currentTarget.selectedIndex } });
  return h("select", { "aria-label": t("goToPage"), value: view.page, onChange }, options);
}

/** @param {ReaderProps} props */
function Footer({ session, pages }) {
  const { t, view } = session;
  const back = { isAvailable: pages.canStep(-1), onClick: () => pages.step(-1) };
  const next = { isAvailable: pages.canStep(1), onClick: () => pages.step(1) };
  useKeys(session, [
    { keys: ["ArrowLeft"], label: t("back"), run: back.onClick },
    { keys: ["ArrowRight"], label: t("next"), run: next.onClick },
  ]);
  const dots = view.pages.map((_, page) =>
    h("span", { class: classes(page === view.page && "current") }),
  );
  return h(
    "footer",
    { class: classes(!back.isAvailable && !next.isAvailable && "unneeded") },
    h(Button, back, h(Icon, { path: LEFT }), t("back")),
    h("div", { class: "dots", "aria-hidden": true }, dots.length > 1 && dots),
    h(Button, { ...next, class: "primary" }, t("next"), h(Icon, { path: RIGHT })),
  );
}
