/** PIPO (Kim et al., ICISC 2020) in JavaScript, for the benchmark only. A block is eight rows. */
/* eslint-disable @typescript-eslint/no-non-null-assertion -- a check on each index would be timed */
import { fromHex } from "./hex";

export interface PipoForm {
  bitSliced: boolean;
  unrolled: boolean;
}

/** One implementation under one key. */
export interface Pipo {
  /** Encrypted in place, block by block. */
  data: Uint8Array;
  schedule(times: number): void;
  encrypt(form: PipoForm): void;
}

export const PIPO_DATA_BYTES = 4096;

const SBOX = fromHex(`
  5E F9 FC 00 3F 85 BA 5B 18 37 B2 C6 71 C3 74 9D
  A7 94 0D E1 CA 68 53 2E 49 62 EB 97 A4 0E 2D D0
  16 25 AC 48 63 D1 EA 8F F7 40 45 B1 9E 34 1B F2
  B9 86 03 7F D8 7A DD 3C E0 CB 52 26 15 AF 8C 69
  C2 75 70 1C 33 99 B6 C7 04 3B BE 5A FD 5F F8 81
  93 A0 29 4D 66 D4 EF 0A E5 CE 57 A3 90 2A 09 6C
  22 11 88 E4 CF 6D 56 AB 7B DC D9 BD 82 38 07 7E
  B5 9A 1F F3 44 F6 41 30 4C 67 EE 12 21 8B A8 D5
  55 6E E7 0B 28 92 A1 CC 2B 08 91 ED D6 64 4F A2
  BC 83 06 FA 5D FF 58 39 72 C5 C0 B4 9B 31 1E 77
  01 3E BB DF 78 DA 7D 84 50 6B E2 8E AD 17 24 C9
  AE 8D 14 E8 D3 61 4A 27 47 F0 F5 19 36 9C B3 42
  1D 32 B7 43 F4 46 F1 98 EC D7 4E AA 89 23 10 65
  8A A9 20 54 6F CD E6 13 DB 7C 79 05 3A 80 BF DE
  E9 D2 4B 2F 0C A6 95 60 0F 2C A5 51 6A C8 E3 96
  B0 9F 1A 76 C1 73 C4 35 FE 59 5C B8 87 3D 02 FB
`);

/** Transposes both 4 by 4 quarters of the four rows in `half`. */
function transposeQuarters(half: number): number {
  let moved = (half ^ (half >>> 7)) & 0x00aa00aa;
  half ^= moved ^ (moved << 7);
  moved = (half ^ (half >>> 14)) & 0x0000cccc;
  return half ^ moved ^ (moved << 14);
}

/** Exchanges rows and columns as the C code does, but in 32-bit halves. */
function transpose(rows: Uint8Array, at: number): void {
  let low = 0;
  let high = 0;
  for (let row = 0; row < 4; row++) {
    low |= rows[at + row]! << (8 * row);
    high |= rows[at + row + 4]! << (8 * row);
  }
  low = transposeQuarters(low);
  high = transposeQuarters(high);
  const moved = (low ^ (high << 4)) & ~0x0f0f0f0f;
  low ^= moved;
  high ^= moved >>> 4;
  for (let row = 0; row < 4; row++) {
    rows[at + row] = low >> (8 * row);
    rows[at + row + 4] = high >> (8 * row);
  }
}

function substituteByTable(rows: Uint8Array, at: number): void {
  transpose(rows, at);
  for (let column = at; column < at + 8; column++) rows[column] = SBOX[rows[column]!]!;
  transpose(rows, at);
}

/** The designers' circuit: a bridge of two 5-bit S-boxes and a 3-bit one. */
function substituteBitSliced(rows: Uint8Array, at: number): void {
  const x1 = rows[at + 1]!;
  const x3 = rows[at + 3]!;

  const middle5 = rows[at + 5]! ^ (rows[at + 7]! & rows[at + 6]!);
  const middle4 = rows[at + 4]! ^ (x3 & middle5);
  const left7 = rows[at + 7]! ^ middle4;
  const left6 = rows[at + 6]! ^ x3;
  const left5 = middle5 ^ left7;
  const left4 = middle4 ^ (left5 & left6);
  const left3 = x3 ^ (middle4 | middle5);

  const right2 = rows[at + 2]! ^ (x1 & rows[at]!);
  const right0 = rows[at]! ^ (right2 | x1);
  const right1 = x1 ^ (right2 | right0);

  const a = left7 ^ right1;
  const b = left3 ^ ~right2;
  const c = left4 ^ right0;
  const middle6 = left6 ^ (a & left5);
  const last6 = middle6 ^ (b | c);
  const lastA = a ^ middle6;
  const lastB = b ^ left5;

  rows[at] = a;
  rows[at + 1] = right0 ^ lastB;
  rows[at + 2] = ~right2 ^ lastA;
  rows[at + 3] = last6;
  rows[at + 4] = left5 ^ (last6 | c);
  rows[at + 5] = c;
  rows[at + 6] = b;
  rows[at + 7] = right1 ^ c ^ (lastA & lastB);
}

const rotate = (row: number, bits: number): number => (row << bits) | (row >> (8 - bits));

export class JavaScriptPipo implements Pipo {
  readonly data = new Uint8Array(PIPO_DATA_BYTES);
  private readonly rounds: number;
  private readonly roundKeys = new Uint8Array(18 * 8);
  private bitSliced = false;

  /** The key has 16 or 32 bytes, the least significant first. */
  constructor(private readonly key: Uint8Array) {
    this.rounds = key.length === 16 ? 13 : 17;
  }

  schedule(times: number): void {
    const { key, roundKeys, rounds } = this;
    for (let time = 0; time < times; time++)
      for (let round = 0; round <= rounds; round++) {
        const word = (8 * round) & (key.length - 1);
        for (let row = 0; row < 8; row++) roundKeys[8 * round + row] = key[word + row]!;
        roundKeys[8 * round]! ^= round;
      }
  }

  encrypt({ bitSliced, unrolled }: PipoForm): void {
    this.bitSliced = bitSliced;
    for (let at = 0; at < this.data.length; at += 8) {
      for (let row = 0; row < 8; row++) this.data[at + row]! ^= this.roundKeys[row]!;
      if (unrolled) this.unrolledRounds(at);
      else for (let round = 1; round <= this.rounds; round++) this.round(at, round);
    }
  }

  private unrolledRounds(at: number): void {
    this.round(at, 1);
    this.round(at, 2);
    this.round(at, 3);
    this.round(at, 4);
    this.round(at, 5);
    this.round(at, 6);
    this.round(at, 7);
    this.round(at, 8);
    this.round(at, 9);
    this.round(at, 10);
    this.round(at, 11);
    this.round(at, 12);
    this.round(at, 13);
    if (this.rounds === 13) return;
    this.round(at, 14);
    this.round(at, 15);
    this.round(at, 16);
    this.round(at, 17);
  }

  private round(at: number, round: number): void {
    const { data, roundKeys } = this;
    if (this.bitSliced) substituteBitSliced(data, at);
    else substituteByTable(data, at);
    const key = 8 * round;
    data[at]! ^= roundKeys[key]!;
    data[at + 1] = rotate(data[at + 1]!, 7) ^ roundKeys[key + 1]!;
    data[at + 2] = rotate(data[at + 2]!, 4) ^ roundKeys[key + 2]!;
    data[at + 3] = rotate(data[at + 3]!, 3) ^ roundKeys[key + 3]!;
    data[at + 4] = rotate(data[at + 4]!, 6) ^ roundKeys[key + 4]!;
    data[at + 5] = rotate(data[at + 5]!, 5) ^ roundKeys[key + 5]!;
    data[at + 6] = rotate(data[at + 6]!, 1) ^ roundKeys[key + 6]!;
    data[at + 7] = rotate(data[at + 7]!, 2) ^ roundKeys[key + 7]!;
  }
}
