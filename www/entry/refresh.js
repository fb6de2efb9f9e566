// Becomes assets/refresh.js, the first script of index.html and embed.html. A cached page may ask
// for files of a build that has left the host. If something fails to load and the host has a newer
// page, this goes to that. Otherwise it sees that the page is not left blank.

import { offerReload } from "./unstarted.js";

const main = document.querySelector("script[data-main]")?.getAttribute("src") ?? "";
const [navigation] = /** @type {PerformanceNavigationTiming[]} */ (
  performance.getEntriesByType("navigation")
);
let isChecking = false;

/** @param {ErrorEvent} event */
async function reloadIfOutdated({ target, error }) {
  const isLoadFailure = target instanceof HTMLScriptElement || error?.code === "load-failed";
  // Never twice in a row, whatever the host answers.
  if (!isLoadFailure || isChecking || navigation?.type === "reload") return;
  isChecking = true;
  const response = await fetch(location.href, { cache: "reload" }).catch(() => undefined);
  if (response?.ok && !(await response.text()).includes(main)) location.reload();
  isChecking = false;
}

/** @param {ErrorEvent} event */
function onError(event) {
  const { target } = event;
  // The page starts without the files that are only asked for ahead of time.
  if (!(target instanceof Element) || target.matches("[data-main]")) offerReload();
  reloadIfOutdated(event);
}

addEventListener("error", onError, { capture: true });
