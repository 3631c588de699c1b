/** Unlocks files for pdf.js, and answers the page's questions about the one that it opened last. */
import { hooks, type XRef } from "pdfjs-dist/legacy/build/pdf.worker.mjs";
import { withoutOldRevisions } from "../../format/revisions";
import type { Answer, Answers, Enquiry } from "../protection";
import { protectionOf } from "./claims";
import { tagsHold } from "./gcm";
import { encryptsContent, unlock, type Unlocked } from "./handler";
import { objectCipher } from "./object-cipher";

let last: { xref: XRef; unlocked: Unlocked } | undefined;

async function answer({ question, docId }: Enquiry): Promise<Answers[keyof Answers]> {
  const open = last?.xref.pdfManager.docId === docId ? last : undefined;
  if (question.about === "withoutOldRevisions") {
    // Encrypted strings could end up in an object stream that is not encrypted.
    if (open && !encryptsContent(open.unlocked.encryption)) return undefined;
    const cipher = open && objectCipher(open.unlocked.handler);
    return withoutOldRevisions(question.updated, question.originalSize, cipher);
  }
  if (!open) return undefined;
  const { xref, unlocked } = open;
  const { pdfManager } = xref;
  if (question.about === "protection")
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
  addEventListener("message", ({ data, ports: [port] }: MessageEvent<Enquiry>) => {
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
