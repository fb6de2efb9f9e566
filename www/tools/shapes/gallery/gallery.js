// The grid of shapes. Only the rows near the screen exist.

import { fill, h } from "../../../ui/dom.js";
import { cardGrid, fittedCardGrid } from "./card-grid.js";
import { listKey } from "../listing.js";
import { makeTile, showTile } from "./tile.js";
import { title } from "../words.js";

/** @import { Session } from "../types.js" */
/** @import { Viewport } from "./viewport.js" */

/** A card that is narrower than this gets smaller labels. */
const SMALL_CARD_WIDTH = 56;
/** A phone shows such a list whole, and not in a window of its own. */
const LONGEST_SHORT_LIST = 24;

export class Gallery {
  /** Hears that a pointer has put a shape in the inspector. */
  onInspect = () => {};

  #grid = h("div", { class: "cards unmeasured" });
  /** The cards that exist, by number. @type {Map<number, HTMLElement>} */
  #tiles = new Map();
  #session;
  #listing;
  /** @type {Viewport} */
  #viewport;
  #columns = 1;
  /** The width of a column with its gap. */
  #across = 0;
  /** The height of a row with its gap, or 0 until the gallery has a size. */
  #pitch = 0;
  /** The row that cards are placed from. It seldom changes, so scrolling moves no card. */
  #anchor = 0;
  /** The card that the keyboard is on. */
  #active = 0;
  /** Whether the active card has yet to be brought into view. */
  #isRevealDue = false;
  /** What the cards were made from. */
  #shown = { list: "", look: "", selected: /** @type {number | undefined} */ (undefined) };

  /**
   * @param {Session} session
   * @param {new (content: HTMLElement, onMove: () => void, session: Session) => Viewport} Viewer
   */
  constructor(session, Viewer) {
    const { host } = session;
    this.#session = session;
    this.#listing = session.work.listing;
    this.#viewport = new Viewer(this.#grid, () => this.#draw(), session);
    this.element = this.#viewport.element;
    const { window } = this.#viewport;
    /** The part of `element` that takes the focus. */
    this.window = window;
    window.setAttribute("role", host.editable ? "listbox" : "list");
    if (host.editable) {
      window.tabIndex = 0;
      window.addEventListener("keydown", (event) => this.#onKey(event));
    }
    const resizes = new ResizeObserver(() => requestAnimationFrame(() => this.#layOut()));
    resizes.observe(this.element);
    host.signal.addEventListener("abort", () => resizes.disconnect());
    session.watch(() => this.#update());
  }

  /**
   * Brings a shape into view and into the inspector.
   * @param {number} number Counted from 0.
   */
  goTo(number) {
    this.#activate(number);
    const [card] = this.#listing.cards(number, number + 1);
    this.#session.run({ edit: { draw: card.rows } });
  }

  /**
   * Puts the keyboard on a card, which the next layout brings into view.
   * @param {number} number
   */
  #activate(number) {
    this.#active = number;
    this.#isRevealDue = true;
  }

  #update() {
    const { view, status } = this.#session;
    const { selected } = this.#listing;
    const list = listKey(this.#session);
    const look = JSON.stringify([view.plain, view.picked.map(({ rows }) => rows)]);
    const isNewList = list !== this.#shown.list;
    if (isNewList || look !== this.#shown.look) this.#tiles.clear();
    if (isNewList) {
      this.#active = 0;
      this.#viewport.moveTo(0);
    }
    if (selected !== undefined && (isNewList || selected !== this.#shown.selected)) {
      this.#activate(selected);
    }
    this.#shown = { list, look, selected };
    const { window } = this.#viewport;
    window.classList.toggle("short", this.#listing.count <= LONGEST_SHORT_LIST);
    window.setAttribute("aria-label", title(this.#session));
    if (this.#session.host.editable) {
      window.setAttribute("aria-multiselectable", String(status.mode === "pick"));
    }
    this.#layOut();
  }

  #layOut() {
    const { host } = this.#session;
    const { count } = this.#listing;
    const width = this.#grid.clientWidth;
    if (width === 0 || host.signal.aborted) return;
    const firstInView = this.#pitch && (this.#viewport.position() / this.#pitch) * this.#columns;
    const { columns, across, pitch, gap } = host.isPage
      ? fittedCardGrid(width, this.element.clientHeight, count)
      : cardGrid(width, count, host.playground);
    const isReshaped =
      columns !== this.#columns || across !== this.#across || pitch !== this.#pitch;
    this.#columns = columns;
    this.#across = across;
    this.#pitch = pitch;
    this.#grid.classList.remove("unmeasured");
    this.#grid.classList.toggle("small-cards", across - gap < SMALL_CARD_WIDTH);
    this.#grid.style.setProperty("--card-width", `${across - gap}px`);
    this.#grid.style.setProperty("--card-height", `${pitch - gap}px`);
    this.#viewport.setRows(Math.ceil(count / columns), pitch, columns);
    if (isReshaped) {
      this.#tiles.clear();
      this.#viewport.moveTo((firstInView / columns) * pitch);
    }
    if (this.#isRevealDue) {
      const top = Math.floor(this.#active / columns) * pitch;
      this.#viewport.reveal(top, top + pitch);
      this.#isRevealDue = false;
    }
    this.#draw();
    for (const [number, tile] of this.#tiles) showTile(this.#session, number, tile, this.#active);
  }

  #draw() {
    const { host } = this.#session;
    const { count } = this.#listing;
    if (this.#pitch === 0 || host.signal.aborted) return;
    const { top, bottom } = this.#viewport.range();
    const firstRow = Math.max(0, Math.floor(top / this.#pitch));
    const end = Math.min(count, Math.ceil(bottom / this.#pitch) * this.#columns);
    this.#keepOnly(Math.min(firstRow * this.#columns, end), end);
    this.#viewport.place(this.#grid, this.#anchor * this.#pitch);
    const { window } = this.#viewport;
    const active = host.editable && this.#tiles.get(this.#active);
    if (active) window.setAttribute("aria-activedescendant", active.id);
    else window.removeAttribute("aria-activedescendant");
  }

  /**
   * Makes the cards from `start` up to `end` the only ones. Those that stay are left alone.
   * @param {number} start
   * @param {number} end
   */
  #keepOnly(start, end) {
    for (const [number, tile] of this.#tiles) {
      if (number >= start && number < end) continue;
      tile.remove();
      this.#tiles.delete(number);
    }
    if (this.#tiles.size === 0) {
      this.#anchor = Math.floor(start / this.#columns);
      return fill(this.#grid, ...this.#make(start, end));
    }
    const first = Math.min(...this.#tiles.keys());
    const after = first + this.#tiles.size;
    this.#grid.prepend(...this.#make(start, first));
    this.#grid.append(...this.#make(after, end));
  }

  /**
   * @param {number} start
   * @param {number} end
   */
  #make(start, end) {
    return this.#listing.cards(start, end).map((card, offset) => {
      const number = start + offset;
      const tile = makeTile(this.#session, number, card);
      showTile(this.#session, number, tile, this.#active);
      tile.style.left = `${(number % this.#columns) * this.#across}px`;
      tile.style.top = `${(Math.floor(number / this.#columns) - this.#anchor) * this.#pitch}px`;
      if (this.#session.host.editable) tile.onclick = () => this.#press(number);
      this.#tiles.set(number, tile);
      return tile;
    });
  }

  /** @param {number} number */
  #press(number) {
    this.#choose(number);
    if (this.#session.status.mode !== "pick") this.onInspect();
  }

  /** @param {number} number */
  #choose(number) {
    this.#activate(number);
    this.#session.run({ edit: { choose: this.#listing.cards(number, number + 1)[0].rows } });
  }

  /** @param {KeyboardEvent} event */
  #onKey(event) {
    const { count } = this.#listing;
    if (count === 0 || event.ctrlKey || event.metaKey || event.altKey) return;
    const screen = Math.max(1, Math.floor(this.#viewport.height() / this.#pitch)) * this.#columns;
    /** @type {Record<string, number | undefined>} */
    const steps = {
      ArrowLeft: -1,
      ArrowRight: 1,
      ArrowUp: -this.#columns,
      ArrowDown: this.#columns,
      PageUp: -screen,
      PageDown: screen,
      Home: -count,
      End: count,
    };
    const step = steps[event.key];
    if (step === undefined && event.key !== "Enter" && event.key !== " ") return;
    event.preventDefault();
    this.#activate(Math.max(0, Math.min(this.#active + (step ?? 0), count - 1)));
    if (step === undefined) this.#choose(this.#active);
    else this.#layOut();
  }
}
