/** @type {import("./index.js").Messages} */
export const shape = {};
