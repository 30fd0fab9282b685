import assert from "node:assert/strict";
import { test } from "node:test";
import { PHONE, assertAccessible, eventually, focused, marks, outOfView, play, says, site, status, tabTo, tapTwice } from "./harness.js";

const { server, open } = site();
const DAY_MS = 24 * 60 * 60 * 1000;

async function solveByHints(page) {
  while (await page.$("#puzzle[data-state=open]")) {
    const target = (await page.$("[data-hint]")) ? "[data-hint]" : "#hint";
    const before = await status(page);
    await page.press(target, "Enter");
    await eventually(async () => (await status(page)) !== before, true);
  }
}

for (const javaScriptEnabled of [true, false]) {
  test(`a puzzle is failed, hinted and solved by keyboard, with script ${javaScriptEnabled ? "on" : "off"}`, async () => {
    const page = await open("/puzzles/3x3/8", { viewport: PHONE, javaScriptEnabled });
    const start = await marks(page);
    const press = async (id, pattern, then = id) => {
      await page.focus(`#${id}`);
      await page.keyboard.press("Enter");
      await says(page, pattern);
      await eventually(() => focused(page), then);
    };
    await press("a2", /Not a2: O then wins at a1/);
    assert.equal(await marks(page), start);
    await press("hint", /Look .* Press Hint again/);
    await press("hint", /Hint: play a1/, javaScriptEnabled ? "hint" : "a1");
    await press("a1", /Now win in 1/);
    await page.reload();
    await press("c3", /Solved/);
    assert.match(await page.textContent("#share-line"), /1 wrong try. 2 hints/);
    await tabTo(page, "next-puzzle");
    await page.keyboard.press("Enter");
    await says(page, /puzzle 9/);
  });

  test(`a double tap counts once, and Next stays in the set, with script ${javaScriptEnabled ? "on" : "off"}`, async () => {
    const page = await open("/puzzles/3x3/3", { viewport: PHONE, javaScriptEnabled });
    for (const [id, pattern] of [["c1", /Not c1/], ["hint", /Hint/], ["a3", /Solved/]]) await tapTwice(page, `#${id}`, () => says(page, pattern));
    assert.match(await page.textContent("#share-line"), /1 wrong try. 1 hint/);
    await tapTwice(page, "#next-puzzle", () => says(page, /puzzle 4/));
    assert.equal(new URL(page.url()).href.split("/puzzles/")[1], "3x3/4");
  });
}

test("the result is copied, and axe finds nothing in puzzles or Vanishing", async () => {
  const page = await open("/puzzles/3x3/3", { viewport: PHONE, permissions: ["clipboard-read", "clipboard-write"] });
  await play(page, "a3");
  await page.click("#copy");
  await says(page, /Result copied/);
  assert.match(await page.evaluate(() => navigator.clipboard.readText()), /^3×3, puzzle 3\. 🟩\nSolved at the first try!\nhttp.*\/puzzles\/3x3\/3$/);
  await assertAccessible(page);
  for (const path of ["/puzzles", "/puzzle/soon", "/puzzles/vanishing/1?cell=c3", "/puzzles/gomoku/1?cell=a1", "/puzzles/ultimate/1"]) {
    await page.goto(path);
    await assertAccessible(page);
  }
});

test("the buttons of a large puzzle are on a small phone's first screen", async () => {
  const page = await open("/puzzles/ultimate/1", { viewport: PHONE });
  assert.deepEqual(await outOfView(page, "#board, .actions .button"), []);
});

test("with script, Today is the visitor's own day", async () => {
  for (const timezoneId of ["Pacific/Kiritimati", "Pacific/Pago_Pago"]) {
    const page = await open("/puzzles", { timezoneId });
    const date = new Date().toLocaleDateString("sv", { timeZone: timezoneId });
    await page.waitForSelector(`.own-day #today[href="/puzzle/${date}"]`);
    assert.equal(await page.isVisible(".utc"), false);
    await page.click("#today");
    await says(page, new RegExp(`Puzzle of ${new Date(date).toLocaleDateString("en-GB", { dateStyle: "long", timeZone: "UTC" })}`));
  }
});

test("a list that is left open overnight shows the new day, and the tab gets its dot back", async () => {
  const page = await open("/puzzle", { timezoneId: "UTC", viewport: { width: 360, height: 640 } });
  await solveByHints(page);
  assert.equal(await page.isVisible("#puzzle-due"), false);
  assert.deepEqual(await outOfView(page, "#board, #streak, #share-line, #tomorrow, #copy, #next-puzzle"), []);
  await assertAccessible(page);

  await page.clock.install();
  await page.goto("/puzzles");
  assert.equal(await page.textContent("#today"), "Solved!");
  await server.skipTo(server.now() + DAY_MS);
  await page.clock.fastForward(DAY_MS);
  await eventually(() => page.textContent("#today"), "Solve it");
  assert.equal(await page.isVisible("#puzzle-due"), true);
});

for (const javaScriptEnabled of [true, false]) {
  test(`on a phone a gomoku puzzle shows the part that matters, and the rest at a press or a key, script ${javaScriptEnabled}`, async () => {
    const page = await open("/puzzles/gomoku/2", { viewport: { width: 360, height: 640 }, javaScriptEnabled });
    const width = async () => Math.round((await page.locator("#h8").boundingBox()).width);
    const cropped = await width();
    assert.deepEqual(await outOfView(page, "#board [data-mark]"), []);
    await page.focus("#a1");
    const whole = await width();
    assert.ok(cropped > 1.15 * whole, `${cropped} against ${whole}`);
    await page.click("#whole-board");
    assert.deepEqual(await outOfView(page, "#board button"), []);
    await page.click("#a1");
    await says(page, /Not a1/);
    assert.equal(await width(), whole);
  });
}
