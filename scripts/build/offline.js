// Builds the service worker, which is told every file that it is to keep.

import { join } from "node:path";
import { bundle } from "./bundle.js";
import { buildHash } from "./manifest.js";
import { WWW } from "./places.js";

/** `hashed` files are named by their content, and `named` ones keep their names. */
export async function serviceWorker(hashed, named) {
  const namesOf = (files) => JSON.stringify(files.map(({ name }) => name));
  const list = `
    export const BUILD = "${buildHash([...hashed, ...named])}";
    export const HASHED = ${namesOf(hashed)};
    export const NAMED = ${namesOf(named)};`;
  const options = { substitutes: { "popomino:build": list }, isOneFile: true };
  const { files } = await bundle([join(WWW, "entry/service-worker.js")], options);
  return { name: "service-worker.js", content: files[0].content };
}
