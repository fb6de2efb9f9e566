// Keeps the address equal to what is on screen.

/** Safari throws after a hundred updates in thirty seconds. */
const GAP_MILLISECONDS = 350;

/** @typedef {{ code: string, memory: Record<string, unknown> }} Entry */

/** @type {Entry | undefined} */
let unwritten;
/** @type {ReturnType<typeof setTimeout> | undefined} */
let pause;

/** @returns {Entry} */
export function readAddress() {
  const code = location.hash.slice(1);
  return { code, memory: history.state?.code === code ? history.state.memory : {} };
}

/**
 * Records an edit: at once, unless the last one was a moment ago.
 * @param {Entry} entry
 */
export function replaceAddress(entry) {
  unwritten = entry;
  if (!pause) flush();
}

/**
 * Records a move to another document, so that Back returns to the one before.
 * @param {Entry} entry
 */
export function pushAddress(entry) {
  flush();
  if (entry.code !== readAddress().code) write("pushState", entry);
}

/** @param {(entry: Entry) => void} listener Hears Back, Forward and a link typed over the address. */
export function onAddressChange(listener) {
  addEventListener("popstate", () => {
    unwritten = undefined;
    listener(readAddress());
  });
  // The last edit must be in the address before a reload, or before the address is copied.
  addEventListener("beforeunload", flush);
  addEventListener("blur", flush);
}

function flush() {
  clearTimeout(pause);
  pause = undefined;
  if (!unwritten) return;
  if (write("replaceState", unwritten)) unwritten = undefined;
  pause = setTimeout(flush, GAP_MILLISECONDS);
}

/**
 * @param {"pushState" | "replaceState"} method
 * @param {Entry} entry
 */
function write(method, entry) {
  try {
    history[method](entry, "", `#${entry.code}`);
    return true;
  } catch {
    return false;
  }
}
