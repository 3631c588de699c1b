/** pdf.js, in its build for older browsers. The viewer's module needs the first one loaded. */
export {
  AnnotationMode,
  AnnotationEditorType,
  getDocument,
  InvalidPDFException,
  PDFDataRangeTransport,
  type PDFDocumentProxy,
  type PDFPageProxy,
  PDFWorker,
  VerbosityLevel,
} from "pdfjs-dist/legacy/build/pdf.mjs";
export {
  type DownloadManager,
  EventBus,
  FindState,
  PDFFindController,
  PDFLinkService,
  PDFViewer,
} from "pdfjs-dist/legacy/web/pdf_viewer.mjs";

// pdf.js reads a page's text with `for await`, which Safari's streams do not allow.
if (!(Symbol.asyncIterator in ReadableStream.prototype))
  Object.defineProperty(ReadableStream.prototype, Symbol.asyncIterator, {
    value(this: ReadableStream) {
      const reader = this.getReader();
      return { next: () => reader.read() };
    },
  });
