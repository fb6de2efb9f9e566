// Firefox and WebKit, behind the few calls that the tests of the main paths need.

import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync } from "node:fs";
import { createServer } from "node:net";
import puppeteer from "puppeteer-core";
import { PATIENCE_MILLISECONDS, eventually, findProgram, skipWithout } from "./browser.js";

const SIZE = { width: 1280, height: 900 };

/** Tries `attempt` until it gives something. */
export function until(attempt) {
  return eventually(async () => (await attempt()) || assert.fail(`Nothing came of ${attempt}`));
}

const firefoxPath =
  process.env.FIREFOX ??
  findProgram("firefox-esr", "/Applications/Firefox.app/Contents/MacOS/firefox") ??
  // A snap cannot read the profile that Puppeteer makes.
  (existsSync("/snap/bin/firefox") ? undefined : findProgram("firefox"));

export const firefox = {
  name: "Firefox",
  skip: skipWithout("Firefox, other than as a snap,", firefoxPath),
  async launch() {
    const options = { browser: "firefox", executablePath: firefoxPath, defaultViewport: SIZE };
    const browser = await puppeteer.launch({ ...options, timeout: 2 * PATIENCE_MILLISECONDS });
    const page = await browser.newPage();
    let frame;
    return {
      async visit(url) {
        await page.goto(url);
        frame = page.mainFrame();
      },
      enterFrame: async () => (frame = await until(async () => page.frames()[1])),
      evaluate: (script, ...args) => frame.evaluate(script, ...args),
      click: ({ x, y }) => page.mouse.click(x, y),
      async paste() {
        const modifier = process.platform === "darwin" ? "Meta" : "Control";
        await page.keyboard.down(modifier);
        await page.keyboard.press("v");
        await page.keyboard.up(modifier);
      },
      close: () => browser.close(),
    };
  },
};

export const webkit = {
  name: "WebKit",
  skip: skipWithout(
    "WebKitWebDriver or Xvfb",
    findProgram("WebKitWebDriver") && findProgram("Xvfb"),
  ),
  async launch() {
    const { address, stop } = await startWebKitDriver();
    const call = async (method, path, body) => {
      const response = await fetch(address + path, { method, body: JSON.stringify(body) });
      const { value } = await response.json();
      if (!response.ok) throw new Error(`${path}: ${value.error} ${value.message}`);
      return value;
    };
    try {
      await until(() => call("GET", "/status"));
      const { sessionId } = await call("POST", "/session", { capabilities: {} });
      const send = (path, body) => call("POST", `/session/${sessionId}${path}`, body);
      await send("/window/rect", SIZE);
      return {
        visit: (url) => send("/url", { url }),
        enterFrame: () => send("/frame", { id: 0 }),
        evaluate: (script, ...args) =>
          send("/execute/sync", { script: `return (${script})(...arguments)`, args }),
        click: (point) => send("/actions", { actions: [mouseClick(point)] }),
        paste: () => send("/actions", { actions: [withControl("v")] }),
        close: () => call("DELETE", `/session/${sessionId}`).finally(stop),
      };
    } catch (error) {
      stop();
      throw error;
    }
  },
};

/** WebKit cannot run headless, so it gets a screen of its own. */
async function startWebKitDriver() {
  const screen = ["-screen", "0", `${SIZE.width}x${SIZE.height}x24`];
  const stdio = ["ignore", "pipe", "ignore"];
  const xvfb = spawn("Xvfb", ["-displayfd", "1", ...screen], { stdio });
  const [display] = await once(xvfb.stdout, "data");
  const port = await freePort();
  const env = { ...process.env, DISPLAY: `:${parseInt(display)}` };
  const driver = spawn("WebKitWebDriver", [`--port=${port}`], { env, stdio: "ignore" });
  const stop = () => [driver, xvfb].forEach((child) => child.kill());
  return { address: `http://127.0.0.1:${port}`, stop };
}

async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return port;
}

function withControl(key) {
  const control = "\uE009";
  const actions = [
    { type: "keyDown", value: control },
    { type: "keyDown", value: key },
    { type: "keyUp", value: key },
    { type: "keyUp", value: control },
  ];
  return { type: "key", id: "keyboard", actions };
}

function mouseClick({ x, y }) {
  const actions = [
    { type: "pointerMove", x: Math.round(x), y: Math.round(y) },
    { type: "pointerDown", button: 0 },
    { type: "pointerUp", button: 0 },
  ];
  return { type: "pointer", id: "mouse", parameters: { pointerType: "mouse" }, actions };
}
