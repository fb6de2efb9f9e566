// What a writer may change before sharing.

import { Refusal } from "../../ui/fitting.js";
import { Checkbox, Field, Select } from "../../ui/forms.js";
import { Fragment, h } from "../../ui/preact.js";

const THEMES = /** @type {const} */ (["auto", "light", "dark"]);

/**
 * @param {object} props
 * @param {import("../page.js").Page} props.page
 * @param {import("./sitting.js").Sitting} props.sitting
 * @param {string} props.captionName
 * @param {boolean} props.hasTheme
 */
export function Settings({ page: { t, language }, sitting, captionName, hasTheme }) {
  /** @param {{ currentTarget: HTMLTextAreaElement }} event */
  const onInput = ({ currentTarget }) => sitting.setCaption(currentTarget.value);
  const captionBox = h("textarea", {
    class: "prose",
    rows: 2,
    dir: "auto",
    value: sitting.typedCaption,
    onInput,
  });
  const switches = sitting.choices.map((choice) => {
    const { label, checked } = choice;
    return h(Checkbox, {
      key: label,
      label,
      checked,
      onChange: (it) => sitting.choose(choice, it),
    });
  });
  const themes = h(Select, {
    options: THEMES.map((name) => /** @type {const} */ ([name, t(name)])),
    value: sitting.subject.theme,
    onChoose: (theme) => sitting.setTheme(theme),
  });
  const theme = hasTheme && h(Field, { label: t("theme") }, themes);
  return h(
    Fragment,
    {},
    sitting.remark && h("p", { class: "warning" }, sitting.remark),
    h(Field, { label: captionName }, captionBox),
    h(Refusal, { language, error: sitting.captionError }),
    (theme || switches.length > 0) && h("div", { class: "choices" }, switches, theme),
  );
}
