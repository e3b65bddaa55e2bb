import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { stripVTControlCharacters } from "node:util";

import { campaign, go, pasteEach, project, run, scratch, setUp, terminal } from "./support.mjs";

const shared = setUp();

async function type(page, line, reply) {
  await page.keyboard.type(`${line}\n`);
  await page.locator(".log > :last-child", { hasText: reply }).waitFor();
}

const holds = (page, value) =>
  page.waitForFunction((it) => document.querySelector("#line").value === it, value);

test("the prompt runs commands, recalls and completes them, and resumes after a reload", async (t) => {
  const page = await shared.open(t, "#prompt");
  await page.getByText("Things to try").waitFor();
  await type(page, "heap push 7", "heap push 7");
  await type(page, "rpg team add", "rpg team add");
  for (const name of ["Ana", "Bia", "Cris"]) await type(page, name, name);
  await type(page, "inv add guitar Thunder --at 3 4", "Thunder");
  await type(page, "inv move 3 4 up", "inv move");

  await page.keyboard.type("fatl");
  await page.locator(".hint", { hasText: "fatlascou" }).waitFor();
  await page.keyboard.press("Tab");
  await holds(page, "fatlascou ");
  await page.keyboard.press("Escape");
  await page.keyboard.type("heap p");
  await page.keyboard.press("Tab");
  await page.locator(".candidates").getByRole("button", { name: "peek" }).click();
  await holds(page, "heap peek ");

  await page.reload();
  await page.getByText("Where you left off").waitFor();
  await page.keyboard.press("ArrowUp");
  await holds(page, "inv move 3 4 up");
  await page.keyboard.press("ArrowDown");
  assert.match(await run(page, "heap peek"), /\b7\b/);
  assert.match(await run(page, "inv select 2 4"), /^Thunder/);
  assert.match(await run(page, "rpg team show"), /Ana[^]*Bia[^]*Cris/);
  assert.match(await run(page, "undo"), /Undone: inv move 3 4 up/);
  assert.match(await run(page, "menu digits\n519\nquit"), /951/);
  assert.match(await run(page, "history 1"), /inv move 3 4 up/);
  for (const line of ["plugin add jar", "mark list.toml class.zip"]) {
    assert.match(await run(page, line), /needs the installed perim/);
  }
});

test("a seeded script over every module gives the terminal's replies, and its save", async (t) => {
  const folder = scratch();
  const ask = (...words) => JSON.parse(terminal(folder, ["--no-save", "--json", ...words])).data;
  const modules = ask("modules").modules.map(({ name }) => name);
  const read = (path) => readFileSync(project(path), "utf8").split("\n");
  // At a prompt, these would go on to ask for their values.
  const asks = /^(rpg team add|dungeon new|tour new)$/;
  const played = read("tests/promises/script-1.0.perim").filter(
    (line) => modules.includes(line.split(" ")[0]) && !asks.test(line),
  );
  // Numbers that a 32-bit machine might read otherwise.
  const examples = terminal(
    folder,
    ["--no-save"],
    modules.map((name) => `help ${name}\n`).join(""),
  ).split("\n");
  const large = examples
    .map((line) => line.trim())
    .filter(
      (line) => modules.includes(line.split(" ")[0]) && !line.includes("  ") && /\d/.test(line),
    )
    .flatMap((line) => [
      line.replace(/\b\d+\b/, "4294967297"),
      line.replace(/\b\d+$/, "4294967297"),
    ]);
  const tour = read("saves/tour-sample.perim").filter((line) => line && !line.startsWith("#"));
  const script = [
    "seed 11",
    ...tour,
    "back",
    ...played,
    ...new Set(large.flatMap((line) => line.split("; ")).filter((line) => !asks.test(line))),
    "undo 3",
    "redo",
    "log 4294967297",
  ];
  for (const name of modules)
    assert.ok(
      script.some((line) => line.startsWith(`${name} `)),
      name,
    );

  const page = await shared.open(t, "#prompt");
  const replies = await pasteEach(page, script);
  const MARK = "digits max 1234567";
  const printed = terminal(
    folder,
    ["--color", "always", "--keep-going"],
    script.map((line) => `${line}\nperim ${MARK}\n`).join(""),
  );
  const expected = stripVTControlCharacters(printed)
    .replaceAll(/^error: line \d+:/gm, "error:")
    .split("7654321\n");
  const different = script
    .map((line, at) => [line, replies[at], expected[at]])
    .filter(([, own, theirs]) => own !== theirs);
  for (const d of different.slice(0, 25))
    console.log(
      JSON.stringify(
        d.map((s) => s?.slice(0, 250)),
        null,
        1,
      ),
    );
  assert.equal(different.length, 0);
  assert.deepEqual((await campaign(page)).bytes, readFileSync(join(folder, "save.bin")));
});

test("a name stays text", async (t) => {
  const name = "<img src=x onerror=alert(1)>";
  const page = await shared.open(t, "#prompt");
  page.on("dialog", () => assert.fail("a script ran"));
  const images = () => page.locator("main img").count();
  assert.match(await run(page, `rpg team add "${name}" Bia Cris`), /<img src=x onerror=… sings/);
  assert.ok((await run(page, "log")).includes(name));
  assert.equal(await images(), 0);
  await go(page, `#challenge/tour/${encodeURIComponent("<img/src=x>")}`);
  await page.getByRole("heading", { name: "Challenge “<img/src=x>”" }).waitFor();
  await go(page, `#watch/${encodeURIComponent(name)}`);
  await page.getByRole("alert").getByText("<imgsrc=x").waitFor();
  assert.equal(await images(), 0);
});

test("the page speaks the browser's language, until another is chosen", async (t) => {
  const page = await shared.open(t, "#prompt", { locale: "pt-PT" });
  assert.match(await run(page, "heap pop"), /^erro:/);
  await page.getByRole("button", { name: "English" }).click();
  await page.getByRole("link", { name: "Homework" }).waitFor();
  await page.reload();
  await page.getByText("Things to try").waitFor();
  assert.equal(await page.getAttribute("html", "lang"), "en");
});

test("long work can be stopped, and leaves the campaign as it was", async (t) => {
  const page = await shared.open(t, "#prompt");
  await run(page, "heap push 7");
  const long = run(page, `heap push 9\n${"fatlascou 9999\n".repeat(3_000)}`);
  await page.getByRole("button", { name: "Stop" }).click();
  await long;
  assert.match(await run(page, "heap peek"), /\b7\b/);
});
