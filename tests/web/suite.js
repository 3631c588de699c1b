import assert from "node:assert/strict";
import { after, before, describe, it } from "node:test";
import { launch, Reader } from "./browser.js";

/**
 * Runs tests in one browser. Each gets a fresh page, and fails if that page made a request,
 * tried something that its policy forbids, or logged an error.
 */
export function suite(title, define) {
  describe(title, () => {
    let browser;
    before(async () => (browser = await launch()));
    after(() => browser?.close());
    define((name, body, options) =>
      it(name, async () => {
        const reader = await Reader.start(browser, options);
        try {
          await body(reader, browser);
          assert.deepEqual(reader.incidents, []);
        } finally {
          await reader.page.context().close();
        }
      }));
  });
}
