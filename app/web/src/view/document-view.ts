/** An open document: what the page says about it, and what may be done with it. */
import type { Bytes } from "../format/bytes";
import type { Lock } from "../messages";
import { ask, isAsking } from "../page/dialog";
import { element, isEditable, make, onClick, setShown, setText } from "../page/elements";
import { decryptedName } from "../page/file-names";
import type { Opened } from "../page/opening";
import { allows, deniedTitles, EVERYTHING, isRestricted } from "../permissions";
import { Refusal, refusalFor } from "../refusal";
import { download } from "./download";
import type { PDFDocumentProxy } from "./library";
import { Pages } from "./pages";
import { discardPrintout, printDocument } from "./print";

const SCROLLING_KEYS = /^(Page(Up|Down)|Home|End|Arrow(Up|Down|Left|Right))$/;

const NO_PRINTING = "The sender does not allow printing this document.";
const NO_SAVING = "This document is restricted, so a decrypted copy takes the owner password.";
const XFA_ONLY =
  "This is an XFA form, a kind that this page cannot show or fill in. You see only its stand-in " +
  "page. Ask the sender for an ordinary PDF form, or save it and use a program that reads XFA.";
const SIGNED = "This page does not check the document's signature, nor the certificates in it.";

/** A decrypted copy would shed the restrictions. One that stays encrypted keeps them. */
function maySave({ wasDecrypted, permissions }: Opened): boolean {
  return !wasDecrypted || !isRestricted(permissions);
}

function saveLabel({ wasDecrypted, staysEncrypted }: Opened): string {
  if (staysEncrypted) return "Save an encrypted copy";
  return wasDecrypted ? "Save a decrypted copy" : "Save a copy";
}

/** Whoever can open a document can also rewrite it, so no more than this was shown. */
function unchangedText({ takesPassword, takesKey }: Lock): string {
  if (!takesKey) return "Not changed by anyone without the password";
  return `Not changed by anyone without ${takesPassword ? "the password or a key" : "a key"}`;
}

function statusOf({ lock, wasDecrypted, integrity }: Opened): [text: string, tone: string] {
  const { verdict } = integrity;
  if (!lock) return ["Not encrypted", ""];
  if (verdict === "changed") return ["Changed after it was encrypted", "changed"];
  if (wasDecrypted) return [`${unchangedText(lock)} · ${lock.title}`, "verified"];
  if (verdict === "verified") return [`${unchangedText(lock)} · AES with a MAC`, "verified"];
  if (verdict === "forgeable") return ["Not verified · it opens without a password", ""];
  return ["Encrypted · not checked for changes", ""];
}

/** Only a MAC that held is made anew, so that saving never hides someone else's change. */
async function withEntries(pdf: PDFDocumentProxy, { integrity }: Opened): Promise<Blob | Bytes> {
  const saved = await pdf.saveDocument();
  return "renewMac" in integrity ? integrity.renewMac(saved) : saved;
}

const MAC_OF_COPY: Partial<Record<Opened["integrity"]["verdict"], string>> = {
  verified: " Its check for changes covers them.",
  changed: " Featherlock will report it as changed, as it does the original.",
  uncheckable: " Featherlock will report it as changed, since its check does not cover them.",
};

export class DocumentView {
  opened: Opened | undefined;
  private readonly root = element("document", HTMLElement);
  private readonly pages: Pages;
  /** Counts of the changes to form fields: all of them, and those in the last saved copy. */
  private entries = { made: 0, saved: 0 };
  /** Whether the notice is about a saved copy, which the next entry puts out of date. */
  private noticeIsOfCopy = false;

  constructor(actions: { close: () => void; liftRestrictions: () => void }) {
    this.pages = new Pages({
      saveAttachment: (content, name) => {
        if (!content) {
          this.say(`The attachment “${name}” cannot be read. Ask the sender for it.`);
          return;
        }
        download(content, name, "application/octet-stream");
        this.say(`The saved attachment “${name}” is not encrypted.`);
      },
      entered: () => {
        this.noteEntry();
      },
      pageFailed: (number) => {
        this.say(`Page ${number} could not be drawn in full. Try the Featherlock app.`);
      },
    });
    onClick("close", actions.close);
    onClick("save", () => void this.save());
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
    this.present(opened);
    this.pages.show(this.pdf);
    if ("inSignature" in opened.integrity && opened.integrity.inSignature) this.say(SIGNED);
    void this.explainXfa();
    opened.engine.failure.catch((error: unknown) => {
      if (this.opened === opened && this.pdf)
        this.say(`The rest of the file cannot be read. ${refusalFor(error).message}`);
    });
  }

  close(): void {
    this.pages.show(undefined);
    this.opened?.engine.end();
    this.opened = undefined;
    this.entries = { made: 0, saved: 0 };
    discardPrintout();
    this.say("");
    for (const id of ["name", "print-note"]) setText(id, "");
  }

  liftRestrictions(): void {
    if (!this.opened) return;
    this.opened.permissions = EVERYTHING;
    this.present(this.opened);
    this.say("The restrictions are lifted.");
  }

  say(text: string): void {
    this.noticeIsOfCopy = false;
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
      heading: "Your entries are not saved",
      body: [`What you entered in “${opened.file.name}” is lost when it closes.`],
      choices: [...(maySave(opened) ? [saving] : []), ["Discard the entries", leave]],
      dismissal: "Keep it open",
      risky: !maySave(opened),
      dismissed: stay,
    });
  }

  private get pdf(): PDFDocumentProxy | undefined {
    return this.opened?.pdf instanceof Refusal ? undefined : this.opened?.pdf;
  }

  private present(opened: Opened): void {
    const { file, pdf, permissions } = opened;
    const mayPrint = allows(permissions, "print");
    setText("name", file.name);
    const [textContent, className] = statusOf(opened);
    Object.assign(element("status", HTMLElement), { textContent, className });
    setText("save", saveLabel(opened));
    // They stay within reach, to say why they do nothing.
    element("save", HTMLElement).setAttribute("aria-disabled", String(!maySave(opened)));
    element("print", HTMLElement).setAttribute("aria-disabled", String(!mayPrint));
    setText("print-note", mayPrint ? "To print, use the reader's Print button." : NO_PRINTING);
    setShown("restricted", isRestricted(permissions));
    setShown("tools", !(pdf instanceof Refusal));
    setShown("undrawable", pdf instanceof Refusal);
    this.pages.permit(permissions);
  }

  private async explainXfa(): Promise<void> {
    const { pdf } = this;
    const metadata = await pdf?.getMetadata().catch(() => undefined);
    const info: { IsXFAPresent?: boolean; IsAcroFormPresent?: boolean } = metadata?.info ?? {};
    if (this.pdf === pdf && info.IsXFAPresent && !info.IsAcroFormPresent) this.say(XFA_ONLY);
  }

  private noteEntry(): void {
    if (!this.opened) return;
    discardPrintout();
    if (this.noticeIsOfCopy) this.say("");
    if (this.entries.made++ === 0 && !maySave(this.opened))
      this.say(`Your entries cannot be saved. ${NO_SAVING}`);
  }

  private async save(): Promise<void> {
    const { opened, pdf, entries } = this;
    if (!opened) return;
    if (!maySave(opened)) {
      this.say(NO_SAVING);
      return;
    }
    const { file, bytes, engine, wasDecrypted, staysEncrypted } = opened;
    const name = wasDecrypted ? decryptedName(file.name) : file.name;
    const { made } = entries;
    try {
      const filled =
        pdf && made > 0
          ? await Promise.race([engine.failure, withEntries(pdf, opened)])
          : undefined;
      download(filled ?? bytes, name, "application/pdf");
      entries.saved = made;
      const state = staysEncrypted ? "is encrypted as the original is" : "is not encrypted";
      const caution = filled ? (MAC_OF_COPY[opened.integrity.verdict] ?? "") : "";
      this.say(`The copy “${name}” ${filled ? "has your entries, and " : ""}${state}.${caution}`);
      this.noticeIsOfCopy = true;
      if (entries.made > made)
        this.say(`The copy “${name}” lacks your latest entries. Save again.`);
    } catch (error) {
      this.say(`Nothing was saved. ${refusalFor(error).message}`);
    }
  }

  private print(): void {
    const { opened, pdf } = this;
    if (!opened || !pdf) return;
    if (!allows(opened.permissions, "print")) {
      this.say(NO_PRINTING);
      return;
    }
    printDocument(pdf, allows(opened.permissions, "printHigh") ? 300 : 150, (error) => {
      if (this.opened === opened) this.say(`Nothing was printed. ${refusalFor(error).message}`);
    });
  }

  private explainRestrictions(lift: () => void): void {
    if (!this.opened) return;
    const titles = deniedTitles(this.opened.permissions);
    if (!maySave(this.opened)) titles.push("Save a decrypted copy");
    ask({
      heading: "The sender does not allow",
      body: [make("ul", {}, ...titles.map((title) => make("li", {}, title)))],
      choices: [["Enter the owner password", lift]],
      dismissal: "Close",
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
