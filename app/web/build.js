// Joins the page, its worker, libsodium and the WebAssembly into one HTML file.
// usage: node build.js NODE_MODULES WASM VERSION OUTPUT
import { createHash } from "node:crypto";
import { readFileSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

const [modules, wasm, version, output] = process.argv.slice(2);
const esbuild = createRequire(import.meta.url)(join(modules, "esbuild"));
const source = (path) => fileURLToPath(new URL(path, import.meta.url));

function bundle(entry, define = {}) {
  return esbuild.buildSync({
    entryPoints: [source(entry)],
    bundle: true,
    write: false,
    minify: true,
    // A page opened from file:// cannot start a worker that is a module.
    format: "iife",
    target: ["chrome111", "firefox121", "safari17"],
    nodePaths: [modules],
    alias: { "featherlock.wasm": wasm },
    loader: { ".wasm": "binary" },
    define,
  }).outputFiles[0].text;
}

const hash = (text) => `'sha256-${createHash("sha256").update(text).digest("base64")}'`;

function licence(title, path) {
  const text = readFileSync(path, "utf8").replaceAll("&", "&amp;").replaceAll("<", "&lt;");
  return `<details><summary>${title}</summary><pre>${text}</pre></details>`;
}

const worker = bundle("src/worker.ts", { "import.meta.url": "self.location.href" });
const script = bundle("src/page/main.ts", { WORKER_SOURCE: JSON.stringify(worker) });
const style = bundle("src/page/style.css");
// The HTML parser would end the script at these, or change them and so break its hash.
if (/<\/script|<!--|[\0\r]/i.test(script)) throw new Error("The script cannot be put in a page");

const parts = {
  policy: [
    "default-src 'none'",
    `script-src ${hash(script)} 'wasm-unsafe-eval'`,
    `style-src ${hash(style)}`,
    "img-src data:",
    "worker-src blob:",
    "frame-src blob:",
    "base-uri 'none'",
    "form-action 'none'",
  ].join("; "),
  icon: `data:image/svg+xml;base64,${readFileSync(source("../../resources/featherlock.svg"), "base64")}`,
  style: `<style>${style}</style>`,
  script: `<script>${script}</script>`,
  // `featherlock reader --embed` replaces this line with a document.
  document: "\n<!--featherlock-document-->",
  version,
  licences: [
    licence("Featherlock", source("../../LICENSE")),
    licence("libsodium.js", join(modules, "libsodium-wrappers-sumo/LICENSE")),
    licence("libsodium", source("libsodium-notices.txt")),
  ].join("\n"),
};
const template = readFileSync(source("src/page/index.html"), "utf8");
writeFileSync(
  output,
  template.replace(/{{(\w+)}}/g, (_, name) => parts[name]),
);
