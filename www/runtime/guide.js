// What a tool adds to the playground's dialogs. It is the folder `guide` of the tool.

/** @import { ToolName } from "../tools/table.js" */
/** @import { Language } from "./i18n.js" */

/** @typedef {() => Promise<{ guide: (language: Language) => Promise<Guide> }>} GuideLoader */

/**
 * @typedef {object} Guide
 * @property {Example[]} examples
 * @property {[word: string, meaning: string][]} [glossary] For Help.
 * @property {Grid} [grid] For Open, if the tool reads a bare grid.
 * @property {string} [captionName] For Share, if "Caption" is not the word.
 * @property {[id: string, name: string][]} [sites] For Share: those that `exportLink` writes.
 */

/**
 * @typedef {object} Example
 * @property {string} title
 * @property {string} details
 * @property {string | (() => Promise<string>)} text A link, a grid or source text, or what loads it.
 * @property {string} [caption] Is put on the document.
 * @property {ToolName[]} [alsoFor] The other tools that offer it, before their own.
 */

/**
 * @typedef {object} Grid
 * @property {string} name What the tool takes a grid for.
 * @property {string} sample
 * @property {boolean} [goesOnto] Whether a text replaces only its part of the document in view.
 */

/**
 * What a tool's own dialog gets of the playground.
 * @typedef {import("../ui/dialog.js").Place & { open: (code: string) => Promise<void> }} Playground
 */

/** @typedef {(playground: Playground, title: string) => Promise<void>} ShowDialog */

/**
 * Examples whose details are their captions too.
 * @template {string} Name
 * @param {Record<Name, string>} texts
 * @param {(key: NoInfer<Name | `${Name}Caption`>) => string} t
 * @returns {Example[]}
 */
export function captioned(texts, t) {
  return /** @type {Name[]} */ (Object.keys(texts)).map((name) => {
    const caption = t(`${name}Caption`);
    return { title: t(name), details: caption, caption, text: texts[name] };
  });
}

/**
 * @template {string} Name
 * @param {Name[]} names
 * @param {(key: NoInfer<`${Name}Word` | `${Name}Meaning`>) => string} t
 * @returns {[string, string][]}
 */
export function glossaryOf(names, t) {
  return names.map((name) => [t(`${name}Word`), t(`${name}Meaning`)]);
}
