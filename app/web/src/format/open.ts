/** Authenticates and decrypts a payload (docs/format.md, "The document MAC" and "Chunks"). */
import sodium from "libsodium-wrappers-sumo";
import { Aead, TAG_BYTES } from "../ciphers";
import type { Credentials, Progress } from "../messages";
import { damaged, Refusal } from "../refusal";
import { readRange } from "./cursor";
import { OWNER } from "./encryption";
import { unlock } from "./keys";
import type { Payload } from "./payload";

const BATCH_BYTES = 4 * 2 ** 20;

function littleEndian(value: number, size: number): number[] {
  return Array.from({ length: size }, (_, i) => Math.floor(value / 256 ** i) % 256);
}

function derive(fileKey: Uint8Array, label: string, suffix: number[] = []): Uint8Array {
  const message = Uint8Array.of(...sodium.from_string(label), ...suffix);
  return sodium.crypto_generichash(32, message, fileKey);
}

function checkMac({ encryption, skipped, skeleton }: Payload, fileKey: Uint8Array): void {
  const key = derive(fileKey, "featherlock-1 mac");
  const state = sodium.crypto_generichash_init(key, 32);
  sodium.memzero(key);
  const numbers = [skipped.length, ...skipped.flatMap(({ offset, length }) => [offset, length])];
  const ranges = Uint8Array.from(numbers.flatMap((number) => littleEndian(number, 8)));
  for (const piece of [ranges, ...skeleton]) sodium.crypto_generichash_update(state, piece);
  const mac = sodium.crypto_generichash_final(state, 32);
  if (!sodium.memcmp(mac, encryption.mac)) throw damaged("It was changed after it was encrypted.");
}

function decrypt(payload: Payload, aead: Aead, nonceBase: Uint8Array, progress: Progress): Blob {
  const { chunkSize } = payload.encryption;
  const { ciphertext, tags } = payload.stream;
  const count = tags.length / TAG_BYTES;
  const perBatch = Math.floor(BATCH_BYTES / chunkSize);
  const nonce = new Uint8Array(16);
  const fields = new DataView(nonce.buffer);
  const parts: Blob[] = [];

  for (let first = 0; first < count; first += perBatch) {
    progress("decrypting", first / count);
    const start = first * chunkSize;
    const end = Math.min(start + perBatch * chunkSize, ciphertext.length);
    const batch = readRange(payload.blob, ciphertext.offset + start, ciphertext.offset + end);
    for (let i = first; i < Math.min(first + perBatch, count); i++) {
      // A stream is part 0, and within the size limit a chunk's number fits in 32 bits.
      nonce.set(nonceBase);
      fields.setUint32(0, fields.getUint32(0, true) ^ i, true);
      fields.setUint8(12, fields.getUint8(12) ^ Number(i === count - 1));
      const chunk = batch.subarray(i * chunkSize - start, (i + 1) * chunkSize - start);
      if (!aead.decrypt(nonce, chunk, tags.subarray(i * TAG_BYTES, (i + 1) * TAG_BYTES)))
        throw damaged("Its contents were changed after it was encrypted.");
    }
    parts.push(new Blob([batch]));
    batch.fill(0);
  }
  // With this type no browser takes the contents for a web page, whatever they are.
  return new Blob(parts, { type: "application/pdf" });
}

/** Returns the original file, once all of it has been authenticated. */
export async function openPayload(
  payload: Payload,
  credentials: Credentials,
  progress: Progress,
): Promise<Blob> {
  const { encryption, stream } = payload;
  progress("unlocking");
  await sodium.ready;
  const { fileKey, role } = await unlock(encryption, credentials);
  const secret = derive(fileKey, `featherlock-1 object ${encryption.cipher.name}`, [
    ...littleEndian(stream.number, 4),
    ...littleEndian(stream.generation, 2),
  ]);
  const aead = new Aead(encryption.cipher, secret.subarray(0, 16));
  try {
    checkMac(payload, fileKey);
    if (encryption.restricted && role !== OWNER)
      throw new Refusal(
        "restricted",
        "The sender restricted what may be done with this document, such as printing or " +
          "copying, and a browser cannot keep to that. Read it in the Featherlock app" +
          (encryption.passwordSlots.some((slot) => slot.role === OWNER)
            ? ", or enter the owner password."
            : "."),
      );
    return decrypt(payload, aead, secret.subarray(16), progress);
  } finally {
    aead.wipe();
    sodium.memzero(secret);
    sodium.memzero(fileKey);
  }
}
