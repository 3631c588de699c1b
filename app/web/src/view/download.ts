import { make } from "../page/elements";

/** Long enough for a browser that first asks whether to allow the download. */
const URL_LIFE_MS = 5 * 60_000;

/** With either type no browser takes the contents for a web page, whatever they are. */
export function download(
  contents: Blob | Uint8Array,
  name: string,
  type: "application/pdf" | "application/octet-stream",
): void {
  const href = URL.createObjectURL(new Blob([contents as BlobPart], { type }));
  make("a", { href, download: name }).click();
  setTimeout(() => {
    URL.revokeObjectURL(href);
  }, URL_LIFE_MS);
}
