/** Unlocks files for pdf.js, and answers the page's questions about the one that it opened last. */
import { hooks, type XRef } from "pdfjs-dist/legacy/build/pdf.worker.mjs";
import type { Answer, Answers, Question } from "../protection";
import { protectionOf } from "./claims";
import { tagsHold } from "./gcm";
import { unlock, type Unlocked } from "./handler";

let last: { xref: XRef; unlocked: Unlocked } | undefined;

async function answer({ question, docId }: Question): Promise<Answers[keyof Answers]> {
  if (last?.xref.pdfManager.docId !== docId) return undefined;
  const { xref, unlocked } = last;
  const { pdfManager } = xref;
  if (question === "protection")
    return pdfManager.ensure({ run: () => protectionOf(xref, unlocked) }, "run");
  await pdfManager.requestLoadedStream();
  return tagsHold(xref, unlocked.encryption, unlocked.fileKey);
}

export function serveSecurity(): void {
  hooks.openEncryption = (xref, encryption, fileId, password) => {
    last = { xref, unlocked: unlock(encryption, fileId, password) };
    return last.unlocked.handler;
  };
  // pdf.js's own messages bring no port, and it ignores those that do not name it as their target.
  addEventListener("message", ({ data, ports: [port] }: MessageEvent<Question>) => {
    if (!port) return;
    const reply = (message: Answer<unknown>): void => {
      port.postMessage(message);
    };
    answer(data).then(
      (value) => {
        reply({ value });
      },
      (error: unknown) => {
        reply({ error: String(error) });
      },
    );
  });
}
