// Uses the page that `featherlock reader` writes as a person would, in a tab of any browser.
import assert from "node:assert/strict";
import { readFileSync, statSync } from "node:fs";
import { basename } from "node:path";
import { pathToFileURL } from "node:url";
import { featherlock, newPath, PASSWORD } from "./files.js";
import { eventually } from "./waiting.js";

export const PAGE = process.env.FEATHERLOCK_PAGE ?? newPath("featherlock-reader.html");
if (!process.env.FEATHERLOCK_PAGE) featherlock("reader", "-o", PAGE);

export const SIZES = {
  desktop: { width: 800, height: 600, hasTouch: false },
  phone: { width: 360, height: 720, hasTouch: true },
};

/** Runs in the page. Whether `text` is in a text layer, with ink on the canvas beneath it. */
function isDrawn(text) {
  return [...document.querySelectorAll(".page[data-loaded] .textLayer span")].some((span) => {
    const canvas = span.closest(".page").querySelector("canvas");
    if (!span.textContent.includes(text) || !canvas?.width) return false;
    const [word, sheet] = [span.getBoundingClientRect(), canvas.getBoundingClientRect()];
    if (word.width < 1 || word.bottom < 0 || word.top > innerHeight) return false;
    const scale = canvas.width / sheet.width;
    const area = [word.x - sheet.x, word.y - sheet.y, word.width, word.height];
    const { data } = canvas.getContext("2d").getImageData(...area.map((n) => n * scale));
    return data.some((red, i) => i % 4 === 0 && Math.abs(red - data[0]) > 64);
  });
}

/** Runs in the page. The middle of an element, once nothing covers or moves it. */
async function middleOf(selector, label) {
  const target = [...document.querySelectorAll(selector)].find(
    (found) => found.getClientRects().length > 0 && found.textContent.includes(label),
  );
  if (!target) return false;
  target.scrollIntoView({ block: "nearest", inline: "nearest" });
  const middle = () => {
    const { x, y, width, height } = target.getBoundingClientRect();
    return [x + width / 2, y + height / 2];
  };
  const before = middle();
  for (let frame = 0; frame < 2; frame++) await new Promise(requestAnimationFrame);
  const still = String(before) === String(middle());
  return still && target.contains(document.elementFromPoint(...before)) && before;
}

/** Runs in the page. The first true result of `check`, or its last after a second. */
async function poll(check) {
  const end = performance.now() + 1000;
  for (;;) {
    const result = await check();
    if (result || performance.now() > end) return result;
    await new Promise((resolve) => setTimeout(resolve, 10));
  }
}

/** Runs in the page. */
function shows(selector, source, flags) {
  const found = document.querySelector(selector);
  return found?.getClientRects().length > 0 && new RegExp(source, flags).test(found.textContent);
}

/** Runs in the page. With `afterMove`, a state counts only once it has been set anew. */
function restingState(afterMove) {
  const { state } = document.body.dataset;
  if (state === "working" || (afterMove && !window.hasMoved)) return false;
  return document.getElementById(state === "unlock" ? "problem" : state)?.dataset.reason || state;
}

export class Reader {
  /** Set by a test that leaves more behind in the page than an open file. */
  isSpoilt = false;
  hasOtherTabs = false;

  constructor(tab, size) {
    Object.assign(this, { tab, size });
  }

  /** Returns whether the page is as new again. A new tab would take longer than a new visit. */
  async backToStart() {
    if (this.hasOtherTabs) return false;
    const state = await this.tab.evaluate(() => {
      for (const id of ["cancel", "close"]) document.getElementById(id)?.click();
      return document.body.dataset.state;
    });
    if (state !== "choose") return false;
    if (this.isSpoilt) {
      await this.tab.resize(this.size.width, this.size.height);
      await this.visit();
    }
    return true;
  }

  async visit(pathOrUrl = PAGE) {
    this.isSpoilt = pathOrUrl !== PAGE;
    await this.tab.goto(pathOrUrl.includes("://") ? pathOrUrl : pathToFileURL(pathOrUrl).href);
    await this.tab.evaluate(() => {
      window.incidents = [];
      const note = (event) =>
        window.incidents.push(event.blockedURI ?? event.message ?? `${event.reason}`);
      for (const type of ["securitypolicyviolation", "error", "unhandledrejection"])
        addEventListener(type, note);
      // With no graphics card, drawing its motion takes much of the time that opening a file does.
      document.getElementById("progress")?.style.setProperty("visibility", "hidden");
    });
  }

  /** Requests, what the policy refused, and errors, since this was last asked. */
  async incidents() {
    const inPage = await this.tab.evaluate(() => window.incidents.splice(0));
    return [...this.tab.incidents.splice(0), ...inPage];
  }

  until(script, ...values) {
    return this.waitFor(`${script} of ${values}`, script, ...values);
  }

  /** The page does the polling, since each question from here costs the browser milliseconds. */
  waitFor(what, script, ...values) {
    const polling = new Function("...values", `return (${poll})(() => (${script})(...values))`);
    return eventually(what, () => this.tab.evaluate(polling, ...values));
  }

  get(selector, property = "textContent") {
    return this.tab.evaluate((s, p) => document.querySelector(s)?.[p], selector, property);
  }

  isShown(selector) {
    return this.tab.evaluate(
      (s) => document.querySelector(s).getClientRects().length > 0,
      selector,
    );
  }

  /** Waits until the element shows text that matches. */
  sees(selector, pattern) {
    return this.waitFor(
      `${pattern} in ${selector}`,
      shows,
      selector,
      pattern.source,
      pattern.flags,
    );
  }

  seesDrawn(text) {
    return this.waitFor(`"${text}" to be drawn`, isDrawn, text);
  }

  /** With the mouse, or a finger on a phone. */
  async click(selector, label = "") {
    const what = `${selector} ${label} to be within reach`;
    const point = await this.waitFor(what, middleOf, selector, label);
    await this.tab.pointAt(...point);
  }

  async answer(label) {
    await this.click("#answers button", label);
  }

  async type(selector, text) {
    await this.click(selector);
    await this.until((s) => document.activeElement.matches(s), selector);
    await this.tab.type(text);
  }

  /** Types over what the field holds. */
  async fill(selector, text) {
    await this.type(selector, "");
    await this.tab.evaluate(() => document.activeElement.select());
    await this.tab.type(text);
  }

  /** Prints, and counts the dark pixels of the first sheet between these shares of its height. */
  async printedInk(from = 0, to = 1) {
    await this.tab.evaluate(() => {
      window.hasPrinted = false;
      window.print = () => (window.hasPrinted = true);
    });
    await this.click("#print");
    await this.until(() => window.hasPrinted);
    const count = (from, to) => {
      const sheet = document.querySelector("#print-sheets img");
      const [width, height] = [sheet.naturalWidth, Math.round(sheet.naturalHeight * (to - from))];
      const pen = new OffscreenCanvas(width, height).getContext("2d");
      pen.drawImage(sheet, 0, -sheet.naturalHeight * from);
      const { data } = pen.getImageData(0, 0, width, height);
      let dark = 0;
      for (let at = 0; at < data.length; at += 4) if (data[at] < 64 && data[at + 3] > 128) dark++;
      return dark;
    };
    return this.tab.evaluate(count, from, to);
  }

  /** Runs `action` and waits for the work that it starts. Returns "opened", "unlock" or a reason. */
  async outcomeOf(action) {
    await this.tab.evaluate(() => {
      window.watcher?.disconnect();
      window.hasMoved = false;
      window.watcher = new MutationObserver(() => (window.hasMoved = true));
      window.watcher.observe(document.body, { attributeFilter: ["data-state"] });
    });
    await action();
    return this.until(restingState, true);
  }

  outcome() {
    return this.until(restingState, false);
  }

  choose(...paths) {
    return this.outcomeOf(() => this.tab.setFiles("#file", paths));
  }

  /** Each is a path, or a path and the name to give it. */
  drop(...files) {
    return this.outcomeOf(() => this.letGo(...files));
  }

  /** Drops files that start no work. */
  async letGo(...files) {
    const contents = files.map((file) => {
      const [path, name = basename(path)] = [file].flat();
      return [readFileSync(path, "base64"), name, Math.floor(statSync(path).mtimeMs)];
    });
    const dropThem = (contents) => {
      const dataTransfer = new DataTransfer();
      for (const [base64, name, lastModified] of contents)
        dataTransfer.items.add(
          new File([Uint8Array.from(atob(base64), (c) => c.charCodeAt(0))], name, { lastModified }),
        );
      const event = new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true });
      return document.elementFromPoint(innerWidth / 2, innerHeight / 2).dispatchEvent(event);
    };
    const isLeftToBrowser = await this.tab.evaluate(dropThem, contents);
    assert.equal(isLeftToBrowser, false);
  }

  /** As pasted, since no keyboard has every character. */
  async enter(secret, field = "#password") {
    const paste = (selector, value) =>
      Object.assign(document.querySelector(selector), { value }).focus();
    await this.tab.evaluate(paste, field, secret);
    return this.outcomeOf(() => this.tab.press("Enter"));
  }

  /** Goes as far as the page allows. */
  async open(path, { password = PASSWORD, key, passphrase } = {}) {
    const outcome = await this.choose(path, ...(key ? [key] : []));
    if (outcome !== "unlock") return outcome;
    return passphrase ? this.enter(passphrase, "#passphrase") : this.enter(password);
  }

  save() {
    return this.tab.download(() => this.click("#save"));
  }

  /** Without ASCON or Xoodyak, if the file had either. */
  async saveDecrypted() {
    if (await this.get("#save-decrypted", "hidden")) return this.save();
    await this.click("#save-decrypted");
    return this.tab.download(() => this.answer("Save a decrypted copy"));
  }

  async assertGives(original) {
    assert.equal(await this.outcome(), "opened");
    assert(
      (await this.saveDecrypted()).bytes.equals(readFileSync(original)),
      "the saved bytes differ",
    );
  }

  async close() {
    assert.equal(await this.outcomeOf(() => this.click("#close")), "choose");
  }

  async assertNothingReleased() {
    assert.equal(await this.get(".pdfViewer", "childElementCount"), 0);
    assert.equal(await this.get("#document", "inert"), true);
  }
}
