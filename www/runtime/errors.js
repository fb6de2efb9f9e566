// Errors and notes, from Rust or from here, in the reader's language.

import { word } from "./i18n.js";
import { causeOf } from "./load-cause.js";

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
    en: "Popomino could not load its code. Check the connection, or reload the page.",
    ja: "Popomino を読み込めませんでした。接続を確認するか、ページを再読み込みしてください。",
    ko: "Popomino를 불러오지 못했습니다. 연결 상태를 확인하거나 페이지를 새로 고치세요.",
    zh: "无法加载 Popomino。请检查网络，或刷新页面。",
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
 * What `load-failed` says instead when the fact `cause` is known.
 * @satisfies {Table}
 */
export const causes = {
  policy: {
    en: "This site's security policy does not let Popomino load its WebAssembly.",
    ja: "サイトのセキュリティポリシーにより、Popomino の WebAssembly を読み込めません。",
    ko: "사이트의 보안 정책 때문에 Popomino의 WebAssembly를 불러올 수 없습니다.",
    zh: "网站的安全策略不允许 Popomino 加载 WebAssembly。",
  },
  updated: {
    en: "Popomino has been updated. Reload the page.",
    ja: "Popomino が更新されました。ページを再読み込みしてください。",
    ko: "Popomino가 업데이트되었습니다. 페이지를 새로 고치세요.",
    zh: "Popomino 已更新，请刷新页面。",
  },
};

/**
 * @param {keyof typeof failures} code
 * @param {Facts} [facts]
 */
export function failure(code, facts = {}) {
  return toError({ code, facts, message: word(ownWordings(code, facts).en, facts) });
}

/**
 * @param {string} code
 * @param {Facts} facts
 */
function ownWordings(code, { cause }) {
  return /** @type {Table} */ (causes)[String(cause)] ?? /** @type {Table} */ (failures)[code];
}

/**
 * Gives what `loading` does, or fails with `load-failed`.
 * @template Module
 * @param {Promise<Module>} loading Such as an `import()`.
 */
export function loaded(loading) {
  return loading.catch(async (error) => {
    if (isLoadFailure(error)) throw error;
    throw failure("load-failed", { reason: error.message, cause: await causeOf(error) });
  });
}

/** @param {unknown} error */
export function isLoadFailure(error) {
  return Object(error).code === "load-failed";
}

/** Whether trying again may help, as it will not with a fault in the input. @param {unknown} error */
export function mayPass(error) {
  return isLoadFailure(error) || Object(error).code === "worker-failed";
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
 * Words an error or a note, or else gives its English. Gives nothing if it needs `messages` and has none.
 * @param {unknown} error
 * @param {Language} language
 * @param {Record<string, string | undefined>} [messages]
 */
export function describe(error, language, messages) {
  const { code, facts = {}, message = String(error) } = /** @type {Message} */ (Object(error));
  if (language === "en" || !code) return message;
  const own = ownWordings(code, facts)?.[language];
  if (own) return word(own, facts);
  if (!messages) return undefined;
  const translation = messages[code];
  if (!translation) return message;
  const place = "key_line" in facts ? messages["source-place"] : "";
  return word(place + translation, facts);
}

/**
 * @param {Language} language
 * @returns {Promise<Record<string, string | undefined>>}
 */
export async function loadMessages(language) {
  if (language === "en") return {};
  return MESSAGES[language]().then(
    (module) => module.strings,
    () => ({}),
  );
}
