/** What the page asks pdf.js's worker, beside pdf.js's own messages. */
import type { Bytes } from "./format/bytes";
import type { Entry, Form, Hazard } from "./forms/form";
import type { Reason } from "./refusal";
import type { Protection } from "./standard/protection";

export interface Filled {
  /** The file as pdf.js has read it, with the entries after its end. */
  updated: Bytes;
  /** The same without the entries that were replaced, if it could be written so. */
  anew: Bytes | undefined;
  /** That of `anew`, if its standard encryption has a fresh one. */
  fileKey?: Bytes;
  hazards: Hazard[];
}

/** By question. The first two have no answer about a file that is not encrypted. */
export interface Answers {
  protection: Protection | undefined;
  tagsHold: boolean | undefined;
  isCountUntested: boolean;
  form: Form;
  filled: Filled;
}

export type Question =
  | { about: "protection" }
  | { about: "tagsHold" }
  | { about: "isCountUntested" }
  | { about: "form" }
  | { about: "filled"; entries: Map<string, Entry>; mayRewrite: boolean };

/** It is sent with a port, for the `Answer`. */
export interface Enquiry {
  question: Question;
  docId: string;
}

/** It is sent before that document is loaded, and has no answer. See page-count.ts. */
export interface Postponement {
  mayPostponeFor: string;
}

export type Answer<T> = { value: T } | { reason: Reason; message: string };
