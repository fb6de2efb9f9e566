// A field for a name, with the button that takes it.

import { h } from "../../ui/dom.js";
import { field } from "../../ui/forms.js";
import * as store from "./store.js";

/**
 * @param {string} label
 * @param {string} name What is offered, and taken if the field is left empty.
 * @param {string} action
 * @param {(name: string) => void} onSubmit
 */
export function nameForm(label, name, action, onSubmit) {
  const input = h("input", { value: name, maxlength: store.LONGEST_NAME, autocomplete: "off" });
  /** @param {SubmitEvent} event */
  const onsubmit = (event) => {
    event.preventDefault();
    onSubmit(store.shortened(input.value) || name);
  };
  const submit = h("button", { class: "primary" }, action);
  return {
    element: h("form", { class: "saved-form", onsubmit }, field(label, input), submit),
    focus() {
      input.focus();
      input.select();
    },
  };
}
