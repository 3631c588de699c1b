/** Lets the reader's own writer use the ciphers of a file that pdf.js has open. */
import {
  Dict,
  Lexer,
  type SecurityHandler,
  StringStream,
} from "pdfjs-dist/legacy/build/pdf.worker.mjs";
import { byteText, textBytes } from "../../format/bytes";
import type { ObjectCipher } from "../../format/revisions";
import { hexString } from "../../format/syntax";

export function objectCipher(handler: SecurityHandler): ObjectCipher {
  return {
    decryptStream: ({ number, generation }, data) =>
      handler
        .createCipherTransform(number, generation)
        .createStream(new StringStream(byteText(data), new Dict()), data.length)
        .getBytes(),
    encryptStream: ({ number, generation }, data) =>
      textBytes(
        handler.createCipherTransform(number, generation).encryptStream(byteText(data), new Dict()),
      ),
    decryptString({ number, generation }, token) {
      const stored = new Lexer(new StringStream(byteText(token), new Dict())).getObj() as string;
      const plain = handler.createCipherTransform(number, generation).decryptString(stored);
      return textBytes(hexString(textBytes(plain)));
    },
  };
}
