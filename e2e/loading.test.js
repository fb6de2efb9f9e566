// What a reader sees when a file does not arrive.

import assert from "node:assert/strict";
import { test } from "node:test";
import { press } from "./support/actions.js";
import { THREE_CHAIN } from "./support/board.js";
import {
  buttonNamed,
  drawn,
  linkOf,
  openDialog,
  pressInHeader,
  toolInView,
  useSite,
} from "./support/browser.js";
import { becomes } from "./support/checks.js";
import { PENTOMINOES } from "./support/shapes.js";

const site = useSite();

const CONNECTION = "Check the connection";

function visitWithout(files, address) {
  const prepare = (page) => page.route(files, (route) => route.abort());
  return site.visit(`${address}#${THREE_CHAIN}`, { prepare });
}

for (const [address, part, files] of [
  ["index.html", "main script", "**/assets/main-*.js"],
  ["index.html", "words", "**/assets/en-*.js"],
  ["index.html", "tool", "**/assets/tool-*.js"],
  ["index.html", "WebAssembly", "**/*.wasm"],
  ["embed.html", "main script", "**/assets/embed-*.js"],
  ["embed.html", "tool", "**/assets/tool-*.js"],
]) {
  test(`${address} without its ${part} says so, and can try again`, async () => {
    const page = await visitWithout(files, address);
    await page.getByRole("alert").getByText(CONNECTION).waitFor();
    await page.unrouteAll();
    // A browser that remembers a failed import needs the page reloaded, which this then does.
    await press(page, "Try again");
    await toolInView(page).locator(".outcome").getByText("3-chain").waitFor();
    assert.equal(await page.getByText(CONNECTION).count(), 0);
  });
}

for (const address of ["index.html", "embed.html"]) {
  test(`${address} without any script is not blank`, async () => {
    const page = await visitWithout("**/*.js", address);
    await page.getByText("reload the page").waitFor();
  });
}

test("Share says when its build has left the host, and Try again reloads with the work kept", async () => {
  const page = await site.playground(THREE_CHAIN);
  await page.route("**/assets/**", (route) => route.fulfill({ status: 404 }));
  await pressInHeader(page, "Share");
  await page.getByText("Popomino has been updated").waitFor();
  await page.route("**/index.html", (route) =>
    page.unroute("**/assets/**").then(() => route.continue()),
  );
  const reloaded = page.waitForEvent("load");
  await press(page, "Try again");
  await reloaded;
  await toolInView(page).locator(".outcome").getByText("3-chain").waitFor();
});

test("offline, the connection is blamed, and Try again does not leave the page", async () => {
  const page = await site.playground(THREE_CHAIN);
  await page.context().setOffline(true);
  await press(page, "Shapes", "Try again");
  await page.getByText(CONNECTION).waitFor();
  assert.equal(await linkOf(page), THREE_CHAIN);

  await page.context().setOffline(false);
  await openDialog(page, "Saved");
  await becomes(() => page.getByText(CONNECTION).count(), 0);
});

for (const [fault, answer, message] of [
  ["has left the host", { status: 404 }, "Popomino has been updated"],
  ["is answered with a front page", { body: "<!doctype html>" }, CONNECTION],
]) {
  test(`a lesson of the course that ${fault} is an error`, async () => {
    const page = await site.playground(THREE_CHAIN);
    await page.route("**/pop.txt", (route) => route.fulfill(answer));
    await pressInHeader(page, "Examples");
    await page.getByText(message).waitFor();
  });
}

test("a dialog that arrives after its tool has been left does not lock the page", async () => {
  const page = await site.playground(PENTOMINOES);
  const asked = new Promise((resolve) =>
    page.route("**/assets/dialog-*.js", resolve, { times: 1 }),
  );
  await press(page, "How they are found");
  const route = await asked;
  await press(page, "Chains");
  await buttonNamed(page, "Clear").waitFor();
  await route.continue();
  // The page asked for it first, and so has gone on by the time that this does.
  const exported = (url) => import(url).then(Object.keys);
  assert.deepEqual(await page.evaluate(exported, route.request().url()), ["openWalkthrough"]);
  await drawn(page);
  await press(page, "Clear");
  await toolInView(page).locator(".outcome").getByText("No chain").waitFor();
  assert.equal(await page.locator("dialog").count(), 0);
});
