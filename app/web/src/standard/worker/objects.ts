/** pdf.js's own view of a file, as far as it is used here. Its strings have a character a byte. */
import { type Bytes, textBytes } from "../../format/bytes";

export interface Dict {
  /** Follows a reference. */
  get(key: string): unknown;
  getRaw(key: string): unknown;
  getRawEntries(): Iterable<[string, unknown]>;
}

export interface RawStream {
  dict: Dict;
  getBytes(): Bytes;
}

/** Its CipherTransformFactory, with what pdfjs.js adds. */
export interface Encrypt {
  dict: Dict;
  encryptionKey: Bytes;
  isOwner?: boolean;
  opensWithoutPassword(): boolean;
}

export interface XRef {
  trailer: Dict;
  encrypt?: Encrypt;
  entries: unknown[];
  /** From pdfjs.js: an object as it is stored, unless it is in an object stream or is broken. */
  readStored(number: number, onStream?: (stream: RawStream) => void): unknown;
}

function having<T>(value: unknown, member: keyof T): T | undefined {
  return typeof value === "object" && value && member in value ? (value as T) : undefined;
}

export const dictOf = (value: unknown): Dict | undefined => having<Dict>(value, "getRawEntries");

export const nameOf = (value: unknown): string | undefined =>
  having<{ name: string }>(value, "name")?.name;

/** The number of the object that a reference names. */
export const targetOf = (value: unknown): number | undefined =>
  having<{ num: number }>(value, "num")?.num;

export const integerOf = (value: unknown): number | undefined =>
  Number.isSafeInteger(value) ? (value as number) : undefined;

export const bytesOf = (value: unknown): Bytes => textBytes(typeof value === "string" ? value : "");

export const itemsOf = (value: unknown): unknown[] => (Array.isArray(value) ? value : []);

export const isPresent = (value: unknown): boolean => value !== undefined && value !== null;
