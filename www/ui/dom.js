// Building DOM without markup, so that text is always text.

/** @typedef {Node | string | false | null | undefined} Child */

/**
 * Makes an element. In `properties`, `onx` adds a listener, `style` sets CSS properties (which a
 * strict CSP allows, unlike the attribute) and the rest are attributes. `false` leaves one out,
 * except for ARIA, where it is a value.
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Record<string, unknown>} [properties]
 * @param {...Child} children
 * @returns {HTMLElementTagNameMap[Tag]}
 */
export function h(tag, properties = {}, ...children) {
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(properties)) {
    if (typeof value === "function") {
      element.addEventListener(name.slice("on".length), /** @type {EventListener} */ (value));
    } else if (name === "style") {
      for (const [property, setting] of Object.entries(value ?? {})) {
        element.style.setProperty(property, setting);
      }
    } else if (typeof value === "boolean" && !name.startsWith("aria-")) {
      element.toggleAttribute(name, value);
    } else if (value !== undefined) {
      element.setAttribute(name, String(value));
    }
  }
  fill(element, ...children);
  return element;
}

/**
 * Replaces the children of `parent`, passing over the empty ones.
 * @param {Element} parent
 * @param {...Child} children
 */
export function fill(parent, ...children) {
  parent.replaceChildren(.../** @type {(Node | string)[]} */ (children.filter(Boolean)));
}

/**
 * As setting `textContent`, but it keeps the text's node, which spares the page most of a layout.
 * @param {Element} element
 * @param {string} text
 */
export function setText(element, text) {
  const { firstChild: words, lastChild } = element;
  if (words instanceof Text && words === lastChild && text) {
    if (words.data !== text) words.data = text;
  } else if (words || text) element.textContent = text;
}

/**
 * Setting an attribute to what it is still has screen readers look again.
 * @param {Element} element
 * @param {string} name
 * @param {number | boolean} value
 */
export function setIfDifferent(element, name, value) {
  if (element.getAttribute(name) !== String(value)) element.setAttribute(name, String(value));
}

/**
 * Makes an SVG element.
 * @param {string} tag
 * @param {Record<string, string | number>} attributes
 * @param {...(Node | string)} children
 */
export function svg(tag, attributes, ...children) {
  const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, String(value));
  element.append(...children);
  return element;
}

/** Marks a template as CSS, for editors and the minifier. */
export const css = String.raw;

/** @type {Map<string, CSSStyleSheet>} */
const sheets = new Map();

/**
 * Applies `styles` to `root`, once. However many widgets use a sheet, it is parsed once.
 * @param {DocumentOrShadowRoot} root
 * @param {string} styles
 */
export function adopt(root, styles) {
  let sheet = sheets.get(styles);
  if (!sheet) {
    sheet = new CSSStyleSheet();
    sheet.replaceSync(styles);
    sheets.set(styles, sheet);
  }
  if (!root.adoptedStyleSheets.includes(sheet)) {
    root.adoptedStyleSheets = [...root.adoptedStyleSheets, sheet];
  }
}

/**
 * Whether `event` comes from a place where keys and pastes are typing.
 * @param {Event} event
 */
export function isTyping(event) {
  const [target] = event.composedPath();
  const fields = "textarea, select, input:not([type=range], [type=checkbox], [type=radio])";
  return target instanceof Element && target.matches(fields);
}

export function prefersReducedMotion() {
  return matchMedia("(prefers-reduced-motion: reduce)").matches;
}

/**
 * Tells `listener` whether `element` is on screen, soon and whenever that changes.
 * @param {Element} element
 * @param {AbortSignal} signal
 * @param {(isInView: boolean) => void} listener
 * @param {IntersectionObserverInit} [options]
 */
export function watchInView(element, signal, listener, options) {
  const observer = new IntersectionObserver(
    (entries) => listener(entries[entries.length - 1].isIntersecting),
    options,
  );
  observer.observe(element);
  signal.addEventListener("abort", () => observer.disconnect());
}
