// What a writer pastes elsewhere. A caption is text in every one of them.

import { PUBLIC_SITE } from "../../runtime/addresses.js";

/**
 * What is being shared.
 * @typedef {import("../../runtime/tool.js").Shared & {
 *   toolName: import("../../tools/table.js").ToolName,
 *   caption: string,
 *   theme: "auto" | "light" | "dark",
 * }} Subject
 */

/** Wider, a widget would be much shorter than on a phone, and leave its frame half empty. */
export const FRAME_WIDTH = 480;

/** In a window this wide, a post's column has room for the whole frame. */
const WIDE_WINDOW = 800;

/**
 * What a frame needs at its full width, and the most that it needs at any.
 * @typedef {{ wide: number, tallest: number }} Heights
 */

const PRIVATE_HOST =
  /^$|(^|\.)(localhost|local)$|^\[::1\]$|^(0|10|127|192\.168|172\.(1[6-9]|2\d|3[01]))(\.\d+)+$/;

/** Whether the snippets point at an address that readers cannot reach. */
export function isPrivate() {
  return PRIVATE_HOST.test(new URL(PUBLIC_SITE).hostname);
}

/** What a site's Content Security Policy must allow, for each form. */
export const POLICIES = {
  iframe: `frame-src ${PUBLIC_SITE}`,
  script: [
    `script-src ${PUBLIC_SITE} 'wasm-unsafe-eval'`,
    `connect-src ${PUBLIC_SITE}`,
    `worker-src ${PUBLIC_SITE} blob:`,
  ].join(";\n"),
};

/** @param {Subject} subject */
export function link({ code }) {
  return `${PUBLIC_SITE}index.html#${code}`;
}

/** The headline and the caption, on one line. @param {Subject} subject */
export function title({ headline, caption }) {
  return oneLine([headline, caption.trim()].filter(Boolean).join(": "));
}

/**
 * A strict policy or a blog's filter drops the style, so the other attributes alone fit a phone.
 * @param {Subject} subject
 * @param {Heights} heights
 */
export function iframe(subject, heights) {
  const query = subject.theme === "auto" ? "" : `?theme=${subject.theme}`;
  const source = `${PUBLIC_SITE}embed.html${query}#${subject.code}`;
  const attributes = [
    `src="${escapeHtml(source)}"`,
    `title="${escapeHtml(title(subject))}"`,
    `width="100%" height="${heights.tallest}" frameborder="0"`,
    `style="${frameStyle(heights)}"`,
    `loading="lazy" allow="clipboard-write"`,
  ];
  return `<iframe ${attributes.join(" ")}></iframe>`;
}

/** @param {Heights} heights */
function frameStyle({ wide, tallest }) {
  const rules = [
    "display: block",
    "margin: auto",
    `max-width: ${FRAME_WIDTH}px`,
    "border-radius: 16px",
  ];
  // An attribute cannot hold a media query. The middle term is huge in a narrow window, and negative in a wide one.
  const byWindow = `clamp(${wide}px, (${WIDE_WINDOW}px - 100vw) * 999, ${tallest}px)`;
  if (wide < tallest) rules.push(`max-height: ${byWindow}`);
  return rules.join("; ");
}

/**
 * Markdown leaves HTML alone from a tag that it knows, such as `div`, up to a blank line. The source
 * has none.
 * @param {Subject} subject
 * @param {string} source
 */
export function script(subject, source) {
  const tag = `popomino-${subject.toolName}`;
  const theme = subject.theme === "auto" ? "" : ` theme="${subject.theme}"`;
  // A note's braces stay readable. Only those that start a template's tag are escaped.
  const text = source.replace(/[&<]|\{(?=[{%#])/g, entity);
  return `${scriptTag()}\n<div><${tag}${theme}><pre>\n${text}</pre></${tag}></div>`;
}

/** No line of source starts with a backtick, so the usual fence will do. @param {string} source */
export function fence(source) {
  return `${scriptTag()}\n\n\`\`\`popomino\n${source}\`\`\``;
}

function scriptTag() {
  return `<script type="module" src="${escapeHtml(PUBLIC_SITE)}popomino.js"></script>`;
}

/**
 * @param {Subject} subject
 * @param {string} fileName
 * @param {string} description
 */
export function markdown(subject, fileName, description) {
  const alt = oneLine(description).replace(/[\\`*_~$[\]{}<>&|]/g, "\\$&");
  const target = link(subject).replaceAll("(", "%28").replaceAll(")", "%29");
  return `[![${alt}](${fileName})](${target})`;
}

/** @param {string} text */
function oneLine(text) {
  return text.replace(/[\s\p{Cc}]+/gu, " ");
}

/** Braces too, which the template languages of static blogs would act on. @param {string} text */
function escapeHtml(text) {
  return text.replace(/[&<>"{]/g, entity);
}

/** @param {string} character */
function entity(character) {
  return `&#${character.charCodeAt(0)};`;
}
