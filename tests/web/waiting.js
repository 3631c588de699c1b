import assert from "node:assert/strict";
import { setTimeout } from "node:timers/promises";

/** Only a failing test waits this long. */
export const PATIENCE_MS = 1000 * Number(process.env.PATIENCE_SECONDS ?? 120);

/** Returns the first true result of `check`. */
export async function eventually(what, check) {
  const end = Date.now() + PATIENCE_MS;
  for (let pause = 10; ; pause = Math.min(pause + 10, 100)) {
    const result = await check();
    if (result) return result;
    assert(Date.now() < end, `Gave up waiting for ${what}`);
    await setTimeout(pause);
  }
}
