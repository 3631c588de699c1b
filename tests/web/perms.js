// Rewrites the /Perms of an AES-256 file, which takes its file key.
import { createCipheriv, createDecipheriv, createHash } from "node:crypto";

const ZERO_IV = Buffer.alloc(16);
const through = (cipher, bytes) => cipher.setAutoPadding(false).update(bytes);

/** ISO 32000-2, algorithm 2.B, for a user password. */
function hashed(password, salt) {
  let key = createHash("sha256").update(password).update(salt).digest();
  for (let round = 1; ; round++) {
    const repeated = Buffer.concat(
      Array(64)
        .fill([Buffer.from(password), key])
        .flat(),
    );
    const cipher = createCipheriv("aes-128-cbc", key.subarray(0, 16), key.subarray(16, 32));
    const block = through(cipher, repeated);
    const choice = block.subarray(0, 16).reduce((sum, byte) => sum + byte) % 3;
    key = createHash(["sha256", "sha384", "sha512"][choice]).update(block).digest();
    if (round >= 64 && block.at(-1) <= round - 32) return key.subarray(0, 32);
  }
}

/** The file's text, with these hexadecimal digits as bytes 4 to 7 of its decrypted /Perms. */
export function withPermsFiller(text, password, filler) {
  const digits = (name) => new RegExp(`/${name}\\s*<(\\w+)>`).exec(text)[1];
  const entry = (name) => Buffer.from(digits(name), "hex");
  const wrapping = hashed(password, entry("U").subarray(40, 48));
  const key = through(createDecipheriv("aes-256-cbc", wrapping, ZERO_IV), entry("UE"));
  const plain = through(createDecipheriv("aes-256-cbc", key, ZERO_IV), entry("Perms"));
  plain.write(filler, 4, "hex");
  const sealed = through(createCipheriv("aes-256-cbc", key, ZERO_IV), plain);
  return text.replace(digits("Perms"), sealed.toString("hex"));
}
