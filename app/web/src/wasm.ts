import binary from "featherlock.wasm";

let compiled: WebAssembly.Module | undefined;

/** The exports of a new instance, with a memory of its own. */
export function instantiate(): unknown {
  compiled ??= new WebAssembly.Module(binary);
  return new WebAssembly.Instance(compiled).exports;
}
