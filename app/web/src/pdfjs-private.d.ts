/**
 * All that the reader uses of pdf.js's private code, which pdfjs.js exports. pdf.js promises none of
 * it, so compare this file with each new version. Its strings have a character for each byte.
 */
declare module "pdfjs-dist/legacy/build/pdf.worker.mjs" {
  type Bytes = Uint8Array<ArrayBuffer>;

  export class Dict {
    /** Follows a reference. */
    get(key: string): unknown;
    getRaw(key: string): unknown;
    getRawEntries(): Iterable<[string, unknown]>;
    set(key: string, value: unknown): void;
    clone(): Dict;
  }

  export interface Ref {
    num: number;
    gen: number;
    /** For an annotation, its id in the page. */
    toString(): string;
  }

  export interface Stream {
    dict: Dict;
    /** For the whole file, where its header is. Offsets count from there. */
    start: number;
    end: number;
    /** Of the whole file, once it is loaded. */
    bytes: Bytes;
    getByteRange(begin: number, end: number): Bytes;
    getString(): string;
    getBytes(): Bytes;
    makeSubStream(start: number): Stream;
  }

  export interface XRef {
    trailer: Dict;
    /** The whole file. */
    stream: Stream;
    pdfManager: {
      docId: string;
      requestLoadedStream(): Promise<unknown>;
      /** Calls the method again whenever it needed a part of the file that was not yet read. */
      ensure<T>(object: { run: () => T }, method: "run"): Promise<T>;
    };
    /** In an object stream, `offset` is that stream's number and `gen` the place within it. */
    getEntry(number: number): { offset: number; gen: number; uncompressed?: boolean } | null;
    fetchIfRef(value: unknown): unknown;
    /** The first is one past the highest object's. */
    getNewTemporaryRef(): { num: number };
    resetNewTemporaryRef(): void;
  }

  export const Lexer: new (stream: Stream) => { getObj(): unknown };

  export class Parser {
    constructor(options: { lexer: object; xref: XRef; allowStreams: boolean });
    getObj(): unknown;
    /** Decodes a stream. */
    filter(stream: Stream): Stream;
  }

  /** For one string or stream. */
  export interface Cipher {
    decryptBlock(piece: Uint8Array, isLast: boolean): Uint8Array;
  }

  export const AES256Cipher: new (key: Uint8Array) => Cipher;
  export const ARCFourCipher: new (key: Uint8Array) => Cipher;
  export const NullCipher: new () => Cipher;

  /** Applies ciphers to one object. The filters are the names of crypt filters. */
  export class CipherTransform {
    constructor(
      cipherFor: (filter: unknown) => new () => Cipher,
      strings: unknown,
      streams: unknown,
    );
    embeddedFilterName: unknown;
  }

  export interface SecurityHandler {
    filterName: string;
    encryptMetadata: boolean;
    /** Null if only attachments are encrypted, and no password was given. */
    encryptionKey: Bytes | null;
    createCipherTransform(number: number, generation: number): CipherTransform;
  }

  /** pdf.js's own handler. It throws a `PasswordException` unless the password fits. */
  export const CipherTransformFactory: new (
    encryption: Dict,
    fileId: string,
    password: string,
  ) => SecurityHandler;

  export const PasswordException: new (message: string) => Error;

  export class PDFDocument {
    xref: XRef;
    catalog: { toplevelPagesDict: Dict };
    numPages: number;
    parse: (this: this, recoveryMode: boolean) => void;
    /** If there is no last page, it counts the pages itself or has the file repaired. */
    checkLastPage: (this: this, recoveryMode: boolean) => Promise<void>;
    getPage(index: number): Promise<{ annotations: unknown[] }>;
  }

  export class ButtonWidgetAnnotation {
    ref: Ref | null;
    _processRadioButton: (this: this, parameters: { dict: Dict }) => void;
  }

  /** Decodes a text string (ISO 32000-2, 7.9.2). */
  export function stringToPDFString(stored: string): string;

  /** The names of the glyphs, by their codes. */
  export function getEncoding(name: "WinAnsiEncoding"): string[];

  /** For each standard font, the width of all its glyphs, or of each by its name. */
  export function getMetrics(): Record<string, number | (() => Record<string, number>)>;

  export const hooks: {
    openEncryption(xref: XRef, encryption: Dict, fileId: string, password: string): SecurityHandler;
  };
}
