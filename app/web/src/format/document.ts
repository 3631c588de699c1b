/** Makes a plain PDF of an encrypted document's objects (docs/format.md, "Documents"). */
import { type Bytes, joined, textBytes } from "./bytes";
import type { Decryptor } from "./chunks";
import { Cursor, OBJECT_LIMIT, objectTooLarge } from "./cursor";
import { badEntry, integer } from "./entries";
import { inflate } from "./inflate";
import type { Layout } from "./layout";
import { PdfWriter } from "./pdf-writer";
import { brokenStructure, type Dictionary, entriesOf, isKind, Parser } from "./syntax";

interface Member {
  number: number;
  text: Bytes;
}

function gathered(pieces: Iterable<Uint8Array>): Bytes {
  const kept: Uint8Array[] = [];
  let size = 0;
  for (const piece of pieces) {
    size += piece.length;
    if (size > OBJECT_LIMIT) throw objectTooLarge();
    kept.push(piece.slice());
  }
  return joined(kept);
}

/** ISO 32000-2, 7.5.7. */
function membersOf(container: Dictionary, stored: Bytes): Member[] {
  const filters = [container.get("Filter") ?? []].flat();
  const deflated = filters.length === 1 && filters[0] === "FlateDecode";
  const data = deflated ? gathered(inflate(new Cursor(stored))) : stored;
  const first = integer(container, "First");
  const table = new Parser(new Cursor(data.subarray(0, first)));
  const next = (): number => {
    table.passSpace();
    const word = table.word();
    if (!/^\+?\d+$/.test(word)) throw brokenStructure();
    return Number(word);
  };
  const rows: { number: number; start: number }[] = [];
  while (rows.length < integer(container, "N"))
    rows.push({ number: next(), start: first + next() });
  return rows.map(({ number, start }, i) => {
    const text = data.subarray(start, rows[i + 1]?.start);
    if (number === 0 || number >= 2 ** 31 || text.length === 0) throw brokenStructure();
    return { number, text };
  });
}

/** The entries that `keep` picks, as they are spelled. */
function copyEntries(dictionary: Bytes, keep: (key: string) => boolean): Bytes {
  return joined(entriesOf(dictionary).flatMap(({ key, whole }) => (keep(key) ? [whole] : [])));
}

function readOrigin(text: Bytes): { version: string; trailer: Bytes } {
  const entries = new Map(entriesOf(text).map((entry) => [entry.key, entry]));
  const version = entries.get("Version")?.value;
  if (typeof version !== "string" || !/^\d\.\d$/.test(version)) throw badEntry("Version");
  const trailer = entries.get("Trailer")?.text ?? textBytes("<<>>");
  return { version, trailer: copyEntries(trailer, () => true) };
}

export function decryptDocument({ objects, trailer }: Layout, decryptor: Decryptor): Blob {
  const stored = new Map(entriesOf(trailer.text).map(({ key, value }) => [key, value]));
  if (!isKind(stored.get("Root"), "reference")) throw badEntry("Root");
  const reference = stored.get("Featherlock");
  const originNumber = isKind(reference, "reference") ? reference.object : undefined;
  let origin = { version: "1.7", trailer: copyEntries(trailer.text, (key) => key === "ID") };
  const writer = new PdfWriter();

  for (const object of objects) {
    const { stream } = object;
    const text = decryptor.text(object);
    if (!stream) {
      writer.value(object, text);
      continue;
    }
    let data: Iterable<Uint8Array> = decryptor.stream(object, stream);
    if (stream.container) {
      const plain = gathered(data);
      const members = membersOf(stream.container, plain);
      if (stream.container.get("Featherlock") === true) {
        for (const member of members) {
          if (member.number === originNumber) origin = readOrigin(member.text);
          else writer.value({ number: member.number, generation: 0 }, member.text);
        }
        continue;
      }
      members.forEach((member, index) => {
        writer.noteInContainer(member.number, object.number, index);
      });
      data = [plain];
    }
    const entries = copyEntries(text, (key) => key !== "Length");
    writer.stream(object, entries, stream.ciphertext.length, data);
  }

  const roots = copyEntries(trailer.text, (key) => key === "Root" || key === "Info");
  return writer.finish(origin.version, joined([roots, origin.trailer]), trailer.number);
}
