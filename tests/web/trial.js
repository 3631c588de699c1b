// For packaging/trials: opens an envelope of the sample in a page that an installed program wrote.
// usage: node trial.js PAGE ENVELOPE PASSWORD-FILE ORIGINAL
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { resolve } from "node:path";
import { launch } from "./puppeteer.js";

const [page, envelope, secret, original] = process.argv.slice(2).map((path) => resolve(path));
process.env.FEATHERLOCK_PAGE = page;
const { Reader, SIZES } = await import("./reader.js");

const browser = await launch("chromium");
try {
  const reader = new Reader(await browser.newTab(SIZES.desktop), SIZES.desktop);
  await reader.visit();
  await reader.open(envelope, { password: readFileSync(secret, "utf8").trimEnd() });
  await reader.seesDrawn("Featherlock");
  await reader.assertGives(original);
  assert.deepEqual(await reader.incidents(), []);
} finally {
  await browser.close();
}
