/** pdf.js's worker. It also answers the page's questions about the file that it opened last. */
import { hooks, PDFDocument, type XRef } from "pdfjs-dist/legacy/build/pdf.worker.mjs";
import type { Field, Form } from "./forms/form";
import { drawBareRadioButtons } from "./forms/worker/radio-buttons";
import { readForm, type StoredForm } from "./forms/worker/reading";
import { save } from "./forms/worker/saving";
import { isCountUntested, postponeCountTest } from "./page-count";
import type { Answer, Answers, Enquiry, Postponement } from "./questions";
import { refusalFor } from "./refusal";
import { protectionOf } from "./standard/worker/claims";
import { tagsHold } from "./standard/worker/gcm";
import { unlock, type Unlocked } from "./standard/worker/handler";
import { loading } from "./standard/worker/objects";

let last: { document: PDFDocument; form?: Promise<StoredForm> } | undefined;
let postponement: Postponement | undefined;
const unlockedFiles = new WeakMap<XRef, Unlocked>();

/** Without pdf.js's objects, which cannot be sent. */
function summaryOf({ fields, order, signatures }: StoredForm): Form {
  const bare = (field: Field): Field => ({ ...field, ...{ boxes: undefined, holders: undefined } });
  return { fields: fields.map(bare), order, isSigned: signatures.length > 0 };
}

async function answer({ question, docId }: Enquiry): Promise<Answers[keyof Answers]> {
  const open = last;
  if (open?.document.xref.pdfManager.docId !== docId) throw new Error("the file is closed");
  const { xref } = open.document;
  const unlocked = unlockedFiles.get(xref);
  const form = (): Promise<StoredForm> => (open.form ??= readForm(open.document));
  if (question.about === "isCountUntested") return isCountUntested(open.document);
  if (question.about === "form") return summaryOf(await form());
  if (question.about === "protection")
    return unlocked && loading(xref, () => protectionOf(xref, unlocked));
  await xref.pdfManager.requestLoadedStream();
  if (question.about === "filled")
    return save(await form(), question.entries, unlocked, question.mayRewrite);
  return unlocked && tagsHold(xref, unlocked.encryption, unlocked.fileKey);
}

const { parse } = PDFDocument.prototype;
PDFDocument.prototype.parse = function (recoveryMode) {
  last = { document: this };
  parse.call(this, recoveryMode);
};

hooks.openEncryption = (xref, encryption, fileId, password) => {
  const unlocked = unlock(encryption, fileId, password);
  unlockedFiles.set(xref, unlocked);
  return unlocked.handler;
};

drawBareRadioButtons();

// A file with standard encryption is read whole before it is shown, so it would gain nothing.
postponeCountTest(
  ({ xref }) => xref.pdfManager.docId === postponement?.mayPostponeFor && !unlockedFiles.has(xref),
);

// pdf.js's own messages bring no port, and it ignores those that do not name it as their target.
addEventListener("message", ({ data, ports: [port] }: MessageEvent<Enquiry | Postponement>) => {
  if ("mayPostponeFor" in data) {
    postponement = data;
    return;
  }
  if (!port) return;
  const reply = (message: Answer<unknown>): void => {
    port.postMessage(message);
  };
  answer(data).then(
    (value) => {
      reply({ value });
    },
    (error: unknown) => {
      const { reason, message } = refusalFor(error);
      reply({ reason, message });
    },
  );
});
