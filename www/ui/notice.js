// Errors and notes on screen. One that follows from state is an Alert. One that answers a press is
// kept in a Notice until the next.

import { describe, isAbort, loadMessages } from "../runtime/errors.js";
import { Button, IconButton, classes } from "./controls.js";
import { useFollow, useLifetime } from "./hooks.js";
import { CLOSE } from "./icons.js";
import { h, useState } from "./preact.js";
import { commonWords } from "./strings.js";

/** @import { Language } from "../runtime/i18n.js" */
/** @typedef {{ label: string, run: () => unknown }} Offer A button beside a message. */
/**
 * @typedef {object} Said
 * @property {unknown} [error] Is not shown if it only says that work was cancelled.
 * @property {() => unknown} [retry] Adds a button to an error.
 * @property {(import("../runtime/errors.js").Message | string)[]} [notes]
 * @property {Offer} [offer]
 */

/** It fires `change`. */
export class Notice extends EventTarget {
  /** @type {Said} */
  said = {};

  /**
   * @param {unknown} error
   * @param {() => unknown} [retry]
   */
  showError(error, retry) {
    if (!isAbort(error)) this.#say({ error, retry });
  }

  /**
   * @param {NonNullable<Said["notes"]>} notes With none, clears the notice.
   * @param {Offer} [offer]
   */
  showNotes(notes, offer) {
    this.#say({ notes, offer });
  }

  clear() {
    this.#say({});
  }

  /** @param {Said} said */
  #say(said) {
    this.said = said;
    this.dispatchEvent(new Event("change"));
  }
}

/** A notice that lasts as long as the component. */
export function useNotice() {
  return useState(() => new Notice())[0];
}

/** @param {{ notice: Notice, language: Language, class?: string }} props */
export function NoticeBox({ notice, ...props }) {
  useFollow(notice);
  return h(Alert, { ...notice.said, ...props, onClose: () => notice.clear() });
}

/**
 * Takes no room while it has nothing to say. Without `onClose`, it cannot be dismissed.
 * @param {Said & { language: Language, id?: string, class?: string, onClose?: () => void }} props
 */
export function Alert({ error, retry, notes = [], offer, language, id, class: kind, onClose }) {
  const t = commonWords(language);
  const hasError = Boolean(error) && !isAbort(error);
  const lines = useWorded(hasError ? [error] : notes, language);
  const action = hasError && retry ? { label: t("retry"), run: retry } : offer;
  const accept = () => {
    onClose?.();
    action?.run();
  };
  const box = { id, class: classes("notice", kind), "data-kind": hasError ? "error" : "note" };
  if (lines.length === 0) return h("div", { ...box, role: "alert" });
  const paragraphs = lines.map((line) => h("p", {}, line));
  return h(
    "div",
    { ...box, role: "alert" },
    h("div", {}, paragraphs),
    action && h(Button, { onClick: accept }, action.label),
    onClose && h(IconButton, { icon: CLOSE, label: t("close"), onClick: onClose }),
  );
}

/**
 * Errors or notes in the reader's language, or none while their translations are on their way.
 * @param {unknown[]} messages
 * @param {Language} language
 */
export function useWorded(messages, language) {
  const [catalogs, setCatalogs] = useState(/** @type {Record<string, any>} */ ({}));
  const lines = messages.map((message) => describe(message, language, catalogs[language]));
  const isWaiting = lines.includes(undefined);
  useLifetime(async () => {
    if (isWaiting) setCatalogs({ ...catalogs, [language]: await loadMessages(language) });
  }, [isWaiting, language]);
  return isWaiting ? [] : /** @type {string[]} */ (lines);
}
