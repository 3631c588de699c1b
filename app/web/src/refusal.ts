/** Why a file stays shut. The first four are the reasons that docs/format.md names. */
export type Reason =
  | "damaged"
  | "limit"
  | "newer"
  | "unsupported"
  | "wrong-password"
  | "bad-key-file"
  | "restricted"
  | "not-envelope"
  | "not-pdf"
  | "system";

/** The message is plain text for the user: the cause, then the next step. */
export class Refusal extends Error {
  constructor(
    readonly reason: Reason,
    message: string,
  ) {
    super(message);
  }
}

export const GET_LATEST = "Get the reader from the latest Featherlock, or use the app.";

export function damaged(cause: string): Refusal {
  return new Refusal("damaged", `${cause} Ask the sender for a new copy.`);
}

export function overLimit(what: string): Refusal {
  return new Refusal("limit", `${what} Ask the sender to encrypt the document again.`);
}
