// A length on paper or in wood, as people type it.

import { h } from "./preact.js";

/**
 * It is a text field, since a number field drops what its browser's language does not expect.
 * @param {{ value: string | number, placeholder?: string, onType: (typed: string) => unknown }} props
 */
export function LengthInput({ onType, ...props }) {
  return h("input", {
    inputMode: "decimal",
    onInput: ({ currentTarget }) => onType(currentTarget.value),
    ...props,
  });
}

/**
 * @param {string} typed Perhaps in full-width digits, with a decimal comma, or with mm or cm.
 * @returns {number} NaN for what is no length, which Rust then refuses with its limits.
 */
export function millimetresOf(typed) {
  const text = typed.normalize("NFKC").replace(",", ".").trim().toLowerCase();
  const [, number, unit] = /^([\d.]+)\s*(mm|cm)?$/.exec(text) ?? [];
  return Number(number) * (unit === "cm" ? 10 : 1);
}
