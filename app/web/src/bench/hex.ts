export function fromHex(text: string): Uint8Array {
  return Uint8Array.from(text.match(/\w\w/g) ?? [], (pair) => parseInt(pair, 16));
}
