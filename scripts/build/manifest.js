// Names a build, and lists its files.

import { createHash } from "node:crypto";

export function hashOf(content) {
  return createHash("sha256").update(content).digest("hex").slice(0, 8);
}

/** Changes whenever one of `files` does. */
export function buildHash(files) {
  const each = files.map(({ name, content }) => name + hashOf(content));
  return hashOf(each.sort().join());
}

/** Every file of the build with its size in bytes, under a name for the build as a whole. */
export function manifest(files) {
  const sizes = files.map(({ name, content }) => [name, Buffer.byteLength(content)]);
  const listing = { build: buildHash(files), files: Object.fromEntries(sizes.sort()) };
  return { name: "manifest.json", content: `${JSON.stringify(listing, null, 2)}\n` };
}
