// Saved links, in the browser's storage. Each has a key of its own, so that no tab ever writes
// over what another has saved.

import { askToPersist } from "../../runtime/storage.js";

const PREFIX = "popomino.saved.";
export const LONGEST_NAME = 100;

/** @typedef {{ name: string, code: string, savedAt: string }} Item `savedAt` is ISO 8601. */
/** @typedef {Item & { id: string }} Saved */

/**
 * Everything saved, the newest first. Like all here, it throws where storage is blocked.
 * @returns {Saved[]}
 */
export function list() {
  const keys = Object.keys(localStorage).filter((key) => key.startsWith(PREFIX));
  const saved = keys.flatMap((key) => get(key.slice(PREFIX.length)) ?? []);
  return saved.sort((a, b) => Date.parse(b.savedAt) - Date.parse(a.savedAt));
}

/** @param {Item} item */
export function add(item) {
  const id = crypto.getRandomValues(new Uint32Array(2)).join("-");
  put({ ...item, id });
  askToPersist();
}

/** @param {Saved} saved */
export function put({ id, name, code, savedAt }) {
  localStorage.setItem(PREFIX + id, JSON.stringify({ name, code, savedAt }));
}

/** @param {string} id */
export function remove(id) {
  localStorage.removeItem(PREFIX + id);
}

/**
 * @param {() => void} listener Hears what other tabs save, rename and delete.
 * @param {AbortSignal} signal
 */
export function watch(listener, signal) {
  /** @param {StorageEvent} event */
  const onStorage = ({ key }) => (key === null || key.startsWith(PREFIX)) && listener();
  addEventListener("storage", onStorage, { signal });
}

/**
 * The item in `value`, which comes from storage or a file and so may be anything.
 * @param {unknown} value
 * @returns {Item | undefined}
 */
export function toItem(value) {
  const { name, code, savedAt } = Object(value);
  if (typeof name !== "string" || typeof code !== "string") return undefined;
  const time = typeof savedAt === "string" ? Date.parse(savedAt) : 0;
  return { name: shortened(name), code, savedAt: new Date(time || 0).toISOString() };
}

/** @param {string} name */
export function shortened(name) {
  return [...name.trim().replace(/\s+/g, " ")].slice(0, LONGEST_NAME).join("");
}

/**
 * @param {string} id
 * @returns {Saved | undefined}
 */
function get(id) {
  try {
    const item = toItem(JSON.parse(localStorage.getItem(PREFIX + id) ?? ""));
    return item && { ...item, id };
  } catch {
    // One damaged entry must not hide the rest.
    return undefined;
  }
}
