import assert from "node:assert/strict";
import { test } from "node:test";
import { PHONE, assertAccessible, eventually, focused, marks, outOfView, play, says, site, tabTo, tapTwice } from "./harness.js";

const { open } = site();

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
    await press("hint", /Hint: play a1/, javaScriptEnabled ? "hint" : "a1");
    await press("a1", /Now win in 1/);
    await page.reload();
    await press("c3", /Solved/);
    assert.match(await page.textContent("#share-line"), /Wrong tries: 1. Hints: 1/);
    await tabTo(page, "next-puzzle");
    await page.keyboard.press("Enter");
    await says(page, /puzzle 9/);
  });

  test(`a double tap counts once, and Next stays in the set, with script ${javaScriptEnabled ? "on" : "off"}`, async () => {
    const page = await open("/puzzles/3x3/3", { viewport: PHONE, javaScriptEnabled });
    for (const [id, pattern] of [["c1", /Not c1/], ["hint", /Hint/], ["a3", /Solved/]]) await tapTwice(page, `#${id}`, () => says(page, pattern));
    assert.match(await page.textContent("#share-line"), /Wrong tries: 1. Hints: 1/);
    await tapTwice(page, "#next-puzzle", () => says(page, /puzzle 4/));
    assert.equal(new URL(page.url()).href.split("/puzzles/")[1], "3x3/4");
  });
}

test("the result is copied, and axe finds nothing in puzzles or Vanishing", async () => {
  const page = await open("/puzzles/3x3/3", { viewport: PHONE, permissions: ["clipboard-read", "clipboard-write"] });
  await play(page, "a3");
  await page.click("#copy");
  await says(page, /Result copied/);
  assert.match(await page.evaluate(() => navigator.clipboard.readText()), /^3×3, puzzle 3\. .* http.*\/puzzles\/3x3\/3$/);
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
    await says(page, new RegExp(`Puzzle of ${date}`));
  }
});
