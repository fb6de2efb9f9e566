/** @type {import("./index.js").Messages} */
export const formats = {};
