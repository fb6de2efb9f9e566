// Which built files it takes to start each tool, as the bundler has found them.

import { join } from "node:path";
import { MODULES } from "../../www/generated/modules.js";
import { LANGUAGES } from "../../www/runtime/i18n.js";
import { FIRST_TOOL, TOOLS, TOOL_NAMES } from "../../www/tools/table.js";
import { WWW } from "./places.js";

/** The source of `popomino:files`, which www/entry/built.d.ts describes. */
export function startingFiles(built, core, places) {
  const beyondCore = (paths) =>
    [...new Set(paths.flatMap(built.filesOf))].filter((name) => !core.includes(name));
  const filesOfTool = (place, tool) => {
    const paths = [join(WWW, "tools", tool, "tool.js")];
    if (place === "playground") {
      paths.push(...built.loadedBy(paths[0]).filter((path) => path.includes("/playground")));
    }
    const later = [
      ...paths,
      ...(place === "playground" ? [join(WWW, "page/main.js")] : []),
    ].flatMap(built.loadedBy);
    const words = (language) =>
      beyondCore(later.filter((path) => path.endsWith(`/strings/${language}.js`)));
    return { scripts: beyondCore(paths), words: byName(Object.keys(LANGUAGES), words) };
  };
  const modules = byName(Object.keys(MODULES), (name) =>
    beyondCore([join(WWW, "wasm", `${name}.js`)]),
  );
  const tools = byName(places, (place) => byName(TOOL_NAMES, (tool) => filesOfTool(place, tool)));
  return `
    export const CORE = ${JSON.stringify(core)};
    export const MODULE_FILES = ${JSON.stringify(modules)};
    export const TOOL_FILES = ${JSON.stringify(tools)};`;
}

/** The table of tools for a script of one file, which would otherwise take in all that it can load. */
export function bareTable() {
  const rows = byName(TOOL_NAMES, (name) => {
    const { attributes, module, player } = TOOLS[name];
    return { attributes, module, player };
  });
  return `
    export const TOOLS = ${JSON.stringify(rows)};
    export const TOOL_NAMES = ${JSON.stringify(TOOL_NAMES)};
    export const FIRST_TOOL = ${JSON.stringify(FIRST_TOOL)};`;
}

function byName(names, valueOf) {
  return Object.fromEntries(names.map((name) => [name, valueOf(name)]));
}
