// Labelled fields, choices, and cards that fold away.

import { button } from "./controls.js";
import { css, h } from "./dom.js";
import { DOWN, icon } from "./icons.js";

/** Whoever uses these controls adopts this. */
export const formStyles = css`
  input,
  select,
  textarea {
    min-width: 0;
    min-height: var(--target);
    padding: 6px 10px;
    border: 1px solid var(--edge);
    border-radius: 10px;
    background: var(--card);
    color: inherit;
    /* Below 16px, iPhones zoom in on a field. */
    font: 16px/1.4 var(--font);
  }
  textarea {
    width: 100%;
    font-family: ui-monospace, Menlo, Consolas, monospace;
    resize: vertical;
  }
  input[type="checkbox"],
  input[type="radio"],
  input[type="range"] {
    min-height: 0;
    padding: 0;
    border: 0;
    background: none;
  }
  input[type="range"] {
    min-height: var(--target);
  }
  .field {
    display: grid;
    gap: 4px;
    align-content: start;
    min-width: 0;
  }
  .field > span {
    color: var(--quiet);
    font-size: 13px;
  }
  .check {
    display: flex;
    align-items: center;
    gap: 8px;
    min-height: var(--target);
    cursor: pointer;
  }
  .check input {
    flex: none;
    width: 18px;
    height: 18px;
    margin: 0;
  }
  .segmented {
    display: inline-flex;
    border-radius: 11px;
    background: var(--well);
  }
  .segmented button {
    border: 3px solid transparent;
    border-radius: 11px;
    padding: 0 11px;
    background: none;
    color: var(--quiet);
  }
  .segmented button[aria-pressed="true"] {
    border-color: transparent;
    background: var(--card) padding-box;
    color: var(--text);
    box-shadow: inset 0 0 0 1px var(--edge);
  }
  details.card {
    padding: 0 20px;
  }
  details.card > summary {
    display: flex;
    align-items: center;
    gap: 8px;
    min-height: 48px;
    list-style: none;
    cursor: pointer;
  }
  details.card > summary::-webkit-details-marker {
    display: none;
  }
  details.card > summary strong {
    flex: none;
  }
  details.card > summary .quiet {
    flex: 1;
    padding: 6px 0;
    font-size: 14px;
  }
  details.card[open] > summary .icon {
    rotate: 180deg;
  }
  details.card > .stack {
    padding-bottom: 18px;
  }
  progress {
    width: 100%;
    accent-color: var(--accent);
  }
`;

/**
 * @param {string} label
 * @param {HTMLElement} control
 */
export function field(label, control) {
  return h("label", { class: "field" }, h("span", {}, label), control);
}

/**
 * @param {string} label
 * @param {(checked: boolean) => void} onChange
 * @param {boolean} [checked]
 */
export function checkbox(label, onChange, checked = false) {
  const input = h("input", { type: "checkbox", checked, onchange: () => onChange(input.checked) });
  return { element: h("label", { class: "check" }, input, label), input };
}

/**
 * @template {string} Value
 * @param {[Value, string][]} options Each value with its label.
 * @param {(value: Value) => void} onChoose
 */
export function select(options, onChoose) {
  const items = options.map(([value, label]) => h("option", { value }, label));
  const onchange = () => onChoose(/** @type {Value} */ (element.value));
  /** @type {HTMLSelectElement} */
  const element = h("select", { onchange }, ...items);
  return element;
}

/**
 * A row of buttons of which one is chosen.
 * @template {string} Value
 * @param {string} label
 * @param {[Value, string][]} options Each value with its label.
 * @param {(value: Value) => void} onChoose
 * @returns {{ element: HTMLElement, show: (chosen: Value) => void }}
 */
export function segmented(label, options, onChoose) {
  const buttons = options.map(([value, text]) => button(text, () => onChoose(value), { value }));
  return {
    element: h("div", { class: "segmented", role: "group", "aria-label": label }, ...buttons),
    show(chosen) {
      for (const each of buttons) each.setAttribute("aria-pressed", String(each.value === chosen));
    },
  };
}

/**
 * A card that shows only its title and a summary until it is opened.
 * @param {string} title
 * @param {string} summary
 * @param {...import("./dom.js").Child} content
 */
export function foldingCard(title, summary, ...content) {
  const summaryText = h("span", { class: "quiet" }, summary);
  const heading = h("summary", {}, h("strong", {}, title), summaryText, icon(DOWN));
  const body = h("div", { class: "stack" }, ...content);
  return { element: h("details", { class: "card" }, heading, body), summary: summaryText, body };
}
