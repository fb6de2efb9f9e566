// What the playground keeps unasked in the browser's storage, which may be blocked, full or damaged.

/** It fires `change` after each write. */
class QuietStorage extends EventTarget {
  /** The keys whose latest value found no room. @type {Set<string>} */
  #refused = new Set();

  get isFull() {
    return this.#refused.size > 0;
  }

  /**
   * @param {string} key
   * @returns {unknown}
   */
  read(key) {
    try {
      return JSON.parse(localStorage.getItem(key) ?? "");
    } catch {
      return undefined;
    }
  }

  /**
   * Says whether it worked. Where there is no room, the earlier value stays.
   * @param {string} key
   * @param {unknown} value With none, the key is removed.
   */
  write(key, value) {
    try {
      if (value === undefined) localStorage.removeItem(key);
      else localStorage.setItem(key, JSON.stringify(value));
      this.#refused.delete(key);
      return true;
    } catch (error) {
      if (isLackOfRoom(error)) this.#refused.add(key);
      return false;
    } finally {
      this.dispatchEvent(new Event("change"));
    }
  }
}

export const storage = new QuietStorage();

/** @param {unknown} error */
export function isLackOfRoom(error) {
  return error instanceof DOMException && error.name === "QuotaExceededError";
}

let hasAskedToPersist = false;

/** A browser that runs short of room may otherwise clear the storage. Firefox asks the reader. */
export function askToPersist() {
  if (!hasAskedToPersist) navigator.storage?.persist?.().catch(() => {});
  hasAskedToPersist = true;
}
