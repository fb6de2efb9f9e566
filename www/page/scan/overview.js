// The whole picture, with a frame over each field that can be moved, resized or drawn anew.

import { ARROWS } from "../../ui/keys.js";
import { h, useRef } from "../../ui/preact.js";
import { Excerpt } from "./excerpt.js";
import { COLUMNS } from "./scanning.js";

/** @import { Box } from "../../tools/chain/scan.js" */
/** @import { Scanning } from "./scanning.js" */
/** @typedef {[number, number]} Place In the picture's pixels. */

/** The canvas's longer side, which is sharp at any size that the styles give it. */
const SIDE = 1200;
/** In CSS pixels. A shorter drag is a tap, and changes nothing. */
const LEAST_DRAG = 4;
/** How far an arrow key goes, in cells. */
const KEY_STEP = 0.5;

/** @param {{ scanning: Scanning, source: OffscreenCanvas, t: import("./dialog.js").Words }} props */
export function Overview({ scanning, source, t }) {
  const { width, height } = source;
  const scale = SIDE / Math.max(width, height);
  const size = { width: Math.ceil(width * scale), height: Math.ceil(height * scale) };
  const frames = scanning.fields.map(({ box }, index) => {
    const [left, top, across, down] = box.map(
      (length, side) => `${(100 * length) / (side % 2 ? height : width)}%`,
    );
    const frame = {
      class: "scan-frame",
      "data-index": index,
      style: { left, top, width: across, height: down },
      tabIndex: 0,
      role: "application",
      "aria-label": t("frame", { number: index + 1 }),
      onKeyDown: (/** @type {KeyboardEvent} */ event) => nudge(event, scanning, index),
    };
    const corners = ["start", "end"].map((corner) => h("i", { "data-corner": corner }));
    return h("div", frame, h("b", {}, index + 1), corners);
  });
  return h(
    "div",
    { class: "scan-overview", style: { "--aspect": width / height }, ...useDrag(scanning, source) },
    h(Excerpt, { source, box: [0, 0, width, height], ...size, label: t("wholePicture") }),
    frames,
  );
}

/**
 * @param {KeyboardEvent} event
 * @param {Scanning} scanning
 * @param {number} index
 */
function nudge(event, scanning, index) {
  const arrow = ARROWS[event.key];
  if (!arrow) return;
  event.preventDefault();
  const [x, y, width, height] = scanning.fields[index].box;
  const [right, down] = arrow.map((sign) => (sign * KEY_STEP * width) / COLUMNS);
  if (event.shiftKey) scanning.frame(index, [x, y, width + right, height + down]);
  else scanning.frame(index, [x + right, y + down, width, height]);
}

/**
 * @param {Scanning} scanning
 * @param {OffscreenCanvas} source
 */
function useDrag(scanning, source) {
  /** @typedef {PointerEvent & { currentTarget: HTMLElement }} Pointer */
  /** @typedef {ReturnType<typeof grip> & { press: PointerEvent, hasMoved?: boolean }} Drag */
  const drag = useRef(/** @type {Drag | undefined} */ (undefined));
  /** @type {(event: Pointer) => Place} */
  const placeOf = ({ clientX, clientY, currentTarget }) => {
    const { x, y, width } = currentTarget.getBoundingClientRect();
    return [((clientX - x) * source.width) / width, ((clientY - y) * source.width) / width];
  };
  return {
    /** @param {Pointer} event */
    onPointerDown(event) {
      if (scanning.isBusy || !event.isPrimary || event.button !== 0) return;
      event.currentTarget.setPointerCapture(event.pointerId);
      const target = /** @type {HTMLElement} */ (event.target);
      drag.current = { ...grip(scanning, target, placeOf(event)), press: event };
    },
    /** @param {Pointer} event */
    onPointerMove(event) {
      if (drag.current?.press.pointerId !== event.pointerId) return;
      const { press, index, boxAt } = drag.current;
      const distance = Math.hypot(event.clientX - press.clientX, event.clientY - press.clientY);
      drag.current.hasMoved ||= distance > LEAST_DRAG;
      if (drag.current.hasMoved) scanning.frame(index, boxAt(placeOf(event)));
    },
    onLostPointerCapture() {
      const field = drag.current && scanning.fields[drag.current.index];
      drag.current = undefined;
      if (field) field.box = field.reading.box;
      scanning.update();
    },
  };
}

/**
 * Which field a press on `target` takes hold of, and where its frame goes with the pointer. Beside
 * the frames it draws a second one, or the nearer of two anew.
 * @param {Scanning} scanning
 * @param {HTMLElement} target
 * @param {Place} start
 * @returns {{ index: number, boxAt: (place: Place) => Box }}
 */
function grip({ fields }, target, [startX, startY]) {
  const held = target.closest(".scan-frame")?.getAttribute("data-index");
  if (!held) {
    const [first, second] = fields.map(({ box }) => Math.abs(box[0] - startX));
    const index = fields.length < 2 ? fields.length : Number(second < first);
    return { index, boxAt: (place) => between([startX, startY], place) };
  }
  const [x, y, width, height] = fields[Number(held)].box;
  /** @type {(place: Place) => Box} */
  const boxAt = ([nowX, nowY]) => {
    const [movedX, movedY] = [x + nowX - startX, y + nowY - startY];
    const { corner } = target.dataset;
    if (corner === "start") return between([movedX, movedY], [x + width, y + height]);
    if (corner === "end") return between([x, y], [movedX + width, movedY + height]);
    return [movedX, movedY, width, height];
  };
  return { index: Number(held), boxAt };
}

/** @type {(corner: Place, opposite: Place) => Box} */
function between([x, y], [toX, toY]) {
  return [Math.min(x, toX), Math.min(y, toY), Math.abs(toX - x), Math.abs(toY - y)];
}
