/** Finds the payload in an envelope (docs/format.md, "The envelope"). */
import type { Progress } from "../messages";
import { damaged, overLimit, Refusal } from "../refusal";
import { byteText, type Bytes, Cursor, readRange } from "./cursor";
import { type Dictionary, isKind, Parser, type Value } from "./syntax";

const FILE_LIMIT = 9 * 2 ** 30;
const INFLATED_LIMIT = 2 ** 30;
/** Deflate expands about a thousandfold at most, so this bounds each step. */
const INFLATE_STEP = 64 * 1024;
const BLOB_BYTES = 8 * 2 ** 20;

const OWN_WRAPPER =
  /^%PDF-2\.0\n%\xE2\xE3\xCF\xD3\n1 0 obj\n<<\/Type\/EmbeddedFile\/Subtype\/application#2Fpdf\/Length (\d{10})>>\nstream\n/;

function hasMarker(blob: Blob): boolean {
  return byteText(readRange(blob, 9, 22)) === "%Featherlock-";
}

interface Survey {
  attachments: { dictionary: Dictionary; offset: number }[];
  /** Objects that are integers, since a stream's /Length may refer to one. */
  integers: Map<number, number>;
  handlers: Set<Value | undefined>;
}

function noteHandler(value: Value | undefined, survey: Survey): void {
  if (!(value instanceof Map)) return;
  survey.handlers.add(value.get("Filter"));
  if (value.get("Type") === "EncryptedPayload") survey.handlers.add(value.get("Subtype"));
  noteHandler(value.get("EP"), survey);
}

function surveyObject(cursor: Cursor, parser: Parser, number: number, survey: Survey): void {
  parser.passSpace();
  const value = parser.readValue();
  if (typeof value === "number") survey.integers.set(number, value);
  noteHandler(value, survey);
  parser.passSpace();
  if (!(value instanceof Map) || !cursor.accept("stream")) return;
  cursor.accept("\r");
  cursor.accept("\n");
  if (value.get("Type") === "EmbeddedFile")
    survey.attachments.push({ dictionary: value, offset: cursor.offset });
  const length = value.get("Length");
  if (typeof length === "number" && length >= 0) cursor.skip(length);
  else cursor.passBeyond("endstream");
}

/** Walks the objects of any PDF in file order. Nothing here is trusted: the MAC comes later. */
function surveyFile(file: Blob, progress: Progress): Survey {
  const survey: Survey = { attachments: [], integers: new Map(), handlers: new Set() };
  const cursor: Cursor = new Cursor(file, () => {
    progress("reading", cursor.offset / file.size);
  });
  const parser = new Parser(cursor);
  let [number, generation] = ["", ""];
  while (cursor.peek() >= 0) {
    parser.passSpace();
    const word = parser.word();
    if (word === "") cursor.next();
    try {
      if (word === "obj") surveyObject(cursor, parser, Number(number), survey);
    } catch (error) {
      // A broken object in the wrapper says nothing about the payload.
      if (!(error instanceof Refusal)) throw error;
    }
    [number, generation] = [generation, word];
  }
  return survey;
}

/** Gives up as soon as the result turns out not to be a payload. */
async function inflatePayload(stored: Blob, progress: Progress): Promise<Blob | undefined> {
  let offset = 0;
  const reader = new ReadableStream<BufferSource>({
    pull(controller) {
      progress("reading", offset / stored.size);
      if (offset >= stored.size) controller.close();
      else controller.enqueue(readRange(stored, offset, (offset += INFLATE_STEP)));
    },
  })
    .pipeThrough<Bytes>(new DecompressionStream("deflate"))
    .getReader();

  const blobs: Blob[] = [];
  let pending: Bytes[] = [];
  let size = 0;
  for (;;) {
    // Bad data ends the stream, and the payload's own checks then judge what came before it.
    const { value } = await reader.read().catch((error: unknown) => {
      if (error instanceof TypeError) return { value: undefined };
      throw error;
    });
    if (value) pending.push(value);
    size += value?.length ?? 0;
    if (size > INFLATED_LIMIT) throw overLimit("Its compressed attachment is over 1 GiB.");
    if (value && size < (blobs.length + 1) * BLOB_BYTES) continue;
    const blob = new Blob(pending);
    if (blobs.length === 0 && !hasMarker(blob)) return undefined;
    blobs.push(blob);
    pending = [];
    if (!value) return new Blob(blobs);
  }
}

async function findAttachedPayload(file: Blob, progress: Progress): Promise<Blob> {
  const { attachments, integers, handlers } = surveyFile(file, progress);
  for (const { dictionary, offset } of attachments) {
    const entry = dictionary.get("Length");
    const length = isKind(entry, "reference") ? integers.get(entry.object) : entry;
    if (typeof length !== "number" || length < 0) continue;
    const stored = file.slice(offset, offset + length);
    const filters = [dictionary.get("Filter") ?? []].flat();
    if (filters.length === 0 && hasMarker(stored)) return stored;
    if (filters.length === 1 && filters[0] === "FlateDecode") {
      const inflated = await inflatePayload(stored, progress);
      if (inflated) return inflated;
    }
  }
  if (handlers.has("Standard"))
    throw new Refusal(
      "not-envelope",
      "It has PDF's standard password protection, such as AES. Open it in any PDF reader.",
    );
  if (handlers.has("Featherlock")) throw damaged("The start of its encrypted part is missing.");
  throw new Refusal(
    "not-envelope",
    "It is a PDF with nothing from Featherlock inside. Open it in any PDF reader.",
  );
}

export async function findPayload(file: Blob, progress: Progress): Promise<Blob> {
  if (file.size > FILE_LIMIT) throw new Refusal("limit", "It is over 9 GiB.");
  if (hasMarker(file)) return file;
  const start = byteText(readRange(file, 0, 1024));
  const own = OWN_WRAPPER.exec(start);
  if (own) {
    const end = own[0].length + Number(own[1]);
    if (end > file.size) throw damaged("It ends too soon.");
    return file.slice(own[0].length, end);
  }
  if (!start.includes("%PDF-")) {
    const cause = file.size === 0 ? "It is empty." : "It does not start as a PDF does.";
    throw new Refusal("not-pdf", `${cause} Choose the encrypted PDF that you were sent.`);
  }
  return findAttachedPayload(file, progress);
}
