// Above the page that is being written: the title, the pages as thumbnails, and the page's words.

import { Button } from "../../ui/controls.js";
import { UndoButtons } from "../../ui/editing.js";
import { Checkbox } from "../../ui/forms.js";
import { useLifetime } from "../../ui/hooks.js";
import { Menu } from "../../ui/menu.js";
import { Thumbnail } from "../../ui/picture/thumbnail.js";
import { h, useRef } from "../../ui/preact.js";
import { CaptionField } from "./caption-field.js";

/** @import { Session } from "./types.js" */
/** @typedef {{ session: Session, part: import("../../runtime/part.js").Part }} PageProps */

/** The CODE of each kind of new page: an empty cropped board, the tetrominoes, and 10 × 6. */
const NEW_PAGES = /** @type {const} */ ([
  ["newBoard", "1c0k04WmP94"],
  ["newShapes", "1s2402oo2yS"],
  [
    "newTiling",
    "1tEA6VVVVVVVVVVVVPqx33U4151V142V014237123V0133N4132T11339E133PC133Q5142F1133JC13mHZg3",
  ],
]);

/** @param {PageProps & { modeButton: import("../../ui/preact.js").Children }} props */
export function WritingBar({ session, part, modeButton }) {
  const { t } = session;
  const { language } = session.host;
  const title = h(CaptionField, {
    tag: "input",
    class: "title",
    label: t("title"),
    target: titleOf(session),
    language,
  });
  const words = h(CaptionField, {
    key: part,
    tag: "textarea",
    class: "words",
    label: t("words"),
    target: part,
    language,
  });
  return h(
    "section",
    { class: "card writing", "aria-label": t("pages") },
    h("div", { class: "whole" }, title, h(UndoButtons, { session }), modeButton),
    h("div", { class: "strip" }, h(Thumbnails, { session }), h(AddMenu, { session, part })),
    h("div", { class: "part" }, words, h(PageMenu, { session, part })),
  );
}

/**
 * @param {Session} session
 * @returns {import("./caption-field.js").Captioned}
 */
function titleOf(session) {
  return {
    get caption() {
      return session.status.caption;
    },
    writeCaption: (command) => session.apply(command),
  };
}

/** @param {{ session: Session }} props */
function Thumbnails({ session }) {
  const { host, t, view } = session;
  const ref = useRef(/** @type {HTMLDivElement | null} */ (null));
  useLifetime(() => {
    ref.current?.children[view.page].scrollIntoView({ block: "nearest", inline: "nearest" });
  }, [view.page]);
  const buttons = view.pages.map((code, page) => {
    const props = {
      key: page,
      "aria-label": t("page", { number: page + 1 }),
      "aria-pressed": page === view.page,
      onClick: () => session.run({ look: { goTo: page } }),
    };
    const picture = h(Thumbnail, { code, place: host, isCloseUp: true });
    return h(Button, props, picture, h("b", {}, page + 1));
  });
  return h(
    "div",
    { ref, class: "thumbnails", role: "group", "aria-label": t("goToPage") },
    buttons,
  );
}

/** @param {PageProps} props */
function AddMenu({ session, part: { onward } }) {
  const { t, view } = session;
  /** @param {string} code */
  const add = (code) => session.run({ edit: { add: code } });
  return h(
    Menu,
    { label: t("addPage") },
    onward && h(Button, { onClick: () => add(onward()) }, t("goOn")),
    h(Button, { onClick: () => add(view.pages[view.page]) }, t("copyPage")),
    h("hr", {}),
    NEW_PAGES.map(([kind, code]) => h(Button, { key: kind, onClick: () => add(code) }, t(kind))),
  );
}

/** @param {PageProps} props */
function PageMenu({ session, part }) {
  const { t, view } = session;
  /** @param {number} place */
  const movingTo = (place) => ({
    isAvailable: place in view.pages,
    onClick: () => session.run({ edit: { moveTo: place } }),
  });
  const deleting = {
    isAvailable: view.pages.length > 1,
    onClick: () => session.run({ edit: "delete" }),
  };
  const switches = part.switches.map(({ label, checked, set }) =>
    h(Checkbox, { key: label, label, checked, onChange: set }),
  );
  return h(
    Menu,
    { label: t("thisPage") },
    h("div", { class: "switches" }, switches),
    h(Button, movingTo(view.page - 1), t("moveEarlier")),
    h(Button, movingTo(view.page + 1), t("moveLater")),
    h(Button, deleting, t("deletePage")),
  );
}
