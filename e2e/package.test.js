// The npm package, installed from its tarball into an empty folder.

import assert from "node:assert/strict";
import { execFile } from "node:child_process";
import { mkdir, mkdtemp, readdir, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, before, test } from "node:test";
import { promisify } from "node:util";
import { build } from "esbuild";
import { BOARD, CHAIN, chains, postHtml } from "./support/blog.js";
import { useSite } from "./support/browser.js";
import { PROJECT, serve } from "./support/server.js";

const site = useSite();
const folder = await mkdtemp(join(tmpdir(), "popomino-package-"));
const app = join(folder, "app");

async function run(program, ...args) {
  const { stdout } = await promisify(execFile)(program, args, { cwd: app }).catch((error) => {
    throw new Error(error.stdout + error.stderr);
  });
  return stdout.trim();
}

before(async () => {
  await mkdir(app);
  await run("node", join(PROJECT, "scripts/build/package.js"), folder);
  const tarball = (await readdir(folder)).find((name) => name.endsWith(".tgz"));
  await writeFile(join(app, "package.json"), `{ "type": "module" }`);
  await run("npm", "install", "--offline", "--no-audit", "--no-fund", join(folder, tarball));
});
after(() => rm(folder, { recursive: true }));

test("its functions run in Node, which then exits", async () => {
  const program = `
    import { compose, count, shapes, simulate, solve, tile } from "popomino";
    const names = [];
    for await (const shape of shapes(4, { kind: "free" })) names.push(shape.name);
    console.log(JSON.stringify([
      (await simulate(await compose(["T4", "O4"]))).chains,
      String(await count(12, { kind: "free" })),
      names.length,
      (await tile("####\\n####", { pieces: "I2:any", count: true })).tilings,
      await solve("1cCutShort").catch((error) => error.code),
    ]));`;
  await writeFile(join(app, "node.js"), program);
  assert.deepEqual(JSON.parse(await run("node", "node.js")), [2, "63600", 5, "5", "link-damaged"]);
});

test("its declarations type the functions and the elements", async () => {
  const program = `
    import { coach, count, simulate } from "popomino";
    const move: string = (await coach("")).moves[0].move;
    const marks: number = (await coach("", { review: true })).mistakes.length;
    const total: bigint = await count(5);
    const score: number = (await simulate(${JSON.stringify(BOARD)}, { rules: "fever" })).score;
    const length: number | undefined = document.createElement("popomino-chain").result?.chains;
    const link: string = document.createElement("popomino-lesson").link;
    // @ts-expect-error
    await count(5, { kind: "round" });
    // @ts-expect-error
    const wrong: string = (await simulate("")).chains;`;
  await writeFile(join(app, "typed.ts"), program);
  const flags = [
    "--noEmit",
    "--strict",
    "--skipDefaultLibCheck",
    "--module",
    "nodenext",
    "--target",
    "es2022",
  ];
  assert.equal(await run(join(PROJECT, "node_modules/.bin/tsc"), ...flags, "typed.ts"), "");
});

test("it works from a bundler that copies no assets", async (context) => {
  const program = `import { count } from "popomino"; window.total = count(9).then(String);`;
  await writeFile(join(app, "main.js"), program);
  const options = { bundle: true, splitting: true, format: "esm", outdir: join(app, "out") };
  await build({ entryPoints: [join(app, "main.js")], ...options });
  const pages = new Map([["index.html", { body: postHtml(CHAIN, "main.js") }]]);
  const host = await serve({ folder: options.outdir, pages });
  context.after(host.close);
  const page = await site.visit(host.url);
  assert.deepEqual(await chains(page), [3]);
  assert.equal(await page.evaluate(() => window.total), "2500");
});
