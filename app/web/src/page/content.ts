/** The bytes of an open document. None is given out before the tag of its chunk is checked. */
import type { Bytes } from "../format/bytes";
import { inWholeChunks, tagsOf } from "../format/chunk-runs";
import type { PendingStream, PlainPdf } from "../format/plain-pdf";
import { cutShort } from "../refusal";
import { ChunkWorkers, MAX_WORKERS } from "./chunk-workers";

/** What a worker is given at a time. Shorter reads cost more, and longer ones keep a page waiting. */
const RUN_BYTES = 8 * 2 ** 20;
/** So that one run is being read while another is being decrypted. */
const RUNS_PER_WORKER = 2;
/** The rest goes into blobs. They cost more time than the cipher, but a browser can page them out. */
const IN_MEMORY_BYTES = 256 * 2 ** 20;

/** The PDF from `start` to `end`. It lies at `offset` in `stream`, or else in the ready bytes. */
interface Piece {
  start: number;
  end: number;
  offset: number;
  stream?: PendingStream;
  /** Of a stream, once `verify` has come by. It is kept, to outlast the file on the disk. */
  plain?: Bytes | Blob;
}

function piecesOf({ ready, gaps }: PlainPdf): Piece[] {
  const pieces: Piece[] = [];
  let [start, readyOffset] = [0, 0];
  const addReady = (length: number): void => {
    if (length > 0) pieces.push({ start, end: (start += length), offset: readyOffset });
    readyOffset += length;
  };
  for (const { offset: gapOffset, stream } of gaps) {
    addReady(gapOffset - start);
    const [{ length }, step] = [stream.ciphertext, inWholeChunks(stream.part, RUN_BYTES)];
    for (let offset = 0; offset < length; offset += step)
      pieces.push({ start, end: (start += Math.min(step, length - offset)), offset, stream });
  }
  addReady(ready.size - readyOffset);
  return pieces;
}

/** Of the first piece that ends after `position`. */
function indexAt(pieces: Piece[], position: number): number {
  let [low, high] = [0, pieces.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    if ((pieces[middle]?.end ?? 0) > position) high = middle;
    else low = middle + 1;
  }
  return low;
}

/** Has only a few under way at a time, since each holds its bytes in memory. */
async function forEachPiece(pieces: Piece[], work: (piece: Piece) => Promise<void>): Promise<void> {
  const queue = pieces.values();
  const takeTurns = async (): Promise<void> => {
    for (const piece of queue) await work(piece);
  };
  await Promise.all(Array.from({ length: MAX_WORKERS * RUNS_PER_WORKER }, takeTurns));
}

export async function bytesOf(blob: Blob): Promise<Bytes> {
  return new Uint8Array(await blob.arrayBuffer());
}

/** A browser that has no room for a blob says so only when the blob is read. */
export async function checkStored(blob: Blob): Promise<void> {
  await blob.slice(-1).arrayBuffer();
}

export class Content {
  readonly size: number;
  /** Resolves once `verify` has checked it all, and rejects as soon as any part fails. */
  readonly verified: Promise<void>;
  onProgress: ((fraction: number) => void) | undefined;
  /** Runs once every chunk is checked, and can read them. It is not verified until that has ended. */
  lastStep: (() => Promise<void>) | undefined;
  private state: "unchecked" | "verifying" | "verified" = "unchecked";
  private readonly pieces: Piece[];
  private readonly stop = new AbortController();
  private readonly workers = new ChunkWorkers(this.fail.bind(this));
  private succeed: () => void = () => undefined;

  constructor(private readonly pdf: PlainPdf) {
    this.pieces = piecesOf(pdf);
    this.size = this.pieces.at(-1)?.end ?? 0;
    const { signal } = this.stop;
    this.verified = new Promise((resolve, reject) => {
      this.succeed = resolve;
      signal.onabort = () => {
        reject(signal.reason as Error);
      };
    });
    this.verified.catch(() => undefined);
    if (pdf.gaps.length === 0) this.finish();
  }

  /** For a file that has no chunks. */
  static of(file: Blob): Content {
    return new Content({ ready: file, gaps: [], source: file });
  }

  get isVerified(): boolean {
    return this.state === "verified";
  }

  async read(start: number, end: number): Promise<Bytes> {
    if (!this.isVerified) {
      const reading = this.readPieces(start, end);
      reading.catch(this.fail.bind(this));
      // The workers end when all is verified, even with a run in their hands.
      const first = await Promise.race([this.verified, reading]);
      if (first) return first;
    }
    return this.readPieces(start, end);
  }

  /** Verifies it first. */
  async whole(): Promise<Blob> {
    await this.verify();
    const { ready, gaps } = this.pdf;
    if (gaps.length === 0) return ready;
    const whole = new Blob(
      this.pieces.map(
        ({ start, end, offset, plain }) => plain ?? ready.slice(offset, offset + end - start),
      ),
    );
    await checkStored(whole);
    return whole;
  }

  /** Starts checking all the chunks, unless that is under way or done. */
  verify(): Promise<void> {
    if (this.state === "unchecked") {
      this.state = "verifying";
      this.decryptAll().then(this.finish.bind(this), this.fail.bind(this));
    }
    return this.verified;
  }

  /** Stops the work. What has been verified can still be read. */
  end(): void {
    this.fail(new Error("the document is closed"));
  }

  private finish(): void {
    if (this.stop.signal.aborted) return;
    this.state = "verified";
    this.succeed();
    this.end();
  }

  private fail(error: unknown): void {
    this.stop.abort(error);
    this.workers.end();
    for (const { stream } of this.pdf.gaps) stream.part.secret.fill(0);
  }

  private async readPieces(start: number, end: number): Promise<Bytes> {
    const bytes = new Uint8Array(end - start);
    const needed = this.pieces.slice(
      indexAt(this.pieces, start),
      indexAt(this.pieces, end - 1) + 1,
    );
    await forEachPiece(needed, async (piece) => {
      const [from, to] = [Math.max(start, piece.start), Math.min(end, piece.end)];
      bytes.set(await this.readPiece(piece, from - piece.start, to - from), from - start);
    });
    return bytes;
  }

  private async readPiece(
    { offset, stream, plain }: Piece,
    at: number,
    length: number,
  ): Promise<Bytes> {
    if (plain instanceof Blob) return bytesOf(plain.slice(at, at + length));
    if (plain) return plain.subarray(at, at + length);
    if (stream) return this.decrypt(stream, offset + at, length);
    return bytesOf(this.pdf.ready.slice(offset + at, offset + at + length));
  }

  private async decryptAll(): Promise<void> {
    this.stop.signal.throwIfAborted();
    this.workers.grow(Math.min(MAX_WORKERS, Math.ceil(this.size / RUN_BYTES)));
    let done = 0;
    await forEachPiece(this.pieces, async (piece) => {
      const { start, end, offset, stream } = piece;
      if (stream) {
        const plain = await this.decrypt(stream, offset, end - start);
        piece.plain = end <= IN_MEMORY_BYTES ? plain : new Blob([plain]);
        if (piece.plain instanceof Blob) await checkStored(piece.plain);
      }
      done += end - start;
      this.onProgress?.(done / this.size);
    });
    await this.lastStep?.();
  }

  /** Checks and decrypts just the chunks that hold these bytes of the stream. */
  private async decrypt(stream: PendingStream, offset: number, length: number): Promise<Bytes> {
    const { cipher, part, ciphertext } = stream;
    const first = Math.floor(offset / part.chunkSize);
    const start = first * part.chunkSize;
    const end = Math.min(inWholeChunks(part, offset + length), ciphertext.length);
    const data = await bytesOf(
      this.pdf.source.slice(ciphertext.offset + start, ciphertext.offset + end),
    );
    this.stop.signal.throwIfAborted();
    // A browser may give what is left of a file that has become shorter.
    if (data.length !== end - start) throw cutShort();
    const tags = tagsOf(part, stream.tags, first, end - start);
    const plain = await this.workers.decrypt(cipher, { part, first, data, tags });
    return plain.subarray(offset - start, offset - start + length);
  }
}
