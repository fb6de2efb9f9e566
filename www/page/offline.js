// Has the playground kept for use with no network, by entry/service-worker.js.

import { SITE } from "../runtime/addresses.js";

/** For the files that a tool asks for once it is on screen. */
const HEAD_START_MILLISECONDS = 1000;

/**
 * Waits until the first tool is on screen, so that the download of the rest slows nothing.
 * @param {import("./page.js").Page} page
 */
export function keepForOffline(page) {
  // In another site's frame, the playground is an embed, and stores nothing.
  if (window !== top) return;
  // Where workers are missing or barred, the playground only needs the network.
  const setUp = () => setUpWorker().catch(() => {});
  page.addEventListener("change", () => setTimeout(setUp, HEAD_START_MILLISECONDS), { once: true });
}

async function setUpWorker() {
  const { serviceWorker } = navigator;
  const isBuilt = document.querySelector("script[data-main]");
  if (isBuilt) return void (await serviceWorker.register(`${SITE}service-worker.js`));
  // The source is being served where a build once was.
  const earlier = await serviceWorker.getRegistration();
  if (earlier?.scope === SITE) await earlier.unregister();
}
