// Some bundlers do not copy a file that is named by `new URL()`. Every one follows `import()`, so
// the package also holds each module as base64, which is loaded only if the file is not there.

import { BASE64 } from "popomino:base64";
import { wasmFile as fromAddress } from "../../../www/runtime/wasm-file.js";

/** @type {typeof fromAddress} */
export async function wasmFile(url) {
  try {
    return await fromAddress(url);
  } catch (error) {
    const name = Object.keys(BASE64).find((each) => url.pathname.includes(`/${each}`));
    if (!name) throw error;
    const { default: base64 } = await BASE64[name]();
    return Uint8Array.from(atob(base64), (byte) => byte.charCodeAt(0));
  }
}
