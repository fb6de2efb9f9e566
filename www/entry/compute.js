// The work behind `link()` and `render()`.

import { checkType } from "../runtime/arguments.js";
import { checkArgument, loaded, toError } from "../runtime/errors.js";
import { loadModule } from "../runtime/modules.js";
import { logNote } from "../runtime/read.js";

const TOOL_OF_GRID = /** @type {const} */ ({ board: "chain", shape: "shapes", tiling: "tiling" });
const LINK_TARGETS = ["source", "ishikawa", "pon2", "nexus", "puyop"];

/** @type {typeof import("./api.js").link} */
export async function link(input, { to, base, ...grid } = {}) {
  checkArgument("to", to, to === undefined || LINK_TARGETS.includes(to));
  checkArgument("base", base, base === undefined || (typeof base === "string" && !to));
  const { formats, code } = await read(input, grid);
  // This also refuses a CODE that would not open.
  const source = formats.writeSource(code);
  grid.onProgress?.(1);
  if (to === "source") return source.trimEnd();
  if (!to) return base === undefined ? code : `${base.split("#")[0]}#${code}`;
  const { url, losses } = formats.exportLink(code, to);
  losses.forEach(logNote);
  return url;
}

/** @type {typeof import("./api.js").render} */
export async function render(input, options = {}) {
  const { format = "svg", theme = "light", crop = false, caption, ...grid } = options;
  checkArgument("format", format, ["svg", "png", "gif"].includes(format));
  checkArgument("theme", theme, ["light", "dark"].includes(theme));
  checkType("boolean", { crop });
  checkArgument("caption", caption, typeof (caption ?? "") === "string");
  if (format !== "svg" && !globalThis.document) {
    const message = "PNG and GIF need a browser's page. Ask for SVG, or use the popomino command.";
    throw toError({ code: "bad-argument", facts: { name: "format", value: format }, message });
  }
  const [{ formats, code }, { pictureFile }] = await Promise.all([
    read(input, grid),
    loaded(import("../ui/picture/file.js")),
  ]);
  const framed = crop ? formats.cropped(code) : code;
  const shown = typeof caption === "string" ? formats.withCaption(framed, caption) : framed;
  const { signal = new AbortController().signal, onProgress = () => {} } = grid;
  const dark = theme === "dark";
  const { blob } = await pictureFile(shown, format, { language: "en", dark, signal, onProgress });
  if (format !== "gif") onProgress(1);
  return blob;
}

/**
 * The one document in `input`, of whichever tool.
 * @param {string} input
 * @param {import("./api.js").GridOptions} options
 */
async function read(input, { as = "board", digits, cells, signal }) {
  checkArgument("input", input, typeof input === "string");
  checkArgument("as", as, Object.hasOwn(TOOL_OF_GRID, as));
  checkArgument("digits", digits, typeof (digits ?? "") === "string");
  const isSign = typeof cells === "string" && Array.from(cells).length === 1;
  checkArgument("cells", cells, cells === undefined || isSign);
  // A board has no sign for its cells.
  const tool = as === "board" && isSign ? "tiling" : TOOL_OF_GRID[as];
  const formats = await loadModule("formats");
  signal?.throwIfAborted();
  const { code, notes } = formats.readAny(input, { tool, digits, cells });
  notes.forEach(logNote);
  return { formats, code };
}
