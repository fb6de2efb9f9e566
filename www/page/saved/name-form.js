// A field for a name, with the button that takes it.

import { Field } from "../../ui/forms.js";
import { useLifetime } from "../../ui/hooks.js";
import { h, useRef } from "../../ui/preact.js";
import { LONGEST_NAME, shortened } from "./store.js";

/**
 * It takes the focus when it appears.
 * @param {object} props
 * @param {string} props.label
 * @param {string} props.name What is offered, and taken if the field is left empty.
 * @param {string} props.action
 * @param {(name: string) => void} props.onName
 * @param {() => void} [props.onCancel] Hears Escape.
 */
export function NameForm({ label, name, action, onName, onCancel }) {
  const ref = useRef(/** @type {HTMLInputElement | null} */ (null));
  useLifetime(() => ref.current?.focus());
  /** @param {Event} event */
  const onSubmit = (event) => {
    event.preventDefault();
    onName(shortened(ref.current?.value ?? "") || name);
  };
  /** @param {KeyboardEvent} event */
  const onKeyDown = (event) => {
    if (event.key !== "Escape" || event.isComposing || !onCancel) return;
    event.preventDefault();
    onCancel();
  };
  const input = h("input", {
    ref,
    defaultValue: name,
    maxLength: LONGEST_NAME,
    autocomplete: "off",
    autofocus: true,
    onFocus: () => ref.current?.select(),
  });
  return h(
    "form",
    { class: "saved-form", onSubmit, onKeyDown },
    h(Field, { label }, input),
    h("button", { class: "primary" }, action),
  );
}
