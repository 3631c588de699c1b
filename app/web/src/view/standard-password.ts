/** The forms that a password may have in a file with AES or RC4 (ISO 32000-2, 7.6.4.3). */
import { byteText } from "../format/bytes";

/** RFC 3454, tables C.1.2 and B.1. */
const OTHER_SPACES = /[\u00A0\u1680\u2000-\u200B\u202F\u205F\u3000]/g;
const MAPPED_TO_NOTHING =
  /[\u00AD\u1806\u200C\u2060\uFEFF]|\u200D|\u034F|[\u180B-\u180D]|[\uFE00-\uFE0F]/g;

/** Annex D.3: where PDFDocEncoding differs from Latin-1, by the code of the first character. */
const PDF_DOC_RUNS: [number, string][] = [
  [0x18, "˘ˇˆ˙˝˛˚˜"],
  [0x80, "•†‡…—–ƒ⁄‹›−‰„“”‘’‚™ﬁﬂŁŒŠŸŽıłœšž"],
  [0xa0, "€"],
];

function saslPrepared(password: string): string {
  return password.replace(OTHER_SPACES, " ").replace(MAPPED_TO_NOTHING, "").normalize("NFKC");
}

function pdfDocEncoded(password: string): string {
  return password.normalize("NFC").replace(/./gs, (character) => {
    const run = PDF_DOC_RUNS.find(([, characters]) => characters.includes(character));
    return run ? String.fromCharCode(run[0] + run[1].indexOf(character)) : character;
  });
}

/** pdf.js takes a password as UTF-8 for AES-256, and otherwise as one byte for each character. */
export function spellings(password: string): Set<string> {
  const utf8 = byteText(new TextEncoder().encode(password));
  return new Set([saslPrepared(password), pdfDocEncoded(password), password, utf8]);
}
