import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";

import { go, listen, project, run, scratch, setUp, terminal } from "./support.mjs";

const shared = setUp();
const homework = (path) => project(`tests/homework/${path}`);

async function verdict(page) {
  await page.getByRole("button", { name: "Check" }).click();
  const result = page.locator(".result");
  return [await result.getAttribute("data-verdict"), await result.textContent()];
}

async function check(page, source, seconds = "5") {
  await page.getByLabel("Your program").fill(source);
  await page.getByLabel("Seconds for each case").fill(seconds);
  return verdict(page);
}

/** Without the commands that would show it again. */
const inTerminal = (folder, ...words) =>
  terminal(folder, ["check", ...words]).split(/\n(?=To )/)[0];

test("a right program passes, and a wrong one gets the terminal's counterexample", async (t) => {
  const page = await shared.open(t, "#check/digits");
  const right = readFileSync(homework("digits/right-sorted.py"), "utf8");
  assert.deepEqual(await check(page, right), ["pass", "Pass: right on all 100 cases.\n"]);
  const wrong = homework("heap/wrong-parent-index.py");
  await page.getByLabel("Exercise").selectOption("heap");
  assert.deepEqual(await check(page, readFileSync(wrong, "utf8")), [
    "wrong",
    inTerminal(scratch(), "heap", wrong),
  ]);
});

test("a tutor's zip and a file from Windows are judged as in the terminal", async (t) => {
  const [folder, page] = [scratch(), await shared.open(t, "#check")];
  terminal(folder, ["exercise", "new", "soma"]);
  writeFileSync(join(folder, "soma/solution.py"), "from total import total\nprint(total())\n");
  writeFileSync(
    join(folder, "soma/total.py"),
    "def total():\n    return sum(map(int, open(0).read().split()[1:]))\n",
  );
  execFileSync("python3", ["-m", "zipfile", "-c", "soma.zip", "soma"], { cwd: folder });
  const source =
    'n = int(input("Números: "))\r\nprint("Soma:", sum(abs(int(input())) for _ in range(n)))\r\n';
  writeFileSync(join(folder, "ana.py"), Buffer.from(source, "latin1"));
  await page.setInputFiles("input[accept='.zip']", join(folder, "soma.zip"));
  await page.setInputFiles("input[accept^='.py']", join(folder, "ana.py"));
  await page.waitForFunction(() => document.querySelector("textarea").value.includes("Números"));
  assert.deepEqual(await verdict(page), ["wrong", inTerminal(folder, "soma", "ana.py")]);
});

test("an endless program is stopped, even one that catches everything or is stuck in one step", async (t) => {
  const page = await shared.open(t, "#check/digits");
  const stubborn = "while True:\n  try:\n    while True: pass\n  except BaseException: pass";
  const [found, said] = await check(page, stubborn, "0.2");
  assert.equal(found, "timeout");
  assert.match(said, /0.2 s[^]*Input/);
  assert.equal((await check(page, "print(sum(range(10**15)))", "0.2"))[0], "timeout");
  const stopped = check(page, stubborn, "60");
  await page.getByRole("button", { name: "Stop" }).click();
  assert.deepEqual(await stopped, ["none", "Stopped."]);
  assert.equal(await run(page, "digits max 519"), "951\n");
});

test("a program reaches neither the campaign nor the network", async (t) => {
  let connections = 0;
  const listener = await listen((_, response) =>
    response.writeHead(200, { "access-control-allow-origin": "*" }).end(),
  );
  listener.server.on("connection", () => connections++);
  t.after(listener.close);
  const page = await shared.open(t, "#prompt");
  await run(page, "heap push 7");
  // What is refused to the program is reported as an error of the page.
  page.removeAllListeners("pageerror");
  const isSandboxed = (worker) => worker.url().startsWith("blob:");
  const [worker] = await Promise.all([
    page.waitForEvent("worker", isSandboxed),
    go(page, "#check/digits"),
  ]);

  // What a program could do if it got out of Python altogether.
  const reached = await worker.evaluate(
    async (origins) => {
      const attempts = {
        campaign: () => indexedDB.databases(),
        caches: () => caches.keys(),
        files: () => navigator.storage.getDirectory(),
      };
      for (const origin of origins) {
        attempts[`request ${origin}`] = () => {
          const request = new XMLHttpRequest();
          request.open("GET", `${origin}/from-the-sandbox`, false);
          request.send();
        };
        attempts[`script ${origin}`] = () => import(`${origin}/from-the-sandbox`);
      }
      const tried = await Promise.allSettled(Object.values(attempts).map(async (it) => it()));
      return Object.keys(attempts).filter((_, at) => tried[at].status === "fulfilled");
    },
    [listener.origin, shared.site.origin],
  );
  assert.deepEqual(reached, []);

  const { port } = listener.server.address();
  const intruder = `import socket
def by_socket(): socket.create_connection(("127.0.0.1", ${port})).send(b"hello")
def by_javascript(): from js import indexedDB; indexedDB.deleteDatabase("perim")
for attempt in by_socket, by_javascript:
    try: attempt()
    except Exception: pass
raise SystemExit("all tried")`;
  assert.match((await check(page, intruder))[1], /all tried/);
  assert.equal(connections, 0);
  assert.ok(!shared.site.asked.some((name) => name.includes("from-the-sandbox")));
  assert.match(await run(page, "heap peek"), /\b7\b/);
});

// Each starts Python again, which is most of its time.
test(
  "every other way to fail has the terminal's verdict",
  { skip: !process.env.PERIM_LONG },
  async (t) => {
    const page = await shared.open(t, "#check/digits");
    for (const [source, expected, words] of [
      ["print(", "build-failed", /File "main.py", line 1/],
      ["input()\nprint(1 // 0)", "crash", /File "main.py", line 2[^]*ZeroDivisionError/],
      ["def f(): f()\nf()", "crash", /RecursionError/],
      ["while True: print('x' * 999)", "output-limit", /1 MiB/],
      ["x = [bytes(10**7) for _ in range(99)]", "memory-limit", /512 MiB/],
      ["f = open('x', 'wb')\nwhile True: f.write(bytes(10**6))", "disk-limit", /64 MiB/],
      ["import threading; threading.Thread().start()", "none", /uses threads/],
      [
        "import functools, sys\nsys.setrecursionlimit(10**6)\n@functools.cache\ndef f(n): return n and f(n - 1)\nf(9000)",
        "none",
        /installed perim/,
      ],
      ["import tkinter", "none", /installed perim/],
      ["import subprocess; subprocess.run(['ls'])", "none", /other programs/],
      ["import numpy", "none", /imports “numpy”/],
    ]) {
      const [found, said] = await check(page, source);
      assert.equal(found, expected, said);
      assert.match(said, words);
    }
    await page.getByLabel("Exercise").selectOption("maze");
    const maze = readFileSync(homework("maze/right-sets.py"), "utf8");
    assert.equal((await check(page, maze))[0], "pass");
    assert.equal(
      (await check(page, maze.replace("in free:\n        at", "in CELLS:\n        at")))[0],
      "wrong",
    );
  },
);
