/** The desktop benchmark's PIPO, through wasm/pipo.c. */
import { instantiate } from "../wasm";
import { type Pipo, PIPO_DATA_BYTES, type PipoForm } from "./pipo";

interface Exports {
  memory: WebAssembly.Memory;
  pipo_memory(): number;
  pipo_schedule(keyBytes: number, times: number): void;
  pipo_encrypt(bitSliced: boolean, unrolled: boolean): void;
}

const DATA_OFFSET = 32;

export class WebAssemblyPipo implements Pipo {
  private readonly wasm = instantiate() as Exports;
  private readonly memory = new Uint8Array(this.wasm.memory.buffer, this.wasm.pipo_memory());
  readonly data = this.memory.subarray(DATA_OFFSET, DATA_OFFSET + PIPO_DATA_BYTES);

  constructor(private readonly key: Uint8Array) {
    this.memory.set(key);
  }

  schedule(times: number): void {
    this.wasm.pipo_schedule(this.key.length, times);
  }

  encrypt({ bitSliced, unrolled }: PipoForm): void {
    this.wasm.pipo_encrypt(bitSliced, unrolled);
  }
}
