/** Writes objects and their cross-references (ISO 32000-2, 7.5). */
import { damaged } from "../refusal";
import { BlobWriter, type Bytes, textBytes } from "./bytes";
import { checkObjectCount, type ObjectId } from "./layout";

/** Table 18: a type, and two fields whose meaning depends on it. */
type Row = [type: number, place: number, detail: number];
const [FREE, IN_FILE, IN_CONTAINER] = [0, 1, 2];
const FIELD_WIDTHS = [1, 5, 3];

const header = (version: string): Bytes => textBytes(`%PDF-${version}\n%\xE2\xE3\xCF\xD3\n`);
const HEADER_BYTES = header("1.7").length;

function tableLine([type, place, detail]: Row): string {
  const padded = (value: number, width: number): string => String(value).padStart(width, "0");
  return `${padded(place, 10)} ${padded(detail, 5)} ${type === FREE ? "f" : "n"} \n`;
}

function streamRow(row: Row): Uint8Array {
  return Uint8Array.from(
    FIELD_WIDTHS.flatMap((width, field) =>
      Array.from({ length: width }, (_, i) => ((row[field] ?? 0) / 256 ** (width - 1 - i)) % 256),
    ),
  );
}

export class PdfWriter {
  private readonly output = new BlobWriter();
  private readonly rows = new Map<number, Row>();
  private highest = 0;
  private hasContainers = false;

  value(id: ObjectId, text: Bytes): void {
    this.begin(id);
    this.output.write(text, "\nendobj\n");
  }

  stream(id: ObjectId, entries: Bytes, length: number, data: Iterable<Uint8Array>): void {
    this.begin(id);
    this.output.write("<<", entries);
    this.endStream(length, data);
  }

  noteInContainer(number: number, container: number, index: number): void {
    this.note(number, [IN_CONTAINER, container, index]);
    this.hasContainers = true;
  }

  /** No object has or refers to `spareNumber`. */
  finish(version: string, trailer: Bytes, spareNumber: number): Blob {
    const start = this.offset;
    if (this.hasContainers) this.finishWithStream(trailer, spareNumber);
    else this.finishWithTable(trailer);
    this.output.write(`startxref\n${start}\n%%EOF\n`);
    return new Blob([header(version), this.output.finish()]);
  }

  private get offset(): number {
    return HEADER_BYTES + this.output.size;
  }

  private note(number: number, row: Row): void {
    if (this.rows.has(number)) throw damaged("It holds one object twice.");
    this.rows.set(number, row);
    this.highest = Math.max(this.highest, number);
    checkObjectCount(this.rows.size);
  }

  private begin({ number, generation }: ObjectId): void {
    this.note(number, [IN_FILE, this.offset, generation]);
    this.output.write(`${number} ${generation} obj\n`);
  }

  private endStream(length: number, data: Iterable<Uint8Array>): void {
    this.output.write(`/Length ${length}>>\nstream\n`);
    for (const piece of data) this.output.write(piece);
    this.output.write("\nendstream\nendobj\n");
  }

  /** 7.5.4 wants one subsection, so gaps are filled unless they would outweigh the objects. */
  private subsections(): { first: number; rows: Row[] }[] {
    let nextFree = 0;
    if (this.highest < 4 * this.rows.size + 100_000)
      for (let number = this.highest; number > 0; number--) {
        if (this.rows.has(number)) continue;
        this.rows.set(number, [FREE, nextFree, 0]);
        nextFree = number;
      }
    let last = { first: 0, rows: [[FREE, nextFree, 65_535]] as Row[] };
    const subsections = [last];
    for (const [number, row] of [...this.rows].sort(([a], [b]) => a - b)) {
      if (number !== last.first + last.rows.length)
        subsections.push((last = { first: number, rows: [] }));
      last.rows.push(row);
    }
    return subsections;
  }

  private finishWithTable(trailer: Bytes): void {
    this.output.write("xref\n");
    for (const { first, rows } of this.subsections()) {
      this.output.write(`${first} ${rows.length}\n`);
      for (const row of rows) this.output.write(tableLine(row));
    }
    this.output.write(`trailer\n<</Size ${this.highest + 1}`, trailer, ">>\n");
  }

  private finishWithStream(trailer: Bytes, number: number): void {
    this.begin({ number, generation: 0 });
    const subsections = this.subsections();
    const index = subsections.map(({ first, rows }) => `${first} ${rows.length}`).join(" ");
    const data = subsections.flatMap(({ rows }) => rows.map(streamRow));
    this.output.write(
      `<</Type/XRef/Size ${this.highest + 1}/Index[${index}]/W[${FIELD_WIDTHS.join(" ")}]`,
      trailer,
    );
    this.endStream(data.length * FIELD_WIDTHS.reduce((sum, width) => sum + width), data);
  }
}
