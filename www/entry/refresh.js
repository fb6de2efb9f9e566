// Becomes assets/refresh.js, the first script of index.html and embed.html. A cached page may ask for files of a build that
// has left the host. If something fails to load and the host has a newer page, this goes to that.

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

addEventListener("error", reloadIfOutdated, { capture: true });
