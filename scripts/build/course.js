// The course's lessons, as files that are named by their content.

import { readFile, readdir } from "node:fs/promises";
import { join } from "node:path";
import { buildHash } from "./manifest.js";
import { WWW } from "./places.js";

const FOLDER = join(WWW, "course");

/** `files` go in assets/, and `address` takes the place of www/course/address.js. */
export async function course() {
  const paths = await readdir(FOLDER, { recursive: true });
  const read = async (name) => ({ name, content: await readFile(join(FOLDER, name)) });
  const lessons = await Promise.all(paths.filter((path) => path.endsWith(".txt")).map(read));
  const folder = `course-${buildHash(lessons)}`;
  return {
    files: lessons.map(({ name, content }) => ({ name: `${folder}/${name}`, content })),
    address: `export const addressOf = (name, language) =>
      new URL(\`${folder}/\${language}/\${name}.txt\`, import.meta.url).href;`,
  };
}
