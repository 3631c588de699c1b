// Not a test: times a 200 MB envelope in the page and in the command line, turn about.
// See docs/performance.md for the command.
import { randomBytes } from "node:crypto";
import { rmSync, statSync } from "node:fs";
import { encrypt, featherlock, fileWith, newPath, PASSWORD, qpdf, SAMPLE } from "./files.js";
import { launch } from "./puppeteer.js";
import { Reader, SIZES } from "./reader.js";

const [name = "chromium", rounds = 5] = process.argv.slice(2);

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

const speed = (times) => statSync(input).size / 1e6 / times.sort((a, b) => a - b)[rounds >> 1];

const browser = await launch(name);
console.log(`${browser.version}, median of ${rounds}`);
for (const cipher of ["ascon", "xoodyak", "ascon-v1.2"]) {
  const envelope = encrypt({ input, flags: ["--cipher", cipher] });
  const output = newPath("out.pdf");
  const command = ["decrypt", envelope, "-o", output, "--password-file", passwordFile];
  const [native, page] = [[], []];
  for (let round = 0; round < rounds; round++) {
    native.push(await seconds(() => featherlock(...command, "--threads", "1")));
    rmSync(output);
    const reader = new Reader(await browser.newTab(SIZES.desktop));
    await reader.visit();
    page.push(
      await seconds(() => reader.open(envelope).then(() => reader.seesDrawn("Featherlock"))),
    );
    if (round === 0) await reader.assertGives(input);
    await reader.tab.close();
  }
  rmSync(envelope);
  const [inPage, inCommand] = [speed(page), speed(native)];
  console.log(
    `${cipher}: page ${inPage.toFixed(0)} MB/s, command line ${inCommand.toFixed(0)} MB/s,`,
    `ratio ${(inPage / inCommand).toFixed(2)}`,
  );
}
await browser.close();
