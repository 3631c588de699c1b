import { badKeyFile, looksLikeKeyFile, readKeyFile } from "../format/key-file";
import type { Credentials, Lock } from "../messages";
import { Refusal } from "../refusal";
import { element, onClick, onPick, setShown, setText } from "./elements";

/** Asks for a password, a key file, or either. */
export class UnlockForm {
  private readonly password = element("password", HTMLInputElement);
  private readonly passphrase = element("passphrase", HTMLInputElement);
  private keyFile: File | undefined;
  private lock: Lock | undefined;

  constructor(submitted: (credentials: Credentials) => void) {
    element("unlock", HTMLFormElement).addEventListener("submit", (event) => {
      event.preventDefault();
      this.submit(submitted);
    });
    onClick("reveal", () => {
      this.reveal(this.password.type === "password");
    });
    onClick("choose-key", () => {
      element("key-file", HTMLInputElement).click();
    });
    onPick("key-file", (file) => {
      void this.takeKey(file);
    });
    this.password.addEventListener("keyup", (event) => {
      // Filling in by a password manager sends a plain event.
      if (event instanceof KeyboardEvent) setShown("caps-lock", event.getModifierState("CapsLock"));
    });
  }

  ask(lock: Lock): void {
    this.lock = lock;
    setShown("password-field", lock.takesPassword);
    setShown("key-field", lock.takesKey);
    setText("key-label", lock.takesPassword ? "Or your private key" : "Your private key");
    this.focus();
  }

  /** Takes the file if a key is wanted and this is one. */
  async offerKey(file: File): Promise<boolean> {
    if (!this.lock?.takesKey || !(await looksLikeKeyFile(file).catch(() => false))) return false;
    await this.takeKey(file);
    return true;
  }

  complain(message: string, reason = ""): void {
    setText("problem", message);
    element("problem", HTMLElement).dataset.reason = reason;
    if (message) this.focus();
  }

  /** Forgets every secret. */
  clear(): void {
    this.lock = undefined;
    this.password.value = "";
    this.reveal(false);
    this.setKey(undefined, false);
    this.complain("");
  }

  private async takeKey(file: File): Promise<void> {
    try {
      const { secret } = await readKeyFile(file);
      this.setKey(file, secret.protected);
      this.complain("");
      (secret.protected ? this.passphrase : element("open", HTMLElement)).focus();
    } catch (error) {
      this.setKey(undefined, false);
      this.complain((error instanceof Refusal ? error : badKeyFile()).message, "bad-key-file");
    }
  }

  private submit(submitted: (credentials: Credentials) => void): void {
    const password = this.password.value;
    const passphrase = this.passphrase.value;
    const { keyFile: file } = this;
    this.complain("");
    // A key whose passphrase is left blank must not stand in the way of a password.
    if (file && (passphrase || !this.passphrase.offsetParent))
      submitted({ password, key: { file, passphrase } });
    else if (password) submitted({ password });
    else if (file) this.complain("Enter the key file's passphrase.");
    else this.complain(this.lock?.takesPassword ? "Enter the password." : "Choose your key file.");
  }

  private setKey(file: File | undefined, hasPassphrase: boolean): void {
    this.keyFile = file;
    this.passphrase.value = "";
    setText("key-name", file?.name ?? "");
    setShown("passphrase-field", hasPassphrase);
  }

  private reveal(shown: boolean): void {
    this.password.type = shown ? "text" : "password";
    setText("reveal", shown ? "Hide" : "Show");
  }

  private focus(): void {
    const field = [this.passphrase, this.password].find((input) => input.offsetParent);
    (field ?? element("choose-key", HTMLElement)).focus();
    field?.select();
  }
}
