// The one list of the tools. A row holds what shared code must know before its tool has loaded.
// All else is asked of the mounted tool (runtime/tool.js) or of its guide (runtime/guide.js).

/** @import { Language } from "../runtime/i18n.js" */
/** @import { ModuleName } from "../runtime/modules.js" */
/** @typedef {import("../wasm/types.js").ToolName} ToolName */
/** @typedef {Record<Language, string>} Words */

/**
 * @typedef {object} Row
 * @property {Words} label Of its tab.
 * @property {import("../runtime/tool.js").ToolLoader} load
 * @property {import("../runtime/guide.js").GuideLoader} loadGuide
 * @property {import("../runtime/read.js").Reader} module Holds its editor and its readers.
 * @property {string} start What Start afresh opens, as a CODE or as source text.
 * @property {ModuleName} [player] A smaller module, for a CODE with no goal that is only watched.
 * @property {string[]} [attributes] Of its element, beyond those that every element has.
 * @property {boolean} [contentMaySpoil] Whether its element's content may give a puzzle away, and so
 *   must not stand in for an empty link.
 * @property {Words} [introduction] For somebody who came by its tab, and not by a link.
 * @property {boolean} [isWide] Whether it starts at the left edge of the playground.
 * @property {OwnDialog[]} [dialogs] For the header's menu, while the tool is in view.
 */

/**
 * @typedef {object} OwnDialog
 * @property {Words} label
 * @property {() => Promise<{ show: import("../runtime/guide.js").ShowDialog }>} load
 */

/** In the order of the tabs. A CODE names its tool by the first letter. @type {Record<ToolName, Row>} */
export const TOOLS = {
  chain: {
    label: { en: "Chains", ja: "連鎖", ko: "연쇄", zh: "连锁" },
    load: () => import("./chain/tool.js"),
    loadGuide: () => import("./chain/guide/index.js"),
    module: "chain",
    // Three columns of stairs. `chain/example.rs` knows it too, so that no game begins on it.
    start: "1cBP00AS0AS1AS3eZgwS",
    player: "player",
    dialogs: [
      {
        label: {
          en: "Baekjoon 11559",
          ja: "Baekjoon 11559",
          ko: "백준 11559",
          zh: "Baekjoon 11559",
        },
        load: () => import("./chain/judge/dialog.js"),
      },
    ],
  },
  shapes: {
    label: { en: "Shapes", ja: "かたち", ko: "모양", zh: "形状" },
    load: () => import("./shapes/tool.js"),
    loadGuide: () => import("./shapes/guide/index.js"),
    module: "shapes",
    start: "tool: shapes",
    attributes: ["n", "kind"],
    introduction: {
      en: "See every shape that n squares can make, and press one to learn about it.",
      ja: "n個の正方形でできる形をすべて並べます。形を押すと詳しく見られます。",
      ko: "정사각형 n개로 만들 수 있는 모든 모양입니다. 하나를 눌러 살펴보세요.",
      zh: "查看 n 个正方形能组成的所有形状，按其中一个了解详情。",
    },
    isWide: true,
  },
  tiling: {
    label: { en: "Tiling", ja: "敷き詰め", ko: "채우기", zh: "铺砌" },
    load: () => import("./tiling/tool.js"),
    loadGuide: () => import("./tiling/guide/index.js"),
    module: "tiling",
    start: "tool: tiling",
    attributes: ["pieces"],
    contentMaySpoil: true,
    introduction: {
      en: "Fill a region with pieces: see every way to do it, or try it yourself.",
      ja: "領域をピースで埋めます。すべての解を見ることも、自分で解くこともできます。",
      ko: "영역을 조각으로 채웁니다. 모든 방법을 보거나 직접 풀어 보세요.",
      zh: "用拼块填满区域：查看所有铺法，或者自己试试。",
    },
  },
  lesson: {
    label: { en: "Lesson", ja: "レッスン", ko: "레슨", zh: "教程" },
    load: () => import("./lesson/tool.js"),
    loadGuide: () => import("./lesson/guide/index.js"),
    module: "chain",
    start: "title:",
  },
};

export const TOOL_NAMES = /** @type {ToolName[]} */ (Object.keys(TOOLS));

/** It has the first screen, and gets whatever names no tool. */
export const [FIRST_TOOL] = TOOL_NAMES;
