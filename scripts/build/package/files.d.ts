/** Written by scripts/build/package.js. */
declare module "popomino:base64" {
  /** Each WebAssembly module, by the name of its file without the hash or the extension. */
  export const BASE64: Record<string, () => Promise<{ default: string }>>;
}
