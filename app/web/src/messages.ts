/** What the page and its worker say to each other. */
import type { Reason } from "./refusal";

export interface Credentials {
  password: string;
  key?: { file: File; passphrase: string };
}

export type Request =
  | { kind: "inspect"; file: File }
  | { kind: "open"; credentials: Credentials }
  | { kind: "benchmark" };

export type Stage = "reading" | "unlocking" | "decrypting" | "measuring";

/** `fraction` is absent where the work cannot tell how far it is. */
export type Progress = (stage: Stage, fraction?: number) => void;

export interface Lock {
  cipher: string;
  takesPassword: boolean;
  takesKey: boolean;
}

export interface Table {
  caption: string;
  columns: string[];
  rows: { label: string; values: number[] }[];
}

export type Reply =
  | { kind: "progress"; stage: Stage; fraction: number | undefined }
  | { kind: "locked"; lock: Lock }
  | { kind: "opened"; pdf: Blob }
  | { kind: "measured"; tables: Table[] }
  | { kind: "refused"; reason: Reason; message: string };
