// The files that build.js takes from pdf.js, and its changes to pdf.js's code.
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";

/** The CMaps, standard fonts and image decoders, by name. Its script engine is left out. */
export function dataFiles(pdfjs) {
  return [
    ["cmaps", /\.bcmap$/],
    ["standard_fonts", /\.(pfb|ttf)$/],
    ["wasm", /^(jbig2|openjpeg)\.wasm$/],
  ].flatMap(([folder, wanted]) =>
    readdirSync(join(pdfjs, folder))
      .filter((name) => wanted.test(name))
      .sort()
      .map((name) => [name, readFileSync(join(pdfjs, folder, name))]),
  );
}

/**
 * pdf.js has no public way to supply a security handler. Its own knows no AES-GCM, and gives out
 * neither the file key, which the PDF MAC needs, nor which password fitted.
 */
const OWN_HANDLER = "new CipherTransformFactory(encrypt, fileId, this.pdfManager.password)";
/** To repair a file, pdf.js has read its catalog with no key, and would keep the strings so. */
const FORGET_UNDECRYPTED = `recoveryMode && this.#cacheMap.forEach((object, number, cache) => {
  if (object instanceof Dict && object !== encrypt) cache.delete(number);
})`;
const HOOK = `(${FORGET_UNDECRYPTED},
  hooks.openEncryption(this, encrypt, fileId, this.pdfManager.password ?? ""))`;

/** To find any page, pdf.js reads all the children of the tree's root ahead, even later ones. */
const READ_AHEAD = "pageDictCache.put(lastKid, xref.fetchAsync(lastKid));";
/** A child that fails does so again when the search comes to it. */
const READ_UP_TO_PAGE = `if (last <= pageIndex) {
  ${READ_AHEAD}
  pageDictCache.get(lastKid).catch(() => {});
}`;

/** pdf.js unpacks Brotli's dictionary whenever its worker starts, and few files need it. */
const BROTLI_AT_START = "let BrotliDecode = makeBrotliDecode();";
const BROTLI_ON_DEMAND =
  "let BrotliDecode = (...all) => (BrotliDecode = makeBrotliDecode())(...all);";

function replaceOnce(code, old, replacement) {
  const around = code.split(old);
  if (around.length !== 2) throw new Error(`pdf.js does not have this once: ${old}`);
  return around.join(replacement);
}

/** src/pdfjs-private.d.ts describes these. The build fails if one of them is gone. */
const EXPORTS = `
export const hooks = {};
export {
  AES256Cipher, ARCFourCipher, CipherTransform, CipherTransformFactory, NullCipher, PasswordException,
  Dict, Lexer, Parser, PDFDocument, ButtonWidgetAnnotation, stringToPDFString, getEncoding, getMetrics,
};`;

/** For esbuild. */
export const amendPdfjs = {
  name: "amend pdf.js",
  setup(build) {
    build.onLoad({ filter: /pdfjs-dist.*pdf\.worker\.mjs$/ }, ({ path }) => {
      let code = replaceOnce(readFileSync(path, "utf8"), OWN_HANDLER, HOOK);
      code = replaceOnce(code, READ_AHEAD, READ_UP_TO_PAGE);
      code = replaceOnce(code, BROTLI_AT_START, BROTLI_ON_DEMAND);
      return { contents: code + EXPORTS };
    });
  },
};
