// Not a test: times a 200 MB envelope in the page and in the command line, turn about.
// See docs/performance.md for the command.
import assert from "node:assert/strict";
import { randomBytes } from "node:crypto";
import { rmSync, statSync } from "node:fs";
import { launch, Reader } from "./browser.js";
import { encrypt, featherlock, fileWith, newPath, PASSWORD, qpdf, SAMPLE } from "./files.js";

const ROUNDS = 5;

process.env.FEATHERLOCK_BACKEND = "portable";
const input = qpdf(
  SAMPLE,
  "--compress-streams=n",
  "--add-attachment",
  fileWith(randomBytes(200e6)),
  "--",
);
const passwordFile = fileWith(PASSWORD);

async function seconds(work) {
  const start = performance.now();
  await work();
  return (performance.now() - start) / 1000;
}

const speed = (times) => statSync(input).size / 1e6 / times.sort((a, b) => a - b)[ROUNDS >> 1];

const browser = await launch();
console.log(`Chromium ${browser.version()}, median of ${ROUNDS}`);
for (const cipher of ["ascon", "xoodyak", "ascon-v1.2"]) {
  const envelope = encrypt({ input, flags: ["--cipher", cipher] });
  const output = newPath("out.pdf");
  const command = ["decrypt", envelope, "-o", output, "--password-file", passwordFile];
  const [native, page] = [[], []];
  for (let round = 0; round < ROUNDS; round++) {
    native.push(await seconds(() => featherlock(...command, "--threads", "1")));
    rmSync(output);
    const reader = await Reader.start(browser);
    page.push(await seconds(() => reader.open(envelope, { password: PASSWORD })));
    assert.equal(await reader.outcome(), "opened");
    if (round === 0) await reader.assertGives(input);
    await reader.page.context().close();
  }
  rmSync(envelope);
  const [inPage, inCommand] = [speed(page), speed(native)];
  console.log(
    `${cipher}: page ${inPage.toFixed(0)} MB/s, command line ${inCommand.toFixed(0)} MB/s,`,
    `ratio ${(inPage / inCommand).toFixed(2)}`,
  );
}
await browser.close();
