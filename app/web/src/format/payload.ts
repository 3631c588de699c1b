/** Reads a payload's layout, which needs no key (docs/format.md, "Layout"). */
import { TAG_BYTES } from "../ciphers";
import { damaged, GET_LATEST, overLimit, Refusal } from "../refusal";
import { type Bytes, Cursor } from "./cursor";
import { type Encryption, readEncryption } from "./encryption";
import { type Dictionary, malformed, Parser } from "./syntax";

const OBJECT_COUNT_LIMIT = 8_388_607;

interface ObjectId {
  number: number;
  generation: number;
}

export interface Range {
  offset: number;
  length: number;
}

export interface EncryptedStream extends ObjectId {
  ciphertext: Range;
  /** Part of the skeleton, and not a second read. */
  tags: Bytes;
}

export interface Payload {
  blob: Blob;
  encryption: Encryption;
  stream: EncryptedStream;
  skipped: Range[];
  skeleton: Bytes[];
}

function expect(cursor: Cursor, text: string): void {
  if (!cursor.accept(text)) throw malformed(cursor);
}

function readHeader(cursor: Cursor): void {
  const version = /^.{9}%Featherlock-(\d+)/s.exec(cursor.lookAhead(32))?.[1];
  if (Number(version) > 1) throw new Refusal("newer", GET_LATEST);
  expect(cursor, "%PDF-1.7\n%Featherlock-1 \xE2\xE3\xCF\xD3\n");
}

function readObjectId(cursor: Cursor): ObjectId {
  const match = /^([1-9]\d*) (0|[1-9]\d*) obj\n/.exec(cursor.lookAhead(21));
  const number = Number(match?.[1]);
  const generation = Number(match?.[2]);
  if (!match || number >= 2 ** 31 || generation > 65_535) throw malformed(cursor);
  cursor.take(match[0].length);
  return { number, generation };
}

function chunkCount(stored: number, chunkSize: number): number {
  const count = Math.ceil(stored / (chunkSize + TAG_BYTES));
  const lastChunk = stored - count * TAG_BYTES - (count - 1) * chunkSize;
  if (count === 0 || lastChunk < (count > 1 ? 1 : 0))
    throw damaged("Its encrypted data has an impossible length.");
  return count;
}

function streamLength(cursor: Cursor, dictionary: Dictionary): number {
  const length = dictionary.get("Length");
  if (typeof length !== "number" || length < 0) throw malformed(cursor);
  if (length > cursor.blob.size - cursor.offset) throw damaged("It ends too soon.");
  return length;
}

function readEnd(cursor: Cursor, trailer: Dictionary, trailerOffset: number): void {
  cursor.take(streamLength(cursor, trailer));
  expect(cursor, `\nendstream\nendobj\nstartxref\n${trailerOffset}\n%%EOF\n`);
  if (cursor.peek() >= 0) throw damaged("Something was added after its end.");
  cursor.flush();
}

/** `pieces` must run unbroken from the start of the file to the end of `range`. */
function without(pieces: Bytes[], range: Range): Bytes[] {
  let start = range.offset;
  return pieces.flatMap((piece) => {
    const before = piece.subarray(0, Math.max(start, 0));
    const after = piece.subarray(Math.max(start + range.length, 0));
    start -= piece.length;
    return [before, after];
  });
}

export function readPayload(blob: Blob): Payload {
  const pieces: Bytes[] = [];
  const cursor = new Cursor(blob, (bytes) => pieces.push(bytes));
  const parser = new Parser(cursor);

  readHeader(cursor);
  readObjectId(cursor);
  const encryption = readEncryption(parser.readValue());
  expect(cursor, "\nendobj\n");
  if (!encryption.isPayload)
    throw new Refusal(
      "not-envelope",
      "Featherlock encrypted it, but not as an envelope. Open it in the Featherlock app, " +
        "or ask the sender to encrypt it again with the envelope option.",
    );

  let stream: EncryptedStream | undefined;
  for (let count = 2; ; count++) {
    if (count > OBJECT_COUNT_LIMIT) throw overLimit("It has too many objects.");
    const objectOffset = cursor.offset;
    const id = readObjectId(cursor);
    const value = parser.readValue();
    if (value instanceof Map && cursor.accept("\nstream\n")) {
      if (value.get("Type") === "XRef") {
        readEnd(cursor, value, objectOffset);
        break;
      }
      if (stream) throw damaged("It has more than one encrypted stream.");
      const stored = streamLength(cursor, value);
      const tagBytes = chunkCount(stored, encryption.chunkSize) * TAG_BYTES;
      const ciphertext = { offset: cursor.offset, length: stored - tagBytes };
      cursor.skip(ciphertext.length);
      stream = { ...id, ciphertext, tags: cursor.take(tagBytes) };
      expect(cursor, "\nendstream");
    }
    expect(cursor, "\nendobj\n");
  }
  if (!stream) throw damaged("It has no encrypted stream.");

  const macDigits = { offset: encryption.macOffset, length: 64 };
  const skeleton = without(pieces, macDigits);
  return { blob, encryption, stream, skipped: [macDigits, stream.ciphertext], skeleton };
}
