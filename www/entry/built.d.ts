/** Written by scripts/build/site.js. Names are of files in assets/. */
declare module "popomino:files" {
  /** The scripts that every element needs, the build's entry first. */
  export const CORE: string[];
  /** Each WebAssembly module's own script and file. */
  export const MODULE_FILES: Record<string, string[]>;
  /** By place and tool, the further scripts that it takes to start, and its words by language. */
  export const TOOL_FILES: Record<
    string,
    Record<string, { scripts: string[]; words: Record<string, string[]> }>
  >;
}

/** What scripts/build/offline.js tells the service worker. Names are relative to the site. */
declare module "popomino:build" {
  /** A hash of all the files. */
  export const BUILD: string;
  /** The files that are named by their content. */
  export const HASHED: string[];
  /** The files that keep their names from build to build. */
  export const NAMED: string[];
}
