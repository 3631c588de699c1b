import assert from "node:assert/strict";
import { contract, fieldsOf } from "./documents.js";
import { encrypt, fileWith, PASSWORD, SAMPLE, statusOf } from "./files.js";
import { eventually } from "./waiting.js";

const input = contract();
const NAME = "[name=name]";

const warnsOnLeaving = (reader) =>
  reader.tab.evaluate(() => !dispatchEvent(new Event("beforeunload", { cancelable: true })));

async function fillIn(reader, file) {
  await reader.open(file);
  await reader.seesDrawn("Clause 1.");
  await reader.type(NAME, "Ada");
}

export function forms(test, inBothSizes) {
  inBothSizes("a form is saved with its entries, and its script does not run", async (reader) => {
    for (const [cipher, envelope] of [
      ["ascon", true],
      ["xoodyak", false],
      ["aes-256", false],
    ]) {
      await fillIn(reader, encrypt({ input, envelope, flags: ["--cipher", cipher] }));
      await reader.click("[name=agreed]");
      await reader.until(() => document.querySelector("[name=agreed]").checked);
      const saved = fileWith((await reader.save()).bytes);
      const isAes = cipher === "aes-256";
      assert.deepEqual(fieldsOf(saved, isAes ? PASSWORD : ""), { name: "u:Ada", agreed: "/Yes" });
      if (isAes) assert.throws(() => fieldsOf(saved), /invalid password/);
      if (isAes) assert.equal(statusOf("verify", saved), 0);
      await reader.sees("#notice", isAes ? /entries, and is encrypted/ : /entries, and is not enc/);
      assert.equal(await warnsOnLeaving(reader), false);
    }
  });

  inBothSizes("entries are not lost without a question", async (reader) => {
    await fillIn(reader, encrypt({ input }));
    assert.equal(await warnsOnLeaving(reader), true);
    await reader.click("#close");
    await reader.answer("Keep it open");

    assert.equal(await reader.drop(fileWith("Dear reader", "letter.txt")), "not-pdf");
    await reader.outcomeOf(() => reader.click("#cancel", "Back to the document"));
    await reader.drop(SAMPLE);
    await reader.answer("Keep it open");
    assert.equal(await reader.get(NAME, "value"), "Ada");

    await reader.click("#close");
    const { bytes } = await reader.tab.download(() => reader.answer("Save a decrypted copy"));
    assert.equal(fieldsOf(fileWith(bytes)).name, "u:Ada");
    await reader.sees("#choose", /Open an encrypted PDF/);

    await fillIn(reader, input);
    await reader.click("#close");
    assert.equal(await reader.outcomeOf(() => reader.answer("Discard")), "choose");
    assert.equal(await warnsOnLeaving(reader), false);
  });

  test(
    "the browser asks before it reloads a page with entries",
    async (reader) => {
      await fillIn(reader, input);
      await reader.tab.evaluate(() => void setTimeout(() => location.reload()));
      await eventually("its dialog", () => reader.tab.dialogs.includes("beforeunload"));
      assert.equal(await reader.get(NAME, "value"), "Ada");
    },
    { notIn: ["firefox", "webkit"] },
  );
}
