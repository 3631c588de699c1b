export function sizeText(size: number): string {
  const power = Math.min(Math.floor(Math.log10(Math.max(size, 1)) / 3), 3);
  const amount = (size / 1000 ** power).toLocaleString("en", { maximumFractionDigits: 1 });
  return `${amount} ${["bytes", "kB", "MB", "GB"][power] ?? ""}`;
}

/** Browsers number a second download: `a.encrypted (1).pdf`, `a.encrypted(1).pdf`, `a.encrypted-1.pdf`. */
export function decryptedName(name: string): string {
  const stem = name.replace(/\.pdf$/i, "").replace(/\.encrypted( ?\(\d+\)|[- ]\d+)*$/i, "");
  return `${stem}.decrypted.pdf`;
}
