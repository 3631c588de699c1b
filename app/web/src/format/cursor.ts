import { overLimit } from "../refusal";

const BLOCK_BYTES = 64 * 1024;
const OBJECT_LIMIT = 128 * 2 ** 20;

export type Bytes = Uint8Array<ArrayBuffer>;

export function readRange(blob: Blob, start: number, end: number): Bytes {
  return new Uint8Array(new FileReaderSync().readAsArrayBuffer(blob.slice(start, end)));
}

/** One character for each byte. */
export function byteText(bytes: Uint8Array): string {
  return String.fromCharCode(...bytes);
}

/** Reads a file from front to back. No byte is read twice, so what is parsed is what is hashed. */
export class Cursor {
  private buffer: Bytes = new Uint8Array(0);
  private bufferOffset = 0;
  private index = 0;
  private objectEnd = Infinity;

  /** `consumed` is given, in order, every byte that is passed but not skipped. */
  constructor(
    readonly blob: Blob,
    private readonly consumed: (bytes: Bytes) => void,
  ) {}

  get offset(): number {
    return this.bufferOffset + this.index;
  }

  /** The byte that lies `ahead` of the cursor, or -1 past the end. */
  peek(ahead = 0): number {
    if (this.index + ahead >= this.buffer.length) this.fill(ahead + 1);
    return this.buffer[this.index + ahead] ?? -1;
  }

  next(): number {
    const byte = this.peek();
    if (byte >= 0) this.index++;
    return byte;
  }

  lookAhead(length: number): string {
    this.fill(length);
    return byteText(this.buffer.subarray(this.index, this.index + length));
  }

  /** Passes `text` if it comes next. */
  accept(text: string): boolean {
    for (let i = 0; i < text.length; i++) if (this.peek(i) !== text.charCodeAt(i)) return false;
    this.index += text.length;
    return true;
  }

  /** Passes the next `text`, or all that is left. */
  passBeyond(text: string): void {
    while (this.peek() >= 0 && !this.accept(text)) {
      const found = this.buffer.indexOf(text.charCodeAt(0), this.index + 1);
      this.index = found < 0 ? this.buffer.length : found;
    }
  }

  take(length: number): Bytes {
    this.fill(length);
    const bytes = this.buffer.subarray(this.index, this.index + length);
    this.index += bytes.length;
    return bytes;
  }

  skip(length: number): void {
    this.flush();
    this.buffer = this.buffer.subarray(length);
    this.bufferOffset += length;
  }

  /** Hands over what was passed since the last block was read. */
  flush(): void {
    this.consumed(this.buffer.subarray(0, this.index));
    this.buffer = this.buffer.subarray(this.index);
    this.bufferOffset += this.index;
    this.index = 0;
  }

  /** Runs `parse`, and stops it if it passes more bytes than one object may have. */
  withinObjectLimit<T>(parse: () => T): T {
    this.objectEnd = this.offset + OBJECT_LIMIT;
    try {
      const result = parse();
      this.checkObjectLimit();
      return result;
    } finally {
      this.objectEnd = Infinity;
    }
  }

  private checkObjectLimit(): void {
    if (this.offset > this.objectEnd) throw overLimit("It has an object of over 128 MiB.");
  }

  private fill(length: number): void {
    const start = this.bufferOffset + this.buffer.length;
    if (this.index + length <= this.buffer.length || start >= this.blob.size) return;
    this.checkObjectLimit();
    this.flush();
    const block = readRange(this.blob, start, start + Math.max(length, BLOCK_BYTES));
    const joined = new Uint8Array(this.buffer.length + block.length);
    joined.set(this.buffer);
    joined.set(block, this.buffer.length);
    this.buffer = joined;
  }
}
