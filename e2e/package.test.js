// The npm package, installed from its tarball into an empty folder.

import assert from "node:assert/strict";
import { execFile } from "node:child_process";
import { mkdir, mkdtemp, readdir, rm, symlink, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { after, before, describe, test } from "node:test";
import { promisify } from "node:util";
import { build } from "esbuild";
import { createServer, preview } from "vite";
import { press } from "./support/actions.js";
import { BOARD, CHAIN, chains, postHtml } from "./support/blog.js";
import { useSite } from "./support/browser.js";
import { PROJECT, manualPage, serve } from "./support/server.js";

const site = useSite();
const folder = await mkdtemp(join(tmpdir(), "popomino-package-"));
const app = join(folder, "app");

async function run(program, ...args) {
  const { stdout } = await promisify(execFile)(program, args, { cwd: app }).catch((error) => {
    throw new Error(error.stdout + error.stderr);
  });
  return stdout.trim();
}

async function typeCheck(name, program, ...flags) {
  await writeFile(join(app, name), program);
  const strict = ["--noEmit", "--strict", "--skipDefaultLibCheck", "--target", "es2022"];
  assert.equal(await run(join(PROJECT, "node_modules/.bin/tsc"), ...strict, ...flags, name), "");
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
    import { compose, count, link, render, shapes, simulate, solve, tile } from "popomino";
    const names = [];
    for await (const shape of shapes(4, { kind: "free" })) names.push(shape.name);
    console.log(JSON.stringify([
      (await simulate(await compose(["T4", "O4"]))).chains,
      String(await count(12, { kind: "free" })),
      names.length,
      (await tile("####\\n####", { pieces: "I2:any", count: true })).tilings,
      await solve("1cCutShort").catch((error) => error.code),
      (await (await render(await link("RRRR.."))).text()).includes("1-chain"),
      await render("RRRR..", { format: "png" }).catch((error) => error.code),
    ]));`;
  await writeFile(join(app, "node.js"), program);
  const printed = JSON.parse(await run("node", "node.js"));
  assert.deepEqual(printed, [2, "63600", 5, "5", "link-damaged", true, "bad-argument"]);
});

test("its declarations type the functions and the elements", async () => {
  const program = `
    import { coach, count, render, simulate } from "popomino";
    const move: string = (await coach("")).moves[0].move;
    const marks: number = (await coach("", { review: true })).mistakes.length;
    const total: bigint = await count(5);
    const score: number = (await simulate(${JSON.stringify(BOARD)}, { rules: "fever" })).score;
    const length: number | undefined = document.createElement("popomino-chain").result?.chains;
    const link: string = document.createElement("popomino-lesson").link;
    const hasStepped: boolean = await document.createElement("popomino-lesson").next();
    const picture: Blob = await render(link, { format: "gif" });
    document.addEventListener("solved", (event) => event.detail.page?.toFixed());
    // @ts-expect-error
    await count(5, { kind: "round" });
    // @ts-expect-error
    const wrong: string = (await simulate("")).chains;`;
  await typeCheck("typed.ts", program, "--module", "nodenext");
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

describe("in a Vite and React project", () => {
  const VITE = { root: app, logLevel: "error" };
  const LOOPBACK = { host: "127.0.0.1", port: 0 };
  /** As Vite's own template has them, but for `window.popomino`. */
  const FILES = {
    "index.html": postHtml(`<div id="root"></div>`, "/main.jsx"),
    "vite.config.js": `
      import react from "@vitejs/plugin-react";
      export default { plugins: [react()] };`,
    "main.jsx": `
      import { StrictMode } from "react";
      import { createRoot } from "react-dom/client";
      import * as popomino from "popomino";
      import App from "./App.jsx";
      window.popomino = popomino;
      createRoot(document.getElementById("root")).render(<StrictMode><App /></StrictMode>);`,
  };

  before(async () => {
    const [, example] = manualPage("embedding.md").match(/^```jsx\n(.*?)^```$/ms);
    for (const [name, text] of Object.entries({ ...FILES, "App.jsx": example })) {
      await writeFile(join(app, name), text);
    }
    // Ours are pinned, and need no download.
    for (const name of ["vite", "@vitejs", "react", "react-dom", "@types/react"]) {
      const path = join("node_modules", name);
      await mkdir(dirname(join(app, path)), { recursive: true });
      await symlink(join(PROJECT, path), join(app, path));
    }
  });

  async function assertExampleWorks(server) {
    const page = await site.visit("about:blank");
    const missing = [];
    page.context().on("response", (response) => {
      const isPage = response.headers()["content-type"]?.startsWith("text/html");
      const isLost =
        response.status() >= 400 || (isPage && response.request().resourceType() !== "document");
      if (isLost) missing.push(response.url());
    });
    await page.addInitScript(countWorkersAnswers);
    await page.goto(server.resolvedUrls.local[0]);
    await press(page, "Pop");
    await page.getByText("1 / 3").waitFor();
    await press(page, "Drop");
    await page.getByText("Well done!").waitFor();

    const loadedLater = await page.evaluate(async () => {
      const { count, render } = window.popomino;
      const shapes = document.createElement("popomino-shapes");
      Object.assign(document.body.appendChild(shapes), { lang: "ja", link: "n: 4" });
      await shapes.ready;
      const picture = await render("RRRR..", { format: "png" });
      return [shapes.result.count, picture.type, String(await count(9)), window.answers > 0];
    });
    assert.deepEqual(loadedLater, [7, "image/png", "2500", true]);
    assert.deepEqual(missing, []);
  }

  test("the manual's example works in the dev server", async (context) => {
    const server = await createServer({ ...VITE, server: LOOPBACK });
    context.after(() => server.close());
    await assertExampleWorks(await server.listen());
  });

  test("it works when built", async (context) => {
    await run("node", "node_modules/vite/bin/vite.js", "build");
    const server = await preview({ ...VITE, preview: LOOPBACK });
    context.after(() => server.close());
    await assertExampleWorks(server);
  });

  test("the elements are typed in JSX", async () => {
    const program = `
      import "popomino";
      <popomino-chain editable ref={(it) => void it?.play()} onsolved={(it) => it.detail.page} />;
      <popomino-shapes n={5} kind="free" className="wide" />;
      // @ts-expect-error
      <popomino-tiling theme="blue" />;`;
    await typeCheck("typed.tsx", program, "--module", "preserve", "--jsx", "react-jsx");
  });
});

/** Runs in the page. Without a worker, the main thread would give the same results. */
function countWorkersAnswers() {
  window.answers = 0;
  window.Worker = class extends Worker {
    constructor(...args) {
      super(...args);
      this.addEventListener("message", ({ data }) => "output" in data && window.answers++);
    }
  };
}
