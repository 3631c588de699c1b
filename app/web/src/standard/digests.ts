/** The digests that a MAC may name. WebCrypto has no SHA-3, and cannot hash a file in parts. */
import { sha256, sha384, sha512 } from "@noble/hashes/sha2.js";
import { sha3_256, sha3_384, sha3_512, shake256_64 } from "@noble/hashes/sha3.js";
import { oid } from "./der";

interface Hasher {
  update(bytes: Uint8Array): Hasher;
  digest(): Uint8Array;
}

export interface Digest {
  id: Uint8Array;
  create(): Hasher;
}

function nist(number: number, hash: { create(): Hasher }): Digest {
  return { id: oid(`2.16.840.1.101.3.4.2.${number}`), create: () => hash.create() };
}

export const SHA256 = nist(1, sha256);

export const DIGESTS = [
  SHA256,
  nist(2, sha384),
  nist(3, sha512),
  nist(8, sha3_256),
  nist(9, sha3_384),
  nist(10, sha3_512),
  nist(12, shake256_64),
];

export function digestOf(digest: Digest, bytes: Uint8Array): Uint8Array {
  return digest.create().update(bytes).digest();
}
