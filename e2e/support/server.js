// A static host for the tests, on loopback.

import { readFileSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname, join, resolve } from "node:path";

export const PROJECT = resolve(import.meta.dirname, "../..");
/** What `make build` made, unless POPOMINO_SITE names another folder. */
export const SITE = resolve(PROJECT, process.env.POPOMINO_SITE ?? "dist");

export const manualPage = (name) => readFileSync(join(PROJECT, "docs", name), "utf8");

const TYPES = {
  ".css": "text/css",
  ".html": "text/html; charset=utf-8",
  ".js": "text/javascript",
  ".png": "image/png",
  ".svg": "image/svg+xml",
  ".txt": "text/plain",
  ".wasm": "application/wasm",
};

/**
 * Serves `folder` under a nested path, with CORS as GitHub Pages has it. `pages` maps further
 * names to `{ body, headers }`, and may be added to later. With `dropsHtml` it sends a reader from
 * x.html to x, as Cloudflare Pages does.
 */
export async function serve(options = {}) {
  const { folder = SITE, prefix = "/some/path/", pages = new Map(), dropsHtml = false } = options;
  const requests = [];
  const server = createServer(async (request, response) => {
    const { pathname } = new URL(request.url, "http://localhost");
    if (dropsHtml && pathname.endsWith(".html")) {
      return response.writeHead(308, { Location: pathname.replace(/(index)?\.html$/, "") }).end();
    }
    const path = pathname.slice(prefix.length).replace(/(^|\/)$/, "$1index.html");
    const name = dropsHtml && !extname(path) ? `${path}.html` : path;
    requests.push(name);
    const page = pages.get(name);
    const body = page?.body ?? (await readFile(join(folder, name)).catch(() => undefined));
    if (body === undefined || !pathname.startsWith(prefix)) return response.writeHead(404).end();
    response.writeHead(200, {
      "Content-Type": TYPES[extname(name)] ?? "application/octet-stream",
      "Access-Control-Allow-Origin": "*",
      ...page?.headers,
    });
    response.end(body);
  });
  await new Promise((listening) => server.listen(0, "127.0.0.1", listening));
  const close = () => {
    server.closeAllConnections();
    server.close();
  };
  return { url: `http://127.0.0.1:${server.address().port}${prefix}`, pages, requests, close };
}
