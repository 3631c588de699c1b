import { Inflate } from "fflate";
import type { Cursor } from "./cursor";

/** Deflate expands about a thousandfold at most, so this bounds each piece. */
const STEP_BYTES = 64 * 1024;
const ZLIB_HEADER_BYTES = 2;

/**
 * Yields what /FlateDecode gives, up to the end of the data or its first fault. PDFs often have a
 * wrong checksum or bytes after it, for which DecompressionStream would discard its output.
 */
export function* inflate(cursor: Cursor): Generator<Uint8Array> {
  const pieces: Uint8Array[] = [];
  const inflater = new Inflate((piece) => pieces.push(piece));
  cursor.take(ZLIB_HEADER_BYTES);
  while (cursor.peek() >= 0) {
    const step = cursor.take(STEP_BYTES);
    try {
      inflater.push(step);
    } catch (error) {
      if (error instanceof Error && "code" in error) return;
      throw error;
    }
    yield* pieces.splice(0);
  }
}
