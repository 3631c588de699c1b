/** The way from choosing a file to reading it. */
import type { Stage } from "../messages";
import type { Reason } from "../refusal";
import { element, onClick, onPick, setProgress, setShown, setText } from "./elements";
import { Job, type Outcome } from "./job";
import { UnlockForm } from "./unlock-form";

const STATES = ["choose", "working", "unlock", "refused", "opened"] as const;

const STAGE_TEXTS: Partial<Record<Stage, string>> = {
  reading: "Reading the file…",
  unlocking: "Unlocking…",
  decrypting: "Decrypting and checking…",
};

/** A reason without a heading leaves the form in place, for another try. */
const HEADINGS: Partial<Record<Reason, string>> = {
  damaged: "This file is damaged or was altered",
  limit: "This file is over a limit",
  newer: "This file was made by a newer Featherlock",
  unsupported: "This file is not supported",
  "not-envelope": "This file is not an envelope",
  "not-pdf": "This file is not a PDF",
  system: "This file could not be opened",
};

let current: { file: File; job: Job } | undefined;
let pdfUrl: string | undefined;

const form = new UnlockForm((credentials) => {
  showProgress("unlocking");
  current?.job.send({ kind: "open", credentials });
});

function show(state: (typeof STATES)[number]): void {
  document.body.dataset.state = state;
  for (const other of STATES) setShown(other, other === state);
  setShown("file-bar", state !== "choose");
  setText("close", state === "working" ? "Cancel" : "Close");
}

function showProgress(stage: Stage, fraction?: number): void {
  setText("stage", STAGE_TEXTS[stage] ?? "");
  setProgress("progress", fraction);
  show("working");
}

function describe(file: File, cipher?: string): void {
  const power = Math.min(Math.floor(Math.log10(Math.max(file.size, 1)) / 3), 3);
  const amount = (file.size / 1000 ** power).toLocaleString("en", { maximumFractionDigits: 1 });
  const size = `${amount} ${["bytes", "kB", "MB", "GB"][power] ?? ""}`;
  setText("file-name", file.name);
  setText("file-facts", cipher ? `${size} · ${cipher} envelope` : size);
}

function showPdf(pdf: Blob, envelopeName: string): void {
  pdfUrl = URL.createObjectURL(pdf);
  const save = element("save", HTMLAnchorElement);
  save.href = element("new-tab", HTMLAnchorElement).href = pdfUrl;
  save.download = `${envelopeName.replace(/(\.encrypted)?\.pdf$/i, "")}.decrypted.pdf`;
  setShown("new-tab", navigator.pdfViewerEnabled);
  setShown("no-viewer", !navigator.pdfViewerEnabled);
  // Without a viewer a frame would save the plain text unasked. Phones read better in a tab.
  if (navigator.pdfViewerEnabled && matchMedia("(min-width: 40rem)").matches) {
    const frame = document.createElement("iframe");
    frame.title = "The decrypted document";
    frame.src = pdfUrl;
    element("viewer", HTMLElement).append(frame);
  }
  show("opened");
  element("verified", HTMLElement).focus();
}

function finish(outcome: Outcome): void {
  if (!current) return;
  const { file, job } = current;
  if (outcome.kind === "locked") {
    describe(file, outcome.lock.cipher);
    show("unlock");
    form.ask(outcome.lock);
    return;
  }
  if (outcome.kind === "refused") {
    const heading = HEADINGS[outcome.reason];
    if (!heading) {
      show("unlock");
      form.complain(outcome.message, outcome.reason);
      return;
    }
    setText("refused-heading", heading);
    setText("refused-text", outcome.message);
    element("refused", HTMLElement).dataset.reason = outcome.reason;
    show("refused");
    element("choose-another", HTMLElement).focus();
  }
  if (outcome.kind === "opened") showPdf(outcome.pdf, file.name);
  job.end();
  form.clear();
}

function close(): void {
  current?.job.end();
  current = undefined;
  form.clear();
  element("viewer", HTMLElement).replaceChildren();
  if (pdfUrl) URL.revokeObjectURL(pdfUrl);
  pdfUrl = undefined;
  for (const id of ["save", "new-tab"]) element(id, HTMLElement).removeAttribute("href");
  show("choose");
}

function inspect(file: File): void {
  close();
  describe(file);
  showProgress("reading");
  current = { file, job: new Job(showProgress, finish) };
  current.job.send({ kind: "inspect", file });
}

function acceptDrops(): void {
  addEventListener("dragover", (event) => {
    if (!event.dataTransfer?.types.includes("Files")) return;
    event.preventDefault();
    document.body.classList.add("dragging");
  });
  addEventListener("dragleave", () => {
    document.body.classList.remove("dragging");
  });
  addEventListener("drop", (event) => {
    document.body.classList.remove("dragging");
    const file = event.dataTransfer?.files[0];
    if (!file) return;
    event.preventDefault();
    void form.offerKey(file).then((taken) => {
      if (!taken) inspect(file);
    });
  });
}

export function startReader(): void {
  for (const id of ["choose-file", "choose-another"])
    onClick(id, () => {
      element("file", HTMLInputElement).click();
    });
  onPick("file", inspect);
  onClick("close", () => {
    close();
    element("choose-file", HTMLElement).focus();
  });
  acceptDrops();
  show("choose");
}
