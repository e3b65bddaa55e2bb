import assert from "node:assert/strict";
import { mkdirSync, readFileSync, readdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";

import { chromium } from "playwright-core";

import {
  BROWSER,
  campaign,
  downloaded,
  pasteEach,
  project,
  run,
  scratch,
  setUp,
  tab,
  terminal,
  upload,
} from "./support.mjs";

const shared = setUp();
const file = (name, buffer) => ({ name, buffer, mimeType: "application/octet-stream" });

test("save.bin goes from the terminal to the page and back, with its undo", async (t) => {
  const [folder, page] = [scratch(), await shared.open(t, "#prompt")];
  const path = join(folder, "save.bin");
  terminal(folder, ["--exec", "heap push 5; heap push 8"]);
  await run(page, "heap push 100");
  assert.match(await upload(page, path), /now your campaign[^]*restore before-upload-1/);
  assert.deepEqual(await campaign(page), { name: "save.bin", bytes: readFileSync(path) });

  await run(page, "undo; heap push 6");
  writeFileSync(path, (await campaign(page)).bytes);
  assert.match(terminal(folder, ["--json", "heap", "peek"]), /"value":6\b/);
  assert.equal(terminal(folder, ["undo"]), "Undone: heap push 6\n");
  assert.match(await run(page, "restore before-upload-1; heap peek"), /\b100\b/);
});

test("every frozen save and export opens, whole", async (t) => {
  const page = await shared.open(t, "#prompt");
  const names = readdirSync(project("saves")).filter((name) => /\.bin$|^export/.test(name));
  assert.ok(names.length >= 14);
  for (const name of names) {
    const [folder, path] = [scratch(), project(`saves/${name}`)];
    const save = name.endsWith(".bin") ? path : project("saves/sample.bin");
    writeFileSync(join(folder, "save.bin"), readFileSync(save));
    assert.match(await upload(page, save), /now your campaign/, name);
    if (save !== path)
      assert.equal(
        await upload(page, path),
        terminal(folder, ["import", path]).replace(path, name),
      );
    terminal(folder, ["export", "all.json"]);
    const { bytes } = await downloaded(page, () => run(page, "export all.json"));
    assert.equal(bytes.toString(), readFileSync(join(folder, "all.json"), "utf8"), name);
  }
});

test("what the first page stored in a browser opens", async (t) => {
  const page = await (await shared.browser.newContext({ locale: "en-US" })).newPage();
  t.after(() => page.context().close());
  const icon = readdirSync(shared.site.root).find((name) => name.endsWith(".svg"));
  await page.goto(shared.site.url + icon);
  await page.evaluate(
    async ({ name, version, stores }) => {
      const opening = indexedDB.open(name, version);
      opening.addEventListener("upgradeneeded", () => {
        for (const [store, values] of Object.entries(stores)) {
          const made = opening.result.createObjectStore(store);
          for (const [key, value] of Object.entries(values)) {
            const bytes =
              value.bytes && Uint8Array.from(atob(value.bytes), (it) => it.charCodeAt(0));
            made.put(bytes ? { ...value, bytes } : value, key);
          }
        }
      });
      await new Promise((resolve) => opening.addEventListener("success", resolve));
    },
    JSON.parse(readFileSync(project("saves/browser-1.json"), "utf8")),
  );
  await page.goto(`${shared.site.url}#prompt`);
  assert.match(await run(page, "top"), /\b7\s*$/);
  assert.match(await run(page, "restore chefao; top"), /\b3\s*$/);
});

test("snapshots are kept, renamed and deleted, and one that is saved over can be had back", async (t) => {
  const page = await shared.open(t, "#prompt");
  await run(page, "heap push 1; save Chefão; heap push 2");
  const [, way] = /(restore replaced\S+)/.exec(await run(page, "save chefao"));
  await page.reload();
  assert.match(await run(page, `${way}; heap peek`), /\b1\s*$/);
  assert.match(await run(page, "save other; saves rename other chefao"), /already a snapshot/);
  await run(page, "saves delete other; saves rename chefao boss");
  assert.deepEqual((await run(page, "saves")).match(/^\w+/gm), ["boss"]);
});

test("two tabs lose no update", async (t) => {
  const first = await shared.open(t, "#prompt");
  const second = await tab(first.context(), first.url());
  const numbers = Array.from({ length: 60 }, (_, at) => at + 1);
  const pushes = (parity) =>
    numbers.filter((it) => it % 2 === parity).map((it) => `heap push ${it}`);
  await Promise.all([pasteEach(first, pushes(0)), pasteEach(second, pushes(1))]);
  const popped = await pasteEach(
    first,
    numbers.map(() => "heap pop"),
  );
  assert.deepEqual(
    popped.map((reply) => Number(/\d+/.exec(reply))),
    numbers.toReversed(),
  );
});

test("a damaged upload is refused with its cause, and the campaign is untouched", async (t) => {
  const page = await shared.open(t, "#prompt");
  await run(page, "heap push 7");
  const before = await campaign(page);
  const sound = readFileSync(project("saves/format-1.bin"));
  const flipped = sound.map((byte, at) => (at === 100 ? byte ^ 1 : byte));
  for (const [name, bytes, cause] of [
    ["cut.bin", sound.subarray(0, 200), /cut.bin is damaged: it is cut short/],
    ["flipped.bin", flipped, /checksum does not match[^]*was not touched/],
    ["empty.bin", Buffer.alloc(0), /it is empty/],
    ["photo.png", Buffer.from("\x89PNG"), /photo.png is not a perim save/],
    ["-other.json", Buffer.from("{}"), /not a perim export/],
  ]) {
    assert.match(await upload(page, file(name, bytes)), cause);
  }
  assert.deepEqual(await campaign(page), before);
});

test("full storage is said at once, with no reply, and the campaign can be downloaded", async (t) => {
  const page = await shared.open(t, "#prompt");
  const devtools = await page.context().newCDPSession(page);
  const limit = (quotaSize) =>
    devtools.send("Storage.overrideQuotaForOrigin", { origin: shared.site.origin, quotaSize });
  await limit((await page.evaluate(() => navigator.storage.estimate())).usage + 20_000);
  await run(page, "heap push 7");
  const many = Array.from({ length: 9_000 }, (_, at) => (at + 8) * 7_919).join(" ");
  assert.equal(await run(page, `heap push ${many}`), "");
  const alert = page.getByRole("alert").filter({ hasText: "no room left" });
  const { bytes } = await downloaded(page, () =>
    alert.getByRole("button", { name: "Download" }).click(),
  );
  const folder = scratch();
  writeFileSync(join(folder, "save.bin"), bytes);
  assert.match(terminal(folder, ["--json", "heap", "peek"]), /"value":7\b/);
  assert.match(await run(page, "heap peek"), /\b7\s*$/);
  await limit(undefined);
  await run(page, "heap push 8");
  await alert.waitFor({ state: "detached" });
});

test("denied storage is said at once, and what is played can still be downloaded", async (t) => {
  const [profile, folder] = [scratch(), scratch()];
  mkdirSync(join(profile, "Default"));
  const noSiteData = { profile: { default_content_setting_values: { cookies: 2 } } };
  writeFileSync(join(profile, "Default/Preferences"), JSON.stringify(noSiteData));
  const context = await chromium.launchPersistentContext(profile, { ...BROWSER, locale: "en-US" });
  t.after(() => context.close());
  const page = await tab(context, `${shared.site.url}#prompt`);
  const alert = page.getByRole("alert").filter({ hasText: "does not let the page store" });
  await alert.waitFor();
  await run(page, "heap push 7");
  const { bytes } = await downloaded(page, () =>
    alert.getByRole("button", { name: "Download" }).click(),
  );
  writeFileSync(join(folder, "save.bin"), bytes);
  assert.match(terminal(folder, ["--json", "heap", "peek"]), /"value":7\b/);
});
