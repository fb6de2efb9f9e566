// Errors and notes, from Rust or from here, in the reader's language.

import { word } from "./i18n.js";

/** @import { Facts, Language, Table } from "./i18n.js" */

/**
 * An error or a note. `message` is its English.
 * @typedef {{ code: string, facts?: Facts, message: string }} Message
 */

const MESSAGES = {
  ja: () => import("./messages/ja.js"),
  ko: () => import("./messages/ko.js"),
  zh: () => import("./messages/zh.js"),
};

/**
 * The failures that JavaScript finds. They are here and not with Rust's, in messages/, because
 * they must be said even when nothing more can be loaded.
 * @satisfies {Table}
 */
export const failures = {
  "load-failed": {
    en: "Popomino could not load its code. Check the connection; a site's security policy must also allow WebAssembly.",
    ja: "Popomino を読み込めませんでした。接続と、サイトのセキュリティポリシーが WebAssembly を許可しているかを確認してください。",
    ko: "Popomino를 불러오지 못했습니다. 연결 상태와 사이트 보안 정책의 WebAssembly 허용 여부를 확인하세요.",
    zh: "无法加载 Popomino。请检查网络，并确认网站的安全策略允许 WebAssembly。",
  },
  "worker-failed": {
    en: "The computation stopped, perhaps for lack of memory. Your work is kept.",
    ja: "計算が止まりました。メモリ不足かもしれません。編集内容は残っています。",
    ko: "계산이 중단되었습니다. 메모리가 부족할 수 있습니다. 작업 내용은 그대로입니다.",
    zh: "计算中断，可能是内存不足。你的内容已保留。",
  },
  "bad-argument": {
    en: "{name} cannot be “{value}”.",
    ja: "{name} に「{value}」は指定できません。",
    ko: "{name}에는 “{value}” 값을 쓸 수 없습니다.",
    zh: "{name} 不能是“{value}”。",
  },
};

/**
 * @param {keyof typeof failures} code
 * @param {Facts} [facts]
 */
export function failure(code, facts = {}) {
  return toError({ code, facts, message: word(failures[code].en, facts) });
}

/**
 * Gives what `loading` does, or fails with `load-failed`.
 * @template Module
 * @param {Promise<Module>} loading Such as an `import()`.
 */
export function loaded(loading) {
  return loading.catch((error) => {
    throw failure("load-failed", { reason: error.message });
  });
}

/**
 * Refuses an argument of a public function.
 * @param {string} name
 * @param {unknown} value
 * @param {boolean} isValid
 */
export function checkArgument(name, value, isValid) {
  if (!isValid) throw failure("bad-argument", { name, value: String(value) });
}

/**
 * Makes plain data, as it comes from a worker, an Error again.
 * @param {Message} message
 * @returns {Error & Message}
 */
export function toError({ code, facts, message }) {
  return Object.assign(new Error(message), { code, facts });
}

/**
 * Whether `error` only says that its work was cancelled.
 * @param {unknown} error
 */
export function isAbort(error) {
  return error instanceof DOMException && error.name === "AbortError";
}

/**
 * Words an error or a note. Falls back on its English.
 * @param {unknown} error
 * @param {Language} language
 * @returns {Promise<string>}
 */
export async function describe(error, language) {
  const { code, facts = {}, message = String(error) } = /** @type {Message} */ (Object(error));
  if (language === "en" || !code) return message;
  const own = /** @type {Table} */ (failures)[code]?.[language];
  const translation = own ?? (await loadMessages(language))[code];
  return translation ? word(translation, facts) : message;
}

/**
 * @param {Exclude<Language, "en">} language
 * @returns {Promise<Record<string, string | undefined>>}
 */
function loadMessages(language) {
  return MESSAGES[language]().then(
    (module) => module.strings,
    () => ({}),
  );
}
