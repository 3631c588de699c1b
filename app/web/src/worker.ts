/** Does the slow work, off the page's thread. One worker serves one file or one benchmark. */
import { runBenchmark } from "./bench/run";
import { openPayload } from "./format/open";
import { type Payload, readPayload } from "./format/payload";
import { findPayload } from "./format/wrapper";
import type { Progress, Reply, Request, Stage } from "./messages";
import { Refusal } from "./refusal";

const PROGRESS_INTERVAL_MS = 50;

let payload: Payload | undefined;

function throttledProgress(): Progress {
  let last: { stage: Stage; time: number } | undefined;
  return (stage, fraction) => {
    const time = performance.now();
    if (last?.stage === stage && time - last.time < PROGRESS_INTERVAL_MS) return;
    last = { stage, time };
    postMessage({ kind: "progress", stage, fraction } satisfies Reply);
  };
}

async function answer(request: Request, progress: Progress): Promise<Reply> {
  switch (request.kind) {
    case "inspect": {
      payload = readPayload(await findPayload(request.file, progress));
      const { cipher, passwordSlots, recipientSlots } = payload.encryption;
      const takesKey = recipientSlots.length > 0;
      const takesPassword = passwordSlots.length > 0;
      return { kind: "locked", lock: { cipher: cipher.title, takesPassword, takesKey } };
    }
    case "open": {
      if (!payload) throw new Error("no file was inspected");
      const pdf = await openPayload(payload, request.credentials, progress);
      // A browser that has no room for a blob says so only when the blob is read.
      await pdf.slice(-1).arrayBuffer();
      return { kind: "opened", pdf };
    }
    case "benchmark":
      return { kind: "measured", tables: runBenchmark(progress) };
  }
}

function refusalFor(error: unknown): Reply {
  if (error instanceof Refusal)
    return { kind: "refused", reason: error.reason, message: error.message };
  const message =
    error instanceof DOMException && /^Not(Found|Readable)Error$/.test(error.name)
      ? "It may be a folder, have changed since it was chosen, or be too large for this browser. " +
        "Choose it again, or use the Featherlock app."
      : `The browser may be out of memory or out of date (${String(error)}). ` +
        "Try another browser, or the Featherlock app.";
  return { kind: "refused", reason: "system", message };
}

onmessage = async ({ data }: MessageEvent<Request>) => {
  postMessage(await answer(data, throttledProgress()).catch(refusalFor));
};
