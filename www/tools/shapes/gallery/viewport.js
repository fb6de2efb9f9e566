// What the gallery is seen through: a Scroller in the playground, and a Pager in a widget.

/**
 * Lengths are in pixels.
 * @typedef {object} Viewport
 * @property {HTMLElement} element
 * @property {HTMLElement} window The part of `element` that shows the content.
 * @property {(content: HTMLElement, top: number) => void} place Puts `content` at `top`.
 * @property {(rows: number, pitch: number, columns: number) => void} setRows
 * @property {() => { top: number, bottom: number }} range What needs to be drawn.
 * @property {() => number} position
 * @property {(position: number) => void} moveTo
 * @property {(top: number, bottom: number) => void} reveal Moves only if that is not in view.
 * @property {() => number} height
 */

export {};
