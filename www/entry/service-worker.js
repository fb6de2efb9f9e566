// Becomes service-worker.js in dist/. It keeps one whole build, so that the playground works with no
// network. Only the playground registers it.
//
// A page comes from the host when it can, and so a new deployment shows at the next load. A page
// names only files of its own build, each by its content, so builds cannot mix.

import { BUILD, HASHED, NAMED } from "popomino:build";

/** @typedef {Event & { waitUntil(work: Promise<unknown>): void }} LastingEvent */
/** @typedef {LastingEvent & { request: Request, respondWith(it: Promise<Response>): void }} FetchEvent */
/**
 * The part of a service worker's scope that is used. Its own types cannot be loaded beside the DOM's.
 * @typedef {object} Scope
 * @property {{ scope: string }} registration
 * @property {{ claim(): Promise<void> }} clients
 * @property {() => Promise<void>} skipWaiting
 * @property {(type: string, listener: (event: FetchEvent) => void) => void} addEventListener
 */
const worker = /** @type {Scope} */ (/** @type {unknown} */ (self));

const SITE = worker.registration.scope;
/** Other sites and other copies of Popomino may share the origin, and so its caches. */
const CACHE_PREFIX = `popomino ${SITE} `;
const CACHE = CACHE_PREFIX + BUILD;
/** On a train, a request may neither fail nor arrive. */
const PATIENCE_MILLISECONDS = 2000;
/** A page waits for it, and that of any build will do. */
const FIRST_SCRIPT = "assets/refresh.js";
/** Few enough to leave connections for what the reader asks for. */
const DOWNLOADS_AT_ONCE = 3;

worker.addEventListener("install", (event) => {
  event.waitUntil(keepBuild().then(() => worker.skipWaiting()));
});

worker.addEventListener("activate", (event) => {
  event.waitUntil(dropOldBuilds().then(() => worker.clients.claim()));
});

worker.addEventListener("fetch", (event) => {
  const { request } = event;
  if (request.method !== "GET" || !request.url.startsWith(SITE)) return;
  const [path] = request.url.slice(SITE.length).split(/[?#]/);
  // Some hosts send a reader from x.html to x, which is then the address that comes back.
  const name = NAMED.includes(`${path}.html`)
    ? `${path}.html`
    : path.replace(/(^|\/)$/, "$1index.html");
  const mayBeOutdated = NAMED.includes(name) && name !== FIRST_SCRIPT;
  if (mayBeOutdated) event.respondWith(fromHostOrKept(request, name));
  else if (name.startsWith("assets/")) event.respondWith(keptOrFromHost(request, name));
  if (name === "index.html") event.waitUntil(keepBuildIfLost());
});

/**
 * @param {Request} request
 * @param {string} name
 */
async function fromHostOrKept(request, name) {
  const asked = fetch(request);
  const answer = await Promise.race([asked.catch(() => undefined), patienceEnds()]);
  if (answer && answer.status < 500) return answer;
  return (await kept(name, CACHE)) ?? asked;
}

/** @returns {Promise<undefined>} */
function patienceEnds() {
  return new Promise((resolve) => setTimeout(resolve, PATIENCE_MILLISECONDS));
}

/**
 * @param {Request} request
 * @param {string} name
 */
async function keptOrFromHost(request, name) {
  return (await kept(name)) ?? fetch(request);
}

/**
 * @param {string} name
 * @param {string} [cacheName] Without it, any build's file will do.
 */
function kept(name, cacheName) {
  return caches.match(SITE + name, { cacheName, ignoreVary: true }).catch(() => undefined);
}

/** Keeps nothing unless every file arrives. The browser tries again at the next visit. */
async function keepBuild() {
  // The playground comes last, so that it is kept only if the rest is.
  const names = [...HASHED, ...NAMED.filter((name) => name !== "index.html"), "index.html"];
  /** @type {Map<string, Response>} */
  const files = new Map();
  const waiting = names.values();
  const downloadRest = async () => {
    for (const name of waiting) files.set(name, await download(name));
  };
  await Promise.all(Array.from({ length: DOWNLOADS_AT_ONCE }, downloadRest));
  const cache = await caches.open(CACHE);
  for (const name of names) await cache.put(SITE + name, /** @type {Response} */ (files.get(name)));
}

/** Another site's worker on the same origin may delete every cache that it does not know. */
async function keepBuildIfLost() {
  if (!(await kept("index.html", CACHE))) await keepBuild().catch(() => {});
}

/** @param {string} name */
async function download(name) {
  const isHashed = HASHED.includes(name);
  const earlier = isHashed && (await kept(name));
  if (earlier) return earlier;
  const cache = isHashed ? "default" : "no-cache";
  const response = await fetch(SITE + name, { cache, priority: "low" });
  const body = await response.blob();
  if (!response.ok || !(await isOfThisBuild(name, body))) throw new Error(`${name} is missing`);
  // A response that was redirected, as some hosts do with index.html, could not open a page.
  return new Response(body, { headers: response.headers });
}

/**
 * A host may be halfway through a deployment, or answer for a missing file with its front page.
 * Hosts also add to pages, so a checksum would not do.
 * @param {string} name
 * @param {Blob} body
 */
async function isOfThisBuild(name, body) {
  if (!name.endsWith(".html")) return !body.type.startsWith("text/html");
  const needs = Array.from((await body.text()).matchAll(/(?:src|href)="[./]*(assets\/[^"]+)"/g));
  return needs.length > 0 && needs.every(([, it]) => HASHED.includes(it) || NAMED.includes(it));
}

/** The build before this one stays, for the tabs that still run it. */
async function dropOldBuilds() {
  const isOld = (/** @type {string} */ name) => name.startsWith(CACHE_PREFIX) && name !== CACHE;
  const old = (await caches.keys()).filter(isOld);
  await Promise.all(old.slice(0, -1).map((name) => caches.delete(name)));
}
