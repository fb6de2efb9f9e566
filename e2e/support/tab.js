// One page for all the tests of a file. A new one costs ten times what a new document does.

import { TWELVE_CHAIN, buttonNamed, toolInView } from "./browser.js";

export const TOOLS = { Chains: "chain", Shapes: "shapes", Tiling: "tiling" };
/** Wide enough for the desktop layout, and quicker to draw than more. */
const SMALL_DESKTOP = { viewport: { width: 1024, height: 760 } };

/** A page that `useSite` leaves open after a test, and that ends with the browser. */
export async function lastingPage(site, address) {
  const page = await site.visit(address, SMALL_DESKTOP);
  page.context().close = async () => {};
  return page;
}

/**
 * Gives a function that shows a tool in the file's playground, with no dialog open and no memory of
 * the test before. `link` is anything that an element takes, and is the tool's example if empty.
 */
export function useTab(site) {
  let page;
  return async (tool = "Chains", link = "", attributes = {}) => {
    page ??= await lastingPage(site, `index.html#${TWELVE_CHAIN}`);
    await page.setViewportSize(SMALL_DESKTOP.viewport);
    await page.emulateMedia({ colorScheme: "light" });
    await toolInView(page).waitFor();
    await page.locator("dialog").evaluateAll((dialogs) => dialogs.forEach((it) => it.close()));
    // A dialog hears of its closing later, and Share then puts its caption in the document.
    await page.locator("dialog").first().waitFor({ state: "detached" });
    const element = page.locator(`main > popomino-${TOOLS[tool]}:not([hidden])`);
    if ((await element.count()) === 0) await buttonNamed(page.locator("nav"), tool).click();
    await element.evaluate(mountAnew, [link, attributes]);
    return page;
  };
}

function mountAnew(element, [link, attributes]) {
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
  element.setAttribute("link", link);
  if (!link) element.removeAttribute("link");
  scrollTo(0, 0);
  return element.ready;
}

/** Kills the worker that is given the next task, as a lack of memory would. */
export function killNextWorker(page) {
  return page.evaluate(() => {
    const { postMessage } = Worker.prototype;
    Worker.prototype.postMessage = function (message) {
      if (!message.task) return postMessage.call(this, message);
      Worker.prototype.postMessage = postMessage;
      this.dispatchEvent(new Event("error"));
    };
  });
}

/** Takes the offer that follows the death of a worker. */
export async function retryAfterDeath(scope) {
  const notice = scope.getByRole("alert").filter({ hasText: "The computation stopped" });
  await buttonNamed(notice, "Try again").click();
}
