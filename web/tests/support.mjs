// A static host, a browser, and the terminal's perim to compare with.

import { spawnSync } from "node:child_process";
import { existsSync, mkdtempSync, readFileSync, rmSync } from "node:fs";
import { createServer } from "node:http";
import { tmpdir } from "node:os";
import { delimiter, extname, join } from "node:path";
import { fileURLToPath } from "node:url";

import { chromium } from "playwright-core";

export const project = (path) => fileURLToPath(new URL(`../../${path}`, import.meta.url));
export const PHONE = { viewport: { width: 390, height: 844 }, isMobile: true, hasTouch: true };

const FOLDER = "/some/folder/";
const TYPES = {
  ".html": "text/html",
  ".js": "text/javascript",
  ".css": "text/css",
  ".svg": "image/svg+xml",
  ".wasm": "application/wasm",
};

export async function listen(answer) {
  const server = createServer(answer);
  await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
  const close = () => {
    server.closeAllConnections();
    server.close();
  };
  return { server, close, origin: `http://127.0.0.1:${server.address().port}` };
}

/** Serves `site.root` under a folder, with no header but the type. */
export async function host() {
  const site = { root: project("web/dist"), asked: [], isDown: false };
  const { origin, close } = await listen((request, response) => {
    if (site.isDown) return request.socket.destroy();
    const name = request.url.replace(FOLDER, "") || "index.html";
    site.asked.push(name);
    const file = join(site.root, name);
    if (!existsSync(file)) return response.writeHead(404).end();
    response.writeHead(200, { "content-type": TYPES[extname(file)] ?? "application/octet-stream" });
    response.end(readFileSync(file));
  });
  return Object.assign(site, { origin, close, url: origin + FOLDER });
}

export function launch() {
  const folders = process.env.PATH.split(delimiter);
  return chromium.launch({
    executablePath:
      process.env.CHROMIUM ?? folders.map((it) => join(it, "chromium")).find(existsSync),
    args: ["--disable-quic"],
  });
}

export function scratch() {
  const folder = mkdtempSync(join(tmpdir(), "perim-page-"));
  process.on("exit", () => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

/** Runs the terminal's perim, with its data in `folder`. */
export function terminal(folder, words, input) {
  const perim = process.env.PERIM ?? project("target/debug/perim");
  const { stdout, stderr, error } = spawnSync(
    perim,
    ["--lang", "en", "--data-dir", folder, ...words],
    {
      cwd: folder,
      encoding: "utf8",
      input,
      maxBuffer: Infinity,
    },
  );
  if (error) throw error;
  return stdout + stderr;
}
