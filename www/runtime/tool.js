// The whole contract between a widget and its tool.

/** @import { Language } from "./i18n.js" */
/** @import { Driven, Session } from "./session.js" */

/** @typedef {() => Promise<{ open: Open }>} ToolLoader */

/**
 * Opens a document, or throws if it cannot read `source`.
 * @typedef {(source: import("./input.js").Source, setting: Setting) => Promise<OpenDocument>} Open
 */

/**
 * @typedef {object} Setting
 * @property {boolean} playground Whether to use the full layout, and not a blog's compact one.
 * @property {boolean} editable
 * @property {boolean} isTriedOut Whether it is editable only because the reader has asked.
 * @property {(name: string) => string | null} attribute
 * @property {AbortSignal} signal Ends with the document: stop its work. The editor is freed for you.
 */

/**
 * It lasts until the element gets another link, or its editing tools come or go.
 * @typedef {object} OpenDocument
 * @property {Driven} editor
 * @property {(language: Language) => Promise<(host: Host) => Tool>} prepare Loads the words, and
 *   gives the function that mounts the tool.
 */

/**
 * What a tool is given for one mount. A new language is a new mount.
 * @typedef {object} Host
 * @property {HTMLElement} root Where the tool builds.
 * @property {Language} language
 * @property {boolean} playground
 * @property {boolean} editable
 * @property {HTMLElement} actions Edit, Reset and Open, for an embedded tool to place.
 * @property {import("../ui/notice.js").Notice} notice For what has no input to stand beside.
 * @property {AbortSignal} signal Ends with the mount.
 * @property {(styles: string) => void} adopt
 * @property {() => boolean} isDark
 * @property {(listener: () => void) => void} onThemeChange
 * @property {(isPublic: boolean) => void} changed Says that the view has changed, and whether the
 *   element's `link` or `result` may have.
 * @property {(code: string) => void} open Goes to another link, of any tool.
 */

/**
 * A mounted tool. The optional parts are for the playground.
 * @typedef {object} Tool
 * @property {Session<any, any, any>} session
 * @property {() => unknown} result
 * @property {Promise<unknown>} [settled] What `ready` also waits for, such as a first count.
 * @property {() => string} [headline] What is on screen, in a few words.
 * @property {() => Sharing} [share]
 * @property {() => string} [savedCode] What to save, if that is more than the document.
 */

/**
 * One sitting of the Share dialog.
 * @typedef {object} Sharing
 * @property {() => Shared} current
 * @property {{ label: string, checked: boolean, set: (checked: boolean) => void }} [choice]
 */

/**
 * @typedef {object} Shared
 * @property {string} code
 * @property {string} headline The answer in a few words, for pictures and titles.
 * @property {string} text The document as plain text, if it can be said so.
 * @property {boolean} [isAnimated] Whether a moving picture says more than a still one.
 */

export {};
