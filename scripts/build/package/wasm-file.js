// Some bundlers do not copy a file that is named by `new URL()`. Every one follows `import()`, so
// the package also holds each module as base64, which is loaded only if the file is not there.

import { wasmFile as fromAddress } from "../../../www/runtime/wasm-file.js";

export async function wasmFile(url) {
  try {
    return await fromAddress(url);
  } catch {
    const { default: base64 } = await (url.pathname.includes("popomino-wasm-full")
      ? import("../wasm/popomino-wasm-full_bg.wasm")
      : import("../wasm/popomino-wasm_bg.wasm"));
    return Uint8Array.from(atob(base64), (byte) => byte.charCodeAt(0));
  }
}
