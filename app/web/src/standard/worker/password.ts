/** The password algorithms of the standard security handler (ISO 32000-2, 7.6.4). */
import { cbc } from "@noble/ciphers/aes.js";
import { equalBytes } from "@noble/ciphers/utils.js";
import { md5 } from "@noble/hashes/legacy.js";
import { sha256, sha384, sha512 } from "@noble/hashes/sha2.js";
import { hexToBytes } from "@noble/hashes/utils.js";
import { ARCFourCipher, type Dict } from "pdfjs-dist/legacy/build/pdf.worker.mjs";
import { type Bytes, byteText, joined, textBytes } from "../../format/bytes";
import { KEY_MISSING } from "../protection";
import { bytesOf, integerOf } from "./objects";

/** Algorithm 2, step a. */
const PADDING = hexToBytes("28BF4E5E4E758A4164004E56FFFA01082E2E00B6D0683E802F0CA9FE6453697A");

const revisionOf = (encryption: Dict): number => integerOf(encryption.get("R")) ?? 0;

/** Algorithm 2.B. Revision 5 stops after its first step. */
function hash(revision: number, password: Bytes, salt: Bytes, user: Bytes): Uint8Array {
  let key: Uint8Array = sha256(joined([password, salt, user]));
  if (revision < 6) return key;
  for (let round = 1; ; round++) {
    const repeated = joined(Array<Uint8Array>(64).fill(joined([password, key, user])));
    const cipher = cbc(key.subarray(0, 16), key.subarray(16, 32), { disablePadding: true });
    const block = cipher.encrypt(repeated);
    // A number and the sum of its bytes are the same modulo 3.
    const choice = block.subarray(0, 16).reduce((sum, byte) => sum + byte) % 3;
    key = (choice === 0 ? sha256 : choice === 1 ? sha384 : sha512)(block);
    if (round >= 64 && (block.at(-1) ?? 0) <= round - 32) return key.subarray(0, 32);
  }
}

/** Algorithm 2.A, for the owner or the user. Nothing if that is not their password. */
export function aes256FileKey(
  encryption: Dict,
  role: "O" | "U",
  password: string,
): Bytes | undefined {
  const entry = bytesOf(encryption.get(role));
  const secret = new TextEncoder().encode(password).subarray(0, 127);
  const user = bytesOf(encryption.get("U")).subarray(0, role === "O" ? 48 : 0);
  const withSaltAt = (at: number): Uint8Array =>
    hash(revisionOf(encryption), secret, entry.subarray(at, at + 8), user);
  if (!equalBytes(withSaltAt(32), entry.subarray(0, 32))) return undefined;
  const wrapped = bytesOf(encryption.get(`${role}E`)).subarray(0, 32);
  if (wrapped.length < 32) throw new Error(KEY_MISSING);
  return cbc(withSaltAt(40), new Uint8Array(16), { disablePadding: true }).decrypt(wrapped);
}

/** Algorithm 7, up to revision 4. It gives the user password only if `password` is the owner's. */
export function userPasswordFromOwners(
  encryption: Dict,
  password: string,
  keyBytes: number,
): string {
  const isStrengthened = revisionOf(encryption) >= 3;
  let digest = md5(joined([textBytes(password), PADDING]).subarray(0, 32));
  for (let round = 0; isStrengthened && round < 50; round++) digest = md5(digest);
  let user: Uint8Array = bytesOf(encryption.get("O")).subarray(0, 32);
  for (let round = isStrengthened ? 19 : 0; round >= 0; round--) {
    const key = digest.subarray(0, keyBytes).map((byte) => byte ^ round);
    user = new ARCFourCipher(key).decryptBlock(user, true);
  }
  return byteText(user);
}
