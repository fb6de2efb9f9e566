// Becomes popomino.js in dist/. Its address never changes, so a cache may hold it after its build
// has left the host. It therefore holds only the public face, and loads the rest from one build:
// its own, all files at once, or else the one that the host now has.

import { CORE } from "popomino:files";
import { pickLanguage } from "../runtime/i18n.js";
import { defineTags } from "../runtime/tags.js";
import { fetchWasm } from "../runtime/wasm-file.js";
import { watchFences } from "./fences.js";
import { filesFor } from "./files.js";

/** @import { Files } from "./files.js" */
/** @import { Inside, ToolName } from "../runtime/tags.js" */
/** @typedef {typeof import("./build.js")} Build */

/** @param {string} name */
const address = (name) => new URL(`assets/${name}`, import.meta.url);

/** @type {Promise<Build> | undefined} */
let loading;

/** @param {Files} files What the caller will go on to need. */
function loadBuild(files) {
  loading ??= loadOwnBuild(files)
    .catch(() => import(address(`latest.js?${Date.now()}`).href))
    .catch((cause) => {
      loading = undefined;
      failToLoad(cause);
    });
  return loading;
}

/**
 * @param {Error} cause
 * @returns {never}
 */
function failToLoad(cause) {
  const facts = { reason: cause.message };
  throw Object.assign(new Error("Popomino could not load its code."), {
    code: "load-failed",
    facts,
  });
}

/** Asks for all the files in one round. @param {Files} files */
async function loadOwnBuild(files) {
  const modules = files.modules.map(address);
  const scripts = [...CORE, ...files.scripts];
  const [[build], responses] = await Promise.all([
    Promise.all(scripts.map((name) => import(address(name).href))),
    Promise.all(modules.map(fetchWasm)),
  ]);
  responses.forEach((response, index) => build.offerWasmFile(modules[index], response));
  return /** @type {Build} */ (build);
}

/**
 * @param {ToolName} tool
 * @param {HTMLElement} element
 */
function filesOfElement(tool, element) {
  return filesFor(tool, {
    input: element.getAttribute("link") || (element.textContent ?? ""),
    editable: element.hasAttribute("editable"),
    language: pickLanguage([element.getAttribute("lang"), ...navigator.languages]),
  });
}

/**
 * Stands in for an element's widget, and keeps what it is told until that is there.
 * @param {ToolName} name
 * @param {HTMLElement} element
 * @returns {Inside}
 */
function createInside(name, element) {
  /** @type {Inside | undefined} */
  let widget;
  /** @type {Promise<Inside> | undefined} */
  let arrival;
  /** @type {((arrived: Inside) => void)[]} */
  const waiting = [];
  const arrive = async () => {
    try {
      // A script that makes an element has then set all its attributes.
      await Promise.resolve();
      widget = (await loadBuild(filesOfElement(name, element))).createWidget(name, element);
      for (const call of waiting.splice(0)) call(widget);
      return widget;
    } catch (error) {
      arrival = undefined;
      element.dispatchEvent(new ErrorEvent("error", { error, message: Object(error).message }));
      throw error;
    }
  };
  /** @type {(method: "connect" | "disconnect" | "openLink" | "attributeChanged") => (...args: unknown[]) => void} */
  const forward = (method) => {
    return (...args) => {
      const call = (/** @type {Inside} */ arrived) => Reflect.apply(arrived[method], arrived, args);
      if (widget) return call(widget);
      waiting.push(call);
      (arrival ??= arrive()).catch(() => {});
    };
  };
  element.addEventListener("error", refreshAfterFailure);
  return {
    connect: forward("connect"),
    disconnect: forward("disconnect"),
    openLink: forward("openLink"),
    attributeChanged: forward("attributeChanged"),
    advance: (direction) => widget?.advance(direction),
    play: () => widget?.play(),
    get code() {
      return widget?.code ?? "";
    },
    get result() {
      return widget?.result ?? null;
    },
    get ready() {
      return widget?.ready ?? (arrival ??= arrive()).then((arrived) => arrived.ready);
    },
  };
}

/** @type {Promise<unknown> | undefined} */
let refreshing;

/**
 * A file that is loaded late may be gone by then. This lets a reload find the new build.
 * @param {ErrorEvent} event
 */
function refreshAfterFailure({ error }) {
  if (error?.code !== "load-failed") return;
  refreshing ??= fetch(import.meta.url, { cache: "reload" }).catch(() => {});
}

function loadFunctions() {
  return loadBuild({ modules: [], scripts: [] }).then((build) =>
    build.loadFunctions().catch(failToLoad),
  );
}

/**
 * @param {keyof typeof import("../popomino.js")} name
 * @returns {(...args: unknown[]) => Promise<unknown>}
 */
function forwarded(name) {
  return async (...args) => Reflect.apply((await loadFunctions())[name], undefined, args);
}

export const link = forwarded("link");
export const render = forwarded("render");
export const simulate = forwarded("simulate");
export const solve = forwarded("solve");
export const coach = forwarded("coach");
export const compose = forwarded("compose");
export const deal = forwarded("deal");
export const makeChain = forwarded("makeChain");
export const scan = forwarded("scan");
export const count = forwarded("count");
export const cut = forwarded("cut");
export const tile = forwarded("tile");
export const makeTiling = forwarded("makeTiling");

/** @param {Parameters<typeof import("../popomino.js").shapes>} args */
export async function* shapes(...args) {
  yield* (await loadFunctions()).shapes(...args);
}

/** @param {Parameters<typeof import("../popomino.js").tilings>} args */
export async function* tilings(...args) {
  yield* (await loadFunctions()).tilings(...args);
}

if (globalThis.customElements) {
  defineTags(createInside);
  watchFences();
}
