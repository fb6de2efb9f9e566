// scripts/install-tools on systems that are only pretended: its PATH has no real package manager.

import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { mkdtempSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import { findProgram, skipWithout } from "./support/browser.js";
import { PROJECT } from "./support/server.js";

/** On a Mac the script would find the real browsers, which are not on PATH. */
const skip = process.platform !== "linux";

/** Installs a group of tools where apt has only `packages`. */
function installFrom(context, packages, { group = "browsers", ...env } = {}) {
  const folder = mkdtempSync(join(tmpdir(), "popomino-"));
  context.after(() => rmSync(folder, { recursive: true }));
  for (const name of ["bash", "dirname", "env"]) symlinkSync(findProgram(name), join(folder, name));
  const pretended = {
    id: "echo 0",
    "apt-get": "true",
    "apt-cache": `case $2 in ${packages.join("|")}) echo "Candidate: 1.0";; *) echo "Candidate: (none)";; esac`,
  };
  for (const [name, script] of Object.entries(pretended)) {
    writeFileSync(join(folder, name), `#!/bin/sh\n${script}\n`, { mode: 0o755 });
  }
  const options = { env: { PATH: folder, POPOMINO_TOOLS: folder, ...env }, encoding: "utf8" };
  const { status, stderr } = spawnSync(join(PROJECT, "scripts/install-tools"), [group], options);
  return { status, stderr, installed: stderr.match(/(?<=installing )\S+/g) };
}

test("on Debian, all three browsers are installed", { skip }, (context) => {
  const packages = ["chromium", "firefox-esr", "webkit2gtk-driver", "xvfb"];
  const { status, installed } = installFrom(context, packages);
  assert.deepEqual([status, installed], [0, packages]);
});

test("on Ubuntu 26.04, its names are used and Firefox is skipped", { skip }, (context) => {
  const packages = ["chromium-browser", "webkitgtk-webdriver", "xvfb"];
  const { status, installed, stderr } = installFrom(context, packages);
  assert.deepEqual([status, installed], [0, packages]);
  assert.match(stderr, /Firefox could not be installed/);
});

test("Chromium cannot be skipped", { skip }, (context) => {
  const { status, stderr } = installFrom(context, ["xvfb"]);
  assert.equal(status, 1);
  assert.match(stderr, /please install Chromium/);
});

test("in CI, no browser and no Markdown engine can be skipped", { skip }, (context) => {
  for (const [missing, packages, group] of [
    ["Firefox", ["chromium", "webkit2gtk-driver", "xvfb"], "browsers"],
    ["WebKitGTK", ["chromium", "firefox-esr"], "browsers"],
    ["Hugo and Pandoc", ["hugo"], "markdown"],
  ]) {
    assert.equal(installFrom(context, packages, { group }).status, 0);
    const { status, stderr } = installFrom(context, packages, { group, CI: "true" });
    assert.equal(status, 1);
    assert.match(stderr, new RegExp(`${missing} could not be installed`));
  }
});

test("in CI, a test fails for want of a program, and is not skipped", () => {
  process.env.CI = "true";
  assert.throws(() => skipWithout("Hugo", false), /Hugo is not installed/);
  delete process.env.CI;
  assert.equal(skipWithout("Hugo", false), "Hugo is not installed");
});
