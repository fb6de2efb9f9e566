// Keeps the address equal to what is on screen.

import { rememberVisit } from "./last-visit.js";

// Safari throws after a hundred updates in thirty seconds. This many can be made at once, and each
// gap earns one back.
const BURST = 20;
const GAP_MILLISECONDS = 400;
/** What waits to be written as the page is left, and what a field holds that is still being typed in. */
const LAST_WRITES = 2;

/**
 * The address bar shows only `address`, which is safe to send. The whole document and the reader's
 * place in it stay with this tab's history.
 * @typedef {import("../runtime/widget.js").Visit & {
 *   caption?: string,
 *   address?: string,
 *   isVisit?: boolean,
 *   hasLesson?: boolean,
 * }} Entry
 */

/** @type {Entry | undefined} */
let unwritten;
/** @type {ReturnType<typeof setInterval> | undefined} */
let refill;
let allowance = BURST;
/** @type {string | undefined} */
let bareCode;
/** A reload that has begun loses the entry if the address changes, so then only the entry does. */
let isLeaving = false;
/** Names the current entry of the browser's history. */
let id = idOfEntry();
/** Whether Back or Forward has just left the entry that is being recorded. */
let hasMoved = false;
/** By `id`, what could not be written before its entry was left. @type {Map<number, Entry>} */
const owed = new Map();

/**
 * The first screen keeps the bare address until it is edited, so that sending it shows that screen.
 * @param {string | undefined} code
 */
export function keepBare(code) {
  bareCode = code;
}

export function wasKeptBare() {
  return history.state?.address === "";
}

/** @returns {Entry} */
export function readAddress() {
  const code = location.hash.slice(1);
  return history.state?.address === code ? history.state : { code };
}

/**
 * Records an edit: at once, unless edits have been coming fast for some time.
 * @param {Entry} entry
 */
export function replaceAddress(entry) {
  remember(entry);
  // Most changes of view, such as a search's progress, leave the entry as it is.
  unwritten =
    JSON.stringify({ ...entry, id }) === JSON.stringify(history.state) ? undefined : entry;
  if (allowance > 0) flush();
}

/**
 * Records a move to another document, so that Back returns to the one before.
 * @param {Entry} entry
 */
export function pushAddress(entry) {
  remember(entry);
  flush();
  if (entry.code !== readAddress().code) write("pushState", entry);
}

/**
 * @param {(entry: Entry) => void} listener Hears Back, Forward and a link typed over the address.
 * @param {() => void} catchUp Records any edit that has been put off.
 */
export function onAddressChange(listener, catchUp) {
  const writeAll = () => {
    catchUp();
    flush();
  };
  addEventListener("popstate", () => {
    hasMoved = true;
    catchUp();
    hasMoved = false;
    if (unwritten) owed.set(id, unwritten);
    unwritten = undefined;
    id = idOfEntry();
    listener(owed.get(id) ?? readAddress());
    owed.delete(id);
  });
  // The reader may be on their way to the address bar, and a phone may end a hidden page unannounced.
  for (const type of ["blur", "visibilitychange", "pagehide"]) addEventListener(type, writeAll);
  addEventListener("beforeunload", () => {
    isLeaving = true;
    allowance = Math.max(allowance, LAST_WRITES);
    writeAll();
  });
  // The page has stayed, or has been come back to.
  for (const type of ["pointerdown", "keydown", "pageshow"]) {
    addEventListener(type, () => (isLeaving = false), { capture: true });
  }
}

/** @returns {number} */
function idOfEntry() {
  return history.state?.id ?? Math.random();
}

/** @param {Entry} entry */
function remember(entry) {
  if (entry.code !== bareCode) rememberVisit(entry);
}

function flush() {
  if (!unwritten) return;
  if (write("replaceState", unwritten)) unwritten = undefined;
  allowance -= 1;
  refill ??= setInterval(earnOneBack, GAP_MILLISECONDS);
}

function earnOneBack() {
  allowance += 1;
  flush();
  if (allowance < BURST) return;
  clearInterval(refill);
  refill = undefined;
}

/**
 * @param {"pushState" | "replaceState"} method
 * @param {Entry} entry
 */
function write(method, entry) {
  if (hasMoved) return false;
  const wanted = entry.code === bareCode ? "" : entry.address;
  const address = isLeaving ? location.hash.slice(1) : wanted;
  const url = address ? `#${address}` : location.pathname + location.search;
  const state = { ...entry, address, id: method === "pushState" ? Math.random() : id };
  try {
    history[method](state, "", url);
    id = state.id;
    return true;
  } catch {
    return false;
  }
}
