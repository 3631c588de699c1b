/** The steps from a file to a document that can be shown, whatever protects it. */
import type { Bytes } from "../format/bytes";
import type { Credentials, Keys, Lock, Progress } from "../messages";
import { EVERYTHING } from "../permissions";
import { notOwner, type Reason, Refusal, refusalFor, wrongPassword } from "../refusal";
import type { Integrity, Warning } from "../standard/integrity";
import { tr } from "../translation";
import { isBareCover } from "../view/cover";
import { Engine, type Loaded, pagesNotFound } from "../view/engine";
import type { PDFDocumentProxy } from "../view/library";
import { spellings } from "../view/standard-password";
import { checkStored, Content } from "./content";
import { endsOf } from "./file-ends";
import { Job } from "./job";

export interface Opened {
  file: File;
  /** Of `file`, when it was opened. */
  ends: Bytes;
  /** Absent for a PDF that is not encrypted. */
  lock: Lock | undefined;
  /** Only if ASCON or Xoodyak was taken off, and so its document MAC was checked. */
  keys: Keys | undefined;
  /** What is shown and saved. */
  content: Content;
  /** Whether `content` has PDF's standard encryption on its strings and streams, as a copy will. */
  staysEncrypted: boolean;
  /** Of that standard encryption. */
  integrity: Integrity;
  permissions: number;
  /** Or why it cannot be shown: an envelope may hold what no reader can draw. */
  pdf: PDFDocumentProxy | Refusal;
  /** Whether pdf.js has left out its test of the page count. Only if `content` is not verified. */
  isCountUntested: boolean;
  engine: Engine;
}

/** The user's side of an attempt. Once `signal` is aborted, nothing more is asked or told. */
export interface User {
  signal: AbortSignal;
  progress: Progress;
  /** `refusal` says what was wrong with the last answer. */
  ask(lock: Lock, refusal?: Refusal): Promise<Credentials>;
  /** Ends once they have chosen to see the document all the same. */
  agree(warning: Warning): Promise<void>;
}

type Unlocked = Omit<Opened, "ends">;

interface Checked extends Pick<
  Opened,
  "staysEncrypted" | "integrity" | "permissions" | "isCountUntested"
> {
  pdf: PDFDocumentProxy;
  lock: Lock | undefined;
}

const STANDARD_LOCK: Lock = {
  title: tr("Standard PDF encryption"),
  takesPassword: true,
  takesKey: false,
};

/** Up to this size, checking it all takes too little time to be worth showing anything sooner. */
const VERIFIED_FIRST_BYTES = 4 * 2 ** 20;

const WORTH_ANOTHER_TRY: Reason[] = [
  "wrong-password",
  "wrong-key",
  "wrong-passphrase",
  "bad-key-file",
  "not-owner",
];

async function untilAccepted<T>(
  user: User,
  lock: Lock,
  attempt: (credentials: Credentials) => Promise<T>,
): Promise<T> {
  for (let refusal: Refusal | undefined; ;) {
    user.signal.throwIfAborted();
    const credentials = await user.ask(lock, refusal);
    user.progress("unlocking");
    try {
      return await attempt(credentials);
    } catch (error) {
      refusal = refusalFor(error);
      if (!WORTH_ANOTHER_TRY.includes(refusal.reason)) throw refusal;
    }
  }
}

/** Ends `worker` when the attempt is given up or `work` fails, and also after it unless `keep`. */
async function using<W extends { end(): void }, T>(
  worker: W,
  user: User,
  work: (worker: W) => Promise<T>,
  keep = false,
): Promise<T> {
  const end = (): void => {
    worker.end();
  };
  user.signal.addEventListener("abort", end);
  try {
    const result = await work(worker);
    if (!keep) end();
    return result;
  } catch (error) {
    end();
    throw error;
  } finally {
    user.signal.removeEventListener("abort", end);
  }
}

async function loadWithPassword(
  engine: Engine,
  content: Content,
  password: string,
): Promise<Loaded> {
  for (const spelling of spellings(password)) {
    const loaded = await engine.load(content, { password: spelling });
    if (loaded) return loaded;
  }
  throw wrongPassword();
}

/** The only way to open a document, so none gets past the check for changes. */
async function load(engine: Engine, content: Content, user: User): Promise<Checked> {
  user.progress("drawing");
  const loaded =
    (await engine.load(content, { mayPostponeCountTest: !content.isVerified })) ??
    (await untilAccepted(user, STANDARD_LOCK, ({ password }) =>
      loadWithPassword(engine, content, password),
    ));
  const integrity = await engine.check(content, loaded, (fraction) => {
    user.signal.throwIfAborted();
    user.progress("checking", fraction);
  });
  user.signal.throwIfAborted();
  if ("warning" in integrity) await user.agree(integrity.warning);
  const { pdf, protection, permissions, isCountUntested } = loaded;
  const staysEncrypted = protection?.encryptsContent === true;
  const lock = protection && STANDARD_LOCK;
  return { pdf, lock, staysEncrypted, integrity, permissions, isCountUntested };
}

/** For a document whose page count has failed its test. pdf.js now counts, or repairs the file. */
export async function loadAgain({ engine, content }: Opened): Promise<Opened["pdf"]> {
  try {
    const loaded = await engine.load(content);
    // Standard encryption that only the repair has found would need the check that `load` makes.
    return loaded && !loaded.protection ? loaded.pdf : pagesNotFound();
  } catch (error) {
    return refusalFor(error);
  }
}

async function openStandard(file: File, engine: Engine, user: User): Promise<Unlocked> {
  const content = Content.of(file);
  const checked = await load(engine, content, user);
  if (!checked.lock && (await isBareCover(checked.pdf).catch(() => false)))
    throw new Refusal(
      "cover-only",
      tr(
        "The encrypted document was attached to this cover page, and was lost when the file " +
          "was printed to PDF or converted. Choose the file as you received it, or ask the " +
          "sender for a new copy.",
      ),
    );
  return { ...checked, file, keys: undefined, content, engine };
}

async function verify(content: Content, user: User): Promise<void> {
  content.onProgress = (fraction) => {
    user.progress("decrypting", fraction);
  };
  await content.verify();
}

/** A document that cannot be drawn is opened too, for saving, unless damage is the cause. */
async function loadDecrypted(
  engine: Engine,
  content: Content,
  user: User,
): Promise<Omit<Checked, "pdf" | "lock"> & Pick<Opened, "pdf">> {
  if (content.size <= VERIFIED_FIRST_BYTES) await verify(content, user);
  try {
    return await load(engine, content, user);
  } catch (error) {
    await verify(content, user);
    return {
      pdf: refusalFor(error),
      isCountUntested: false,
      staysEncrypted: false,
      integrity: { verdict: "unknown" },
      permissions: EVERYTHING,
    };
  }
}

function forget({ content, keys }: Pick<Opened, "content" | "keys">): void {
  content.end();
  keys?.fileKey.fill(0);
}

async function openWith(engine: Engine, file: File, user: User): Promise<Unlocked> {
  const found = await using(new Job(user.progress), user, async (job) => {
    const lock = await job.inspect(file);
    if (!lock) return undefined;
    const decrypted = await untilAccepted(user, lock, (given) => job.ask("decrypt", given));
    await Promise.all([decrypted.pdf.ready, decrypted.pdf.source].map(checkStored));
    return { lock, ...decrypted };
  });
  user.signal.throwIfAborted();
  if (!found) return openStandard(file, engine, user);
  const { lock, keys, permissions } = found;
  const content = new Content(found.pdf);
  const secrets = { end: forget.bind(undefined, { content, keys }) };
  const inner = await using(secrets, user, () => loadDecrypted(engine, content, user), true);
  return {
    ...inner,
    file,
    lock,
    keys,
    content,
    permissions: permissions & inner.permissions,
    engine,
  };
}

/** A large document may not be verified yet. */
export async function open(file: File, user: User): Promise<Opened> {
  const ends = await endsOf(file);
  user.signal.throwIfAborted();
  // pdf.js starts while the password is being typed.
  const opened = await using(new Engine(), user, (engine) => openWith(engine, file, user), true);
  return { ...opened, ends };
}

/** Ends the workers of a document, and wipes its keys. */
export function discard(opened: Opened): void {
  opened.engine.end();
  forget(opened);
}

/** Ends once the user has given the owner password. */
export async function proveOwner({ file, keys }: Opened, user: User): Promise<void> {
  if (keys)
    await using(new Job(user.progress), user, async (job) => {
      const lock = { ...((await job.inspect(file)) ?? STANDARD_LOCK), takesKey: false };
      await untilAccepted(user, lock, (given) => job.ask("checkOwner", given));
    });
  else
    await using(new Engine(), user, (engine) =>
      untilAccepted(user, STANDARD_LOCK, async ({ password }) => {
        const { protection } = await loadWithPassword(engine, Content.of(file), password);
        protection?.mac?.fileKey.fill(0);
        if (!protection?.isOwner) throw notOwner();
      }),
    );
}
