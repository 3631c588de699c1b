import assert from "node:assert/strict";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import { PAGE } from "./browser.js";
import { encrypt, fileWith, PASSWORD, SAMPLE } from "./files.js";
import { suite } from "./suite.js";

const envelope = encrypt();

/** Serves the page on loopback, and lists the paths that were asked for. */
async function withServer(body) {
  const paths = [];
  const server = createServer((request, response) => {
    paths.push(request.url);
    response.writeHead(200, { "Content-Type": "text/html", Connection: "close" });
    response.end(request.url === "/" ? readFileSync(PAGE) : "");
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  try {
    await body(`http://127.0.0.1:${server.address().port}`, paths);
  } finally {
    server.close();
    server.closeAllConnections();
  }
}

/** Runs in the page. Ends when each way of reaching `origin` has succeeded or failed. */
async function reachOut(origin) {
  const ended = (target) =>
    new Promise((resolve) => {
      for (const type of ["load", "error", "message"]) target.addEventListener(type, resolve);
    });
  const add = (tag, properties) =>
    ended(document.body.appendChild(Object.assign(document.createElement(tag), properties)));
  const inWorker = `fetch("${origin}/worker", { mode: "no-cors" }).catch(() => {}).then(() => postMessage(0))`;
  await Promise.all([
    fetch(`${origin}/fetch`, { mode: "no-cors" }).catch(() => {}),
    add("img", { src: `${origin}/image` }),
    add("script", { src: `${origin}/script` }),
    add("link", { rel: "stylesheet", href: `${origin}/style` }),
    add("iframe", { src: `${origin}/frame` }),
    ended(new WebSocket(`${origin.replace("http", "ws")}/socket`)),
    ended(new Worker(URL.createObjectURL(new Blob([inWorker], { type: "text/javascript" })))),
  ]);
}

const overflows = (page) =>
  page.evaluate(() => document.documentElement.scrollWidth > document.documentElement.clientWidth);

suite("the page", (test) => {
  test("its policy blocks requests that the same page without it can make", (reader) =>
    withServer(async (origin, paths) => {
      await reader.page.evaluate(reachOut, origin);
      assert.deepEqual(paths, []);

      const policy = /<meta http-equiv="Content-Security-Policy"[^>]*>/;
      const unguarded = fileWith(readFileSync(PAGE, "utf8").replace(policy, ""), "page.html");
      await reader.page.goto(`file://${unguarded}`);
      await reader.page.evaluate(reachOut, origin);
      assert.equal(paths.sort().join(" "), "/fetch /frame /image /script /socket /style /worker");
      assert(reader.incidents.splice(0).includes(`${origin}/fetch`));
    }));

  test("it works from a static host, and asks it for nothing more", (reader) =>
    withServer(async (origin, paths) => {
      await reader.page.goto(`${origin}/`);
      await reader.open(envelope, { password: PASSWORD });
      await reader.assertGives(SAMPLE);
      assert.deepEqual(paths, ["/"]);
      assert.deepEqual(reader.incidents.splice(0), [`${origin}/`]);
    }));

  test(
    "a wide window shows the PDF in the browser's viewer, until it is closed",
    async (reader) => {
      const { page } = reader;
      const viewer = page.waitForEvent("framenavigated", (frame) =>
        frame.url().startsWith("chrome-extension:"),
      );
      await reader.open(envelope, { password: PASSWORD });
      await viewer;
      assert.equal((await reader.save()).name, "contract.decrypted.pdf");
      await page.click("#close");
      await reader.assertNothingReleased();
      assert(await page.isVisible("#choose-file"));
    },
    { width: 1100 },
  );

  test("a dropped file opens, and its name stays text that fits a phone", async (reader) => {
    const { page } = reader;
    const name = `<img src=x onerror=alert(1)>&amp;${"w".repeat(150)}.pdf`;
    const dataTransfer = await page.evaluateHandle(
      ([bytes, name]) => {
        const transfer = new DataTransfer();
        transfer.items.add(new File([Uint8Array.from(atob(bytes), (c) => c.charCodeAt(0))], name));
        return transfer;
      },
      [readFileSync(envelope, "base64"), name],
    );
    await page.dispatchEvent("#choose", "drop", { dataTransfer });
    assert.equal(await reader.outcome(), "unlock");
    assert.equal(await reader.text("#file-name"), name);
    const box = await page.locator("#close").boundingBox();
    assert(box.x + box.width <= page.viewportSize().width);
    await page.keyboard.type(`${PASSWORD}\n`);
    await reader.assertGives(SAMPLE);
  });

  test("the benchmark measures every subject", async ({ page }) => {
    await page.click("#benchmark summary");
    await page.click("#measure");
    await page.waitForSelector("#results table, #measure-problem:not(:empty)");
    assert.equal(await page.textContent("#measure-problem"), "");
    const figures = await page.locator("#results td").allInnerTexts();
    assert.equal(figures.length, 3 + 2 * 5 * 2);
    for (const figure of figures) assert(Number(figure.replaceAll(",", "")) > 0, figure);
    assert.equal(await overflows(page), false);
  });

  test("it carries its libraries' notices", async ({ page }) => {
    const about = await page.textContent("#about");
    for (const holder of ["Free Software Foundation", "Frank Denis", "Colin Percival"])
      assert(about.includes(holder), holder);
  });
});
