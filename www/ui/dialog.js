// A modal dialog, which exists only while it is open.

import { closeOnBack } from "./back.js";
import { IconButton } from "./controls.js";
import { adopt, css } from "./dom.js";
import { formStyles } from "./forms.js";
import { CLOSE } from "./icons.js";
import { Fragment, h, render } from "./preact.js";
import { commonWords } from "./strings.js";

const styles = css`
  dialog {
    --dialog-width: 560px;
    /* Held by its top, it can grow without moving what is under the pointer. */
    --above: clamp(8px, 50dvh - 370px, 120px);
    width: min(var(--dialog-width), 100vw - 16px);
    max-width: none;
    max-height: calc(100dvh - var(--above) - 8px);
    margin-top: var(--above);
    padding: 0;
    border: 1px solid var(--line);
    border-radius: 16px;
    background: var(--card);
    color: inherit;
    box-shadow: 0 16px 60px #0005;
    overscroll-behavior: contain;
  }
  dialog::backdrop {
    background: #10121e99;
  }
  .dialog-title {
    display: flex;
    align-items: center;
    justify-content: space-between;
    padding: 10px 10px 6px 20px;
  }
  .dialog-title h2 {
    font-size: 19px;
  }
  .dialog-title button {
    border-color: transparent;
  }
  .dialog-body {
    padding: 4px 20px 20px;
  }
  /* At the end a notice moves nothing, and sticking keeps it in view. */
  .dialog-body > .notice:not(:empty),
  .dialog-body > [role="group"] > .notice:not(:empty) {
    order: 1;
    position: sticky;
    bottom: 8px;
  }
`;

/**
 * The widget's Host or the playground's Page.
 * @typedef {object} Place
 * @property {HTMLElement} root
 * @property {import("../runtime/i18n.js").Language} language
 * @property {AbortSignal} [signal] Its end closes the dialog.
 */

/**
 * @typedef {object} Dialog
 * @property {() => void} close
 * @property {AbortSignal} signal Ends with the dialog.
 */

/**
 * A dialog is a tree of its own, so its components follow a session or the page for themselves.
 * @param {Place} place
 * @param {{ title: string, class?: string, holdsWork?: boolean }} look One that holds work is not
 *   closed by a press beside it, nor is any in whose box a text has been typed.
 * @param {(dialog: Dialog) => import("./preact.js").Children} content Is called once.
 * @returns {Dialog}
 */
export function openDialog({ root, language, signal }, look, content) {
  const { title, class: kind = "" } = look;
  const scope = /** @type {Document | ShadowRoot} */ (root.getRootNode());
  adopt(scope, formStyles);
  adopt(scope, styles);
  const element = document.createElement("dialog");
  element.className = kind;
  element.setAttribute("aria-label", title);
  const lifetime = new AbortController();
  const dialog = { close: () => element.close(), signal: lifetime.signal };

  element.addEventListener("close", () => {
    lifetime.abort();
    render(null, element);
    element.remove();
  });
  signal?.addEventListener("abort", () => element.close(), { signal: lifetime.signal });
  closeOnBack(dialog.close, dialog.signal);
  let { holdsWork } = look;
  element.addEventListener("input", ({ target }) => {
    holdsWork ||= target instanceof HTMLTextAreaElement;
  });
  element.addEventListener("pointerdown", (event) => {
    const box = element.getBoundingClientRect();
    const isBeside = event.clientX < box.left || event.clientX > box.right;
    const isOutside = isBeside || event.clientY < box.top || event.clientY > box.bottom;
    if (event.target === element && isOutside && !holdsWork) element.close();
  });
  // The tool's shortcuts are not for the dialog.
  element.addEventListener("keydown", (event) => event.stopPropagation());
  // One that is slow to load may have been asked for twice.
  for (const other of root.querySelectorAll("dialog")) {
    if (other.getAttribute("aria-label") === title) other.close();
  }
  root.append(element);
  const close = { icon: CLOSE, label: commonWords(language)("close"), onClick: dialog.close };
  const heading = h("div", { class: "dialog-title" }, h("h2", {}, title), h(IconButton, close));
  const body = h("div", { class: "dialog-body stack" }, content(dialog));
  render(h(Fragment, {}, heading, body), element);
  element.showModal();
  // It may also arrive after its tool has been left, and would then lock the page unseen.
  if (element.getClientRects().length === 0) element.close();
  return dialog;
}
