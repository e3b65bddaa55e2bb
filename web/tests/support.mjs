// A static host, a browser, and the terminal's perim to compare with.

import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { existsSync, mkdtempSync, readFileSync, rmSync } from "node:fs";
import { createServer } from "node:http";
import { tmpdir } from "node:os";
import { delimiter, extname, join } from "node:path";
import { after, before } from "node:test";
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
  const site = { root: project("web/dist"), asked: [], isDown: false, hasServiceWorker: false };
  const { origin, close } = await listen((request, response) => {
    if (site.isDown) return request.socket.destroy();
    const name = request.url.replace(FOLDER, "") || "index.html";
    site.asked.push(name);
    const file = join(site.root, name);
    const isWithheld = name === "service-worker.js" && !site.hasServiceWorker;
    if (!existsSync(file) || isWithheld) return response.writeHead(404).end();
    response.writeHead(200, { "content-type": TYPES[extname(file)] ?? "application/octet-stream" });
    response.end(readFileSync(file));
  });
  return Object.assign(site, { origin, close, url: origin + FOLDER });
}

export const BROWSER = {
  executablePath:
    process.env.CHROMIUM ??
    process.env.PATH.split(delimiter)
      .map((folder) => join(folder, "chromium"))
      .find(existsSync),
  args: ["--disable-quic"],
};

export const launch = () => chromium.launch(BROWSER);

const SCRATCH = mkdtempSync(join(tmpdir(), "perim-page-"));
process.on("exit", () => rmSync(SCRATCH, { recursive: true, force: true }));
export const scratch = () => mkdtempSync(join(SCRATCH, "folder-"));

/** Runs the terminal's perim, with its data in `folder`. */
export function terminal(folder, words, input) {
  const perim = process.env.PERIM ?? project("target/debug/perim");
  const merged = ["-c", '"$@" 2>&1', "sh", perim, "--lang", "en", "--data-dir", folder, ...words];
  return spawnSync("sh", merged, { cwd: folder, encoding: "utf8", input, maxBuffer: Infinity })
    .stdout;
}

/** Gives the tests of a file one host and one browser, and each test its own profile. */
export function setUp() {
  const shared = {};
  before(async () => {
    [shared.site, shared.browser] = await Promise.all([host(), launch()]);
  });
  after(async () => {
    await shared.browser.close();
    shared.site.close();
  });
  shared.open = async (t, hash, options = {}) => {
    const context = await shared.browser.newContext({ locale: "en-US", ...options });
    t.after(() => context.close());
    return tab(context, shared.site.url + hash);
  };
  return shared;
}

export async function tab(context, url) {
  const page = await context.newPage();
  page.setDefaultTimeout(90_000);
  page.on("pageerror", (error) => assert.fail(error));
  await page.goto(url);
  await page.waitForSelector("body[data-view]");
  return page;
}

export async function go(page, hash) {
  await page.evaluate((to) => (location.hash = to), hash);
}

/** Pastes each of these at the prompt, and gives what each was answered, without the echo. */
export async function pasteEach(page, texts) {
  await page.waitForSelector(".log .printed", { state: "attached" });
  return page.evaluate(async (all) => {
    const [log, replies] = [document.querySelector(".log"), []];
    for (const text of all) {
      const clipboardData = new DataTransfer();
      clipboardData.setData("text", `${text}\n`);
      const last = log.lastElementChild;
      document.querySelector("#line").dispatchEvent(new ClipboardEvent("paste", { clipboardData }));
      await new Promise((resolve) =>
        new MutationObserver(resolve).observe(log, { attributes: true }),
      );
      const reply = log.lastElementChild === last ? "" : (log.lastElementChild?.textContent ?? "");
      replies.push(reply.replaceAll(/^perim( \w+)?> .*\n/gm, ""));
    }
    return replies;
  }, texts);
}

export async function run(page, text) {
  if (!page.url().endsWith("#prompt")) await go(page, "#prompt");
  return (await pasteEach(page, [text]))[0];
}

export async function downloaded(page, start) {
  const [download] = await Promise.all([page.waitForEvent("download"), start()]);
  return { name: download.suggestedFilename(), bytes: readFileSync(await download.path()) };
}

export async function campaign(page) {
  await go(page, "");
  return downloaded(page, () => page.locator(".campaign").getByRole("button").first().click());
}

/** Gives what the page then says. */
export async function upload(page, file) {
  await go(page, "");
  await page.evaluate(() => document.querySelector(".notices").replaceChildren());
  await page.setInputFiles(".campaign input", file);
  return page.locator(".notice:is(.outcome, .trouble) > div").textContent();
}
