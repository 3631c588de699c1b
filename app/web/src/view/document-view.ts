/** An open document: what the page says about it, and what may be done with it. */
import type { Entries } from "../forms/entries";
import type { Lock } from "../messages";
import { ask, isAsking } from "../page/dialog";
import { element, isEditable, make, onClick, setShown, setText } from "../page/elements";
import { discard, loadAgain, type Opened } from "../page/opening";
import { allows, deniedTitles, EVERYTHING, isRestricted, mayFillIn, NOTHING } from "../permissions";
import { Refusal, refusalFor } from "../refusal";
import { numberText, sentences, tr } from "../translation";
import { copyOf, type Kind } from "./copies";
import { download } from "./download";
import { agreesToSave, formNotice, refusedEntry } from "./form-notices";
import type { PDFDocumentProxy } from "./library";
import { Pages } from "./pages";
import { discardPrintout, printDocument } from "./print";
import { handOver } from "./sharing";

const SCROLLING_KEYS = /^(Page(Up|Down)|Home|End|Arrow(Up|Down|Left|Right))$/;

/** Verifying waits for the first page, which it would slow down. A hidden tab draws none. */
const FIRST_PAGE_WAIT_MS = 2000;

const NO_PRINTING = tr("The sender does not allow printing this document.");
const NO_SAVING = tr(
  "This document has restrictions, so you need the owner password to save a decrypted " + "copy.",
);
//: The user has asked to save or print, which starts by itself after this.
const WAITING = tr("Waiting until the whole document is verified…");
const OLD_ENTRIES = tr("Entries that you replaced may still be inside the copy.");
const XFA_ONLY = tr(
  "This is an XFA form, an older kind that the browser reader cannot show or fill in. " +
    "You see only a placeholder page. Ask the sender for an ordinary PDF form, or save " +
    "it and use a program that reads XFA.",
);

/** A decrypted copy would shed the restrictions. */
function mayDecrypt({ permissions }: Opened): boolean {
  return !isRestricted(permissions);
}

function saveLabel({ keys, staysEncrypted }: Opened): string {
  return keys || staysEncrypted ? tr("Save an encrypted copy") : tr("Save a copy");
}

/** Whoever can open a document can also rewrite it, so no more than this was shown. */
function unchangedText({ takesPassword, takesKey }: Lock): string {
  //: A status: nobody who lacks the password has changed the document.
  if (!takesKey) return tr("Not changed by anyone without the password");
  if (!takesPassword) return tr("Not changed by anyone without a private key");
  return tr("Not changed by anyone without the password or a private key");
}

function verifyingText(fraction: number): string {
  //: The rest of a large document is being checked for changes. %1 is a percentage.
  return tr("Verifying… %1", numberText(fraction, { style: "percent" }));
}

function statusOf(opened: Opened): [text: string, tone: string] {
  const {
    lock,
    keys,
    content,
    integrity: { verdict },
    staysEncrypted,
  } = opened;
  if (!content.isVerified) return [verifyingText(0), "verifying"];
  if (!lock) return [tr("Not encrypted"), ""];
  if (verdict === "changed") return [tr("Changed after it was encrypted"), "changed"];
  if (keys) return [`${unchangedText(lock)} · ${lock.title}`, "verified"];
  if (!staysEncrypted) return [tr("Only partly encrypted"), ""];
  if (verdict === "verified")
    return [`${unchangedText(lock)} · ${tr("AES with a tamper seal")}`, "verified"];
  if (verdict === "forgeable") return [tr("Not verified · it opens without a password"), ""];
  return [tr("Encrypted · not checked for changes"), ""];
}

function protectionText({ lock, keys }: Opened, isEncrypted: boolean): string {
  if (isEncrypted) return tr("The copy is encrypted as the original is.");
  if (!lock || keys) return tr("The copy is not encrypted.");
  return tr("The copy is only partly encrypted, so anyone may be able to read it.");
}

const SEAL_OF_COPY: Partial<Record<Opened["integrity"]["verdict"], string>> = {
  verified: tr("Its tamper seal covers your entries."),
  changed: tr("Featherlock will report the copy as changed, as it does the original."),
  uncheckable: tr(
    "Featherlock will report the copy as changed, since its tamper seal does not cover " +
      "your entries.",
  ),
};

interface Actions {
  close: () => void;
  liftRestrictions: () => void;
  /** Takes the document off the screen, and says why. */
  withdraw: (file: File, refusal: Refusal) => void;
}

export class DocumentView {
  opened: Opened | undefined;
  private readonly root = element("document", HTMLElement);
  private readonly pages: Pages;
  /** Counts of the changes to form fields: all of them, and those in the last saved copy. */
  private entries = { made: 0, saved: 0, saving: Promise.resolve() };
  /** Whether the notice is about a saved copy or a wrong entry, and so goes with the next entry. */
  private noticeEndsWithEntry = false;

  constructor(private readonly actions: Actions) {
    this.pages = new Pages({
      saveAttachment: (content, name) => {
        this.whenVerified(() => {
          this.saveAttachment(content, name);
        });
      },
      entered: () => {
        this.noteEntry();
      },
      formRead: (entries) => {
        this.introduce(entries);
      },
      formFailed: (error) => {
        this.say(sentences(tr("This form cannot be filled in here."), refusalFor(error).message));
      },
      leftRefused: (field, entries) => {
        this.say(refusedEntry(field, entries));
        this.noticeEndsWithEntry = true;
      },
      pageShown: () => void this.opened?.content.verify(),
      pageFailed: (number) => {
        this.say(tr("Page %1 could not be shown in full. Try the Featherlock app.", number));
      },
    });
    onClick("close", actions.close);
    onClick("save", () => void this.save());
    onClick("save-decrypted", () => {
      this.offerDecrypted();
    });
    onClick("print", () => {
      this.print();
    });
    onClick("restricted", () => {
      this.explainRestrictions(actions.liftRestrictions);
    });
    onClick("dismiss", () => {
      this.say("");
    });
    addEventListener("keydown", (event) => {
      if (!this.root.inert) this.handleKey(event);
    });
    addEventListener("beforeunload", (event) => {
      if (this.hasUnsavedEntries) event.preventDefault();
    });
  }

  get hasUnsavedEntries(): boolean {
    return this.entries.made > this.entries.saved;
  }

  /** An inactive view keeps its layout, and so its place in the document. */
  setActive(active: boolean): void {
    this.root.inert = !active;
    if (active) this.pages.container.focus();
  }

  show(opened: Opened): void {
    this.close();
    this.opened = opened;
    this.showPages(opened);
    if (!opened.content.isVerified) this.followVerifying(opened);
    opened.engine.failure.catch((error: unknown) => {
      if (this.opened === opened && this.pdf)
        this.say(sentences(tr("The rest of the file cannot be read."), refusalFor(error).message));
    });
  }

  close(): void {
    this.pages.show();
    if (this.opened) discard(this.opened);
    this.opened = undefined;
    this.entries = { made: 0, saved: 0, saving: Promise.resolve() };
    discardPrintout();
    this.say("");
    setShown("signed", false);
    for (const id of ["name", "print-note"]) setText(id, "");
  }

  liftRestrictions(): void {
    if (!this.opened) return;
    this.opened.permissions = EVERYTHING;
    this.present(this.opened);
    this.say(tr("The restrictions are lifted."));
  }

  say(text: string): void {
    this.noticeEndsWithEntry = false;
    setText("notice-text", text);
    setShown("notice", text !== "");
  }

  /** Runs `leave` at once, or after the user has saved or given up their entries. */
  whenEntriesAreSafe(leave: () => void, stay?: () => void): void {
    const { opened } = this;
    if (!opened || !this.hasUnsavedEntries) {
      leave();
      return;
    }
    const saveFirst = async (): Promise<void> => {
      await this.save();
      if (this.opened === opened && !this.hasUnsavedEntries) leave();
      else stay?.();
    };
    const saving: [string, () => void] = [saveLabel(opened), () => void saveFirst()];
    ask({
      //: Entries are what the user has typed or ticked in a form.
      heading: tr("Your entries are not saved"),
      body: [tr("What you entered in “%1” is lost when it closes.", opened.file.name)],
      choices: [saving, [tr("Discard the entries"), leave]],
      dismissal: tr("Keep it open"),
      dismissed: stay,
    });
  }

  private get pdf(): PDFDocumentProxy | undefined {
    return this.opened?.pdf instanceof Refusal ? undefined : this.opened?.pdf;
  }

  private showPages(opened: Opened): void {
    this.present(opened);
    const { pdf } = this;
    this.pages.show(pdf && { pdf, readForm: () => opened.engine.readForm(pdf) });
    void this.lookForForm();
  }

  /** It is a part of verifying, so no entry is made in a document that is then loaded again. */
  private async testPageCount(opened: Opened): Promise<void> {
    const { pdf } = this;
    if (!pdf || (await opened.engine.hasLastPage(pdf)) || this.opened !== opened) return;
    this.pages.show();
    opened.pdf = await loadAgain(opened);
    if (this.opened !== opened) return;
    this.say("");
    this.showPages(opened);
  }

  private followVerifying(opened: Opened): void {
    const { content, file } = opened;
    content.onProgress = (fraction) => {
      if (this.opened === opened) setText("status", verifyingText(fraction));
    };
    if (opened.isCountUntested) content.lastStep = () => this.testPageCount(opened);
    setTimeout(() => void content.verify(), FIRST_PAGE_WAIT_MS);
    content.verified.then(
      () => {
        if (this.opened === opened) this.present(opened);
      },
      (error: unknown) => {
        if (this.opened === opened) this.actions.withdraw(file, refusalFor(error));
      },
    );
  }

  /** Runs `action` once all of the document is verified, if it is still open then. */
  private whenVerified(action: () => void): void {
    const { opened } = this;
    if (!opened) return;
    if (opened.content.isVerified) {
      action();
      return;
    }
    this.say(WAITING);
    const proceed = (): void => {
      if (this.opened !== opened) return;
      this.say("");
      action();
    };
    opened.content.verify().then(proceed, () => undefined);
  }

  private saveAttachment(content: Uint8Array | null, name: string): void {
    if (!content) {
      this.say(tr("The attachment “%1” cannot be read. Ask the sender for it.", name));
      return;
    }
    download(content, name, "application/octet-stream");
    this.say(tr("The saved attachment “%1” is not encrypted.", name));
  }

  private present(opened: Opened): void {
    const { file, pdf, permissions } = opened;
    const mayPrint = allows(permissions, "print");
    setText("name", file.name);
    const [textContent, className] = statusOf(opened);
    Object.assign(element("status", HTMLElement), { textContent, className });
    setText("save", saveLabel(opened));
    setShown("save-decrypted", opened.keys !== undefined);
    // They stay within reach, to say why they do nothing.
    element("save-decrypted", HTMLElement).setAttribute(
      "aria-disabled",
      String(!mayDecrypt(opened)),
    );
    element("print", HTMLElement).setAttribute("aria-disabled", String(!mayPrint));
    setText(
      "print-note",
      mayPrint ? tr("To print, use the Print button in the browser reader.") : NO_PRINTING,
    );
    setShown("restricted", isRestricted(permissions));
    setShown("tools", !(pdf instanceof Refusal));
    setShown("undrawable", pdf instanceof Refusal);
    // Entries would be lost with a document that then fails its check.
    this.pages.permit(opened.content.isVerified ? permissions : NOTHING);
  }

  private async lookForForm(): Promise<void> {
    const { pdf } = this;
    const metadata = await pdf?.getMetadata().catch(() => undefined);
    const info: Partial<Record<`Is${"XFA" | "AcroForm" | "Signatures"}Present`, boolean>> =
      metadata?.info ?? {};
    if (this.pdf !== pdf) return;
    if (info.IsAcroFormPresent || info.IsSignaturesPresent) this.pages.fields.read();
    if (info.IsXFAPresent && !info.IsAcroFormPresent) this.say(XFA_ONLY);
  }

  private introduce(entries: Entries): void {
    if (!this.opened) return;
    const notice = formNotice(entries, mayFillIn(this.opened.permissions));
    const shown = element("notice-text", HTMLElement).textContent;
    if (notice) this.say(sentences(shown, notice));
    // The notice goes with the next one, and this stays.
    setShown("signed", entries.form.isSigned);
  }

  private noteEntry(): void {
    if (!this.opened || !mayFillIn(this.opened.permissions)) return;
    discardPrintout();
    if (this.noticeEndsWithEntry) this.say("");
    this.entries.made++;
  }

  /** After any save that is under way, since pdf.js cannot make two at once. */
  private save(kind: Kind = "protected"): Promise<void> {
    const { opened, entries } = this;
    entries.saving = entries.saving.then(async () => {
      if (!opened || opened !== this.opened) return;
      try {
        await this.saveNow(opened, kind);
      } catch (error) {
        if (opened === this.opened)
          this.say(sentences(tr("Nothing was saved."), refusalFor(error).message));
      }
    });
    return entries.saving;
  }

  private async saveNow(opened: Opened, kind: Kind): Promise<void> {
    const { entries } = this;
    const { made } = entries;
    const form = this.pages.fields.entries;
    const [refused] = form?.refused ?? [];
    if (form && refused) {
      this.say(sentences(tr("Nothing was saved."), refusedEntry(refused, form)));
      this.noticeEndsWithEntry = true;
      return;
    }
    this.say(opened.content.isVerified ? tr("Saving…") : WAITING);
    const [changed, staleTotals] = [new Map(form?.changed), form?.staleTotals ?? []];
    const { file, isEncrypted, keepsOldEntries, hazards } = await copyOf(opened, kind, changed);
    if (this.opened !== opened) return;
    this.say("");
    if (!(await agreesToSave(hazards, staleTotals))) return;
    if (!(await handOver(file, { mayShare: isEncrypted }))) return;
    entries.saved = made;
    if (entries.made > made) {
      this.say(tr("The copy “%1” does not have your latest entries. Save again.", file.name));
      return;
    }
    const hasEntries = changed.size > 0;
    this.say(
      sentences(
        hasEntries
          ? tr("The copy “%1” has your entries.", file.name)
          : tr("The copy is called “%1”.", file.name),
        protectionText(opened, isEncrypted),
        hasEntries && SEAL_OF_COPY[opened.integrity.verdict],
        hasEntries && keepsOldEntries && OLD_ENTRIES,
      ),
    );
    this.noticeEndsWithEntry = true;
  }

  private offerDecrypted(): void {
    if (!this.opened) return;
    if (!mayDecrypt(this.opened)) {
      this.say(NO_SAVING);
      return;
    }
    ask({
      heading: tr("Save without the encryption?"),
      body: [
        tr(
          "Anyone who gets a decrypted copy can read it. To send the document back, save an " +
            "encrypted copy.",
        ),
      ],
      choices: [
        [tr("Save a decrypted copy"), () => void this.save("decrypted")],
        [tr("Save an encrypted copy"), () => void this.save()],
      ],
      dismissal: tr("Cancel"),
    });
  }

  private print(): void {
    const { opened } = this;
    if (!opened || !this.pdf) return;
    if (!allows(opened.permissions, "print")) {
      this.say(NO_PRINTING);
      return;
    }
    this.whenVerified(() => {
      const { pdf } = this;
      if (!pdf) return;
      printDocument(pdf, allows(opened.permissions, "printHigh") ? 300 : 150, (error) => {
        if (this.opened === opened)
          this.say(sentences(tr("Nothing was printed."), refusalFor(error).message));
      });
    });
  }

  private explainRestrictions(lift: () => void): void {
    if (!this.opened) return;
    const titles = deniedTitles(this.opened.permissions);
    if (this.opened.keys) titles.push(tr("Save a decrypted copy"));
    ask({
      heading: tr("The sender does not allow these actions"),
      body: [make("ul", {}, ...titles.map((title) => make("li", {}, title)))],
      choices: [[tr("Enter the owner password"), lift]],
      dismissal: tr("Close"),
    });
  }

  private handleKey(event: KeyboardEvent): void {
    const { container, search, zoom } = this.pages;
    if (event.altKey) return;
    if (SCROLLING_KEYS.test(event.key)) {
      const { target } = event;
      const inOwnList = target instanceof Element && target.closest("#outline, #pages");
      // The browser then scrolls what has the focus.
      if (!isAsking() && !inOwnList && !isEditable(target)) container.focus();
      return;
    }
    const shortcuts = new Map<string, () => unknown>([
      ["s", this.save.bind(this)],
      ["p", this.print.bind(this)],
      ["f", search.open.bind(search)],
      ["+", zoom.in],
      ["=", zoom.in],
      ["-", zoom.out],
      ["0", zoom.fit],
    ]);
    // On a keyboard for another script, browsers go by where the key lies.
    const key = /^[ -~]$/.test(event.key) ? event.key : event.code.replace(/^Key/, "");
    const action = shortcuts.get(key.toLowerCase());
    if (!action || !(event.ctrlKey || event.metaKey)) return;
    event.preventDefault();
    if (!isAsking()) action();
  }
}
