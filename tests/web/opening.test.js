import assert from "node:assert/strict";
import { randomBytes } from "node:crypto";
import { readFileSync } from "node:fs";
import { encrypt, fileWith, makeKey, PASSWORD, qpdf, SAMPLE } from "./files.js";
import { suite } from "./suite.js";

// More than the reader decrypts or inflates in one step.
const large = qpdf(SAMPLE, "--add-attachment", fileWith(randomBytes(9_000_000)), "--");

suite("opening", (test) => {
  for (const [cipher, title] of [
    ["ascon", "ASCON"],
    ["xoodyak", "Xoodyak"],
    ["ascon-v1.2", "ASCON v1.2"],
  ])
    test(`an envelope made with ${cipher} gives the identical file`, async (reader) => {
      const envelope = encrypt({ input: large, flags: ["--cipher", cipher] });
      await reader.open(envelope, { password: PASSWORD });
      await reader.assertGives(large);
      assert((await reader.text("#file-facts")).endsWith(`· ${title} envelope`));
    });

  test("an envelope opens after qpdf has saved it again", async (reader) => {
    const envelope = encrypt({ input: large });
    const deflated = qpdf(envelope);
    assert.match(readFileSync(deflated, "latin1"), /\/EmbeddedFile[^>]*\/FlateDecode/);
    await reader.open(deflated, { password: PASSWORD });
    await reader.assertGives(large);

    const small = encrypt();
    for (const flags of [
      ["--compress-streams=n"],
      ["--linearize", "--object-streams=generate"],
      ["--qdf"],
      ["--qdf", "--compress-streams=y"],
    ]) {
      await reader.open(qpdf(small, ...flags), { password: PASSWORD });
      await reader.assertGives(SAMPLE);
    }
  });

  test("a password matches however its accents are composed, spaces and all", async (reader) => {
    const password = " Zürich 契約 🔑 ";
    const envelope = encrypt({ password: password.normalize("NFC") });
    assert.equal(await reader.open(envelope, { password: password.trim() }), "wrong-password");
    await reader.enter(password.normalize("NFD"));
    await reader.assertGives(SAMPLE);
  });

  test("a key file opens what was encrypted to it, also after Notepad saved it", async (reader) => {
    const [mine, theirs, stranger] = [makeKey(), makeKey(), makeKey()];
    const flags = ["--recipient", theirs.recipient, "--recipient", mine.recipient];
    const envelope = encrypt({ password: null, flags });
    const text = readFileSync(mine.path, "utf8");
    assert.equal(await reader.open(envelope, { key: stranger.path }), "wrong-password");
    assert.equal(await reader.page.isVisible("#password"), false);

    const mixed = fileWith(text.replace(mine.recipient, theirs.recipient));
    assert.equal(await reader.open(envelope, { key: mixed }), "bad-key-file");
    await reader.choose(envelope);
    await reader.chooseKey(SAMPLE);
    assert.equal(await reader.outcome(), "bad-key-file");

    await reader.choose(envelope);
    await reader.chooseKey(fileWith(text.replace("key 1", "key 2")));
    assert.match(await reader.text("#problem"), /newer Featherlock/);

    await reader.open(envelope, { key: fileWith(`\uFEFF${text.replaceAll("\n", "\r\n")}\r\n`) });
    await reader.assertGives(SAMPLE);
  });

  test("a protected key file needs its passphrase", async (reader) => {
    const key = makeKey("open sesame");
    const envelope = encrypt({ flags: ["--recipient", key.recipient] });
    assert.equal(await reader.open(envelope, { key: key.path, passphrase: "x" }), "wrong-password");
    assert.match(await reader.text("#problem"), /passphrase/);
    await reader.enter("open sesame", "#passphrase");
    await reader.assertGives(SAMPLE);

    await reader.choose(envelope);
    await reader.chooseKey(key.path);
    assert.equal(await reader.enter(PASSWORD), "opened", "the password alone still works");
  });
});
