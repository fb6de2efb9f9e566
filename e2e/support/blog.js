// Somebody's blog, on another origin than Popomino.

import { after, before } from "node:test";
import { serve } from "./server.js";

export const BOARD = ".B....\n.RBB..\n.GRR..\nGGGRB.";
export const CHAIN = `<popomino-chain>\n${BOARD}\n</popomino-chain>`;

export function postHtml(markup, script) {
  const loader = script ? `<script type="module" src="${script}"></script>` : "";
  return `<!doctype html><html lang="en"><meta charset="utf-8">
    <meta name="viewport" content="width=device-width"><link rel="icon" href="data:,">
    <title>A post</title>${loader}<main><h1>A post</h1>${markup}</main></html>`;
}

/** A server that has only the pages it is given. */
export function serveBlog() {
  return serve({ folder: import.meta.filename, prefix: "/blog/" });
}

/** Gives a test file a blog, whose posts load Popomino from `site`. */
export function useBlog(site) {
  const blog = {
    /** Opens a post. `prepare` gets the page before it loads; further options are Playwright's. */
    async post(markup, { headers, prepare, script, ...options } = {}) {
      const body = postHtml(markup, script ?? `${site.server.url}popomino.js`);
      blog.server.pages.set("post.html", { body, headers });
      const page = await site.visit("about:blank", options);
      await page.addInitScript(installProbe);
      await prepare?.(page);
      await page.goto(`${blog.server.url}post.html`);
      return page;
    },
  };
  before(async () => (blog.server = await serveBlog()));
  after(() => blog.server?.close());
  return blog;
}

/** Runs in the page, and keeps count in `probe` of what it does. */
function installProbe() {
  const probe = (window.probe = { memories: [], frames: 0, drawn: new Set(), violations: [] });
  const after = (owner, name, note) => {
    const original = owner[name];
    owner[name] = function (...args) {
      return note(original.apply(this, args), this);
    };
  };
  for (const name of ["instantiate", "instantiateStreaming"]) {
    after(WebAssembly, name, async (result) => {
      probe.memories.push((await result).instance.exports.memory);
      return result;
    });
  }
  after(window, "requestAnimationFrame", (id) => ++probe.frames && id);
  after(CanvasRenderingContext2D.prototype, "fill", (_, { canvas }) => probe.drawn.add(canvas));
  addEventListener("securitypolicyviolation", (event) => {
    probe.violations.push(`${event.violatedDirective} ${event.blockedURI}`);
  });
}

/** Each widget's result once it is ready, or the code of its error. */
export function results(scope) {
  return scope.locator("popomino-chain, popomino-shapes, popomino-tiling").evaluateAll((all) => {
    const settle = async (element) => {
      await customElements.whenDefined(element.localName);
      await element.ready;
      return element.result;
    };
    return Promise.all(all.map((element) => settle(element).catch((error) => error.code)));
  });
}

/** The length of each widget's chain, or the code of its error. */
export async function chains(scope) {
  await scope.locator("popomino-chain").first().waitFor({ state: "attached" });
  return (await results(scope)).map((result) => result.chains ?? result);
}
