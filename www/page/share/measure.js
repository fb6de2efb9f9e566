// How tall an iframe must be. It cannot grow with its widget, as a script's element does.

import { widgetOf } from "../../runtime/widget.js";
import { commonWords } from "../../ui/strings.js";
import { FRAME_WIDTH } from "./snippets.js";

/** The frame on a desktop, and the text columns of a blog on phones from large to small. */
const WIDTHS = [FRAME_WIDTH, 410, 380, 350, 320, 304, 288];
/** An answer takes room, and is worth waiting this long for. */
const PATIENCE_MILLISECONDS = 1500;
/** A tool hears of its new size after one frame, and may lay itself out again in the next. */
const LAYOUT_FRAMES = 4;
/** A reader's fonts may take more room. */
const SLACK = 8;
/** Room for "Try it yourself" is left if it makes the frame no more than this much taller. */
const MOST_GROWTH = 1.3;

/** @import { Heights } from "./snippets.js" */

/**
 * The heights to give the frame, and the most that it needs once a reader tries the widget out.
 * @param {import("../page.js").Page} page
 * @param {import("./snippets.js").Subject} subject
 * @param {AbortSignal} signal
 */
export async function measure(page, subject, signal) {
  // A reader gets their own language, and English takes the most room.
  const languages = new Set([page.language, /** @type {const} */ ("en")]);
  const elements = Array.from(languages, (language) => elementFor(subject, language));
  const room = Object.assign(document.createElement("div"), {
    className: "measuring",
    inert: true,
  });
  room.append(...elements);
  const remove = () => room.remove();
  signal.addEventListener("abort", remove);
  page.root.append(room);
  try {
    const opening = await heightsOf(elements, room);
    elements.forEach(tryOut);
    const tried = await heightsOf(elements, room);
    signal.throwIfAborted();
    const roomy = {
      wide: Math.max(opening.wide, tried.wide),
      tallest: Math.max(opening.tallest, tried.tallest),
    };
    const heights = roomy.tallest <= opening.tallest * MOST_GROWTH ? roomy : opening;
    return { heights, triedOut: roomy.tallest };
  } finally {
    remove();
  }
}

/**
 * @param {import("./snippets.js").Subject} subject
 * @param {string} language
 */
function elementFor({ toolName, code, theme }, language) {
  const element = document.createElement(`popomino-${toolName}`);
  element.lang = language;
  element.setAttribute("theme", theme);
  element.setAttribute("link", code);
  return element;
}

/** What can be played at once has no such button. @param {HTMLElement} element */
function tryOut(element) {
  const label = commonWords(widgetOf(element).language)("edit");
  const buttons = Array.from(element.shadowRoot?.querySelectorAll("button") ?? []);
  buttons.find((button) => button.textContent === label && !button.hidden)?.click();
}

/**
 * @param {HTMLElement[]} elements
 * @param {HTMLElement} room
 * @returns {Promise<Heights>}
 */
async function heightsOf(elements, room) {
  const widgets = elements.map(widgetOf);
  await Promise.all(widgets.map(({ mounted }) => mounted));
  const patience = new Promise((resolve) => setTimeout(resolve, PATIENCE_MILLISECONDS));
  await Promise.race([Promise.all(widgets.map(({ ready }) => ready)), patience]);
  const heights = [];
  for (const width of WIDTHS) {
    room.style.width = `${width}px`;
    for (let frames = LAYOUT_FRAMES; frames > 0; frames--) await new Promise(requestAnimationFrame);
    heights.push(Math.max(...elements.map((element) => element.offsetHeight)) + SLACK);
  }
  return { wide: heights[0], tallest: Math.max(...heights) };
}
