// Labelled fields, choices, and cards that fold away.

import { Button } from "./controls.js";
import { css } from "./dom.js";
import { useRedraw } from "./hooks.js";
import { DOWN, Icon } from "./icons.js";
import { h, useState } from "./preact.js";

/** @import { Children, PropsOf } from "./preact.js" */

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

/** @param {{ label: string, children?: Children }} props */
export function Field({ label, children }) {
  return h("label", { class: "field" }, h("span", {}, label), children);
}

/**
 * An input that is handed over on Enter or on leaving it. While it is typed in, nothing else changes
 * it. Afterwards it shows `value`, so what was refused is put right.
 * @param {PropsOf<"input"> & { onCommit: (input: HTMLInputElement) => unknown }} props
 */
export function Input({ value, onCommit, ...props }) {
  const [draft, setDraft] = useState(/** @type {string | undefined} */ (undefined));
  const redraw = useRedraw();
  /** @type {PropsOf<"input">} */
  const typing = {
    value: draft ?? value,
    onInput: ({ currentTarget }) => setDraft(currentTarget.value),
    onChange({ currentTarget }) {
      onCommit(currentTarget);
      setDraft(undefined);
      redraw();
    },
    onBlur: () => setDraft(undefined),
  };
  return h("input", /** @type {any} */ ({ ...typing, ...props }));
}

/**
 * @param {object} props
 * @param {Children} props.label
 * @param {boolean} props.checked
 * @param {(checked: boolean) => unknown} props.onChange
 * @param {boolean} [props.disabled]
 */
export function Checkbox({ label, checked, onChange, disabled }) {
  const redraw = useRedraw();
  /** @param {{ currentTarget: HTMLInputElement }} event */
  const change = ({ currentTarget }) => {
    onChange(currentTarget.checked);
    // After a refusal nothing else would put it right.
    redraw();
  };
  const input = h("input", { type: "checkbox", checked, disabled, onChange: change });
  return h("label", { class: "check" }, input, label);
}

/**
 * @template {string} Value
 * @typedef {object} Choosing
 * @property {readonly (readonly [Value, string])[]} options Each value with its label.
 * @property {Value | undefined} value
 * @property {(value: any) => unknown} onChoose
 */

/** @param {Choosing<string> & Omit<PropsOf<"select">, "value">} props */
export function Select({ options, onChoose, ...props }) {
  const redraw = useRedraw();
  /** @param {{ currentTarget: HTMLSelectElement }} event */
  const onChange = ({ currentTarget }) => {
    onChoose(currentTarget.value);
    redraw();
  };
  const items = options.map(([value, label]) => h("option", { key: value, value }, label));
  return h("select", /** @type {any} */ ({ onChange, ...props }), items);
}

/**
 * A row of buttons of which one is chosen.
 * @param {Choosing<string> & { label: string }} props
 */
export function Segmented({ label, options, value: chosen, onChoose }) {
  const buttons = options.map(([value, text]) => {
    const choice = { key: value, value, "aria-pressed": value === chosen };
    return h(Button, { ...choice, onClick: () => onChoose(value) }, text);
  });
  return h("div", { class: "segmented", role: "group", "aria-label": label }, buttons);
}

/**
 * A card that shows only its title and a summary until it is opened.
 * @param {PropsOf<"details"> & { title: string, summary?: Children }} props
 */
export function FoldingCard({ title, summary, children, ...props }) {
  const brief = h("span", { class: "quiet" }, summary);
  const heading = h("summary", {}, h("strong", {}, title), brief, h(Icon, { path: DOWN }));
  const body = h("div", { class: "stack" }, children);
  return h("details", /** @type {any} */ ({ class: "card", ...props }), heading, body);
}
