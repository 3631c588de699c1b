/** What an unlocked file claims about its restrictions and its MAC. */
import { ecb } from "@noble/ciphers/aes.js";
import type { XRef } from "pdfjs-dist/legacy/build/pdf.worker.mjs";
import { byteText } from "../../format/bytes";
import type { AuthCode, Protection } from "../protection";
import { usesGcm } from "./gcm";
import { encryptsContent, type Unlocked } from "./handler";
import * as pdf from "./objects";

/** Bit 13 is clear. A writer that also clears the reserved bits above it knows of no MAC. */
function requiresMac(permissions: number): boolean {
  return permissions >> 12 === -2;
}

/** ISO 32000-2, algorithm 13. */
function sealedPermissions({ encryption, fileKey }: Unlocked): number | undefined {
  const stored = pdf.bytesOf(encryption.get("Perms"));
  if (stored.length === 0 || fileKey.length < 32) return undefined;
  const block = new Uint8Array(16);
  block.set(stored.subarray(0, 16));
  const plain = ecb(fileKey, { disablePadding: true }).decrypt(block);
  const words = new DataView(plain.buffer, plain.byteOffset);
  // Known plain text shows what other blocks decrypt to. With "adb" alone, one in 2^24 of those
  // could take this one's place, and so hide that the file had a MAC.
  const isFilled = [-1, 0].includes(words.getInt32(4));
  if (!isFilled || byteText(plain.subarray(9, 12)) !== "adb") return undefined;
  return words.getInt32(0, true);
}

function readAuthCode(xref: XRef): AuthCode {
  const code = pdf.dictOf(xref.trailer.getRaw("AuthCode"));
  const location = pdf.nameOf(code?.getRaw("MACLocation"));
  const inSignature = location === "AttachedToSig";
  const holder = inSignature
    ? pdf.dictOf(pdf.readStored(xref, pdf.targetOf(code?.getRaw("SigObjRef")) ?? 0))
    : code;
  return {
    location,
    byteRange: pdf.itemsOf(holder?.getRaw("ByteRange")).map((item) => pdf.integerOf(item) ?? -1),
    contents: pdf.bytesOf(holder?.getRaw(inSignature ? "Contents" : "MAC")),
  };
}

export function protectionOf(xref: XRef, unlocked: Unlocked): Protection {
  const { trailer } = xref;
  const dict = unlocked.encryption;
  const [version = 0, revision = 0] = ["V", "R"].map((key) => pdf.integerOf(dict.get(key)));
  // Some writers give /P unsigned.
  const stated = (pdf.integerOf(dict.get("P")) ?? -1) | 0;
  const sealed = revision >= 5 ? sealedPermissions(unlocked) : undefined;
  const protection = {
    isOwner: unlocked.isOwner,
    permissions: sealed ?? stated,
    usesGcm: usesGcm(dict),
    encryptsContent: encryptsContent(dict),
    mayHaveHadMac: revision >= 6 && sealed === undefined,
  };
  const hasMac =
    requiresMac(sealed ?? -1) ||
    pdf.isPresent(dict.get("KDFSalt")) ||
    (version >= 5 && (requiresMac(stated) || pdf.isPresent(trailer.getRaw("AuthCode"))));
  if (!hasMac) return protection;
  const mac = {
    code: readAuthCode(xref),
    salt: pdf.bytesOf(dict.get("KDFSalt")),
    fileKey: unlocked.fileKey.slice(),
    needsPassword: !unlocked.opensWithoutPassword(),
  };
  return { ...protection, mac };
}
