/** Written by scripts/build/site.js. Names are of files in assets/. */
declare module "popomino:files" {
  /** The scripts that every element needs, the build's entry first. */
  export const CORE: string[];
  /** For each source file that needs.js can name, the files that it takes to run it. */
  export const FILES: Record<string, string[]>;
}
