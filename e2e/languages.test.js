import assert from "node:assert/strict";
import { readFileSync, readdirSync } from "node:fs";
import { dirname, join } from "node:path";
import { test } from "node:test";
import { strings as frame } from "../www/entry/strings.js";
import { causes, failures } from "../www/runtime/errors.js";
import { LANGUAGES } from "../www/runtime/i18n.js";
import { TOOLS } from "../www/tools/table.js";
import { strings as card } from "../www/ui/source/card-strings.js";
import { strings as common } from "../www/ui/strings.js";
import { press, typeCode } from "./support/actions.js";
import { readyLink } from "./support/blog.js";
import { THREE_CHAIN, paintedRows } from "./support/board.js";
import { PHONE, buttonNamed, pressInHeader, toolInView, useSite } from "./support/browser.js";
import { PROJECT, manualPage } from "./support/server.js";
import { switchTo } from "./support/tab.js";

const site = useSite();

function filesIn(folder, pattern) {
  const names = readdirSync(join(PROJECT, folder), { recursive: true });
  return names.filter((name) => pattern.test(name)).map((name) => join(PROJECT, folder, name));
}

/** Each code that the Rust source declares with `messages!`, with its English. */
function rustMessages() {
  const source = filesIn("crates", /\/src\/.*\.rs$/).map((file) => readFileSync(file, "utf8"));
  const declarations = source.join("").matchAll(/= "([a-z0-9-]+)":\s+"((?:[^"\\]|\\.)*)"/gs);
  return Array.from(declarations, ([, code, english]) => [code, english]);
}

test("each message's English mentions the facts that it declares", () => {
  const source = filesIn("crates", /\/src\/.*\.rs$/).map((file) => readFileSync(file, "utf8"));
  const pattern = /^ +\w+(?: \{ (.*) \})? = "([a-z0-9-]+)": "(.*)",$/gm;
  const declarations = Array.from(source.join("").matchAll(pattern));
  assert.equal(declarations.length, rustMessages().length);
  for (const [, facts = "", code, english] of declarations) {
    assert.deepEqual(factsOf(english), factsOf(facts.replace(/(\w+): \w+/g, "{$1}")), code);
  }
});

/** The names in braces, of the plural if there is one. */
function factsOf(wording) {
  const template = Array.isArray(wording) ? wording.at(-1) : wording;
  return [...new Set(template.match(/\{\w+\}/g))].sort();
}

function assertComplete(key, wordings) {
  for (const language of Object.keys(LANGUAGES)) {
    assert.ok(wordings[language]?.length, `${key} is missing in ${language}`);
    assert.deepEqual(
      factsOf(wordings[language]),
      factsOf(wordings.en),
      `the facts of ${key} in ${language}`,
    );
  }
}

/** A folder with a file for each language, as one table with the languages side by side. */
async function tableIn(folder, languages = Object.keys(LANGUAGES)) {
  const table = {};
  for (const language of languages) {
    const { strings } = await import(join(folder, `${language}.js`));
    for (const [key, wording] of Object.entries(strings)) (table[key] ??= {})[language] = wording;
  }
  return table;
}

const CATALOGS = filesIn("www", /strings\/en\.js$/).map(dirname);
const messages = await tableIn(join(PROJECT, "www/runtime/messages"), ["ja", "ko", "zh"]);

test("every string is in every language, with the same facts", async () => {
  const tables = await Promise.all(CATALOGS.map((folder) => tableIn(folder)));
  const rows = Object.values(TOOLS).flatMap(({ label, introduction = [], dialogs = [] }) =>
    [label, introduction, ...dialogs.map((dialog) => dialog.label)].flat(),
  );
  const entries = [failures, causes, common, frame, card, rows, ...tables].flatMap(Object.entries);
  assert.ok(entries.length > 200);
  for (const [key, wordings] of entries) assertComplete(key, wordings);
});

test("words are kept only in the tables that this file checks", () => {
  const hasWords = (file) => /\p{Script=Hangul}/u.test(readFileSync(file, "utf8"));
  const isChecked = (file) =>
    /(strings|messages)\/ko\.js$|((ui|entry)\/strings|card-strings|runtime\/(errors|i18n)|tools\/table)\.js$/.test(
      file,
    );
  assert.deepEqual(
    filesIn("www", /\.js$/).filter((file) => hasWords(file) && !isChecked(file)),
    [],
  );
});

test("no two catalogs that are used together have a key in common", async () => {
  const ownerOf = (folder) => folder.match(/.*www\/(tools\/\w+(\/guide|\/judge)?|\w+)/)[1];
  for (const owner of new Set(CATALOGS.map(ownerOf))) {
    const folders = CATALOGS.filter((folder) => ownerOf(folder) === owner);
    const tables = await Promise.all(folders.map((folder) => tableIn(folder)));
    const keys = [common, ...tables].flatMap(Object.keys);
    assert.deepEqual(
      keys.filter((key, index) => keys.indexOf(key) < index),
      [],
    );
  }
});

test("every message of the Rust crates is translated, and nothing else is", () => {
  const declared = rustMessages();
  assert.deepEqual(declared.map(([code]) => code).sort(), Object.keys(messages).sort());
  for (const [code, en] of declared) assertComplete(code, { en, ...messages[code] });
});

test("the manual lists every code, with its facts", () => {
  const manual = manualPage("messages.md");
  const lists = Array.from(manual.matchAll(/^```\n(.*?)\n```$/gms), ([, list]) => list);
  const listed = lists
    .join("\n")
    .split("\n")
    .map((line) => {
      const [code, ...facts] = line.split(/[:,] /);
      return [code, facts.map((fact) => `{${fact}}`).sort()];
    });
  const ofThePage = Object.entries(failures).map(([code, { en }]) => [code, en]);
  const declared = [...rustMessages(), ...ofThePage].map(([code, en]) => [code, factsOf(en)]);
  assert.deepEqual(listed.sort(), declared.sort());
});

for (const [locale, headline, damaged] of [
  ["ja-JP", "3連鎖", "壊れています"],
  ["ko-KR", "3연쇄", "손상되었습니다"],
  ["zh-CN", "3连锁", "已损坏"],
]) {
  test(`a browser set to ${locale} gets its language, errors too`, async () => {
    const page = await site.playground(THREE_CHAIN, { locale, viewport: PHONE.viewport });
    assert.equal(await page.locator(".outcome .headline").textContent(), headline);
    await typeCode(page, "1cOops");
    await page.getByText(damaged).waitFor();
  });
}

test("a chosen language is remembered, and choosing keeps the board and its undo", async () => {
  const page = await site.playground(THREE_CHAIN);
  await page.getByRole("application").press("p");
  await pressInHeader(page, "한국어");
  await buttonNamed(page, "지우개").waitFor();
  assert.equal((await paintedRows(page)).at(-1), "PGGRB.");
  await page.getByRole("application").press("Control+z");
  assert.equal((await paintedRows(page)).at(-1), "GGGRB.");
  await page.reload();
  await buttonNamed(page, "지우개").waitFor();
  assert.equal(await page.locator("html").getAttribute("lang"), "ko");
});

test("undo outlasts a new language in the other tools too", async () => {
  const page = await site.playground();
  for (const [tool, edits] of [
    ["Shapes", ["Fixed"]],
    ["Tiling", ["Set", "Clear"]],
  ]) {
    await switchTo(page, tool);
    const element = toolInView(page);
    const link = () => readyLink(element);
    const before = await link();
    await press(element, ...edits);
    await element.evaluate((widget) => (widget.lang = "ja"));
    assert.notEqual(await link(), before);
    await press(element, "元に戻す");
    assert.equal(await link(), before);
  }
});
