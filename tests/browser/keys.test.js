import assert from "node:assert/strict";
import { test } from "node:test";
import { assertAccessible, focused, marks, play, says, site, tabTo } from "./harness.js";

const { open } = site();

test("letters walk the diagonals, jump to the last move and ask about the board", async () => {
  const page = await open("/new?size=15&opponent=human");
  await play(page, "c3 h8");
  for (const [key, square] of [["q", "g9"], ["w", "h10"], ["s", "i9"], ["S", "j8"], ["a", "i7"], ["l", "h8"]]) {
    await page.keyboard.press(key);
    assert.equal(await focused(page), square, key);
  }
  const answers = {
    m: /^Black played c3\. White played h8/,
    x: /^Black has 1 square/,
    o: /^White has 1 square/,
    r: /^Row 8: h8 White/,
    c: /^Column h/,
    t: /top right: c3 Black/,
    "?": /Or ask/,
  };
  for (const [key, answer] of Object.entries(answers)) {
    await page.keyboard.press(key);
    await says(page, answer);
    assert.deepEqual([await focused(page), await marks(page)], ["h8", "x:c3 o:h8"]);
  }
  await page.goto("/help");
  await assertAccessible(page);
});

test("Tab enters at the last move, or in the board where Ultimate must be played", async () => {
  for (const [query, entry] of [["size=15", "c3"], ["variant=ultimate", "g7"]]) {
    const page = await open(`/new?opponent=human&${query}`);
    await page.fill("#typed-move", "c3");
    await page.keyboard.press("Enter");
    await says(page, /played c3/);
    await tabTo(page, entry);
    for (const key of ["ArrowUp", "Tab", "Shift+Tab"]) await page.keyboard.press(key);
    assert.equal(await focused(page), entry);
  }
});

test("a turn changes few squares in the live page, and the one with focus still says that it is closed", async () => {
  const page = await open("/new?opponent=human&variant=ultimate");
  await play(page, "e5 d4");
  assert.deepEqual(await page.$$eval("#board [aria-disabled]", (all) => all.map(({ id }) => id)), ["d4"]);
  await page.keyboard.press("ArrowUp");
  assert.deepEqual(await page.$$eval("#board [aria-disabled]", (all) => all.map(({ id }) => id)), ["d3"]);
  await page.keyboard.press("b");
  assert.deepEqual([await focused(page), await page.locator("#board [aria-disabled]").count()], ["a1", 0]);
});
