/**
 * Before it opens a document, pdf.js tests the page count by finding the last page. In a flat page
 * tree that reads every page's dictionary, and in a scan each takes a read of its own from the disk.
 * This lets pdf.js's worker leave that test to the page, which makes it once the file is in memory.
 */
import { PDFDocument } from "pdfjs-dist/legacy/build/pdf.worker.mjs";
import { integerOf, itemsOf, loading } from "./standard/worker/objects";

/** Fewer take too little time to be worth it. */
const MIN_PAGES = 16;

/** Whether the first page is there, and the root of the tree has a child for each that it counts. */
async function looksRight(document: PDFDocument): Promise<boolean> {
  await document.getPage(0);
  return loading(document.xref, () => {
    const root = document.catalog.toplevelPagesDict;
    const { length } = itemsOf(root.get("Kids"));
    return length >= MIN_PAGES && length === integerOf(root.get("Count"));
  });
}

const untested = new WeakSet<PDFDocument>();

export const isCountUntested = (document: PDFDocument): boolean => untested.has(document);

/** A document that needs repair, or looks wrong, is tested at once whatever `mayPostpone` says. */
export function postponeCountTest(mayPostpone: (document: PDFDocument) => boolean): void {
  const { checkLastPage } = PDFDocument.prototype;
  PDFDocument.prototype.checkLastPage = async function (recoveryMode) {
    if (!recoveryMode && mayPostpone(this) && (await looksRight(this).catch(() => false)))
      untested.add(this);
    else await checkLastPage.call(this, recoveryMode);
  };
}
