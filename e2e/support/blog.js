// Somebody's blog, on another origin than Popomino.

import { after, before } from "node:test";
import { buttonNamed } from "./browser.js";
import { manualPage, serve } from "./server.js";
import { SMALL_DESKTOP } from "./tab.js";

export const BOARD = ".B....\n.RBB..\n.GRR..\nGGGRB.";
export const CHAIN = `<popomino-chain>\n${BOARD}\n</popomino-chain>`;

export function postHtml(markup, script) {
  const loader = script ? `<script type="module" src="${script}"></script>` : "";
  return `<!doctype html><html lang="en"><meta charset="utf-8">
    <meta name="viewport" content="width=device-width"><link rel="icon" href="data:,">
    <title>A post</title>${loader}<main><h1>A post</h1>${markup}</main></html>`;
}

/** The policy that a page of the manual gives after `heading`, for Popomino at `url`. */
export function documentedPolicy(name, heading, url) {
  const guide = manualPage(name);
  const [, policy] = guide.split(heading)[1].match(/```\n(.*?)\n```/s);
  return policy.replaceAll("\n", " ").replaceAll("https://example.org/popomino/", url);
}

/** Serves the site until test `t` ends, under the policy that the manual gives for its own pages. */
export async function strictHost(t, site) {
  const policy = documentedPolicy("hosting.md", "own pages", site.server.url);
  const pages = new Map([["index.html", { headers: { "Content-Security-Policy": policy } }]]);
  const host = await serve({ pages });
  t.after(host.close);
  return host;
}

/** A server that has only the pages it is given. */
export function serveBlog() {
  return serve({ folder: import.meta.filename, prefix: "/blog/" });
}

/** Gives a test file a blog, whose posts load Popomino from `site`. */
export function useBlog(site) {
  const blankPage = (options) =>
    site.visit("about:blank", { ...options, prepare: (page) => page.addInitScript(installProbe) });
  /** `useSite` leaves it open after a test. Each post loads in it anew, and stores nothing. */
  const lastingPage = async () => {
    const page = await blankPage(SMALL_DESKTOP);
    page.context().close = async () => {};
    return page;
  };
  let usual;
  const blog = {
    /**
     * Opens a post, in place of the last one. With `prepare`, which gets the page before it loads,
     * or with any of Playwright's options, it has a page of its own.
     */
    async post(markup, { headers, prepare, script, ...options } = {}) {
      const body = postHtml(markup, script ?? `${site.server.url}popomino.js`);
      blog.server.pages.set("post.html", { body, headers });
      const isSpecial = prepare || Object.keys(options).length > 0;
      const page = isSpecial ? await blankPage(options) : (usual ??= await lastingPage());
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

/** An element's link, once it is ready. */
export function readyLink(locator) {
  return locator.evaluate(async (element) => {
    await customElements.whenDefined(element.localName);
    await element.ready;
    return element.link;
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

export async function paintOneCell(scope) {
  await buttonNamed(scope, "Try it yourself").click();
  await scope.getByRole("application").click({ position: { x: 150, y: 100 } });
}

/** The words that the post's article itself shows, without those inside widgets. */
export async function wordsInView(page) {
  return (await page.locator("article").innerText()).match(/\S+/g);
}
