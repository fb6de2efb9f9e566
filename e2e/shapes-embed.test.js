// <popomino-shapes> and shapes() in somebody else's page.

import assert from "node:assert/strict";
import { test } from "node:test";
import { useBlog } from "./support/blog.js";
import { assertAccessible, assertInView, buttonNamed, useSite } from "./support/browser.js";

const site = useSite();
const { post } = useBlog(site);

function resultOf(page) {
  return page.locator("popomino-shapes").evaluate((tool) => tool.ready.then(() => tool.result));
}

test("a widget shows its list, and can be tried out", async () => {
  const page = await post(`<popomino-shapes n="5" kind="free"></popomino-shapes>`);
  assert.deepEqual(await resultOf(page), { n: 5, kind: "free", count: 12 });
  await page.getByText(/^12: X5/).waitFor();
  await assertAccessible(page);
  await page.setViewportSize({ width: 360, height: 400 });
  await buttonNamed(page, "Try it yourself").click();
  await assertInView(page, ".toolbar");
  await buttonNamed(page, "Fixed").click();
  assert.equal((await resultOf(page)).count, 63);
});

test("a long list is shown in pages, and is ready once it is counted", async () => {
  const page = await post(`<popomino-shapes n="12"></popomino-shapes>`);
  assert.equal((await resultOf(page)).count, 126_759);
  await buttonNamed(page, "Next page").click();
  await page.getByText(/^\d\d–\d\d of 126,759$/).waitFor();
  assert.equal(await page.getByText(/^1: /).count(), 0);
});

test("a widget's content is a shape to inspect", async () => {
  const page = await post(`<popomino-shapes kind="free">\n .##\n ##.\n .#.\n</popomino-shapes>`);
  await page.getByText(/^Pentomino \d+ of 12$/).waitFor();
  assert.equal(await page.locator(".shape-name").textContent(), "F5");
});

test("a size past the limit is refused by name", async () => {
  const page = await post(`<popomino-shapes n="17"></popomino-shapes>`);
  await page.getByText("from 1 to 16").waitFor();
});

test("shapes() lists, filters, stops and refuses", async () => {
  const page = await post("");
  const outcome = await page.evaluate(async (url) => {
    const { shapes } = await import(url);
    const all = (...args) => Array.fromAsync(shapes(...args));
    const refusal = (...args) => all(...args).catch((error) => error.code);
    const stop = new AbortController();
    const long = shapes(16, { signal: stop.signal });
    const { value: first } = await long.next();
    stop.abort();
    return {
      names: (await all(4, { kind: "free" })).map(({ name }) => name),
      holed: (await all(9, { kind: "free", holes: "some" })).length,
      whole: (await all(7, { kind: "free", holes: 0 })).length,
      nets: (await all(6, { kind: "free", only: ["tree", "cube-net"] })).length,
      symmetric: (await all(16, { kind: "free", symmetry: "full" })).length,
      symmetricMisfits: await all(7, { symmetry: "diagonal", holes: 1, not: "tiles-plane" }).then(
        (found) => found.map(({ name }) => name),
      ),
      misfits: (await all(7, { kind: "free", not: "tiles-plane" })).length,
      square: (await all(2, { square: true }))[0].rotations.join(" "),
      first: first.cells.length,
      stopped: await long.next().catch((error) => error.name),
      refusals: await Promise.all(
        [[17], [2.5], ["4"], [4, { kind: "x" }], [11, { only: "tiles-plane" }]].map((a) =>
          refusal(...a),
        ),
      ),
    };
  }, `${site.server.url}popomino.js`);
  assert.deepEqual(outcome, {
    names: ["I4", "L4", "T4", "Z4", "O4"],
    holed: 37,
    whole: 107,
    nets: 11,
    symmetric: 5,
    symmetricMisfits: ["111_101_110"],
    misfits: 4,
    square: "1,1,0,0 0,1,0,1 0,0,1,1 1,0,1,0",
    first: 16,
    stopped: "AbortError",
    refusals: ["shapes-size", "shapes-size", "bad-argument", "shapes-kind", "shapes-facet-limit"],
  });
});
