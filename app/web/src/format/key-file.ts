/** Splits a key file into its words (docs/format.md, "Keys"). */
import { Refusal } from "../refusal";

const SIZE_LIMIT = 4096;
const LAYOUT =
  /^featherlock-key 1 public flk1(\S+) (?:private (\S+)|protected (\d+) (\d+) (\S+) (\S+))$/;

export interface KeyFile {
  publicText: string;
  secret:
    | { protected: false; key: string }
    | { protected: true; memoryKib: number; passes: number; salt: string; key: string };
}

export function badKeyFile(): Refusal {
  return new Refusal(
    "bad-key-file",
    "That is not a Featherlock private key file, or it is damaged. Choose another.",
  );
}

export async function readKeyFile(file: Blob): Promise<KeyFile> {
  if (file.size > SIZE_LIMIT) throw badKeyFile();
  const match = LAYOUT.exec((await file.text()).trim().replace(/\s+/g, " "));
  if (!match) throw badKeyFile();
  const [, publicText = "", plain, memoryKib, passes, salt = "", key = ""] = match;
  return {
    publicText,
    secret: plain
      ? { protected: false, key: plain }
      : { protected: true, memoryKib: Number(memoryKib), passes: Number(passes), salt, key },
  };
}
