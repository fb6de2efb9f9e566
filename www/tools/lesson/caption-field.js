// A field for a lesson's title, or for a page's words.

/** @typedef {import("../../runtime/session.js").Session<any, any, any>} Session */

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

  function write() {
    const { session, caption } = shown;
    if (!session) return;
    isWriting = true;
    session.run(
      caption === beforeTyping ? { caption: field.value } : { amendCaption: field.value },
    );
    isWriting = false;
    shown = { session, caption: session.status.caption };
  }

  function show() {
    const session = getSession();
    const caption = session?.status.caption ?? "";
    // What is being typed, or was refused, stays while anything else changes.
    if (isWriting || (session === shown.session && caption === shown.caption)) return;
    const typedAhead = shown.session ? "" : field.value;
    shown = { session, caption };
    beforeTyping = caption;
    field.value = caption + typedAhead;
    if (typedAhead) write();
  }

  field.addEventListener("input", write);
  field.addEventListener("blur", () => (beforeTyping = shown.caption));
  return show;
}
