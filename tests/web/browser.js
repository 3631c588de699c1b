// Drives the page that `featherlock reader` writes, in Chromium, as a user would.
import assert from "node:assert/strict";
import { existsSync, readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { delimiter, join } from "node:path";
import { pathToFileURL } from "node:url";
import { featherlock, newPath } from "./files.js";

// Unlike import, require looks in NODE_PATH, which names the build tree.
const { chromium } = createRequire(import.meta.url)("playwright-core");

export const PAGE = newPath("featherlock-reader.html");
featherlock("reader", "-o", PAGE);

export function launch() {
  const executablePath =
    process.env.CHROMIUM ??
    process.env.PATH.split(delimiter)
      .map((folder) => join(folder, "chromium"))
      .find(existsSync);
  assert(executablePath, "Install chromium, or name it in the variable CHROMIUM");
  return chromium.launch({
    executablePath,
    chromiumSandbox: process.getuid?.() !== 0,
    args: ["--disable-gpu", "--disable-quic"],
  });
}

export class Reader {
  /** Requests that would leave the browser, and errors, which include the policy's refusals. */
  incidents = [];

  /** A narrow window spares each test the start of the browser's PDF viewer. */
  static async start(browser, { url = pathToFileURL(PAGE).href, width = 360 } = {}) {
    const reader = new Reader();
    const context = await browser.newContext({ viewport: { width, height: 720 } });
    context.setDefaultTimeout(120_000);
    context.on("request", (request) => {
      if (request.url() !== url && !/^(blob|data|chrome|chrome-extension):/.test(request.url()))
        reader.incidents.push(request.url());
    });
    reader.page = await context.newPage();
    reader.page.on("pageerror", (error) => reader.incidents.push(error.message));
    reader.page.on("console", (message) => {
      if (message.type() === "error") reader.incidents.push(message.text());
    });
    await reader.page.goto(url);
    return reader;
  }

  /** Waits for the work to end. Returns "opened", "unlock", or the reason for a refusal. */
  async outcome() {
    const found = await this.page.waitForFunction(() => {
      const { state } = document.body.dataset;
      if (state === "working" || state === "choose") return false;
      const shown = document.getElementById(state === "unlock" ? "problem" : state);
      return shown.dataset.reason || state;
    });
    return found.jsonValue();
  }

  async choose(path) {
    await this.page.setInputFiles("#file", path);
    return this.outcome();
  }

  async chooseKey(path) {
    await this.page.setInputFiles("#key-file", path);
    await this.page.waitForSelector('#key-name:not(:empty), #problem[data-reason="bad-key-file"]');
  }

  async enter(password, field = "#password") {
    await this.page.fill(field, password);
    await this.page.press(field, "Enter");
    return this.outcome();
  }

  /** Goes as far as the page allows. */
  async open(path, { password, key, passphrase }) {
    const outcome = await this.choose(path);
    if (outcome !== "unlock") return outcome;
    if (!key) return this.enter(password);
    await this.chooseKey(key);
    if (passphrase) return this.enter(passphrase, "#passphrase");
    await this.page.press("#open", "Enter");
    return this.outcome();
  }

  async save() {
    const [download] = await Promise.all([
      this.page.waitForEvent("download"),
      this.page.click("#save"),
    ]);
    return { name: download.suggestedFilename(), bytes: readFileSync(await download.path()) };
  }

  async assertGives(original) {
    assert.equal(await this.outcome(), "opened");
    assert((await this.save()).bytes.equals(readFileSync(original)), "the saved bytes differ");
  }

  async assertNothingReleased() {
    assert.equal(await this.page.locator("iframe, a[href]").count(), 0);
  }

  text(selector) {
    return this.page.innerText(selector);
  }
}
