// The files that build.js takes from pdf.js, and its changes to pdf.js's code.
import { readdirSync, readFileSync } from "node:fs";
import { basename, join } from "node:path";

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
 * pdf.js does not tell which password opened a file, and restrictions bind only its user. So its
 * own check of the owner password is run first, after each of these lines, and the page is told.
 */
const OWNER_CHECKS = [
  [
    "const pdfAlgorithm = revision === 6 ? new PDF20() : new PDF17();\n",
    `if (password.length &&
         pdfAlgorithm.checkOwnerPassword(password, ownerValidationSalt, uBytes, ownerPassword)) {
       postMessage("owner password");
       return pdfAlgorithm.getOwnerKey(password, ownerKeySalt, uBytes, ownerEncryption);
     }`,
  ],
  [
    "let encryptionKey;\n",
    `if (algorithm !== 5 && password && this.#prepareKeyData(fileIdBytes,
         this.#decodeUserPassword(passwordBytes, ownerPassword, revision, keyLength),
         ownerPassword, userPassword, flags, revision, keyLength, encryptMetadata))
       postMessage("owner password");`,
  ],
];

/** Closing a document would turn on the editing of annotations, which takes pastes and drops. */
const EDITOR_STAYS_OFF = [
  "this.#annotationEditorMode = AnnotationEditorType.NONE;\n      this.#printingAllowed = true;\n",
  "this.#annotationEditorMode = AnnotationEditorType.DISABLE;",
];

/** By file: lines of pdf.js, each with what is added after it. */
const ADDITIONS = { "pdf.worker.mjs": OWNER_CHECKS, "pdf_viewer.mjs": [EDITOR_STAYS_OFF] };

/** For esbuild. */
export const amendPdfjs = {
  name: "amend pdf.js",
  setup(build) {
    build.onLoad({ filter: /pdfjs-dist.*\.mjs$/ }, ({ path }) => {
      let contents = readFileSync(path, "utf8");
      for (const [line, addition] of ADDITIONS[basename(path)] ?? []) {
        const around = contents.split(line);
        if (around.length !== 2) throw new Error(`pdf.js does not have this once: ${line}`);
        contents = around.join(line + addition);
      }
      return { contents };
    });
  },
};
