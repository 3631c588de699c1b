// Chromium and Firefox, as Debian installs them. webkit.js offers the same.
import assert from "node:assert/strict";
import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, statSync } from "node:fs";
import { createRequire } from "node:module";
import { delimiter, join } from "node:path";
import { newPath } from "./files.js";
import { eventually, PATIENCE_MS } from "./waiting.js";

// Unlike import, require looks in NODE_PATH, which names the build tree.
const puppeteer = createRequire(import.meta.url)("puppeteer-core");

function program(variable, ...names) {
  const folders = process.env.PATH.split(delimiter);
  const paths = names.flatMap((name) => folders.map((folder) => join(folder, name)));
  const path = process.env[variable] ?? paths.find(existsSync);
  assert(path, `Install ${names[0]}, or name it in the variable ${variable}`);
  return path;
}

const OPTIONS = {
  chromium: (downloads) => ({
    executablePath: program("CHROMIUM", "chromium"),
    args: [
      "--disable-gpu",
      "--disable-quic",
      // The address bar's own web pages, which take as long to load as the reader.
      "--disable-features=WebUIOmniboxPopup,WebUIOmniboxAimPopup,WebUIOmniboxFullPopup",
      "--accept-lang=en-US",
      ...(process.getuid?.() === 0 ? ["--no-sandbox"] : []),
    ],
    downloadBehavior: { policy: "allow", downloadPath: downloads },
  }),
  firefox: (downloads) => ({
    browser: "firefox",
    executablePath: program("FIREFOX", "firefox-esr", "firefox"),
    extraPrefsFirefox: {
      "browser.download.folderList": 2,
      "browser.download.dir": downloads,
      "browser.download.alwaysOpenPanel": false,
      // Or else it opens each saved PDF in a new tab.
      "pdfjs.disabled": true,
      "dom.w3c_touch_events.enabled": 1,
      "intl.accept_languages": "en-US",
    },
  }),
};

class Tab {
  /** Requests that would leave the browser, and errors. */
  incidents = [];
  /** The types of the browser's own dialogs, each of which is dismissed. */
  dialogs = [];

  constructor(page, downloads, hasTouch) {
    Object.assign(this, { page, downloads, hasTouch });
    page.on("request", (request) => {
      if (request.url() !== this.url && !/^(blob|data):/.test(request.url()))
        this.incidents.push(request.url());
    });
    page.on("pageerror", (error) => this.incidents.push(error.message));
    page.on("dialog", (dialog) => {
      this.dialogs.push(dialog.type());
      void dialog.dismiss();
    });
  }

  goto(url) {
    return this.page.goto((this.url = url), { timeout: PATIENCE_MS });
  }

  evaluate(script, ...values) {
    return this.page.evaluate(script, ...values);
  }

  resize(width, height) {
    return this.page.setViewport({ ...this.page.viewport(), width, height });
  }

  pointAt(x, y) {
    return this.hasTouch ? this.page.touchscreen.tap(x, y) : this.page.mouse.click(x, y);
  }

  type(text) {
    return this.page.keyboard.type(text);
  }

  async press(...keys) {
    for (const key of keys) await this.page.keyboard.down(key);
    for (const key of keys.reverse()) await this.page.keyboard.up(key);
  }

  async setFiles(selector, paths) {
    await (await this.page.$(selector)).uploadFile(...paths);
  }

  /** The file that `action` makes the browser save. */
  async download(action) {
    await action();
    const name = await eventually("a download", () => {
      const names = readdirSync(this.downloads);
      if (names.length !== 1 || /^\.|\.(crdownload|part)$/.test(names[0])) return false;
      // Firefox first takes names with empty files, and one of those may be gone already.
      const found = statSync(join(this.downloads, names[0]), { throwIfNoEntry: false });
      return found?.size > 0 && names[0];
    });
    const bytes = readFileSync(join(this.downloads, name));
    rmSync(join(this.downloads, name));
    return { name, bytes };
  }

  async close() {
    const browser = this.page.browser();
    for (const page of (await browser.pages()).slice(1)) await page.close();
    for (const name of readdirSync(this.downloads)) rmSync(join(this.downloads, name));
  }
}

export async function launch(name) {
  const downloads = newPath("downloads");
  mkdirSync(downloads);
  const browser = await puppeteer.launch({ ...OPTIONS[name](downloads), timeout: PATIENCE_MS });
  return {
    version: await browser.version(),
    async newTab({ width, height, hasTouch }) {
      const page = await browser.newPage();
      await page.setViewport({ width, height, hasTouch, isMobile: hasTouch });
      return new Tab(page, downloads, hasTouch);
    },
    close: () => browser.close(),
  };
}
