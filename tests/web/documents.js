// A PDF with one of everything that the reader shows, and other programs' judgement of PDFs.
import { execFileSync } from "node:child_process";
import { fileWith } from "./files.js";

export const ATTACHED = "An attached note";

export const stream = (data) => `<</Length ${data.length}>>\nstream\n${data}\nendstream`;

function pdfOf(objects) {
  let text = "%PDF-1.7\n";
  let table = `xref\n0 ${objects.length + 1}\n0000000000 65535 f \n`;
  objects.forEach((object, i) => {
    table += `${String(text.length).padStart(10, "0")} 00000 n \n`;
    text += `${i + 1} 0 obj\n${object}\nendobj\n`;
  });
  const trailer = `trailer\n<</Size ${objects.length + 1}/Root 1 0 R>>`;
  return `${text}${table}${trailer}\nstartxref\n${text.length}\n%%EOF\n`;
}

/** Page 1 has a form, which a script would fill in, and a link. No font is embedded. */
export function contract({ pages = 1, ballast = 0, link = "https://example.com/terms" } = {}) {
  const page = (number) => `${10 + 2 * number} 0 R`;
  const numbers = Array.from({ length: pages }, (_, i) => i + 1);
  const japanese = `/BaseFont/HeiseiMin-W3/CIDSystemInfo<</Registry(Adobe)/Ordering(Japan1)/Supplement 2>>
    /FontDescriptor<</Type/FontDescriptor/FontName/HeiseiMin-W3/Flags 6>>`;
  const text = pdfOf([
    `<</Type/Catalog/Pages 2 0 R/Outlines 7 0 R/Ballast ${12 + 2 * pages} 0 R
      /AcroForm<</Fields[4 0 R 5 0 R]/DA(/Helv 14 Tf 0 g)/DR<</Font<</Helv 3 0 R>>>>>>
      /OpenAction<</S/JavaScript/JS(this.getField("name").value = "script"; app.alert("ran"))>>
      /Names<</EmbeddedFiles<</Names[(note.txt)<</Type/Filespec/F(note.txt)/EF<</F 9 0 R>>>>]>>>>>>`,
    `<</Type/Pages/Count ${pages}/Kids[${numbers.map(page).join(" ")}]>>`,
    "<</Type/Font/Subtype/Type1/BaseFont/Helvetica/Encoding/WinAnsiEncoding>>",
    `<</Type/Annot/Subtype/Widget/FT/Tx/T(name)/F 4/Rect[50 640 400 690]/P ${page(1)}>>`,
    `<</Type/Annot/Subtype/Widget/FT/Btn/T(agreed)/F 4/Rect[450 640 500 690]/P ${page(1)}
      /V/Off/AS/Off/MK<</BC[0]>>/AP<</N<</Yes 10 0 R>>>>>>`,
    `<</Type/Annot/Subtype/Link/Rect[50 540 400 590]/A<</S/URI/URI(${link})>>>>`,
    "<</Type/Outlines/First 8 0 R/Last 8 0 R/Count 1>>",
    `<</Title(Signatures)/Parent 7 0 R/Dest[${page(pages)}/Fit]>>`,
    stream(ATTACHED),
    stream("10 10 30 30 re f").replace("<<", "<</Subtype/Form/BBox[0 0 50 50]"),
    `<</Type/Font/Subtype/Type0/BaseFont/HeiseiMin-W3/Encoding/90ms-RKSJ-H
      /DescendantFonts[<</Type/Font/Subtype/CIDFontType0${japanese}>>]>>`,
    ...numbers.flatMap((number) => [
      `<</Type/Page/Parent 2 0 R/MediaBox[0 0 595 842]/Contents ${11 + 2 * number} 0 R
        /Resources<</Font<</F 3 0 R/J 11 0 R>>>>${number === 1 ? "/Annots[4 0 R 5 0 R 6 0 R]" : ""}>>`,
      stream(
        `BT /F 32 Tf 50 760 Td (Clause ${number}.) Tj ET` +
          (number === 2 ? " BT /J 32 Tf 50 700 Td <8C5F96F1> Tj ET" : ""),
      ),
    ]),
    // No reader has a use for this.
    stream("0".repeat(ballast)),
  ]);
  return fileWith(text, "contract.pdf");
}

/**
 * Each page has a square picture, by default of 1 MB, and lies next to it in the file, as a scanner
 * writes them. Page n is object 3n.
 */
export function scan(pages, { side = 1000, count = pages } = {}) {
  const firsts = Array.from({ length: pages }, (_, i) => 3 + 3 * i);
  const image = `<</Subtype/Image/Width ${side}/Height ${side}/ColorSpace/DeviceGray/BitsPerComponent 8`;
  const font = "<</Type/Font/Subtype/Type1/BaseFont/Helvetica>>";
  return fileWith(
    pdfOf([
      "<</Type/Catalog/Pages 2 0 R>>",
      `<</Type/Pages/Count ${count}/Kids[${firsts.map((it) => `${it} 0 R`).join(" ")}]>>`,
      ...firsts.flatMap((first, i) => [
        `<</Type/Page/Parent 2 0 R/MediaBox[0 0 595 842]/Contents ${first + 1} 0 R
        /Resources<</XObject<</I ${first + 2} 0 R>>/Font<</F${font}>>>>>>`,
        stream(`q 595 0 0 700 0 0 cm /I Do Q BT /F 32 Tf 50 760 Td (Clause ${i + 1}.) Tj ET`),
        stream("0".repeat(side * side)).replace("<<", image),
      ]),
    ]),
  );
}

/** One page with these annotations. `objects` are numbered from 4. */
export function pdfFile(form, annotations, ...objects) {
  return fileWith(
    pdfOf([
      `<</Type/Catalog/Pages 2 0 R/AcroForm<</DA(/Helv 0 Tf 0 g)${form}>>>>`,
      "<</Type/Pages/Count 1/Kids[3 0 R]>>",
      `<</Type/Page/Parent 2 0 R/MediaBox[0 0 300 200]/Resources<<>>/Annots[${annotations}]>>`,
      ...objects,
    ]),
  );
}

/** A text field named `a` and a button named `b`, each with these entries. `extra` is object 6. */
export function smallForm({ a = "", b, extra = "null", form = "/Fields[4 0 R 5 0 R]" }) {
  const widget = "/Type/Annot/Subtype/Widget/P 3 0 R/F 4";
  return pdfFile(
    form,
    b ? "4 0 R 5 0 R" : "",
    `<<${widget}/T(a)/Rect[20 150 280 180]/FT/Tx${a}>>`,
    `<<${widget}/T(b)/Rect[20 20 120 120]/FT/Btn${b ?? ""}>>`,
    extra,
  );
}

/** What Poppler and MuPDF read on the pages, with the fields' appearances. */
export function textsOf(path) {
  return [
    output("pdftotext", path, "-"),
    output("mutool", "draw", "-F", "text", "-o", "-", path),
  ].map(utf8);
}

const utf8 = (text) => Buffer.from(text, "latin1").toString();

/** How many pixels of the first page are dark, as Poppler and MuPDF draw it. */
export function inkOf(path) {
  return [
    output("pdftoppm", "-gray", "-r", "72", "-l", "1", path),
    output("mutool", "draw", "-F", "pgm", "-o", "-", path, "1"),
  ].map((picture) => [...picture.slice(20)].filter((pixel) => pixel < "@").length);
}

export const output = (program, ...words) =>
  execFileSync(program, words, { encoding: "latin1", stdio: "pipe", maxBuffer: 2 ** 28 });

/** The objects as qpdf reads them, however the file is laid out. It fails on any warning. */
export function objectsOf(path) {
  const flags = ["--static-id", "--object-streams=disable", "--stream-data=preserve"];
  return output("qpdf", ...flags, path, "-");
}

export function fieldsOf(path, password = "") {
  const json = output("qpdf", "--json", "--json-key=acroform", `--password=${password}`, path);
  return Object.fromEntries(
    JSON.parse(utf8(json)).acroform.fields.map((f) => [f.fullname, f.value]),
  );
}

export function firstWordOf(path) {
  return /[A-Za-z]{3,}/.exec(output("pdftotext", "-l", "1", path, "-"))[0];
}
