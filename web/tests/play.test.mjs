import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";

import { PHONE, campaign, go, project, run, scratch, setUp, terminal } from "./support.mjs";

const shared = setUp();
const KEYS = {
  up: "ArrowUp",
  down: "ArrowDown",
  left: "ArrowLeft",
  right: "ArrowRight",
  enter: "Enter",
};

const screen = (page) => page.locator(".screen pre").textContent();
const sees = (page, words) =>
  page
    .locator(".screen pre", { hasText: words })
    .waitFor({ state: "attached" })
    .catch(async () => assert.fail(`no ${words} in\n${await screen(page)}`));

async function fitsTheWidth(page) {
  const { width } = page.viewportSize();
  assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), width);
  for (const part of await page.locator(".xterm-screen, .controls button").all()) {
    const box = await part.boundingBox();
    assert.ok(box.x >= 0 && box.x + box.width <= width);
  }
}

/** The middle of the cell at which these words start. */
async function placeOf(page, words) {
  const rows = (await screen(page)).trimEnd().split("\n");
  const row = rows.findIndex((it) => it.includes(words));
  const { x, y, width, height } = await page.locator(".xterm-screen").boundingBox();
  return [
    x + ((rows[row].indexOf(words) + 0.5) * width) / rows[0].length,
    y + ((row + 0.5) * height) / rows.length,
  ];
}

/** A shortest way to the treasure, by the rules in docs/modules/dungeon.md. */
function solve({ rows, position: [row, column], life }) {
  const STEPS = { up: [-1, 0], down: [1, 0], left: [0, -1], right: [0, 1] };
  const HARM = { "^": 15, "#": 25, "@": 40, "*": 60 };
  const queue = [{ at: [row - 1, column - 1], life, keys: 0, used: [], way: [] }];
  const seen = new Set();
  for (const from of queue) {
    for (const [name, [down, right]] of Object.entries(STEPS)) {
      const at = [from.at[0] + down, from.at[1] + right];
      const sign = from.used.includes(`${at}`) ? "_" : (rows[at[0]]?.[at[1]] ?? "x");
      const next = {
        at,
        life: Math.min(100, from.life - (HARM[sign] ?? 0) + (sign === "+" ? 30 : 0)),
        keys: from.keys + Number(sign === "k") - Number(sign === "D"),
        used: "kD+".includes(sign) ? [...from.used, `${at}`].toSorted() : from.used,
        way: [...from.way, name],
      };
      if (sign === "T") return next.way;
      const state = `${at} ${next.life} ${next.used}`;
      if (sign !== "x" && next.life > 0 && next.keys >= 0 && !seen.has(state)) queue.push(next);
      seen.add(state);
    }
  }
  throw new Error("no way");
}

const ways = {
  "touch on a phone": {
    options: PHONE,
    choose: (locator) => locator.tap(),
    press: (page, key) => page.locator(`[data-key="${key}"]`).first().tap(),
    point: (page, place) => page.touchscreen.tap(...place),
  },
  "keyboard on a desktop": {
    options: {},
    choose: (locator) => locator.press("Enter"),
    press: (page, key) => page.keyboard.press(KEYS[key] ?? key),
    point: (page, place) => page.mouse.click(...place),
  },
};

for (const [name, { options, choose, press, point }] of Object.entries(ways)) {
  test(`a tour fight, a dungeon puzzle and snake are played by ${name}`, async (t) => {
    const page = await shared.open(t, "#prompt", options);
    await run(page, "seed 3; config set animation off");
    const play = async (title) => {
      await go(page, "");
      const link = page.getByRole("link", { name: `Play: ${title}` });
      await link.waitFor();
      await fitsTheWidth(page);
      await choose(link);
      await page.locator(".controls button").first().waitFor();
    };

    await play("Wild Rock on tour");
    await sees(page, "The band's name");
    if (options.hasTouch) await page.getByLabel("Your answer").fill("Os Piratas");
    else await page.keyboard.type("Os Piratas");
    await press(page, "enter");
    await sees(page, "Enter");
    await press(page, "enter");
    await sees(page, /Os Piratas.*round 1/);
    await fitsTheWidth(page);
    await point(page, await placeOf(page, "2 M'arrillian"));
    await sees(page, "▶2 M'arrillian");
    for (let turn = 0; /round \d/.test((await screen(page)).split("\n")[0]); turn++) {
      assert.ok(turn < 60);
      const before = await screen(page);
      await press(page, /Mana 0/.test(before) ? "e" : "1");
      await page.waitForFunction(
        (old) => document.querySelector(".screen pre").textContent !== old,
        before,
      );
    }
    await fitsTheWidth(page);
    await choose(page.getByRole("button", { name: "Back" }));
    await page.getByText("Stage 1").first().waitFor();

    const observed = terminal(scratch(), [
      "--json",
      "--exec",
      "challenge start dungeon x; observe dungeon",
    ]);
    const way = solve(JSON.parse(observed.split("\n")[1]).data.state);
    await go(page, "#challenge/dungeon/x");
    await choose(page.getByRole("button", { name: "Start the challenge" }));
    await sees(page, `Steps 0, par ${way.length}`);
    await fitsTheWidth(page);
    for (const [at, step] of way.entries()) {
      await press(page, step);
      if (at + 1 < way.length) await sees(page, `Steps ${at + 1},`);
    }
    await sees(page, /is solved[^]*1,000 points[^]*stair/);

    await play("Snake");
    await sees(page, "New game");
    await press(page, "enter");
    await sees(page, "Steer to set off");
    await fitsTheWidth(page);
    await press(page, "up");
    await page.getByRole("button", { name: "pause" }).waitFor();
    await page.getByRole("button", { name: "pause" }).waitFor({ state: "detached" });
    assert.match(await run(page, "log 1"), /snake/);
  });
}

test("a phone has the other deep games upright, and a swipe steers", async (t) => {
  const page = await shared.open(t, "", PHONE);
  for (const [game, words] of [
    ["dbz", "Your move"],
    ["shop", "Day 1 of 30"],
    ["dungeon", "Steps 0"],
  ]) {
    await go(page, `#challenge/${game}/x`);
    await page.getByRole("button", { name: "Start the challenge" }).tap();
    await sees(page, words);
    await fitsTheWidth(page);
    assert.ok((await screen(page)).indexOf("\n") < 60, game);
    assert.doesNotMatch(await screen(page), /too small/);
    if (game !== "dungeon") await run(page, "challenge quit");
  }
  const devtools = await page.context().newCDPSession(page);
  for (const [type, y] of [["touchStart", 400], ["touchMove", 300], ["touchEnd"]]) {
    await devtools.send("Input.dispatchTouchEvent", {
      type,
      touchPoints: y ? [{ x: 200, y }] : [],
    });
  }
  await sees(page, "Steps 1,");
});

test("a link from `challenge share` plays back elsewhere, and no link changes the campaign", async (t) => {
  const own = await shared.open(t, "#prompt");
  await own.keyboard.type("challenge start dbz friends\n");
  await sees(own, "Your move");
  for (const key of ["1", "1", "3", "n", "Enter"]) await own.keyboard.press(key);
  await own.getByRole("button", { name: "Share" }).click();
  const link = await own.getByLabel("The link to your run").inputValue();
  await own.keyboard.press("Escape");
  assert.ok((await run(own, "challenge share")).includes(link));
  assert.match(terminal(scratch(), ["--json", "challenge", "watch", link]), /"moves":3/);

  const friend = await shared.open(t, "#prompt");
  await run(friend, "heap push 7");
  const before = await campaign(friend);
  await friend.goto(link);
  await sees(friend, /Replay of friends: .*score/);
  await friend.getByRole("link", { name: "Try it yourself" }).click();
  await friend.getByRole("heading", { name: "Challenge “friends”" }).waitFor();
  await go(friend, `#watch/${readFileSync(project("saves/token-1.txt"), "utf8").split("\n")[0]}`);
  await sees(friend, /Replay of .*move [1-9]/);
  await go(friend, link.slice(link.indexOf("#"), -9));
  await friend.getByRole("alert").getByText("cut").waitFor();
  await go(friend, "#play/shop");
  await friend.getByRole("button", { name: "Play" }).waitFor();
  await go(friend, "#play/%");
  await friend.getByText("leads nowhere").waitFor();
  assert.deepEqual(await campaign(friend), before);
});
