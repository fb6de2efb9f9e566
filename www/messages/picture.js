/** @type {import("./index.js").Messages} */
export const picture = {};
