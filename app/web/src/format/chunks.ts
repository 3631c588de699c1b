/** Decrypts streams and strings (docs/format.md, "Chunks"). */
import sodium from "libsodium-wrappers-sumo";
import { Aead, TAG_BYTES } from "../ciphers";
import { damaged } from "../refusal";
import { byteText, type Bytes, joined } from "./bytes";
import { Cursor } from "./cursor";
import {
  chunkCount,
  type EncryptedStream,
  type Layout,
  type ObjectId,
  type StoredObject,
} from "./layout";
import { readRange, sizeOf } from "./source";
import { brokenStructure, Parser } from "./syntax";

const WINDOW_BYTES = 4 * 2 ** 20;

export function littleEndian(value: number, size: number): number[] {
  return Array.from({ length: size }, (_, i) => Math.floor(value / 256 ** i) % 256);
}

export function derive(fileKey: Uint8Array, label: string, suffix: number[] = []): Uint8Array {
  const message = Uint8Array.of(...sodium.from_string(label), ...suffix);
  return sodium.crypto_generichash(32, message, fileKey);
}

function fromHexadecimalToken(token: Bytes): Uint8Array {
  const text = byteText(token);
  if (!text.startsWith("<")) throw brokenStructure();
  const digits = text.replace(/[^0-9a-f]/gi, "");
  return sodium.from_hex(digits.length % 2 === 0 ? digits : `${digits}0`);
}

/** Works in place, so it takes each stream once, and in file order. */
export class Decryptor {
  private readonly aead: Aead;
  private readonly chunkSize: number;
  private window: Bytes = new Uint8Array(0);
  private windowOffset = 0;

  constructor(
    private readonly layout: Layout,
    private readonly fileKey: Uint8Array,
    private readonly progress: (fraction: number) => void,
  ) {
    this.aead = new Aead(layout.encryption.cipher, new Uint8Array(16));
    this.chunkSize = layout.encryption.chunkSize;
  }

  /** Each chunk is authentic, and lasts until the next one is asked for. */
  stream(id: ObjectId, { ciphertext, tags }: EncryptedStream): Generator<Uint8Array> {
    return this.part(id, 0, tags, (start) =>
      this.read(ciphertext.offset + start, Math.min(this.chunkSize, ciphertext.length - start)),
    );
  }

  /** The object's text, with each string as the original file spelled it. */
  text(object: StoredObject): Bytes {
    const { text } = object;
    const pieces: Uint8Array[] = [];
    let [copied, part] = [0, 0];
    new Parser(new Cursor(text), (start, end) => {
      const stored = fromHexadecimalToken(text.subarray(start, end));
      const length = stored.length - chunkCount(stored.length, this.chunkSize) * TAG_BYTES;
      const chunks = this.part(object, ++part, stored.subarray(length), (at) =>
        stored.subarray(at, Math.min(at + this.chunkSize, length)),
      );
      pieces.push(text.subarray(copied, start), joined([...chunks]));
      copied = end;
    }).readValue();
    return joined([...pieces, text.subarray(copied)]);
  }

  wipe(): void {
    this.aead.wipe();
    this.window.fill(0);
  }

  private *part(
    { number, generation }: ObjectId,
    part: number,
    tags: Uint8Array,
    chunkAt: (start: number) => Uint8Array,
  ): Generator<Uint8Array> {
    const label = `featherlock-1 object ${this.layout.encryption.cipher.name}`;
    const id = [...littleEndian(number, 4), ...littleEndian(generation, 2)];
    const secret = derive(this.fileKey, label, id);
    const nonce = new Uint8Array(16);
    const fields = new DataView(nonce.buffer);
    const count = tags.length / TAG_BYTES;
    try {
      for (let i = 0; i < count; i++) {
        // Within the size limit a chunk's number fits in 32 bits.
        nonce.set(secret.subarray(16));
        fields.setUint32(0, fields.getUint32(0, true) ^ i, true);
        fields.setUint32(8, fields.getUint32(8, true) ^ part, true);
        fields.setUint8(12, fields.getUint8(12) ^ Number(i === count - 1));
        const chunk = chunkAt(i * this.chunkSize);
        this.aead.setKey(secret.subarray(0, 16));
        if (!this.aead.decrypt(nonce, chunk, tags.subarray(i * TAG_BYTES, (i + 1) * TAG_BYTES)))
          throw damaged("Its contents were changed after it was encrypted.");
        yield chunk;
      }
    } finally {
      sodium.memzero(secret);
    }
  }

  /** One read serves many small streams. */
  private read(offset: number, length: number): Bytes {
    const { source } = this.layout;
    if (offset + length > this.windowOffset + this.window.length) {
      this.progress(offset / sizeOf(source));
      this.window.fill(0);
      this.window = readRange(source, offset, offset + WINDOW_BYTES);
      this.windowOffset = offset;
    }
    return this.window.subarray(offset - this.windowOffset, offset - this.windowOffset + length);
  }
}
