// The files that build.js takes from pdf.js, and its changes to pdf.js's code.
import { readdirSync, readFileSync } from "node:fs";
import { basename, join } from "node:path";
import { fileURLToPath } from "node:url";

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

/** Each change is a piece of pdf.js, and what takes its place. */
const after = (piece, addition) => [piece, piece + addition];
const before = (piece, addition) => [piece, addition + piece];

/**
 * pdf.js does not tell which password opened a file, and restrictions bind only its user. So its
 * own check of the owner password is run first. Nor does it try an empty one, as other readers do.
 */
const PASSWORD_CHECKS = [
  after(
    "const pdfAlgorithm = revision === 6 ? new PDF20() : new PDF17();\n",
    `const isOwners = (given) =>
       pdfAlgorithm.checkOwnerPassword(given, ownerValidationSalt, uBytes, ownerPassword);
     if (password.length) this.opensWithoutPassword = () => isOwners([]);
     if (password.length && isOwners(password)) {
       this.isOwner = true;
       return pdfAlgorithm.getOwnerKey(password, ownerKeySalt, uBytes, ownerEncryption);
     }`,
  ),
  after(
    "let encryptionKey;\n",
    `const isEmpty = !password;
     this.opensWithoutPassword = () => isEmpty;
     if (algorithm !== 5 && password && this.#prepareKeyData(fileIdBytes,
         this.#decodeUserPassword(passwordBytes, ownerPassword, revision, keyLength),
         ownerPassword, userPassword, flags, revision, keyLength, encryptMetadata))
       this.isOwner = true;`,
  ),
];

const FASTER_HASH = after(
  "class PDF20 extends PDFBase {\n  _hash(password, input, userBytes) {\n",
  "return featherlock.hashPassword(password, input, userBytes);",
);

/** pdf.js makes no use of /Perms, yet fails without it. */
const NO_PERMS = ['stringToBytes(dict.get("Perms"))', "null"];

/** Version 6, revision 7 differs from version 5, revision 6 only in its cipher. */
const AES_GCM = [
  [
    'const algorithm = dict.get("V");',
    'const algorithm = dict.get("V") === 6 ? 5 : dict.get("V");',
  ],
  ['const revision = dict.get("R");', 'const revision = dict.get("R") === 7 ? 6 : dict.get("R");'],
  before(
    'throw new FormatError("Unknown crypto method");',
    'if (cfm.name === "AESV4") return function () { return new featherlock.GcmCipher(key); };',
  ),
];

const CERTIFICATES = before(
  'if (!isName(filter, "Standard")) {',
  `if (isName(filter, "Adobe.PubSec") || dict.get("SubFilter")?.name?.startsWith("adbe.pkcs7.s"))
     throw new FormatError(featherlock.FOR_CERTIFICATES);`,
);

const OWN_CODE = fileURLToPath(new URL("src/standard/worker/index.ts", import.meta.url));

/** The worker answers two more questions, with the code in src/standard/worker. */
const QUESTIONS = [
  before("class XRef {", `import * as featherlock from ${JSON.stringify(OWN_CODE)};`),
  before(
    "  fetchCompressed(ref, xrefEntry, suppressEncryption = false) {",
    `readStored(number, onStream) {
       const entry = this.getEntry(number);
       if (!entry?.uncompressed) return null;
       try {
         const lexer = new Lexer(this.stream.makeSubStream(entry.offset + this.stream.start));
         const parser = new Parser({ lexer, xref: this, allowStreams: true });
         for (let word = 0; word < 3; word++) parser.getObj();
         return parser.getObj({
           decryptString: (string) => string,
           createStream: (stream) => (onStream?.(stream), new NullStream()),
         });
       } catch (error) {
         if (error instanceof FormatError || error instanceof ParserEOFException) return null;
         throw error;
       }
     }`,
  ),
  before(
    'handler.on("GetPermissions", function (data) {',
    `const answer = (name) => pdfManager.ensure(featherlock, name, [pdfManager.pdfDocument.xref]);
     handler.on("GetProtection", () => answer("protectionOf"));
     handler.on("CheckTags", () => pdfManager.requestLoadedStream().then(() => answer("tagsHold")));`,
  ),
];

const ASKING = after(
  "class PDFDocumentProxy {\n",
  "ask(question) { return this._transport.messageHandler.sendWithPromise(question, null); }",
);

/** Closing a document would turn on the editing of annotations, which takes pastes and drops. */
const EDITOR_STAYS_OFF = after(
  "this.#annotationEditorMode = AnnotationEditorType.NONE;\n      this.#printingAllowed = true;\n",
  "this.#annotationEditorMode = AnnotationEditorType.DISABLE;",
);

const CHANGES = {
  "pdf.worker.mjs": [
    ...PASSWORD_CHECKS,
    FASTER_HASH,
    NO_PERMS,
    ...AES_GCM,
    CERTIFICATES,
    ...QUESTIONS,
  ],
  "pdf.mjs": [ASKING],
  "pdf_viewer.mjs": [EDITOR_STAYS_OFF],
};

/** For esbuild. */
export const amendPdfjs = {
  name: "amend pdf.js",
  setup(build) {
    build.onLoad({ filter: /pdfjs-dist.*\.mjs$/ }, ({ path }) => {
      let contents = readFileSync(path, "utf8");
      for (const [piece, replacement] of CHANGES[basename(path)] ?? []) {
        const around = contents.split(piece);
        if (around.length !== 2) throw new Error(`pdf.js does not have this once: ${piece}`);
        contents = around.join(replacement);
      }
      return { contents };
    });
  },
};
