// A large document is shown while the rest of it is verified.
import assert from "node:assert/strict";
import { readFileSync, rmSync, truncateSync, writeFileSync } from "node:fs";
import { contract, fieldsOf, objectsOf, scan } from "./documents.js";
import { decrypt, encrypt, fileWith, SAMPLE } from "./files.js";

const input = contract({ pages: 2, ballast: 9e6 });

const CHUNK = 16384;

/** The file's bytes, after `change` has had those from the start of its longest stream. */
function changed(path, change) {
  const bytes = readFileSync(path);
  const last = [...bytes.toString("latin1").matchAll(/\/Length \d{7}\b.*\nstream\n/g)].at(-1);
  change(bytes.subarray(last.index + last[0].length));
  return bytes;
}

/** With one bit changed, this far into the ciphertext of its longest stream. */
function altered(path, offset) {
  const bytes = changed(path, (stream) => (stream[offset] ^= 1));
  return fileWith(bytes, "contract.encrypted.pdf");
}

function swapTwoChunks(stream) {
  const [first, second] = [300, 301].map((it) => stream.subarray(it * CHUNK, (it + 1) * CHUNK));
  stream.set(Buffer.concat([second, first]), 300 * CHUNK);
}

/** Runs in the page. Notes the workers that run, and the keys that they give to the page. */
function watchWorkers() {
  Object.assign(window, { running: new Set(), keys: [] });
  window.Worker = class extends Worker {
    constructor(url) {
      super(url);
      window.running.add(this);
      this.addEventListener("message", ({ data: { output } }) => {
        if (!output?.pdf) return;
        window.keys.push(
          output.keys.fileKey,
          ...output.pdf.gaps.map((it) => it.stream.part.secret),
        );
      });
    }

    terminate() {
      window.running.delete(this);
      super.terminate();
    }
  };
}

async function assertNoKeyIsLeft(reader) {
  await reader.until(() => window.running.size === 0);
  const wiped = () => window.keys.splice(0).map((key) => key.every((byte) => byte === 0));
  assert.deepEqual(await reader.tab.evaluate(wiped), [true, true]);
}

/** Runs in the page. Holds back long reads, which no page needs, and counts what leaves it. */
function holdVerifying() {
  const [{ arrayBuffer }, { click }] = [Blob.prototype, HTMLAnchorElement.prototype];
  const released = new Promise((resolve) => (window.release = resolve));
  Blob.prototype.arrayBuffer = async function () {
    if (this.size > 1e6 && !(this instanceof File)) await released;
    return arrayBuffer.call(this);
  };
  window.given = [];
  window.print = () => window.given.push("printout");
  HTMLAnchorElement.prototype.click = function () {
    if (window.given) window.given.push(this.download);
    else click.call(this);
  };
}

async function openHeld(reader, file) {
  if (reader.isSpoilt) await reader.visit();
  reader.isSpoilt = true;
  await reader.tab.evaluate(holdVerifying);
  await reader.tab.evaluate(watchWorkers);
  assert.equal(await reader.open(file), "opened");
  await reader.seesDrawn("Clause 1.");
  await reader.sees("#status", /^Verifying/);
}

async function askForEverything(reader) {
  await reader.click("#save");
  await reader.click("#contents");
  await reader.click("#outline button", "note.txt");
  await reader.click("#print");
  await reader.sees("#notice", /Waiting until/);
  assert.equal(await reader.get("[name=name]", "disabled"), true);
  assert.deepEqual(await reader.tab.evaluate(() => window.given), []);
}

const release = (reader) => reader.tab.evaluate(() => window.release());

/** Runs in the page. Counts the short reads, which are those that pdf.js asks for. */
function countReads() {
  const { arrayBuffer } = Blob.prototype;
  window.reads = 0;
  Blob.prototype.arrayBuffer = function () {
    if (this.size <= 1e6) window.reads++;
    return arrayBuffer.call(this);
  };
}

const SCAN_PAGES = 40;
const longScan = (count) => readFileSync(scan(SCAN_PAGES, { side: 350, count }), "latin1");

/** An envelope that holds exactly this text, whatever faults it has. */
function envelopeOf(text) {
  const input = fileWith(Buffer.from(text, "latin1"));
  return [encrypt({ input }), input];
}

async function assertEndsWith(reader, count, clause) {
  await reader.sees("#status", /^Not changed/);
  assert.equal(await reader.get("#page-count"), `of ${count}`);
  await reader.seesDrawn("Clause 1.");
  await reader.type("#page-number", `${count}`);
  await reader.tab.press("Enter");
  await reader.seesDrawn(`Clause ${clause}.`);
}

export function verifying(test) {
  test("the first page of a long scan is shown without a read for each other page", async (reader) => {
    await reader.tab.evaluate(countReads);
    await openHeld(reader, envelopeOf(longScan())[0]);
    assert((await reader.tab.evaluate(() => window.reads)) < SCAN_PAGES / 2);
    await release(reader);
    await assertEndsWith(reader, SCAN_PAGES, SCAN_PAGES);
  });

  test(
    "a long scan whose page tree is wrong is counted or repaired before it is called verified",
    async (reader) => {
      const right = longScan();
      const twentieth = "\n60 0 obj\n<</Type/Page/Parent 2 0 R/MediaBox[0 0 595 842]";
      const noPage = "\n60 0 obj\n<</Type/Pages/Count 0/Kids[]".padEnd(twentieth.length);
      const offset = String(right.indexOf(twentieth) + 1).padStart(10, "0");
      for (const [text, count] of [
        [longScan(SCAN_PAGES + 5), SCAN_PAGES],
        [right.replace(twentieth, noPage), SCAN_PAGES - 1],
        [right.replace(`${offset} 00000 n`, "0000000009 00000 n"), SCAN_PAGES],
      ]) {
        assert(text !== right);
        const [envelope, input] = envelopeOf(text);
        assert.equal(await reader.open(envelope), "opened");
        await assertEndsWith(reader, count, SCAN_PAGES);
        await reader.assertGives(input);
      }
    },
    { notIn: ["firefox"] },
  );

  test("a large document is shown first, and saved or printed only once it is verified", async (reader) => {
    const file = encrypt({ input });
    await openHeld(reader, file);
    await askForEverything(reader);
    await release(reader);
    await reader.sees("#status", /^Not changed/);
    const given = await reader.until(() => window.given.length === 3 && window.given.splice(0));
    assert.deepEqual(given.sort(), ["contract.encrypted.pdf", "note.txt", "printout"]);

    await reader.tab.evaluate(() => delete window.given);
    rmSync(file);
    await reader.assertGives(input);
    await reader.type("[name=name]", "Ada");
    assert.equal(fieldsOf(decrypt(fileWith((await reader.save()).bytes))).name, "u:Ada");
  });

  test("a chunk that fails later takes the document off the screen, with nothing saved", async (reader) => {
    for (const envelope of [true, false]) {
      await openHeld(
        reader,
        altered(encrypt({ input, envelope, flags: ["--cipher", "xoodyak"] }), 5e6),
      );
      await askForEverything(reader);
      assert.equal(await reader.outcomeOf(() => release(reader)), "damaged");
      await reader.sees("#refused", /contents were changed/);
      await reader.assertNothingReleased();
      assert.deepEqual(await reader.tab.evaluate(() => window.given), []);
    }
  });

  test("a large document is not shown if its MAC fails, or its first or last chunk", async (reader) => {
    reader.isSpoilt = true;
    await reader.tab.evaluate(() => {
      const pages = document.querySelector(".pdfViewer");
      new MutationObserver(() => (window.wasShown = true)).observe(pages, { childList: true });
    });
    const file = encrypt({ input });
    const inTags = readFileSync(input).length + 5000;
    for (const [offset, words] of [
      [100, /contents were changed/],
      [readFileSync(input).length - 1, /contents were changed/],
      [inTags, /file was changed/],
    ]) {
      assert.equal(await reader.open(altered(file, offset)), "damaged");
      await reader.sees("#refused", words);
    }
    assert(!(await reader.tab.evaluate(() => window.wasShown)));
  });

  test(
    "a file that is cut short or reordered while it is verified leaves the screen",
    async (reader) => {
      for (const change of [
        (file) => truncateSync(file, 5e6),
        (file) => writeFileSync(file, changed(file, swapTwoChunks)),
      ]) {
        const file = encrypt({ input });
        await openHeld(reader, file);
        await reader.click("#save");
        change(file);
        assert.match(await reader.outcomeOf(() => release(reader)), /^(system|damaged)$/);
        await reader.assertNothingReleased();
        assert.deepEqual(await reader.tab.evaluate(() => window.given), []);
      }
    },
    { notIn: ["webkit"] },
  );

  test(
    "a plain file that takes the place of the open one is not saved as an encrypted copy",
    async (reader) => {
      for (const file of [
        encrypt(),
        encrypt({ envelope: false, flags: ["--cipher", "aes-256"] }),
      ]) {
        assert.equal(await reader.open(file), "opened");
        await reader.sees(".textLayer span", /./);
        writeFileSync(file, readFileSync(SAMPLE));
        await reader.click("#save");
        await reader.sees("#notice", /^\s*Nothing was saved/);
      }
    },
    { notIn: ["webkit"] },
  );

  test("no worker or key outlasts a document that is closed or refused", async (reader) => {
    const file = encrypt({ input });
    await openHeld(reader, file);
    await reader.close();
    await release(reader);
    await assertNoKeyIsLeft(reader);
    assert.equal(await reader.open(altered(file, 100)), "damaged");
    await assertNoKeyIsLeft(reader);
  });

  test("long streams come back whole, with and without an envelope", async (reader) => {
    const bare = encrypt({ input, envelope: false, flags: ["--cipher", "xoodyak"] });
    await reader.open(bare);
    assert(objectsOf(fileWith((await reader.saveDecrypted()).bytes)) === objectsOf(input));
    await reader.open(encrypt({ input, flags: ["--cipher", "ascon-v1.2"] }));
    await reader.assertGives(input);
  });
}
