import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { brotliCompressSync } from "node:zlib";
import { ATTACHED, contract, pdfFile, stream } from "./documents.js";
import { encrypt, fileWith, PASSWORD, qpdf, withServer } from "./files.js";
import { eventually } from "./waiting.js";

const PAGE_COUNT = 30;
const input = contract({ pages: PAGE_COUNT });
const envelope = encrypt({ input });

/** Runs in the page. Names what lies outside the window, or makes it scroll sideways. */
function cutOff() {
  const shown = "#document :is(button, input, h1, .page), #start :is(button, input, p)";
  const outside = [...document.querySelectorAll(shown)].filter((found) => {
    const { left, right, width } = found.getBoundingClientRect();
    return width > 0 && (left < 0 || right > document.documentElement.clientWidth + 0.5);
  });
  return outside.map((found) => found.id || found.className);
}

const pageWidth = (reader) => reader.get(".page", "clientWidth");

/** In place of the browser's dialog, notes the pictures that it would have printed. */
async function printed(reader, action, confirm = () => reader.answer("Print")) {
  await reader.tab.evaluate(() => {
    delete window.sheets;
    window.print = () =>
      (window.sheets = [...document.querySelectorAll("#print-sheets img")].map(
        (image) => image.naturalWidth,
      ));
  });
  await action();
  await reader.tab.evaluate(() => (document.getElementById("print-to").value = 2));
  await confirm();
  return reader.until(() => window.sheets);
}

export function reading(test, inBothSizes) {
  inBothSizes("outline, search, zoom and selection, with few pages drawn", async (reader) => {
    await reader.open(envelope);
    await reader.seesDrawn("Clause 1.");
    await reader.click("#contents");
    const attachment = await reader.tab.download(() => reader.click("#outline button", "note.txt"));
    assert.equal(attachment.bytes.toString(), ATTACHED);
    await reader.click("#outline button", "Signatures");
    await reader.seesDrawn(`Clause ${PAGE_COUNT}.`);
    assert((await reader.tab.evaluate(() => document.querySelectorAll("canvas").length)) < 10);

    await reader.click("#search");
    await reader.type("#query", "clause 17");
    await reader.sees("#matches", /^1 of 1$/);
    await reader.seesDrawn("Clause 17");
    const selected = await reader.tab.evaluate(() => {
      getSelection().selectAllChildren(
        document.querySelector('[data-page-number="17"] .textLayer'),
      );
      return getSelection().toString().trim();
    });
    assert.equal(selected, "Clause 17.");

    const fitted = await pageWidth(reader);
    await reader.click("#zoom-in");
    await eventually("a larger page", async () => (await pageWidth(reader)) > fitted);
    await reader.click("#zoom-fit");
    await eventually("a fitted page", async () => (await pageWidth(reader)) <= fitted + 1);

    // Shift JIS, which takes a CMap.
    await reader.type("#page-number", "2");
    await reader.tab.press("Enter");
    await reader.sees('[data-page-number="2"] .textLayer', /契約/);
  });

  test(
    "one finger scrolls, and two zoom",
    async (reader) => {
      const { touchscreen } = reader.tab.page;
      await reader.open(envelope);
      await reader.seesDrawn("Clause 1.");
      const finger = await touchscreen.touchStart(180, 500);
      for (const y of [450, 400, 350]) await finger.move(180, y);
      await finger.end();
      await reader.until(() => document.getElementById("pages").scrollTop > 50);
      const fitted = await pageWidth(reader);
      const fingers = [
        await touchscreen.touchStart(150, 400),
        await touchscreen.touchStart(210, 400),
      ];
      for (const x of [240, 270, 300]) await fingers[1].move(x, 400);
      for (const one of fingers) await one.end();
      await eventually("a larger page", async () => (await pageWidth(reader)) > 1.5 * fitted);
    },
    { sizes: ["phone"], notIn: ["firefox", "webkit"] },
  );

  test(
    "it fits after the phone is turned, whatever the file's name",
    async (reader) => {
      reader.isSpoilt = true;
      const name = `<img src=x onerror=alert(1)>&amp;${"w".repeat(150)}.pdf`;
      await reader.drop([envelope, name]);
      assert.equal(await reader.get("#file-name"), name);
      assert.deepEqual(await reader.tab.evaluate(cutOff), []);
      await reader.tab.resize(720, 360);
      await reader.enter(PASSWORD);
      await reader.seesDrawn("Clause 1.");
      const wide = await pageWidth(reader);
      await reader.tab.resize(320, 720);
      await eventually("a narrower page", async () => (await pageWidth(reader)) < wide);
      await eventually("all to fit", async () => (await reader.tab.evaluate(cutOff)).length === 0);
      await reader.seesDrawn("Clause 1.");
      assert.equal(await reader.get("#name"), name);
    },
    { sizes: ["phone"] },
  );

  test(
    "a jump to a page outlasts a change of size, as when a phone's keyboard closes",
    async (reader) => {
      reader.isSpoilt = true;
      await reader.open(envelope);
      await reader.seesDrawn("Clause 1.");
      const wide = await pageWidth(reader);
      await reader.tab.evaluate(() => {
        const area = document.getElementById("page-area");
        const number = document.getElementById("page-number");
        area.style.maxWidth = "250px";
        new ResizeObserver((_, observer) => {
          observer.disconnect();
          number.value = "17";
          number.dispatchEvent(new Event("change"));
        }).observe(area);
      });
      await eventually("a narrower page", async () => (await pageWidth(reader)) < wide);
      await reader.seesDrawn("Clause 17");
    },
    { sizes: ["phone"] },
  );

  inBothSizes("a link shows its address, and then opens in a new tab", (reader) =>
    withServer("", async (origin, paths) => {
      reader.hasOtherTabs = true;
      await reader.open(contract({ link: `${origin}/terms` }));
      await reader.click(".linkAnnotation a");
      await reader.sees("#question .address", /\/terms$/);
      assert.deepEqual(paths, []);
      await reader.answer("Open in a new tab");
      await eventually("the new tab's request", () => paths.includes("/terms"));
      assert.equal(await reader.outcome(), "opened");
    }),
  );

  test(
    "a stream that is compressed with Brotli is drawn",
    async (reader) => {
      const packed = brotliCompressSync("0 0 300 200 re f % the information about the company");
      const look = stream(`${packed.toString("hex")}>`).replace(
        "<<",
        "<</Subtype/Form/BBox[0 0 300 200]/Filter[/ASCIIHexDecode/BrotliDecode]",
      );
      const stamp = "<</Type/Annot/Subtype/Stamp/F 4/Rect[0 0 300 200]/AP<</N 5 0 R>>>>";
      await reader.open(pdfFile("/Fields[]", "4 0 R", stamp, look));
      await reader.until(() => {
        const canvas = document.querySelector(".page[data-loaded] canvas");
        const pixel = canvas?.width && canvas.getContext("2d").getImageData(9, 9, 1, 1).data;
        return String(pixel) === "0,0,0,255" && document.querySelector(".endOfContent") !== null;
      });
    },
    { notIn: ["chromium"] },
  );

  test("Page Down, Ctrl+S, and Ctrl+P with Enter act on the document", async (reader) => {
    await reader.open(envelope);
    await reader.seesDrawn("Clause 1.");
    await reader.tab.press("PageDown");
    await reader.until(() => document.getElementById("pages").scrollTop > 300);
    const saved = await reader.tab.download(() => reader.tab.press("Control", "s"));
    assert.equal(saved.name, "contract.encrypted.pdf");
    assert(saved.bytes.equals(readFileSync(envelope)));
    // A4 at 300 dpi.
    const [print, enter] = [["Control", "p"], ["Enter"]].map(
      (keys) => () => reader.tab.press(...keys),
    );
    assert.deepEqual(await printed(reader, print, enter), [2479, 2479]);
  });

  test("restrictions bind the user, until the owner password is given", async (reader) => {
    const input = contract();
    for (const cipher of ["ascon", "aes-256", "aes-128"]) {
      const denied = ["--deny", "print,copy,annotate,fill-forms"];
      const flags = ["--cipher", cipher, ...denied, "--owner-password-file", fileWith("mine")];
      const file = encrypt({ input, envelope: cipher === "ascon", flags });
      const isBound = async () => {
        await reader.seesDrawn("Clause 1.");
        await reader.until(() => document.querySelector("[name=name]") !== null);
        const copyingIsBarred = await reader.tab.evaluate(() => {
          const style = getComputedStyle(document.querySelector(".textLayer span"));
          return (style.userSelect ?? style.webkitUserSelect) === "none";
        });
        await reader.until(
          (is) => document.querySelector("[name=name]").disabled === is,
          copyingIsBarred,
        );
        assert.equal(await reader.isShown("#restricted"), copyingIsBarred);
        return copyingIsBarred;
      };
      assert.equal(await reader.open(file), "opened");
      assert.equal(await isBound(), true, cipher);
      await reader.click("#print");
      await reader.sees("#notice", /does not allow printing/);
      if (cipher === "ascon") {
        await reader.click("#save-decrypted");
        await reader.sees("#notice", /need the owner password/);
      }
      await reader.click("#restricted");
      await reader.outcomeOf(() => reader.answer("Enter the owner password"));
      assert.equal(await reader.enter(PASSWORD), "not-owner");
      assert.equal(await reader.enter("mine"), "opened");
      assert.equal(await isBound(), false, cipher);
      await reader.assertGives(cipher === "ascon" ? input : file);
    }
  });

  test("in each revision of PDF's own encryption, only the owner is unrestricted", async (reader) => {
    const input = contract();
    for (const revision of [
      ["40", "--print=n"],
      ["128", "--use-aes=n", "--print=none"],
      ["128", "--use-aes=y", "--cleartext-metadata", "--print=none"],
      ["256", "--force-R5", "--print=none"],
      ["256", "--print=none"],
    ]) {
      const lock = (user) =>
        qpdf(input, "--allow-weak-crypto", "--encrypt", user, "öwner", ...revision, "--");
      const [distinct, same] = [lock("user"), lock("öwner")];
      for (const [file, password, isRestricted] of [
        [distinct, "user", true],
        [distinct, "öwner", false],
        [same, "öwner", false],
      ]) {
        assert.equal(await reader.open(file, { password }), "opened", `${revision}`);
        assert.equal(await reader.isShown("#restricted"), isRestricted, `${revision} ${password}`);
      }
      await reader.seesDrawn("Clause 1.");
    }
  });

  test(
    "without leave for high quality, pages print at 150 dpi",
    async (reader) => {
      const flags = ["--deny", "print-high", "--owner-password-file", fileWith("mine")];
      await reader.open(encrypt({ input, flags }));
      const print = async () => {
        await reader.click("#print");
        await reader.sees("#question", /Print which pages/);
      };
      assert.deepEqual(await printed(reader, print), [1239, 1239]);
    },
    { notIn: ["firefox"] },
  );
}
