// A playground for each test, which may show one document after another in it.

import { buttonNamed, pressInHeader, toolInView } from "./browser.js";

export const TOOLS = { Chains: "chain", Shapes: "shapes", Tiling: "tiling" };
/** Wide enough for the desktop layout, and quicker to draw than more. */
export const SMALL_DESKTOP = { viewport: { width: 1024, height: 760 } };

const elementOf = (page, tool) => page.locator(`main > popomino-${TOOLS[tool]}:not([hidden])`);

export const waitForTool = (page, tool) => elementOf(page, tool).waitFor();

export async function switchTo(page, tool) {
  await pressInHeader(page, tool);
  await waitForTool(page, tool);
}

/**
 * Gives a function that shows a tool in the test's playground, with no dialog open. `link` is
 * anything that an element takes, and is the tool's example if empty.
 */
export function useTab(site) {
  let page;
  return async (tool = "Chains", link = "", attributes = {}) => {
    // `useSite` closes it after each test.
    if (page?.isClosed()) page = undefined;
    page ??= await site.playground("", SMALL_DESKTOP);
    await page.setViewportSize(SMALL_DESKTOP.viewport);
    await page.locator("dialog").evaluateAll((dialogs) => dialogs.forEach((it) => it.close()));
    // A dialog hears of its closing later, and Share then puts its caption in the document.
    await page.locator("dialog").first().waitFor({ state: "detached" });
    if ((await elementOf(page, tool).count()) === 0) await switchTo(page, tool);
    await toolInView(page).evaluate(mountAnew, [link, attributes]);
    return page;
  };
}

/** Runs in the page. */
export function mountAnew(element, [link, attributes]) {
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
  element.setAttribute("link", link);
  if (!link) element.removeAttribute("link");
  scrollTo(0, 0);
  return element.ready;
}

/** Keeps every task from the workers, until the function that this gives is called. */
export async function holdWorkers(page) {
  await page.evaluate(() => {
    const { postMessage } = Worker.prototype;
    const held = [];
    Worker.prototype.postMessage = function (...message) {
      held.push(() => postMessage.apply(this, message));
    };
    window.releaseWorkers = () => {
      Worker.prototype.postMessage = postMessage;
      for (const send of held.splice(0)) send();
    };
  });
  return () => page.evaluate(() => window.releaseWorkers());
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
