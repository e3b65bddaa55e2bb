// Usage: bundle.ts FOLDER. Writes the page there, from its sources and the engine's bindings.

import { createHash } from "node:crypto";
import { mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join, parse } from "node:path";

import { type BuildOptions, build } from "esbuild";

const [folder = "dist"] = process.argv.slice(2);

const digest = (content: string | Uint8Array) => createHash("sha256").update(content);

/** With a digest in its name, no cache can hand one release a file of another. */
function write(name: string, content: string | Uint8Array): string {
  const { name: stem, ext } = parse(name);
  const named = `${stem}-${digest(content).digest("hex").slice(0, 12)}${ext}`;
  writeFileSync(join(folder, named), content);
  return named;
}

/** The script, and then any style sheet. */
async function bundle(entry: string, constants: object = {}, options: BuildOptions = {}) {
  const define = Object.entries(constants).map(
    ([name, value]) => [name, JSON.stringify(value)] as const,
  );
  const { outputFiles } = await build({
    ...options,
    entryPoints: [entry],
    bundle: true,
    format: "iife",
    target: "es2022",
    minify: true,
    define: Object.fromEntries(define),
    outdir: folder,
    write: false,
  });
  return outputFiles.map((file) => file.text);
}

rmSync(folder, { recursive: true, force: true });
mkdirSync(folder, { recursive: true });

const [engineWorker = ""] = await bundle("src/engine/worker/main.ts");
const [sandboxWorker = ""] = await bundle(
  "src/sandbox/worker/main.ts",
  { "import.meta.url": "file:///" },
  { loader: { ".py": "text" }, external: ["node:*", "ws"] },
);
const onDemand = {
  sandboxWorker: write("python-worker.js", sandboxWorker),
  judge: write("python-judge.wasm", readFileSync("generated/judge/perim_page_bg.wasm")),
  python: write("python.wasm", readFileSync("node_modules/pyodide/pyodide.asm.wasm")),
  pythonLibrary: write(
    "python-library.zip",
    readFileSync("node_modules/pyodide/python_stdlib.zip"),
  ),
};
const core = {
  engine: write("engine.wasm", readFileSync("generated/engine/perim_page_bg.wasm")),
  engineWorker: write("engine-worker.js", engineWorker),
};

const [frameScript = ""] = await bundle("src/sandbox/frame.ts");
const FRAME = { script: frameScript, digest: `sha256-${digest(frameScript).digest("base64")}` };
const [script = "", style = ""] = await bundle("src/main.ts", {
  ASSETS: { ...core, ...onDemand },
  FRAME,
});
const linked = {
  script: write("page.js", script),
  style: write("page.css", style),
  icon: write("icon.svg", readFileSync("src/icon.svg")),
};
const blanks: Record<string, string> = { ...linked, frame: FRAME.digest };
const page = readFileSync("src/index.html", "utf8").replaceAll(
  /\{\{(\w+)\}\}/g,
  (_, name: string) => blanks[name] ?? "",
);
writeFileSync(join(folder, "index.html"), page);

const RELEASE = {
  name: digest(page).digest("hex").slice(0, 12),
  script: linked.script,
  files: Object.values({ ...core, ...linked }),
  onDemand: Object.values(onDemand),
};
const [serviceWorker = ""] = await bundle("src/service-worker.ts", { RELEASE });
writeFileSync(join(folder, "service-worker.js"), serviceWorker);
