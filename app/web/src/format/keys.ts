/** From a password or a key file to the file key (docs/format.md, "Key slots" and "Keys"). */
import sodium from "libsodium-wrappers-sumo";
import type { Credentials } from "../messages";
import { Refusal } from "../refusal";
import {
  costIsAllowed,
  type Encryption,
  OWNER,
  type SealedKey,
  type WrappedKey,
} from "./encryption";
import { badKeyFile, readKeyFile } from "./key-file";

const KEY_FILE_ROLE = 2;

interface Identity {
  publicKey: Uint8Array;
  privateKey: Uint8Array;
}

export interface Unlocked {
  fileKey: Uint8Array;
  role: number;
}

/** libsodium's wrappers throw when a tag is wrong. */
function authentic(open: () => Uint8Array): Uint8Array | undefined {
  try {
    return open();
  } catch {
    return undefined;
  }
}

function unwrap(slot: WrappedKey, password: string): Uint8Array | undefined {
  if (password === "") return undefined;
  const wrapping = sodium.crypto_pwhash(
    32,
    password.normalize("NFC"),
    slot.salt,
    slot.passes,
    slot.memoryKib * 1024,
    sodium.crypto_pwhash_ALG_ARGON2ID13,
  );
  const [role, nonce] = [Uint8Array.of(slot.role), new Uint8Array(12)];
  const key = authentic(() =>
    sodium.crypto_aead_chacha20poly1305_ietf_decrypt(null, slot.key, role, nonce, wrapping),
  );
  sodium.memzero(wrapping);
  return key;
}

function unseal(slot: SealedKey, { publicKey, privateKey }: Identity): Uint8Array | undefined {
  const opened = authentic(() => sodium.crypto_box_seal_open(slot.key, publicKey, privateKey));
  return opened?.[32] === slot.role ? opened.subarray(0, 32) : undefined;
}

function fromBase64(text: string, length: number): Uint8Array {
  const bytes = authentic(() =>
    sodium.from_base64(text, sodium.base64_variants.URLSAFE_NO_PADDING),
  );
  if (bytes?.length !== length) throw badKeyFile();
  return bytes;
}

async function loadIdentity(file: File, passphrase: string): Promise<Identity> {
  const { publicText, secret } = await readKeyFile(file);
  const checked = fromBase64(publicText, 36);
  const publicKey = checked.subarray(0, 32);
  const checksum = sodium.crypto_generichash(32, publicKey, null).subarray(0, 4);
  if (!sodium.memcmp(checksum, checked.subarray(32))) throw badKeyFile();

  let privateKey: Uint8Array | undefined;
  if (secret.protected) {
    if (!costIsAllowed(secret)) throw badKeyFile();
    const [salt, key] = [fromBase64(secret.salt, 16), fromBase64(secret.key, 48)];
    privateKey = unwrap({ ...secret, salt, key, role: KEY_FILE_ROLE }, passphrase);
    if (!privateKey)
      throw new Refusal("wrong-password", "That is not the key file's passphrase. Try again.");
  } else {
    privateKey = fromBase64(secret.key, 32);
  }
  if (!sodium.memcmp(sodium.crypto_scalarmult_base(privateKey), publicKey)) throw badKeyFile();
  return { publicKey, privateKey };
}

export async function unlock(encryption: Encryption, credentials: Credentials): Promise<Unlocked> {
  const { password, key } = credentials;
  const identity = key && (await loadIdentity(key.file, key.passphrase));
  const attempts = [
    ...encryption.recipientSlots.map((slot) => ({
      role: slot.role,
      open: () => identity && unseal(slot, identity),
    })),
    ...encryption.passwordSlots.map((slot) => ({
      role: slot.role,
      open: () => unwrap(slot, password),
    })),
  ];
  // An owner's slot counts first, but the role changes nothing in a file without restrictions.
  if (encryption.restricted)
    attempts.sort((a, b) => Number(b.role === OWNER) - Number(a.role === OWNER));
  try {
    for (const { role, open } of attempts) {
      const fileKey = open();
      if (fileKey) return { fileKey, role };
    }
  } finally {
    if (identity) sodium.memzero(identity.privateKey);
  }
  throw new Refusal(
    "wrong-password",
    key && password === ""
      ? "This file was not encrypted for that key. Choose another key file."
      : "That password does not open this file. Check it and try again.",
  );
}
