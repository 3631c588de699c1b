/** Loads PDFs with pdf.js, from this page's own assets. */
import type { Entry, Form } from "../forms/form";
import { asset, startWorker } from "../page/assets";
import type { Content } from "../page/content";
import { EVERYTHING } from "../permissions";
import type { Answer, Answers, Enquiry, Filled, Postponement, Question } from "../questions";
import { cannotRun, damaged, Refusal } from "../refusal";
import { type Integrity, judge } from "../standard/integrity";
import { FOR_CERTIFICATES, KEY_MISSING, type Protection } from "../standard/protection";
import { tr } from "../translation";
import {
  getDocument,
  InvalidPDFException,
  PDFDataRangeTransport,
  type PDFDocumentProxy,
  PDFWorker,
  VerbosityLevel,
} from "./library";

export interface Loaded {
  pdf: PDFDocumentProxy;
  /** Absent unless it is encrypted by PDF's standard security handler. */
  protection: Protection | undefined;
  permissions: number;
  /** If so, it must be loaded again unless `hasLastPage`. */
  isCountUntested: boolean;
}

interface LoadOptions {
  password?: string;
  mayPostponeCountTest?: boolean;
}

export function pagesNotFound(): Refusal {
  return damaged(tr("The document's pages cannot be found."));
}

function needsCertificate(): Refusal {
  const message = tr(
    "The file opens with the private key of a certificate, and the browser reader cannot " +
      "use one. Open it in the Featherlock app with your .p12 or .pfx file, or in Adobe " +
      "Acrobat or Reader with your digital ID.",
  );
  return new Refusal("certificate", message);
}

class AssetFactory {
  fetch({ filename }: { filename: string }): Promise<Uint8Array> {
    return Promise.resolve(filename).then(asset);
  }
}

/** Gives pdf.js only the parts that it asks for. */
class ContentTransport extends PDFDataRangeTransport {
  private aborted = false;

  constructor(
    private readonly content: Content,
    private readonly failed: (error: unknown) => void,
  ) {
    super(content.size, null);
  }

  override requestDataRange(begin: number, end: number): void {
    this.content.read(begin, end).then((bytes) => {
      if (!this.aborted) this.onDataRange(begin, bytes);
    }, this.failed);
  }

  override abort(): void {
    this.aborted = true;
  }
}

/** A pdf.js worker. Ending it frees all that it held of a document. */
export class Engine {
  /** Rejects if the worker cannot run, or the file can no longer be read. */
  readonly failure: Promise<never>;
  private fail: (error: unknown) => void = () => undefined;
  private readonly port: Worker;
  private readonly worker: PDFWorker;
  private task: ReturnType<typeof getDocument> | undefined;
  private isLoading = false;

  constructor() {
    this.port = startWorker("pdf.worker.js");
    this.worker = PDFWorker.create({ port: this.port, verbosity: VerbosityLevel.ERRORS });
    this.failure = new Promise((_, reject) => (this.fail = reject));
    this.failure.catch(() => undefined);
    this.port.onerror = () => {
      this.fail(cannotRun());
    };
  }

  /** Replaces what was loaded before. Returns nothing if it takes another password. */
  load(content: Content, options: LoadOptions = {}): Promise<Loaded | undefined> {
    return Promise.race([this.failure, this.loadDocument(content, options)]);
  }

  /** pdf.js's own test of the page count. */
  hasLastPage(pdf: PDFDocumentProxy): Promise<boolean> {
    return Promise.race([this.failure, pdf.getPage(pdf.numPages).then(Boolean, () => false)]);
  }

  /** Whether `content`, which was loaded last, has changed. `step` may throw, to end the work. */
  async check(
    content: Content,
    { pdf, protection }: Loaded,
    step: (fraction: number) => void,
  ): Promise<Integrity> {
    if (!protection) return { verdict: "unknown" };
    const blob = await content.whole();
    const tagsHold = async (): Promise<boolean> =>
      (await this.ask(pdf, { about: "tagsHold" })) === true;
    return Promise.race([this.failure, judge(blob, protection, tagsHold, step)]);
  }

  readForm(pdf: PDFDocumentProxy): Promise<Form> {
    return this.ask(pdf, { about: "form" });
  }

  /** Unless `mayRewrite`, every byte of the file stays. */
  fill(pdf: PDFDocumentProxy, entries: Map<string, Entry>, mayRewrite: boolean): Promise<Filled> {
    return Promise.race([this.failure, this.ask(pdf, { about: "filled", entries, mayRewrite })]);
  }

  end(): void {
    const terminate = (): void => {
      this.port.terminate();
    };
    // Asked to stop while it waits for bytes, pdf.js throws where nothing can catch it.
    if (this.isLoading) terminate();
    // A worker that is busy with a hostile file never answers.
    setTimeout(terminate, 2000);
    void Promise.resolve(this.task?.destroy()).then(terminate, terminate);
  }

  private async loadDocument(
    content: Content,
    { password = "", mayPostponeCountTest }: LoadOptions,
  ): Promise<Loaded | undefined> {
    await this.task?.destroy();
    this.task = getDocument({
      worker: this.worker,
      range: new ContentTransport(content, this.fail),
      disableAutoFetch: true,
      disableStream: true,
      password,
      BinaryDataFactory: AssetFactory,
      useWorkerFetch: false,
      // Phones have none of the standard fonts.
      useSystemFonts: false,
      verbosity: VerbosityLevel.ERRORS,
    });
    if (mayPostponeCountTest)
      this.port.postMessage({ mayPostponeFor: this.task.docId } satisfies Postponement);
    this.isLoading = true;
    try {
      return await this.describe(await this.task.promise.finally(() => (this.isLoading = false)));
    } catch (error) {
      if (!(error instanceof Error) || error instanceof Refusal) throw error;
      if (error.name === "PasswordException") return undefined;
      if (error.message === FOR_CERTIFICATES) throw needsCertificate();
      if (error.message === KEY_MISSING)
        throw damaged(tr("The part of the file that a password unlocks is missing."));
      if (error instanceof InvalidPDFException) throw pagesNotFound();
      //: %1 is a technical message in English.
      const message = tr(
        "The document cannot be shown here (%1). Try the Featherlock app.",
        error.message,
      );
      throw new Refusal("unsupported", message);
    }
  }

  private ask<Q extends Question>(
    pdf: PDFDocumentProxy,
    question: Q,
  ): Promise<Answers[Q["about"]]> {
    const { port1, port2 } = new MessageChannel();
    this.port.postMessage({ question, docId: pdf.loadingTask.docId } satisfies Enquiry, [port2]);
    return new Promise((resolve, reject) => {
      port1.onmessage = ({ data }: MessageEvent<Answer<Answers[Q["about"]]>>) => {
        port1.close();
        if ("reason" in data) reject(new Refusal(data.reason, data.message));
        else resolve(data.value);
      };
    });
  }

  private async describe(pdf: PDFDocumentProxy): Promise<Loaded> {
    // Without a first page, pdf.js's viewer would stay blank and say nothing.
    await pdf.getPage(1);
    const [protection, isCountUntested] = await Promise.all([
      this.ask(pdf, { about: "protection" }),
      this.ask(pdf, { about: "isCountUntested" }),
    ]);
    const permissions = protection && !protection.isOwner ? protection.permissions : EVERYTHING;
    return { pdf, protection, permissions, isCountUntested };
  }
}
