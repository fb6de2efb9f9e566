// A chain as it pops: its count, and its sounds.

import assert from "node:assert/strict";
import { test } from "node:test";
import { press, pressKeys } from "./support/actions.js";
import { THREE_CHAIN, THREE_CHAIN_ROWS, showChain, waitForPosition } from "./support/board.js";
import { currentAddress, toolInView, useSite } from "./support/browser.js";
import { loadedFiles } from "./support/checks.js";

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

/** Keeps the pitch of each tone that is played. */
function listen(page) {
  return page.addInitScript(() => {
    window.tones = [];
    window.OscillatorNode = class extends OscillatorNode {
      constructor(audio, tone) {
        super(audio, tone);
        window.tones.push(Math.round(tone.frequency));
      }
    };
  });
}

async function playThrough(page) {
  await press(page, "Play the chain");
  await waitForPosition(page, "3 / 3");
  return page.evaluate(() => window.tones.splice(0));
}

async function fire(page) {
  await pressKeys(page, "ArrowLeft ArrowLeft ArrowDown");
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
  const page = await site.playground(THREE_CHAIN, { prepare: listen });
  assert.deepEqual(await playThrough(page), []);
  assert.doesNotMatch(await loadedFiles(page), /\/sound\b/);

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
  assert.doesNotMatch(await loadedFiles(page), /\/sound\b/);
});
