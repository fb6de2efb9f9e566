export const catalog = {
  en: () => import("./en.js"),
  ja: () => import("./ja.js"),
  ko: () => import("./ko.js"),
  zh: () => import("./zh.js"),
};
