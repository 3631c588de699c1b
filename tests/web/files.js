// Makes the tests' input with the real command line, in a folder that lasts as long as the process.
import { execFileSync, spawnSync } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

export const PASSWORD = "correct horse";

export const sourceFile = (path) => fileURLToPath(new URL(`../../${path}`, import.meta.url));
export const SAMPLE = sourceFile("resources/sample.pdf");

const folder = mkdtempSync(join(tmpdir(), "featherlock-web-"));
process.on("exit", () => rmSync(folder, { recursive: true }));

/** A path at which there is no file yet. */
export const newPath = (name) => join(mkdtempSync(join(folder, "file-")), name);

export function fileWith(contents, name = "file.pdf") {
  const path = newPath(name);
  writeFileSync(path, contents);
  return path;
}

export function featherlock(...words) {
  return execFileSync(process.env.FEATHERLOCK_CLI, words, { encoding: "utf8", stdio: "pipe" });
}

/** A `password` of null makes no slot for one. */
export function encrypt({ input = SAMPLE, password = PASSWORD, envelope = true, flags = [] } = {}) {
  const output = newPath("contract.encrypted.pdf");
  featherlock(
    ...["encrypt", input, "-o", output, "--kdf-memory", "8", ...flags],
    envelope ? "--envelope" : "--no-envelope",
    ...(password === null ? [] : ["--user-password-file", fileWith(password)]),
  );
  return output;
}

export function decrypt(input, password = PASSWORD) {
  const output = newPath("contract.pdf");
  featherlock("decrypt", input, "-o", output, "--password-file", fileWith(password));
  return output;
}

/** The exit status of `verify` or `decrypt`. */
export function statusOf(verb, input, password = PASSWORD) {
  const output = verb === "decrypt" ? ["-o", newPath("contract.pdf")] : [];
  const words = [verb, input, "--password-file", fileWith(password), ...output];
  return spawnSync(process.env.FEATHERLOCK_CLI, words).status;
}

export function qpdf(input, ...flags) {
  const output = newPath("saved again.pdf");
  execFileSync("qpdf", [input, ...flags, output]);
  return output;
}

export function makeKey(passphrase) {
  const path = newPath("my.key");
  const flags = passphrase ? ["--passphrase-file", fileWith(passphrase)] : [];
  const [recipient] = /flk1\S+/.exec(featherlock("keygen", "-o", path, ...flags));
  return { path, recipient };
}

/** Serves `page` at / on loopback while `body` runs, and lists the paths that were asked for. */
export async function withServer(page, body) {
  const paths = [];
  const server = createServer((request, response) => {
    paths.push(request.url);
    response.writeHead(200, { "Content-Type": "text/html", Connection: "close" });
    response.end(request.url === "/" ? page : "");
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  try {
    await body(`http://127.0.0.1:${server.address().port}`, paths);
  } finally {
    server.close();
    server.closeAllConnections();
  }
}

export function pageWith(document) {
  const output = newPath("contract.html");
  featherlock("reader", "--embed", document, "-o", output);
  return output;
}
