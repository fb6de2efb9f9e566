// What a writer may change before sharing. The caption and the cropping go into the link.

import { describeGoal } from "../../tools/chain/puzzle/words.js";
import { h } from "../../ui/dom.js";
import { checkbox, field, select } from "../../ui/forms.js";
import { translator } from "../../runtime/i18n.js";
import { Notice } from "../../ui/notice.js";
import { strings } from "./strings.js";

/** @import { Report } from "../../tools/chain/types.js" */
/** @import { Subject } from "./snippets.js" */

/**
 * @param {import("../page.js").Page} page
 * @param {import("../../runtime/widget.js").Tool} tool
 * @param {import("../../runtime/wasm.js").Small} small
 * @param {() => void} onChange
 */
export function shareSettings(page, tool, small, onChange) {
  const t = translator(strings, page.language);
  const { toolName } = page;
  const own = tool.code();
  const shared = tool.sharedCode?.() ?? own;
  const text = tool.text?.() ?? "";
  const isChain = toolName === "chain";
  const { goal, chains } = isChain ? /** @type {Report} */ (tool.result()) : {};
  const headline = goal ? describeGoal(goal, page.language) : (tool.headline?.() ?? "Popomino");
  const first = { caption: small.captionOf(own), cropped: isChain && small.isCropped(own) };

  /** The last one that a link could hold. */
  let caption = first.caption;
  const captionNotice = new Notice(page);
  const readCaption = () => {
    try {
      caption = small.captionOf(small.withCaption(own, captionBox.value));
      captionNotice.clear();
      onChange();
    } catch (error) {
      captionNotice.showError(error);
    }
  };
  const properties = { class: "prose", rows: 2, dir: "auto", oninput: readCaption };
  /** @type {HTMLTextAreaElement} */
  const captionBox = h("textarea", properties, caption);
  const crop = checkbox(t("crop"), onChange, first.cropped);
  const themes = /** @type {const} */ (["auto", "light", "dark"]);
  const theme = select(
    themes.map((name) => [name, t(name)]),
    onChange,
  );
  const themeField = field(t("theme"), theme);

  /** @param {string} code */
  const applyTo = (code) => {
    const framed = isChain ? small.withCropping(code, crop.input.checked) : code;
    return small.withCaption(framed, caption);
  };
  const choices = h("div", { class: "choices" }, isChain && crop.element, themeField);
  return {
    elements: [field(t("caption"), captionBox), captionNotice.element, choices],
    themeField,
    /** @returns {Subject} */
    subject: () => ({
      toolName,
      code: applyTo(shared),
      headline,
      isChainToWatch: Boolean(chains) && !goal,
      caption,
      text: crop.input.checked ? text.replace(/^(\.+\n)+(?=.)/, "") : text,
      theme: themes[theme.selectedIndex],
    }),
    /** Keeps the changes in the playground, unless it has moved on to something else. */
    keep() {
      if (page.tool?.code() !== own) return;
      if (caption === first.caption && crop.input.checked === first.cropped) return;
      page.replace(applyTo(own)).catch((error) => page.notice.showError(error));
    },
  };
}
