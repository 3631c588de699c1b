/** Makes the copies of an open document that can be saved. */
import type { Bytes } from "../format/bytes";
import type { Keys } from "../messages";
import { decryptedName } from "../page/file-names";
import { Job } from "../page/job";
import type { Opened } from "../page/opening";
import type { PDFDocumentProxy } from "./library";

/** "protected" is as the file came, which may be with no protection at all. */
export type Kind = "protected" | "decrypted";

export interface Copy {
  file: File;
  isEncrypted: boolean;
  /** Whether the entries had to be appended, after those that they replace. */
  keepsOldEntries: boolean;
}

const bytesOf = async (blob: Blob): Promise<Bytes> => new Uint8Array(await blob.arrayBuffer());

/** Only a MAC that held is made anew, so that saving never hides someone else's change. */
async function withEntries(
  pdf: PDFDocumentProxy,
  { bytes, engine, integrity }: Opened,
): Promise<{ content: Blob; keepsOldEntries: boolean }> {
  const updated = await pdf.saveDocument();
  // pdf.js appends nothing if each field is back at its old value.
  const isSame = updated.length === bytes.size;
  // Writing a changed file anew could drop the damage, or give it a good tag.
  const anew =
    isSame || "warning" in integrity ? undefined : await engine.rewrite(pdf, updated, bytes.size);
  const content =
    "renewMac" in integrity ? await integrity.renewMac(updated, anew) : new Blob([anew ?? updated]);
  return { content, keepsOldEntries: !isSame && !anew };
}

async function encrypted(content: Blob, file: File, earlier: Keys): Promise<Bytes> {
  // The file may be gone from the disk by now. That must cost its cover page, and not the entries.
  const envelope = await bytesOf(file).catch(() => undefined);
  const pdf = await bytesOf(content);
  const job = new Job(() => undefined);
  try {
    return await job.ask("encrypt", { earlier, pdf, envelope });
  } finally {
    job.end();
  }
}

/** `filled` is the document, if it has entries. */
export async function copyOf(opened: Opened, kind: Kind, filled?: PDFDocumentProxy): Promise<Copy> {
  const { file, bytes, engine, keys, staysEncrypted } = opened;
  const { content, keepsOldEntries } = filled
    ? await Promise.race([engine.failure, withEntries(filled, opened)])
    : { content: bytes, keepsOldEntries: false };
  const copy = (part: BlobPart, name: string, isEncrypted: boolean): Copy => ({
    file: new File([part], name, { type: "application/pdf" }),
    isEncrypted,
    keepsOldEntries,
  });
  if (!keys) return copy(content, file.name, staysEncrypted);
  if (kind === "decrypted") return copy(content, decryptedName(file.name), staysEncrypted);
  return copy(filled ? await encrypted(content, file, keys) : file, file.name, true);
}
