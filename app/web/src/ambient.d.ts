// What build.js supplies.

declare module "featherlock.wasm" {
  const binary: Uint8Array<ArrayBuffer>;
  export default binary;
}

declare const WORKER_SOURCE: string;

// Workers have this, but TypeScript's library for them cannot be loaded beside the page's.

declare class FileReaderSync {
  readAsArrayBuffer(blob: Blob): ArrayBuffer;
}
