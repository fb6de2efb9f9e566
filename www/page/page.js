// The playground: one element for each tool, of which the address says which is in view.

import { widgetOf } from "../runtime/widget.js";
import { isLoadFailure } from "../runtime/errors.js";
import { languageTag } from "../runtime/i18n.js";
import { plainCodeIn, toolFor } from "../runtime/code.js";
import { loadModule } from "../runtime/modules.js";
import { setOwner } from "../runtime/owner.js";
import { FIRST_TOOL } from "../tools/table.js";
import { Notice } from "../ui/notice.js";
import { loadWords } from "../ui/strings.js";
import { onAddressChange, pushAddress, readAddress, replaceAddress } from "./address.js";
import { rememberLanguage } from "./language.js";
import { lastVisit, withReadersPlace } from "./last-visit.js";
import { isDraft, keepDraft } from "./saved/drafts.js";
import { suggestedName } from "./saved/name.js";
import { catalog } from "./strings/index.js";
import { Typing } from "./typing.js";

/** @import { ToolName } from "../tools/table.js" */
/** @import { Language, Translate } from "../runtime/i18n.js" */
/** @typedef {Translate<import("../ui/strings.js").KeyOf<typeof catalog>>} Words */
/** @import { Entry } from "./address.js" */

/**
 * It fires `change` when its tool, language or document changes, though for what is typed only at a
 * pause, and `open` when a link has brought another document.
 */
export class Page extends EventTarget {
  /** Where dialogs go. */
  root = document.body;
  toolName = FIRST_TOOL;
  /** For while there is no tool. */
  ownNotice = new Notice();
  /** The tools that show a document which the person has asked for. @type {Set<ToolName>} */
  linkedTools = new Set();
  /** What an earlier visit left, until another tool or document is opened. @type {string | undefined} */
  resumedCode;

  #main;
  #typing;
  /**
   * Each stays once made, so that a tool's undo steps outlast a visit to another.
   * @type {Map<ToolName, HTMLElement>}
   */
  #elements = new Map();
  /** Counts navigations, so that a slow one cannot finish on top of a later one. */
  #navigations = 0;
  #hasFailedToLoad = false;
  /** Whether there was a lesson before the page was reloaded. */
  #hadLesson = Boolean(readAddress().hasLesson);
  /** @type {boolean | undefined} */
  #wasVisiting = false;
  /**
   * Set while the address holds a link that was refused. That is kept for the reader to mend, until
   * they edit the document that stands in for it.
   * @type {{ standIn: string } | undefined}
   */
  #refused;

  /**
   * @param {HTMLElement} main
   * @param {Language} language
   * @param {Words} t
   */
  constructor(main, language, t) {
    super();
    this.language = language;
    this.t = t;
    this.#main = main;
    this.#typing = new Typing(main, () => this.#catchUp());
    document.documentElement.lang = languageTag(this.language);
  }

  /** @param {() => Promise<void>} arrive Shows something, if the address names nothing. */
  start(arrive) {
    /** @param {Entry} entry */
    const follow = (entry) => this.attempt(() => this.#follow(entry));
    onAddressChange(follow, this.#typing.end);
    if (location.hash) follow(withReadersPlace(readAddress()));
    else this.attempt(arrive);
  }

  /** The tool's own, once there is one, so that the next edit clears what the page has said too. */
  get notice() {
    return this.tool?.session.host.notice ?? this.ownNotice;
  }

  /**
   * Does what the reader has asked for, and tells them if it fails. If code did not load, they can
   * try again.
   * @param {() => Promise<unknown>} action
   */
  async attempt(action, isRetry = false) {
    if (this.#hasFailedToLoad) this.notice.clear();
    this.#hasFailedToLoad = false;
    try {
      await action();
    } catch (error) {
      if (!isLoadFailure(error)) return this.notice.showError(error);
      this.#hasFailedToLoad = true;
      // A browser may remember a failed import, and an old build never returns. The address has the work.
      const isHostThere = ["updated", "unknown"].includes(Object(error).facts.cause);
      if (isRetry && isHostThere) location.reload();
      else this.notice.showError(error, () => this.attempt(action, true));
    }
  }

  /** The tool in view, once there is one. */
  get tool() {
    const element = this.#elements.get(this.toolName);
    return element && widgetOf(element).tool;
  }

  /** What the Lesson tab holds. There is no such tab until a lesson has been opened or started. */
  get lesson() {
    const element = this.#elements.get("lesson");
    if (!element) return this.#hadLesson ? lastVisit("lesson") : undefined;
    const { tool } = widgetOf(element);
    return tool && { caption: /** @type {string} */ (tool.session.status.caption) };
  }

  /** Its document. A long lesson's CODE is slow to write, so `lesson` leaves that out. */
  #lessonVisit() {
    const element = this.#elements.get("lesson");
    return this.lesson && (element ? widgetOf(element).visit : lastVisit("lesson"));
  }

  /** It is kept on the page, where the styles show a wait for a tool's download. */
  get isNavigating() {
    return this.#main.getAttribute("aria-busy") === "true";
  }

  set isNavigating(isNavigating) {
    this.#main.setAttribute("aria-busy", String(isNavigating));
  }

  /**
   * Shows another document, of any tool; Back and Undo return to this one. If `code` is refused, this
   * rejects and nothing changes.
   * @param {string} code
   */
  async open(code) {
    const before = this.#lessonVisit();
    if (!(await this.#push({ code }))) return;
    if (!before || before.code === this.#lessonVisit()?.code || !isDraft(before.code)) return;
    const run = () => this.attempt(() => this.#push(before));
    this.notice.showNotes([this.t("replacedLesson")], { label: this.t("undo"), run });
  }

  /**
   * As `open`, in the place of the current entry of the browser's history. Says whether it is in view.
   * @param {Entry} entry
   */
  replace(entry) {
    return this.#show(entry, () => this.#record());
  }

  /** @param {ToolName} name */
  async switchTo(name) {
    const showAsItIs = () => this.#push({ code: "" }, name);
    const left = this.#elements.has(name) ? undefined : lastVisit(name);
    // What was stored may be damaged, or of a newer release.
    await (left ? this.#push(left).catch(showAsItIs) : showAsItIs());
  }

  /** Says that the document in view is where the person left off. */
  markResumed() {
    this.resumedCode = this.tool?.session.editor.code();
    this.dispatchEvent(new Event("change"));
  }

  /** @param {Language} language */
  async setLanguage(language) {
    this.t = await loadWords(language, catalog);
    this.language = language;
    rememberLanguage(language);
    document.documentElement.lang = languageTag(language);
    for (const element of this.#elements.values()) {
      element.lang = language;
      // A second try leaves the attribute as it is.
      widgetOf(element).rebuild();
    }
    this.dispatchEvent(new Event("change"));
    await widgetOf(this.#elementFor(this.toolName)).mounted;
  }

  /**
   * As `replace`, in a new entry.
   * @param {Entry} entry
   * @param {ToolName} [name]
   */
  #push(entry, name) {
    return this.#show(entry, () => pushAddress(this.#entry()), name);
  }

  /** Unlike a link, what a tool has made is nowhere else, and may be random. @param {string} code */
  async #openMade(code) {
    await this.open(code);
    if (this.toolName === toolFor(code)) keepDraft(suggestedName(this), this.#entry().code);
  }

  /** @param {Entry} entry */
  async #follow(entry) {
    try {
      await this.replace(entry);
    } catch (error) {
      if (!this.tool && !isLoadFailure(error)) await this.#show({ code: "" }).catch(() => {});
      if (this.tool) this.#refused = { standIn: this.#entry().code };
      throw error;
    }
  }

  /**
   * Says whether the entry is now in view, which it is not if another has been asked for since.
   * @param {Entry} entry With no code, the tool shows what it last did, or its example.
   * @param {() => void} [record] Writes the address, before the tool can report a change of its own.
   * @param {ToolName} [name]
   */
  async #show({ code, bookmark, isVisit }, record, name = FIRST_TOOL) {
    this.#typing.end();
    const navigation = ++this.#navigations;
    const isLatest = () => navigation === this.#navigations;
    this.isNavigating = true;
    try {
      if (code) {
        code =
          plainCodeIn(code) ??
          (await loadModule("formats")).readAny(code, { tool: name, entrance: "address" }).code;
        name = toolFor(code);
      }
      if (!isLatest()) return false;
      const widget = widgetOf(this.#elementFor(name));
      const isAnother = code && code !== widget.code;
      if (!widget.tool) widget.openLink(code ? { code, bookmark } : undefined);
      await widget.mounted.catch((error) => widget.tool ?? Promise.reject(error));
      if (!isLatest()) return false;
      // A game that was played in a drill has the same CODE when it is reviewed.
      const hasCrossed = isVisit === !widget.tool?.session.status.isVisiting;
      if (code && (code !== widget.code || hasCrossed)) openIn(widget, { code, bookmark, isVisit });
      if (isAnother) this.linkedTools.add(name);
      this.#bringForward(name);
      if (isAnother) this.dispatchEvent(new Event("open"));
      record?.();
      return true;
    } catch (error) {
      if (isLatest()) throw error;
      return false;
    } finally {
      if (isLatest()) this.isNavigating = false;
    }
  }

  /** @param {ToolName} name */
  #bringForward(name) {
    this.toolName = name;
    this.resumedCode = undefined;
    this.#wasVisiting = this.#entry().isVisit;
    this.#refused = undefined;
    this.ownNotice.clear();
    this.notice.clear();
    for (const [other, element] of this.#elements) {
      // The keyboard goes on from the top of the tool that comes.
      if (other !== name && element === document.activeElement) takeFocus(this.#main);
      element.hidden = other !== name;
    }
    this.dispatchEvent(new Event("change"));
  }

  /** @param {ToolName} name */
  #elementFor(name) {
    const existing = this.#elements.get(name);
    if (existing) return existing;
    const element = document.createElement(`popomino-${name}`);
    element.hidden = true;
    element.lang = this.language;
    element.toggleAttribute("editable");
    setOwner(element, {
      navigate: async (code) => {
        // A slow search must not pull the reader back from the tool that they have gone to.
        if (name === this.toolName) await this.attempt(() => this.#openMade(code));
      },
      changed: () => {
        if (name === this.toolName && !this.#typing.isUnderWay) this.#catchUp();
      },
    });
    this.#elements.set(name, element);
    this.#main.append(element);
    return element;
  }

  #catchUp() {
    if (this.isNavigating) return;
    this.#record();
    this.dispatchEvent(new Event("change"));
  }

  #record() {
    const entry = this.#entry();
    if (this.#refused?.standIn === entry.code) return;
    // Back goes to and from a puzzle that is only visited, as with any other document.
    const hasCrossed = entry.isVisit !== this.#wasVisiting;
    this.#wasVisiting = entry.isVisit;
    if (this.#refused || hasCrossed) pushAddress(entry);
    else replaceAddress(entry);
    this.#refused = undefined;
  }

  /** @returns {Entry} */
  #entry() {
    const { visit, tool } = widgetOf(this.#elementFor(this.toolName));
    const address = tool?.session.editor.address() ?? visit.code;
    const isVisit = Boolean(tool?.session.status.isVisiting);
    const caption = tool?.session.status.caption;
    return { ...visit, caption, address, isVisit, hasLesson: Boolean(this.lesson) };
  }
}

/**
 * Takes a tool's editor to another document, as a step that can be undone.
 * @param {import("../runtime/widget.js").Widget} widget
 * @param {Entry} entry
 */
function openIn({ tool }, { code, bookmark, isVisit }) {
  tool?.session.apply(isVisit ? { visit: code } : { open: code });
  if (!bookmark) return;
  tool?.session.editor.resume(bookmark);
  tool?.session.refresh();
}

/** It can be focused only until it is left, or any press within it would focus it. @param {HTMLElement} element */
function takeFocus(element) {
  element.tabIndex = -1;
  element.addEventListener("blur", () => element.removeAttribute("tabindex"), { once: true });
  element.focus({ preventScroll: true });
}
