// Gets the bytes of a WebAssembly module.

/** @type {Map<string, Response>} */
const fetchedAhead = new Map();

/**
 * Takes a download that was started before this code had arrived.
 * @param {URL} url
 * @param {Response} response
 */
export function offerWasmFile(url, response) {
  fetchedAhead.set(url.href, response);
}

/**
 * @param {URL} url
 * @returns {Promise<Response | BufferSource>}
 */
export async function wasmFile(url) {
  // Node cannot fetch a file. Asking for its `fs` in this way keeps it from bundlers' eyes.
  const files = Reflect.get(globalThis, "process")?.getBuiltinModule?.("node:fs/promises");
  if (url.protocol === "file:" && files) return files.readFile(url);
  const response = fetchedAhead.get(url.href) ?? (await fetchWasm(url));
  fetchedAhead.delete(url.href);
  // Only the right type may be compiled as it arrives, and not every host knows it.
  const isTyped = response.headers.get("Content-Type") === "application/wasm";
  return isTyped ? response : response.arrayBuffer();
}

/** @param {URL} url */
export async function fetchWasm(url) {
  const response = await fetch(url);
  // Some hosts answer for a missing file with their front page.
  const isPage = response.headers.get("Content-Type")?.startsWith("text/html");
  if (!response.ok || isPage) throw new Error(`${url}: ${response.ok ? "HTML" : response.status}`);
  return response;
}
