// The words that every tool uses, and the way to load a tool's own on top of them.

import { loaded } from "../runtime/errors.js";
import { word } from "../runtime/i18n.js";

/** @import { Catalog, Language, Table, Translate, Wording } from "../runtime/i18n.js" */
/** @typedef {keyof typeof strings} CommonKey */

/** @satisfies {Table} */
export const strings = {
  edit: { en: "Try it yourself", ja: "自分で試す", ko: "직접 해 보기", zh: "自己试试" },
  reset: { en: "Reset", ja: "最初に戻す", ko: "처음으로", zh: "重置" },
  openPlayground: {
    en: "Open in Popomino",
    ja: "Popomino で開く",
    ko: "Popomino에서 열기",
    zh: "在 Popomino 中打开",
  },
  undo: { en: "Undo", ja: "元に戻す", ko: "실행 취소", zh: "撤销" },
  redo: { en: "Redo", ja: "やり直す", ko: "다시 실행", zh: "重做" },
  close: { en: "Close", ja: "閉じる", ko: "닫기", zh: "关闭" },
  cancel: { en: "Cancel", ja: "中止", ko: "취소", zh: "取消" },
  retry: { en: "Try again", ja: "もう一度", ko: "다시 시도", zh: "重试" },
  copy: { en: "Copy", ja: "コピー", ko: "복사", zh: "复制" },
  copied: { en: "Copied", ja: "コピーしました", ko: "복사됨", zh: "已复制" },
  whichCells: {
    en: "Which cells are to be filled?",
    ja: "どちらのマスを埋めますか？",
    ko: "어느 칸을 채울까요?",
    zh: "要填哪些格子？",
  },
  fillEach: {
    en: "Fill each “{sign}”",
    ja: "「{sign}」を埋める",
    ko: "“{sign}” 칸 채우기",
    zh: "填“{sign}”",
  },
  cutOff: {
    en: "The rest is not saved or shared.",
    ja: "超えた分は保存も共有もされません。",
    ko: "나머지는 저장되거나 공유되지 않습니다.",
    zh: "超出部分不会保存或分享。",
  },
  copyByHand: {
    en: "Select the text and copy it",
    ja: "テキストを選択してコピーしてください",
    ko: "텍스트를 선택해서 복사하세요",
    zh: "请选中文本后复制",
  },
};

/**
 * @param {Language} language
 * @returns {Translate<never>}
 */
export function commonWords(language) {
  return (key, facts = {}) => word(strings[key][language], facts);
}

/**
 * @template {Catalog<never>[]} Catalogs
 * @param {Language} language
 * @param {Catalogs} catalogs
 * @returns {Promise<Translate<KeyOf<Catalogs[number]>>>}
 */
export async function loadWords(language, ...catalogs) {
  const modules = await loaded(Promise.all(catalogs.map((catalog) => catalog[language]())));
  /** @type {Record<string, Wording | undefined>} */
  const own = Object.assign({}, ...modules.map((module) => module.strings));
  return (key, facts = {}) =>
    word(own[key] ?? strings[/** @type {CommonKey} */ (key)][language], facts);
}

/**
 * @template Some
 * @typedef {Some extends { en: () => Promise<{ strings: infer Strings }> } ? keyof Strings & string : never} KeyOf
 */
