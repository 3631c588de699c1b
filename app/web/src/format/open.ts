/** Authenticates and decrypts a file (docs/format.md, "The document MAC"). */
import sodium from "libsodium-wrappers-sumo";
import type { Credentials, Decrypted, Progress } from "../messages";
import { EVERYTHING } from "../permissions";
import { damaged, notOwner } from "../refusal";
import { BlobWriter } from "./bytes";
import { Decryptor, derive, littleEndian } from "./chunks";
import { decryptDocument } from "./document";
import { unlock, type Unlocked } from "./keys";
import type { Layout } from "./layout";

function checkMac({ encryption, skipped, skeleton }: Layout, fileKey: Uint8Array): void {
  const key = derive(fileKey, "featherlock-1 mac");
  const state = sodium.crypto_generichash_init(key, 32);
  sodium.memzero(key);
  const numbers = [skipped.length, ...skipped.flatMap(({ offset, length }) => [offset, length])];
  const ranges = Uint8Array.from(numbers.flatMap((number) => littleEndian(number, 8)));
  for (const piece of [ranges, ...skeleton]) sodium.crypto_generichash_update(state, piece);
  const mac = sodium.crypto_generichash_final(state, 32);
  if (!sodium.memcmp(mac, encryption.mac)) throw damaged("It was changed after it was encrypted.");
}

/** Gives `use` the file key once the MAC is checked, and wipes it afterwards. */
async function withFileKey<T>(
  layout: Layout,
  credentials: Credentials,
  use: (unlocked: Unlocked) => T,
): Promise<T> {
  await sodium.ready;
  const unlocked = unlock(layout.encryption, credentials);
  try {
    checkMac(layout, unlocked.fileKey);
    return use(unlocked);
  } finally {
    sodium.memzero(unlocked.fileKey);
  }
}

function decryptPayload({ objects }: Layout, decryptor: Decryptor): Blob {
  const output = new BlobWriter();
  for (const object of objects)
    if (object.stream)
      for (const chunk of decryptor.stream(object, object.stream)) output.write(chunk);
  return output.finish();
}

/** Returns the plain PDF, once all of it has been authenticated. */
export function decrypt(
  layout: Layout,
  credentials: Credentials,
  progress: Progress,
): Promise<Decrypted> {
  const { isPayload, permissions } = layout.encryption;
  return withFileKey(layout, credentials, ({ fileKey, isOwner }) => {
    const decryptor = new Decryptor(layout, fileKey, (fraction) => {
      progress("decrypting", fraction);
    });
    try {
      const pdf = (isPayload ? decryptPayload : decryptDocument)(layout, decryptor);
      return { pdf, permissions: isOwner ? EVERYTHING : permissions };
    } finally {
      decryptor.wipe();
    }
  });
}

export function checkOwner(layout: Layout, credentials: Credentials): Promise<void> {
  return withFileKey(layout, credentials, ({ isOwner }) => {
    if (!isOwner) throw notOwner();
  });
}
