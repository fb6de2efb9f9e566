// The whole contract between a widget and its tool.

/** @import { Language } from "./i18n.js" */
/** @import { Driven, Session } from "./session.js" */

/** @typedef {() => Promise<{ open: Open }>} ToolLoader */

/**
 * Opens a document, or throws if it cannot read `source`.
 * @typedef {(source: Source, setting: Setting) => Promise<OpenDocument>} Open
 */

/**
 * Where a tool starts.
 * @typedef {object} Source
 * @property {string} input A link or the element's content. It is empty for the tool's own example.
 * @property {boolean} isContent
 * @property {(more?: Partial<import("../wasm/types.js").Expected>) => Promise<string | undefined>} read
 *   Gives the CODE of `input`, and has the notes on it shown.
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
 * @property {HTMLElement} root What the tool is drawn in, for keys, dialogs and measuring.
 * @property {Language} language
 * @property {boolean} playground
 * @property {boolean} editable
 * @property {boolean} isPage Whether a lesson shows it to a reader. It then fills the height that it
 *   is given, and the lesson has the frame, the actions, and Back and Next.
 * @property {Session<any, any, any>} [history] The lesson, whose steps Undo takes while a page of it is written.
 * @property {boolean} isPart Whether the document is edited as a part of a larger one, which has its
 *   caption, its text and its history. Whoever edits it is its author, and stays with it.
 * @property {{ toggle: () => void, wasToggled: boolean }} trial "Try it yourself", and Reset.
 * @property {import("../ui/notice.js").Notice} notice For what has no input to stand beside.
 * @property {AbortSignal} signal Ends with the mount.
 * @property {(styles: string) => void} adopt
 * @property {() => boolean} isDark
 * @property {(listener: () => void, signal?: AbortSignal) => void} onThemeChange
 * @property {(isPublic: boolean) => void} changed Says that the view has changed, and whether the
 *   element's `link` or `result` may have.
 * @property {(detail: { page?: number }) => void} solved Fires the element's `solved`.
 * @property {(code: string) => unknown} open Goes to another link, of any tool.
 */

/**
 * A mounted tool. The optional parts are for the playground.
 * @typedef {object} Tool
 * @property {Session<any, any, any>} session
 * @property {() => import("../ui/preact.js").Children} draw Is called for each new view. It may use hooks.
 * @property {() => unknown} result
 * @property {Promise<unknown>} [settled] What `ready` also waits for, such as a first count.
 * @property {(direction: 1 | -1) => boolean | Promise<boolean>} [advance] The element's `next()` and
 *   `back()`. It says whether there was a step to take.
 * @property {() => boolean | Promise<boolean>} [play] The element's `play()`.
 * @property {boolean} [showsCaption] Whether it has a place of its own for the caption.
 * @property {() => string} [headline] What is on screen, in a few words.
 * @property {() => Sharing} [share]
 * @property {(code: string) => Promise<boolean>} [take] Is offered what is pasted, and says whether it took it.
 * @property {() => string} [savedCode] What to save, if that is more than the document.
 * @property {(greeting: Greeting, signal: AbortSignal) => void} [welcome] Shows the first screen,
 *   until the signal ends.
 * @property {Steps} [steps] For a lesson's Back and Next.
 * @property {() => string} [onward] The CODE of a page that goes on from what is in view.
 */

/**
 * The steps within a page, such as a game's moves.
 * @typedef {object} Steps
 * @property {(direction: 1 | -1) => boolean} can
 * @property {(direction: 1 | -1) => void} take
 * @property {() => void} toEnd For a reader who comes back from the next page.
 */

/**
 * What the first screen asks of the page.
 * @typedef {object} Greeting
 * @property {() => void} leave Ends the first screen.
 */

/**
 * One sitting of the Share dialog.
 * @typedef {object} Sharing
 * @property {() => Shared} current
 * @property {Choice[]} [choices]
 * @property {string} [remark] How what is shared differs from what is on screen.
 */

/**
 * @typedef {object} Choice
 * @property {string} label
 * @property {boolean} checked
 * @property {(checked: boolean) => void} set
 * @property {boolean} [isEdit] Whether it changes the document itself, and not just this sitting.
 */

/**
 * @typedef {object} Shared
 * @property {string} code
 * @property {string} headline The answer in a few words, for pictures and titles.
 * @property {() => Promise<{ headline?: string, alt?: string, goals?: string[] }>} [pictureWords] What its picture
 *   says in the reader's language, if that is not just the headline.
 * @property {boolean} [isAnimated] Whether a moving picture says more than a still one.
 */

export {};
