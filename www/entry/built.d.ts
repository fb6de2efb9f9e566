/** Written by scripts/build/site.js. Names are of files in assets/. */
declare module "popomino:files" {
  /** The scripts that every element needs, the build's entry first. */
  export const CORE: string[];
  /** For each source file that needs.js can name, the files that it takes to run it. */
  export const FILES: Record<string, string[]>;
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
