// A field for a lesson's title, or for a page's words.

/** @typedef {import("../../runtime/session.js").Session<any, any, any>} Session */

/**
 * Words that were too long, by the CODE that they are meant for, until they are shortened.
 * @type {Map<string, string>}
 */
const refused = new Map();

/**
 * Keeps each key as it is typed, so that Back or a reload loses none. All that is typed before the
 * field is left is one step of undo. Gives the function that shows the caption.
 * @param {HTMLInputElement | HTMLTextAreaElement} field
 * @param {string} label
 * @param {() => Session | undefined} getSession Gives none while a page is loading.
 */
export function captionField(field, label, getSession) {
  Object.assign(field, { ariaLabel: label, placeholder: label, dir: "auto" });
  /** @type {{ session?: Session, caption: string }} */
  let shown = { caption: "" };
  /** The caption that one Undo would bring back. */
  let beforeTyping = "";
  let isWriting = false;
  /** Where the field's text is in `refused`, if it is. */
  let refusedFor = "";

  /** @param {Session | undefined} session None, once the text has been taken. */
  function holdRefused(session) {
    refused.delete(refusedFor);
    refusedFor = session?.editor.code() ?? "";
    if (refusedFor) refused.set(refusedFor, field.value);
    field.ariaInvalid = refusedFor ? "true" : null;
  }

  function write() {
    const { session, caption } = shown;
    if (!session) return;
    isWriting = true;
    const isFirstKey = caption === beforeTyping;
    const isTaken = session.run(
      isFirstKey ? { caption: field.value } : { amendCaption: field.value },
    );
    isWriting = false;
    holdRefused(isTaken ? undefined : session);
    shown = { session, caption: session.status.caption };
  }

  function show() {
    const session = getSession();
    const caption = session?.status.caption ?? "";
    if (isWriting) return;
    // What is being typed, or was refused, stays while anything else changes.
    if (session === shown.session && caption === shown.caption) {
      if (refusedFor) holdRefused(session);
      return;
    }
    const typedAhead = shown.session ? "" : field.value;
    const held = refused.size > 0 ? refused.get(session?.editor.code()) : undefined;
    shown = { session, caption };
    beforeTyping = caption;
    refusedFor = held ? session?.editor.code() : "";
    field.ariaInvalid = null;
    field.value = (held ?? caption) + typedAhead;
    if (held || typedAhead) write();
  }

  field.addEventListener("input", write);
  field.addEventListener("blur", () => (beforeTyping = shown.caption));
  return show;
}
