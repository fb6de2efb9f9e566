import { files } from "./strings/files.js";
import { inspector } from "./strings/inspector.js";
import { lesson } from "./strings/lesson.js";
import { list } from "./strings/list.js";

/** @satisfies {import("../../runtime/i18n.js").Table} */
export const strings = { ...list, ...inspector, ...files, ...lesson };
