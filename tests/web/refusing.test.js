import assert from "node:assert/strict";
import { readFileSync, truncateSync, writeFileSync } from "node:fs";
import { deflateSync } from "node:zlib";
import { encrypt, fileWith, PASSWORD, SAMPLE } from "./files.js";
import { suite } from "./suite.js";

const envelope = encrypt();
const wrapper = readFileSync(envelope, "latin1");
const payloadStart = wrapper.indexOf("%PDF-1.7");
const payload = wrapper.slice(payloadStart, wrapper.indexOf("%%EOF\n", payloadStart) + 6);
const dataStart = wrapper.indexOf("\nstream\n", payloadStart) + 8;
const dataEnd = wrapper.indexOf("\nendstream", dataStart);

const flipped = (at) =>
  wrapper.slice(0, at) + String.fromCharCode(wrapper.charCodeAt(at) ^ 1) + wrapper.slice(at + 1);

async function assertRefusals(reader, cases) {
  for (const [name, text, reason, words] of cases) {
    const file = fileWith(Buffer.from(text, "latin1"));
    assert.equal(await reader.open(file, { password: PASSWORD }), reason, name);
    assert.match(await reader.text("#refused"), words, name);
    await reader.assertNothingReleased();
  }
}

suite("refusing", (test) => {
  test("a wrong password is refused, and the right one then works", async (reader) => {
    assert.equal(await reader.open(envelope, { password: "Correct horse" }), "wrong-password");
    await reader.assertNothingReleased();
    await reader.enter(PASSWORD);
    await reader.assertGives(SAMPLE);
    assert.equal(await reader.page.inputValue("#password"), "");
  });

  test("an altered envelope is refused", async (reader) => {
    const bare = fileWith(Buffer.from(payload, "latin1"));
    assert.equal(await reader.open(bare, { password: PASSWORD }), "opened");
    await assertRefusals(reader, [
      ["first byte of ciphertext", flipped(dataStart), "damaged", /contents were changed/],
      ["last tag", flipped(dataEnd - 1), "damaged", /It was changed/],
      ["permissions", wrapper.replace("/P -4", "/P -8"), "damaged", /It was changed/],
      ["marker", flipped(payloadStart + 12), "damaged", /structure/],
      ["cut short", wrapper.slice(0, dataEnd), "damaged", /ends too soon/],
      ["added to", `${payload}\n`, "damaged", /added after/],
      ["no marker", payload.replace("%Feather", "%feather"), "damaged", /is missing/],
    ]);
  });

  test("a file from the future or over a limit is refused with no password", async (reader) => {
    const edit = (from, to) => payload.replace(from, to);
    const nested = (depth) =>
      edit("/Filter", `/X${"[".repeat(depth - 1)}${"]".repeat(depth - 1)}/Filter`);
    await assertRefusals(reader, [
      ["version", edit("Featherlock-1", "Featherlock-12"), "newer", /newer Featherlock/],
      ["cipher", edit("Ascon-AEAD128", "Ascon-AEAD256"), "unsupported", /cipher/],
      ["chunks", edit(/ChunkSize \d+/, "ChunkSize 1023"), "limit", /chunk size/],
      ["memory", edit(/Memory \d+/, "Memory 1048577"), "limit", /cost/],
      ["passes", edit(/Passes \d+/, "Passes 17"), "limit", /cost/],
      ["nesting at the limit", nested(256), "damaged", /structure/],
      ["nesting", nested(257), "limit", /nested/],
    ]);
    const sparse = fileWith("%PDF-1.7\n");
    truncateSync(sparse, 9 * 2 ** 30 + 1);
    assert.equal(await reader.choose(sparse), "limit");
  });

  test("a file that is not an envelope gets an explanation", async (reader) => {
    const made = (flags) => readFileSync(encrypt({ envelope: false, flags }), "latin1");
    const other = deflateSync("some other attachment").toString("latin1");
    const attachment = `%PDF-1.7\n1 0 obj<</Type/EmbeddedFile/Filter/FlateDecode/Length ${other.length}>>stream\n${other}`;
    await assertRefusals(reader, [
      ["plain", readFileSync(SAMPLE, "latin1"), "not-envelope", /any PDF reader/],
      ["attachment", attachment, "not-envelope", /any PDF reader/],
      ["AES", made(["--cipher", "aes-256"]), "not-envelope", /standard password protection/],
      ["document", made([]), "not-envelope", /Featherlock app/],
      ["text", "Dear reader", "not-pdf", /not a PDF/],
      ["empty", "", "not-pdf", /empty/],
    ]);
  });

  test("a restricted envelope opens for its owner only", async (reader) => {
    const flags = ["--deny", "print", "--owner-password-file", fileWith("the owner's")];
    assert.equal(await reader.open(encrypt({ flags }), { password: PASSWORD }), "restricted");
    assert.match(await reader.text("#problem"), /restricted.*owner password/);
    await reader.assertNothingReleased();
    await reader.enter("the owner's");
    await reader.assertGives(SAMPLE);
  });

  test("a file that changes after it was chosen is not opened", async (reader) => {
    const file = encrypt();
    await reader.choose(file);
    writeFileSync(file, "gone");
    assert.equal(await reader.enter(PASSWORD), "system");
    await reader.assertNothingReleased();
  });
});
