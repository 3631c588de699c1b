import { cbc } from "@noble/ciphers/aes.js";
import { sha256, sha384, sha512 } from "@noble/hashes/sha2.js";
import { joined } from "../../format/bytes";

/** ISO 32000-2, algorithm 2.B. A file takes up to five of these, and pdf.js's own is slow. */
export function hashPassword(
  password: ArrayLike<number>,
  input: Uint8Array,
  user: ArrayLike<number>,
): Uint8Array {
  const [before, after] = [Uint8Array.from(password), Uint8Array.from(user)];
  let key: Uint8Array = sha256(input);
  for (let round = 1; ; round++) {
    const repeated = joined(Array<Uint8Array>(64).fill(joined([before, key, after])));
    const cipher = cbc(key.subarray(0, 16), key.subarray(16, 32), { disablePadding: true });
    const block = cipher.encrypt(repeated);
    // A number and the sum of its bytes are the same modulo 3.
    const choice = block.subarray(0, 16).reduce((sum, byte) => sum + byte) % 3;
    key = (choice === 0 ? sha256 : choice === 1 ? sha384 : sha512)(block);
    if (round >= 64 && (block.at(-1) ?? 0) <= round - 32) return key.subarray(0, 32);
  }
}
