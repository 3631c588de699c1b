/** The entries of a dictionary that must have them. */
import { damaged, GET_LATEST, Refusal } from "../refusal";
import { type Dictionary, isKind } from "./syntax";

export function badEntry(key: string): Refusal {
  return damaged(`Its /${key} entry is missing or malformed.`);
}

export function unknown(what: string): Refusal {
  return new Refusal("unsupported", `This page does not know its ${what}. ${GET_LATEST}`);
}

export function name(dictionary: Dictionary, key: string): string {
  const value = dictionary.get(key);
  if (typeof value !== "string") throw badEntry(key);
  return value;
}

export function integer(dictionary: Dictionary, key: string): number {
  const value = dictionary.get(key);
  if (typeof value !== "number") throw badEntry(key);
  return value;
}

export function bytes(dictionary: Dictionary, key: string, length: number): Uint8Array {
  const value = dictionary.get(key);
  if (!isKind(value, "string") || value.bytes.length !== length) throw badEntry(key);
  return Uint8Array.from(value.bytes);
}
