import assert from "node:assert/strict";
import { appendFileSync, cpSync, existsSync, readdirSync, renameSync, symlinkSync } from "node:fs";
import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { test } from "node:test";

import { go, project, run, scratch, setUp, tab } from "./support.mjs";

const shared = setUp();

/** Another release, from sources that differ in a word of the page and a byte of the engine's worker. */
function nextRelease() {
  const folder = scratch();
  for (const name of ["src", "bundle.ts", "package.json"])
    cpSync(project(`web/${name}`), join(folder, name), { recursive: true });
  for (const name of ["node_modules", "generated"])
    symlinkSync(project(`web/${name}`), join(folder, name));
  appendFileSync(join(folder, "src/main.ts"), 'document.body.dataset["release"] = "next";');
  appendFileSync(join(folder, "src/engine/worker/main.ts"), 'console.debug("next");');
  execFileSync("npx", ["tsx", "bundle.ts", "dist"], { cwd: folder });
  return join(folder, "dist");
}

const update = (page) =>
  page.evaluate(async () => {
    const registration = await navigator.serviceWorker.ready;
    const { installing } = await registration.update();
    if (installing)
      await new Promise((resolve) => installing.addEventListener("statechange", resolve));
    return registration.waiting !== null;
  });

test("it works offline after one visit, asks no other host, and takes up only a whole release", async (t) => {
  const { site } = shared;
  site.hasServiceWorker = true;
  const context = await shared.browser.newContext({ locale: "en-US" });
  t.after(() => context.close());
  const asked = [];
  context.on("request", (request) => asked.push(request.url()));
  const page = await tab(context, site.url);
  await page.waitForFunction(() => navigator.serviceWorker.controller);
  assert.deepEqual(
    site.asked.filter((name) => name.startsWith("python")),
    [],
  );

  site.isDown = true;
  await page.reload();
  await run(page, "heap push 7");
  await go(page, "#play/snake");
  await page.getByRole("button", { name: "Play" }).click();
  await page.locator(".controls button").first().waitFor();

  site.isDown = false;
  await Promise.all([
    page.waitForEvent("worker", (it) => it.url().startsWith("blob:")),
    go(page, "#check"),
  ]);

  const next = nextRelease();
  const worker = join(
    next,
    readdirSync(next).find((name) => name.startsWith("engine-worker")),
  );
  site.root = next;
  renameSync(worker, `${worker}.late`);
  assert.equal(await update(page), false);
  await page.goto(site.url);
  assert.match(await run(page, "heap peek"), /\b7\b/);
  assert.equal(await page.getAttribute("body", "data-release"), null);

  renameSync(`${worker}.late`, worker);
  const other = await tab(context, site.url);
  await update(page);
  site.isDown = true;
  await page.getByRole("button", { name: "Reload" }).click();
  for (const each of [page, other])
    await each.waitForSelector("body[data-release=next][data-view]");
  assert.match(await run(page, "heap peek"), /\b7\b/);
  const kept = await page.evaluate(async () => {
    const lists = (await caches.keys()).map(async (name) => (await caches.open(name)).keys());
    return (await Promise.all(lists)).flat().map(({ url }) => url.split("/").at(-1));
  });
  assert.deepEqual(
    kept.filter((name) => !existsSync(join(next, name))),
    [],
  );

  await go(page, "#check/digits");
  await page.getByLabel("Your program").fill("print(");
  await page.getByRole("button", { name: "Check" }).click();
  assert.equal(await page.getAttribute(".result", "data-verdict"), "build-failed");
  assert.deepEqual(
    asked.filter((url) => !url.startsWith(site.url) && !url.startsWith("blob:")),
    [],
  );
});
