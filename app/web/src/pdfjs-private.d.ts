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
    setIfName(key: string, name: string): void;
    clone(): Dict;
  }

  export interface Stream {
    dict: Dict;
    start: number;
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
    getEntry(number: number): { offset: number; uncompressed?: boolean } | null;
    /** The first is one past the highest object's. */
    getNewTemporaryRef(): { num: number };
    resetNewTemporaryRef(): void;
  }

  export const Lexer: new (stream: Stream | StringStream) => { getObj(): unknown };

  export class Parser {
    constructor(options: { lexer: object; xref: XRef; allowStreams: boolean });
    getObj(): unknown;
    /** Decodes a stream. */
    filter(stream: Stream): Stream;
  }

  /** For one string or stream. */
  export interface Cipher {
    decryptBlock(piece: Uint8Array, isLast: boolean): Uint8Array;
    encrypt(plain: Uint8Array): Uint8Array;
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
    createStream(stream: StringStream, length: number): Stream;
    encryptStream(data: string, dict: Dict): string;
    decryptString(stored: string): string;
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

  export class StringStream {
    constructor(text: string, dict: Dict);
    dict: Dict;
  }

  /** The objects that a save appends. */
  export interface Changes {
    get(ref: object): { data: unknown } | undefined;
    put(ref: object, change: { data: unknown }): void;
  }

  export class ButtonWidgetAnnotation {
    ref: { num: number };
    data: { radioButton: boolean };
    width: number;
    height: number;
    rotation: number;
    _onStateName?: string | null;
    getRotationMatrix(): number[];
    getBorderAndBackgroundAppearances(entries: null, isCircle: boolean): string;
    save: (
      this: this,
      evaluator: { xref: XRef },
      task: unknown,
      entries: unknown,
      changes: Changes,
    ) => Promise<void>;
  }

  export const hooks: {
    openEncryption(xref: XRef, encryption: Dict, fileId: string, password: string): SecurityHandler;
  };
}
