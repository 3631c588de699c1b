import type { Bytes } from "./bytes";

/** A file as the worker reads it: in parts, or from memory where it cannot read blobs. */
export type Source = Blob | Bytes;

/** In WebKit, the worker of a page that was opened from a disk cannot. */
export function readsBlobs(): boolean {
  try {
    return readRange(new Blob(["?"]), 0, 1).length === 1;
  } catch {
    return false;
  }
}

export function sizeOf(source: Source): number {
  return source instanceof Blob ? source.size : source.length;
}

export function partOf(source: Source, start: number, end: number): Source {
  return source instanceof Blob ? source.slice(start, end) : source.subarray(start, end);
}

/** A copy, which the caller may change. */
export function readRange(source: Source, start: number, end: number): Bytes {
  if (!(source instanceof Blob)) return source.slice(start, end);
  return new Uint8Array(new FileReaderSync().readAsArrayBuffer(source.slice(start, end)));
}
