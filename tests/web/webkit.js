// WebKitGTK through its WebDriver, which needs a display. It offers what puppeteer.js does, but it
// has no touch, lists no requests, and hands over a saved file before the browser's own dialog.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { createServer } from "node:net";
import { eventually, PATIENCE_MS } from "./waiting.js";

const KEYS = { Enter: "\uE007", Control: "\uE009", Escape: "\uE00C", PageDown: "\uE00F" };

async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return port;
}

async function send(url, body, method = "POST") {
  const { value } = await (await fetch(url, { method, body: JSON.stringify(body) })).json();
  if (value?.error) throw new Error(`${value.error}: ${value.message}`);
  return value;
}

/** Runs in the page. */
function catchDownloads() {
  const [blobs, createObjectURL] = [new Map(), URL.createObjectURL];
  URL.createObjectURL = (blob) => {
    const url = createObjectURL(blob);
    blobs.set(url, blob);
    return url;
  };
  HTMLAnchorElement.prototype.click = function () {
    const reader = new FileReader();
    reader.onload = () => (window.saved = [this.download, reader.result.split(",")[1]]);
    reader.readAsDataURL(blobs.get(this.href));
  };
}

class Tab {
  incidents = [];

  constructor(session, size) {
    Object.assign(this, { session, size });
  }

  command(path, body, method) {
    return send(`${this.session}/${path}`, body, method);
  }

  async goto(url) {
    await this.command("url", { url });
    await this.resize(this.size.width, this.size.height);
    await this.evaluate(catchDownloads);
  }

  evaluate(script, ...args) {
    return this.command("execute/sync", { script: `return (${script})(...arguments)`, args });
  }

  async resize(width, height) {
    const frame = await this.evaluate(() => [outerWidth - innerWidth, outerHeight - innerHeight]);
    await this.command("window/rect", { width: width + frame[0], height: height + frame[1] });
  }

  act(type, actions) {
    return this.command("actions", { actions: [{ type, id: type, actions }] });
  }

  pointAt(x, y) {
    return this.act("pointer", [
      { type: "pointerMove", x: Math.round(x), y: Math.round(y) },
      { type: "pointerDown", button: 0 },
      { type: "pointerUp", button: 0 },
    ]);
  }

  async type(text) {
    for (const character of text) await this.press(character);
  }

  press(...keys) {
    const strokes = (type) => keys.map((key) => ({ type, value: KEYS[key] ?? key }));
    return this.act("key", [...strokes("keyDown"), ...strokes("keyUp").reverse()]);
  }

  async setFiles(selector, paths) {
    const found = await this.command("element", { using: "css selector", value: selector });
    await this.command(`element/${Object.values(found)[0]}/value`, { text: paths.join("\n") });
  }

  async download(action) {
    await this.evaluate(() => delete window.saved);
    await action();
    const [name, base64] = await eventually("a download", () => this.evaluate(() => window.saved));
    return { name, bytes: Buffer.from(base64, "base64") };
  }

  async close() {
    const own = await this.command("window", undefined, "GET");
    for (const handle of await this.command("window/handles", undefined, "GET")) {
      if (handle === own) continue;
      await this.command("window", { handle });
      await this.command("window", undefined, "DELETE");
    }
    await this.command("window", { handle: own });
    await this.command("url", { url: "about:blank" });
  }
}

export async function launch() {
  const port = await freePort();
  const driver = spawn("WebKitWebDriver", [`--port=${port}`], { stdio: "ignore" });
  process.on("exit", () => driver.kill());
  const root = `http://127.0.0.1:${port}`;
  await eventually("WebKitWebDriver", () => fetch(`${root}/status`).catch(() => false));
  const { sessionId, capabilities } = await send(`${root}/session`, {
    capabilities: { alwaysMatch: { timeouts: { script: PATIENCE_MS } } },
  });
  const session = `${root}/session/${sessionId}`;
  return {
    version: `WebKitGTK ${capabilities.browserVersion}`,
    newTab: async (size) => new Tab(session, size),
    async close() {
      await send(session, undefined, "DELETE");
      driver.kill();
    },
  };
}
