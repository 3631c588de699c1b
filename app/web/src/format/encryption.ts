/** Checks the encryption dictionary and its key slots (docs/format.md). */
import { type Cipher, CIPHERS } from "../ciphers";
import { damaged, GET_LATEST, overLimit, Refusal } from "../refusal";
import { type Dictionary, isKind, type Value } from "./syntax";

/** Bits 3, 4, 5, 6, 9, 11 and 12 of /P. */
const ALL_PERMISSIONS = 0b1101_0011_1100;

/** The values are the role bytes. */
export const USER = 0;
export const OWNER = 1;

export interface Cost {
  memoryKib: number;
  passes: number;
}

export interface WrappedKey extends Cost {
  role: number;
  salt: Uint8Array;
  key: Uint8Array;
}

export interface SealedKey {
  role: number;
  key: Uint8Array;
}

export interface Encryption {
  cipher: Cipher;
  chunkSize: number;
  isPayload: boolean;
  restricted: boolean;
  passwordSlots: WrappedKey[];
  recipientSlots: SealedKey[];
  mac: Uint8Array;
  /** Of its first digit. */
  macOffset: number;
}

function badEntry(key: string): Refusal {
  return damaged(`Its /${key} entry is missing or malformed.`);
}

function unknown(what: string): Refusal {
  return new Refusal("unsupported", `This page does not know its ${what}. ${GET_LATEST}`);
}

function name(dictionary: Dictionary, key: string): string {
  const value = dictionary.get(key);
  if (typeof value !== "string") throw badEntry(key);
  return value;
}

function integer(dictionary: Dictionary, key: string): number {
  const value = dictionary.get(key);
  if (typeof value !== "number") throw badEntry(key);
  return value;
}

function bytes(dictionary: Dictionary, key: string, length: number): Uint8Array {
  const value = dictionary.get(key);
  if (!isKind(value, "string") || value.bytes.length !== length) throw badEntry(key);
  return Uint8Array.from(value.bytes);
}

function role(slot: Dictionary): number {
  const value = name(slot, "Role");
  if (value !== "User" && value !== "Owner") throw badEntry("Role");
  return value === "Owner" ? OWNER : USER;
}

export function costIsAllowed({ memoryKib, passes }: Cost): boolean {
  return memoryKib >= 8192 && memoryKib <= 1_048_576 && passes >= 1 && passes <= 16;
}

function readSlots(slots: Value | undefined): Pick<Encryption, "passwordSlots" | "recipientSlots"> {
  if (!Array.isArray(slots) || slots.length === 0) throw badEntry("Slots");
  if (slots.length > 256) throw overLimit("It has more than 256 key slots.");
  const passwordSlots: WrappedKey[] = [];
  const recipientSlots: SealedKey[] = [];
  for (const slot of slots) {
    if (!(slot instanceof Map)) throw badEntry("Slots");
    const type = name(slot, "Type");
    if (type === "X25519") recipientSlots.push({ role: role(slot), key: bytes(slot, "Key", 81) });
    if (type === "Password")
      passwordSlots.push({
        role: role(slot),
        salt: bytes(slot, "Salt", 16),
        key: bytes(slot, "Key", 48),
        memoryKib: integer(slot, "Memory"),
        passes: integer(slot, "Passes"),
      });
  }
  if (passwordSlots.length + recipientSlots.length === 0) throw unknown("kind of key slot");
  if (passwordSlots.length > 8) throw overLimit("It has more than 8 passwords.");
  const work = passwordSlots.reduce((sum, slot) => sum + slot.memoryKib * slot.passes, 0);
  if (!passwordSlots.every(costIsAllowed) || work > 8_388_608)
    throw overLimit("The cost of checking its password is outside the allowed range.");
  return { passwordSlots, recipientSlots };
}

export function readEncryption(dictionary: Value): Encryption {
  if (!(dictionary instanceof Map) || dictionary.get("Filter") !== "Featherlock")
    throw badEntry("Filter");
  const cipherName = name(dictionary, "Cipher");
  const cipher = CIPHERS.find((known) => known.name === cipherName);
  const content = name(dictionary, "Content");
  if (!cipher) throw unknown("cipher");
  if (content !== "File" && content !== "Document") throw unknown("kind of content");
  const chunkSize = integer(dictionary, "ChunkSize");
  if (chunkSize < 1024 || chunkSize > 1_048_576)
    throw overLimit("Its chunk size is outside the allowed range.");
  const permissions = integer(dictionary, "P");
  if (permissions !== (permissions | 0)) throw badEntry("P");
  const mac = dictionary.get("MAC");
  if (!isKind(mac, "string") || !/^[0-9A-F]{64}$/.test(mac.digits ?? "")) throw badEntry("MAC");
  return {
    cipher,
    chunkSize,
    isPayload: content === "File",
    restricted: (permissions & ALL_PERMISSIONS) !== ALL_PERMISSIONS,
    mac: Uint8Array.from(mac.bytes),
    macOffset: mac.offset,
    ...readSlots(dictionary.get("Slots")),
  };
}
