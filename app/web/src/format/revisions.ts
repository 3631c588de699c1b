/** Leaves out a file's earlier revisions, and so the entries that were replaced, unless signed. */
import { Refusal } from "../refusal";
import { type Bytes, MemoryWriter } from "./bytes";
import type { ObjectId } from "./layout";
import type { Member } from "./object-streams";
import { PdfFile, valuesIn } from "./pdf-file";
import { header, PdfWriter } from "./pdf-writer";
import { isKind, withStrings } from "./syntax";
import { integersOf, type PdfObject, readXref } from "./xref";

/** A file's standard encryption. */
export interface ObjectCipher {
  decryptStream: (id: ObjectId, data: Bytes) => Bytes;
  encryptStream: (id: ObjectId, data: Bytes) => Bytes;
  /** From one string as it is spelled to another. */
  decryptString: (id: ObjectId, token: Bytes) => Bytes;
}

/** Where the last signature's /ByteRange ends (ISO 32000-2, table 255), or 0. */
function signedLength(bytes: Bytes, file: PdfFile, objects: PdfObject[]): number {
  let length = 0;
  for (const object of objects)
    for (const value of valuesIn(object.value)) {
      if (!(value instanceof Map) || !value.has("ByteRange") || !value.has("Contents")) continue;
      const [, gap = 0, after = 0, rest = 0] = integersOf(file.resolve(value.get("ByteRange")));
      // If the signature is not in its gap, the file has been written anew, and it is void already.
      const isInPlace = bytes.subarray(gap - 1, gap + 1).includes("<".charCodeAt(0));
      if (isInPlace) length = Math.max(length, after + rest);
    }
  return length;
}

function rewrite(updated: Bytes, originalSize: number, cipher?: ObjectCipher): Bytes | undefined {
  const file = new PdfFile(updated, cipher?.decryptStream);
  const { objects, missing, spareNumber } = file.used();
  // Readers may find such objects by searching the file, so none of it can be left out.
  if (missing.some((number) => !file.xref.places.has(number))) return undefined;
  const kept = signedLength(updated, file, objects);
  if (kept >= originalSize) return updated;

  const root = file.inTrailer("Root");
  const loose: PdfObject[] = [];
  const members: Member[] = [];
  for (const object of objects) {
    const { number, generation, text, data } = object;
    const offset = file.offsetOf(number) ?? 0;
    if (offset < kept) continue;
    const mayBePacked =
      !data && generation === 0 && !(isKind(root, "reference") && root.object === number);
    if (file.isInContainer(number)) members.push(object);
    // Standard encryption hides a name, such as a box's state, only in an object stream.
    else if (cipher && offset >= originalSize && mayBePacked)
      members.push({
        number,
        text: withStrings(text, (token) => cipher.decryptString(object, token)),
      });
    else loose.push(object);
  }

  const output = new MemoryWriter();
  const signed = kept > 0 ? readXref(updated.subarray(0, kept)) : undefined;
  if (signed) output.write(updated.subarray(0, kept), "\n");
  else output.write(header(members.length > 0 && file.version < "1.5" ? "1.5" : file.version));
  const writer = new PdfWriter(output, { previous: signed?.offset, usesStream: signed?.isStream });
  for (const object of loose) writer.copy(object);
  for (const number of missing)
    if (signed && (signed.places.get(number) ?? "free") !== "free")
      writer.value({ number, generation: 0 }, "null");
  writer.finish(file.trailer, writer.pack(members, spareNumber, "", cipher?.encryptStream));
  return output.finish();
}

/**
 * `updated` is a file of `originalSize` with an update appended. The result has one revision, or one
 * after those that are signed. There is none for a damaged file, which could lose content that way.
 */
export function withoutOldRevisions(
  updated: Bytes,
  originalSize: number,
  cipher?: ObjectCipher,
): Bytes | undefined {
  try {
    return rewrite(updated, originalSize, cipher);
  } catch (error) {
    if (error instanceof Refusal) return undefined;
    throw error;
  }
}
