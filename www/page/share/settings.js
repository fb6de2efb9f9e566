// What a writer may change before sharing. The caption and the tool's own choices go into the link.

import { h } from "../../ui/dom.js";
import { checkbox, field, select } from "../../ui/forms.js";
import { Notice } from "../../ui/notice.js";

/** @import { Subject } from "./snippets.js" */

/**
 * @param {import("../page.js").Page} page
 * @param {import("../../runtime/tool.js").Sharing} sharing
 * @param {(code: string, caption: string) => string} withCaption
 * @param {() => void} onChange
 */
export function shareSettings(page, { current, choices: ownChoices = [] }, withCaption, onChange) {
  const { t, toolName, tool } = page;
  const sharedFirst = current();

  /** The last one that a link could hold. */
  let caption = tool?.session.status.caption ?? "";
  const captionNotice = new Notice(page);
  const readCaption = () => {
    try {
      withCaption(sharedFirst.code, captionBox.value);
      caption = captionBox.value;
      captionNotice.clear();
      onChange();
    } catch (error) {
      captionNotice.showError(error);
    }
  };
  const properties = { class: "prose", rows: 2, dir: "auto", oninput: readCaption };
  /** @type {HTMLTextAreaElement} */
  const captionBox = h("textarea", properties, caption);
  const switches = ownChoices.map(({ label, checked, set }) => {
    /** @param {boolean} isOn */
    const choose = (isOn) => {
      set(isOn);
      onChange();
    };
    return checkbox(label, choose, checked).element;
  });
  const themes = /** @type {const} */ (["auto", "light", "dark"]);
  const theme = select(
    themes.map((name) => [name, t(name)]),
    onChange,
  );
  const themeField = field(t("theme"), theme);

  const choices = h("div", { class: "choices" }, ...switches, themeField);
  // Back may take the playground to another document while the dialog is open.
  let own = tool?.session.editor.code();
  choices.addEventListener("change", () => (own = tool?.session.editor.code()));
  return {
    elements: [
      field(t(toolName === "lesson" ? "lessonTitle" : "caption"), captionBox),
      captionNotice.element,
      choices,
    ],
    themeField,
    /** @returns {Subject} */
    subject() {
      const shared = current();
      const code = withCaption(shared.code, caption);
      return { ...shared, toolName, code, caption, theme: themes[theme.selectedIndex] };
    },
    /** Keeps the caption in the playground, as one step of undo. */
    keep() {
      const session = page.tool?.session;
      const isNew = caption !== session?.status.caption;
      if (isNew && session?.editor.code() === own) session?.run({ caption });
    },
  };
}
