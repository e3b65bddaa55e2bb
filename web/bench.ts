// Times the engine in the page beside the release build of perim, on the same scripts, and weighs
// the first load. It wants `web/build` and `cargo build --release`.

import { execFileSync, spawnSync } from "node:child_process";
import { mkdtempSync, readFileSync, readdirSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { gzipSync } from "node:zlib";

import { context } from "esbuild";
import { chromium } from "playwright-core";

const ROUNDS = 7;
const lines = (count: number, line: (at: number) => string) =>
  Array.from({ length: count }, (_, at) => line(at)).join("\n");
const sample = (name: string) => readFileSync(`../saves/${name}.perim`, "utf8");

const PERIM = "../target/release/perim";

/** The modules' commands in the frozen script, less those that are refused or would ask something. */
function everyModule(times: number): string {
  const isKept =
    /^(?!.*;|(rpg team add|dungeon new)$)(rpg|inv|maze|snake|dungeon|dbz|munchkin|shop|deck|heap|matrix|digits|turtle|palette|lol|fame|fatlascou) /;
  const frozen = readFileSync("../tests/promises/script-1.0.perim", "utf8").split("\n");
  const round = [...frozen.filter((line) => isKept.test(line)), "tour new Band", "tour auto"].join(
    "\n",
  );
  const tried = `seed 1\n${lines(times, () => round)}`.split("\n");
  const words = ["--no-save", "--json", "--keep-going"];
  const { stdout } = spawnSync(PERIM, words, {
    input: tried.join("\n"),
    encoding: "utf8",
    maxBuffer: Infinity,
  });
  const replies = stdout.split("\n");
  return tried.filter((_, at) => replies[at]?.startsWith('{"ok":true')).join("\n");
}

const scripts = {
  "every module": everyModule(100),
  "100,000 pushes": lines(100_000, (at) => `heap push ${(at * 7_919) % 1_000_003}`),
  "two games": lines(
    30,
    () =>
      `reset rpg; reset tour; seed 27\n${sample("sample")}back; seed 11\n${sample("tour-sample")}back`,
  ),
  "numbers of 60,000 digits": lines(30, (at) => `fatlascou ${9_000 + at}`),
};

const all = readdirSync("dist");
const firstLoad = all.filter((name) => !/^(python|licences)/.test(name));
const bytes = firstLoad.reduce(
  (sum, name) => sum + gzipSync(readFileSync(`dist/${name}`)).length,
  0,
);
console.log(`first load, gzipped: ${(bytes / 1e6).toFixed(2)} MB`);

const server = await context({});
const { port } = await server.serve({ servedir: "dist", host: "127.0.0.1" });
const browser = await chromium.launch({
  executablePath: process.env["CHROMIUM"] ?? "/usr/bin/chromium",
});

/** From the paste until the worker's answer, which comes once it is stored. The profile is new. */
async function inPage(script: string): Promise<number> {
  const page = await browser.newPage({ locale: "en" });
  await page.addInitScript(`MessageChannel = class extends MessageChannel {
    listener = this.port1.addEventListener("message", () => performance.mark("answer"));
  }`);
  await page.goto(`http://127.0.0.1:${port}/#prompt`);
  await page.waitForSelector(".log .printed");
  await page.evaluate(() => navigator.serviceWorker.ready);
  const ms = await page.evaluate(async (text) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData("text", `${text}\n`);
    const started = performance.now();
    document.querySelector("#line")?.dispatchEvent(new ClipboardEvent("paste", { clipboardData }));
    const log = document.querySelector(".log") ?? document;
    await new Promise((resolve) => new MutationObserver(resolve).observe(log, { childList: true }));
    if (/^error:/m.test(log.textContent ?? "")) throw new Error(log.textContent?.slice(-300));
    return (performance.getEntriesByName("answer").at(-1)?.startTime ?? Infinity) - started;
  }, script);
  await page.close();
  return ms;
}

function inTerminal(input: string): number {
  const [folder, started] = [mkdtempSync(join(tmpdir(), "perim-")), performance.now()];
  const words = ["--lang", "en", "--color", "always", "--data-dir", folder];
  execFileSync(PERIM, words, { input, maxBuffer: Infinity });
  const ms = performance.now() - started;
  rmSync(folder, { recursive: true });
  return ms;
}

const median = (values: number[]) => values.toSorted((a, b) => a - b)[values.length >> 1] ?? 0;
for (const [name, script] of Object.entries(scripts)) {
  const [own, native]: [number[], number[]] = [[], []];
  for (let round = 0; round < ROUNDS; round++) {
    native.push(inTerminal(script));
    own.push(await inPage(script));
  }
  const [ours, theirs] = [median(own), median(native)];
  console.log(
    `${name}: ${(ours / theirs).toFixed(2)} (${ours.toFixed(0)} ms, ${theirs.toFixed(0)} ms)`,
  );
}
await Promise.all([browser.close(), server.dispose()]);
