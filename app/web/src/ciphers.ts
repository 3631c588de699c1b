/** libcrypt's ciphers, through wasm/aead.c. */
import { instantiate } from "./wasm";

export const TAG_BYTES = 16;

export interface Cipher {
  /** The value of /Cipher. */
  name: string;
  title: string;
  /** The value of `flc_cipher`. */
  id: number;
}

export const CIPHERS: readonly Cipher[] = [
  { name: "Ascon-AEAD128", title: "ASCON", id: 0 },
  { name: "Xoodyak", title: "Xoodyak", id: 1 },
  { name: "Ascon-128-v1.2", title: "ASCON v1.2", id: 2 },
];

interface Exports {
  memory: WebAssembly.Memory;
  aead_message(): number;
  aead_encrypt(cipher: number, length: number): void;
  aead_decrypt(cipher: number, length: number): number;
}

/** Offsets in the `message` of wasm/aead.c. */
const [KEY, NONCE, TAG, DATA, END] = [0, 16, 32, 48, 48 + 2 ** 20];

/** One cipher. Both directions work in place, on at most 1 MiB. */
export class Aead {
  private readonly wasm = instantiate() as Exports;
  private readonly message = new Uint8Array(this.wasm.memory.buffer, this.wasm.aead_message(), END);

  constructor(
    private readonly cipher: Cipher,
    key: Uint8Array,
  ) {
    this.setKey(key);
  }

  setKey(key: Uint8Array): void {
    this.message.set(key, KEY);
  }

  /** Returns the tag. */
  encrypt(nonce: Uint8Array, data: Uint8Array): Uint8Array {
    this.message.set(nonce, NONCE);
    this.message.set(data, DATA);
    this.wasm.aead_encrypt(this.cipher.id, data.length);
    data.set(this.message.subarray(DATA, DATA + data.length));
    return this.message.slice(TAG, DATA);
  }

  /** Leaves `data` alone and returns false if the tag is wrong. */
  decrypt(nonce: Uint8Array, data: Uint8Array, tag: Uint8Array): boolean {
    this.message.set(nonce, NONCE);
    this.message.set(tag, TAG);
    this.message.set(data, DATA);
    if (!this.wasm.aead_decrypt(this.cipher.id, data.length)) return false;
    data.set(this.message.subarray(DATA, DATA + data.length));
    return true;
  }

  wipe(): void {
    this.message.fill(0);
  }
}
