// Becomes popomino.js in dist/. Its address never changes, so a cache may hold it after its build
// has left the host. It therefore holds only the public face, and loads the rest from one build:
// its own, all files at once, or else the one that the host now has.

import { SCRIPTS, WASM } from "popomino:files";
import { defineTags } from "../runtime/tags.js";
import { fetchWasm } from "../runtime/wasm-file.js";

const address = (path) => new URL(path, import.meta.url);

let loading;

function loadBuild() {
  loading ??= loadOwnBuild()
    .catch(() => import(address(`assets/latest.js?${Date.now()}`).href))
    .catch((cause) => {
      loading = undefined;
      failToLoad(cause);
    });
  return loading;
}

function failToLoad(cause) {
  const facts = { reason: cause.message };
  throw Object.assign(new Error("Popomino could not load its code."), {
    code: "load-failed",
    facts,
  });
}

async function loadOwnBuild() {
  const scripts = SCRIPTS.map((path) => import(address(path).href));
  const [wasm, build] = await Promise.all([fetchWasm(address(WASM)), ...scripts]);
  build.offerWasmFile(address(WASM), wasm);
  return build;
}

/** Stands in for an element's widget, and keeps what it is told until that is there. */
function createInside(name, element) {
  let widget;
  let arrival;
  const waiting = [];
  const arrive = async () => {
    try {
      widget = (await loadBuild()).createWidget(name, element);
      for (const call of waiting.splice(0)) call();
    } catch (error) {
      arrival = undefined;
      element.dispatchEvent(new ErrorEvent("error", { error, message: error.message }));
      throw error;
    }
  };
  const forward = (method) => {
    return (...args) => {
      if (widget) return widget[method](...args);
      waiting.push(() => widget[method](...args));
      (arrival ??= arrive()).catch(() => {});
    };
  };
  element.addEventListener("error", refreshAfterFailure);
  return {
    connect: forward("connect"),
    disconnect: forward("disconnect"),
    openLink: forward("openLink"),
    attributeChanged: forward("attributeChanged"),
    get code() {
      return widget?.code ?? "";
    },
    get result() {
      return widget?.result ?? null;
    },
    get ready() {
      return widget?.ready ?? (arrival ??= arrive()).then(() => widget.ready);
    },
  };
}

let refreshing;

/** A file that is loaded late may be gone by then. This lets a reload find the new build. */
function refreshAfterFailure({ error }) {
  if (error?.code !== "load-failed") return;
  refreshing ??= fetch(import.meta.url, { cache: "reload" }).catch(() => {});
}

function loadFunctions() {
  return loadBuild().then((build) => build.loadFunctions().catch(failToLoad));
}

function forwarded(name) {
  return async (...args) => (await loadFunctions())[name](...args);
}

export const simulate = forwarded("simulate");
export const solve = forwarded("solve");
export const compose = forwarded("compose");
export const count = forwarded("count");
export const tile = forwarded("tile");

export async function* shapes(...args) {
  yield* (await loadFunctions()).shapes(...args);
}

if (globalThis.customElements) defineTags(createInside);
