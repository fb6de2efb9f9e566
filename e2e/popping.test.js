// A chain as it pops: its count, and its sounds.

import assert from "node:assert/strict";
import { test } from "node:test";
import { THREE_CHAIN, THREE_CHAIN_ROWS, showChain, waitForPosition } from "./support/board.js";
import { buttonNamed, currentAddress, toolInView, useSite } from "./support/browser.js";

const site = useSite();

/** The same chain, with its trigger in hand. */
const TO_BE_FIRED = `queue: GG\nboard:\n${THREE_CHAIN_ROWS.join("\n").replace("GGGRB", ".GGRB")}`;

/** Keeps each thing that the answer says from now on. */
function recordAnswers(page) {
  return page.locator(".outcome").evaluate((outcome) => {
    window.answers = [];
    const look = () => {
      const text = outcome.innerText.replace(/\s+/g, " ");
      if (window.answers.at(-1) !== text) window.answers.push(text);
    };
    const changes = { subtree: true, childList: true, characterData: true };
    new MutationObserver(look).observe(outcome, changes);
  });
}

/** Opens an address, and keeps the pitch of each tone that is played. */
async function listen(address, options) {
  const page = await site.visit("about:blank", options);
  await page.addInitScript(() => {
    window.tones = [];
    window.OscillatorNode = class extends OscillatorNode {
      constructor(audio, tone) {
        super(audio, tone);
        window.tones.push(Math.round(tone.frequency));
      }
    };
  });
  await page.goto(site.server.url + address);
  return page;
}

async function playThrough(page) {
  await buttonNamed(page, "Play the chain").click();
  await waitForPosition(page, "3 / 3");
  return page.evaluate(() => window.tones.splice(0));
}

const hasLoadedSound = (page) =>
  page.evaluate(() =>
    performance.getEntriesByType("resource").some(({ name }) => /\/sound\b/.test(name)),
  );

async function fire(page) {
  for (const key of ["ArrowLeft", "ArrowLeft", "ArrowDown"]) await page.keyboard.press(key);
  await page.locator(".figures", { hasText: "points" }).waitFor();
}

for (const reducedMotion of ["no-preference", "reduce"]) {
  test(`with ${reducedMotion} for motion, a move's count climbs and its total comes last`, async () => {
    const page = await site.playground("", { reducedMotion });
    await showChain(page, TO_BE_FIRED);
    await recordAnswers(page);
    await fire(page);
    const answers = await page.evaluate(() => window.answers);
    const sinceMove = answers.slice(answers.indexOf("Move 1"));
    assert.deepEqual(sinceMove.slice(0, 3), ["Move 1", "1-chain…", "2-chain…"]);
    assert.match(sinceMove.pop(), /^3-chain .*points/);
    assert.doesNotMatch(sinceMove.join(), /points/);
  });
}

test("sound is off and unloaded until it is switched on, climbs, and is remembered", async () => {
  const page = await listen(`#${THREE_CHAIN}`);
  assert.deepEqual(await playThrough(page), []);
  assert.equal(await hasLoadedSound(page), false);

  const switchOn = async (action) => {
    const arrived = page.waitForResponse(/\/sound\b/);
    await action();
    await page.evaluate((url) => import(url).then(() => {}), (await arrived).url());
  };
  await switchOn(() => page.getByLabel("Sound").check());
  await page.getByRole("slider").press("Home");
  assert.deepEqual(await playThrough(page), [330, 370, 416]);

  await showChain(page, TO_BE_FIRED);
  await currentAddress(page);
  await switchOn(() => page.reload());
  await toolInView(page).waitFor();
  assert.ok(await page.getByLabel("Sound").isChecked());
  await fire(page);
  assert.deepEqual(await page.evaluate(() => window.tones.splice(0)), [190, 330, 370, 416]);

  await page.goto(`${site.server.url}embed.html#${THREE_CHAIN}`);
  assert.deepEqual(await playThrough(page), [], "a widget stays silent");
  assert.equal(await hasLoadedSound(page), false);
});
