// Five in a row as clubs play it: Swap2's question, and renju's forbidden points.
import assert from "node:assert/strict";
import { test } from "node:test";
import { assertAccessible, eventually, focused, inviteFrom, marks, outOfView, play, says, site, state, tapTwice } from "./harness.js";

const { open } = site("--think-ms", "50");
const viewport = { width: 360, height: 640 };
const TRAP = "f8 a1 g8 a3 h6 a5 h7 a7";

for (const javaScriptEnabled of [true, false]) {
  test(`the computer opens, and the choice is in view with the board, script ${javaScriptEnabled}`, async () => {
    const page = await open("/boards", { viewport, javaScriptEnabled });
    await page.click(".starts a[href*=swap2]");
    await page.click("#other-opener");
    await says(page, /Choose your colour/);
    const before = await page.locator("#board").boundingBox();
    assert.deepEqual(await outOfView(page, "#board, #choices .button, #restart"), []);
    if (javaScriptEnabled) await assertAccessible(page);
    await page.press("#choose-black", "Enter");
    await says(page, /You chose Black\. Computer played/);
    await eventually(() => focused(page), /^[a-o]\d+$/);
    assert.deepEqual(await page.locator("#board").boundingBox(), before);
  });

  test(`a double tap on a forbidden point only asks, script ${javaScriptEnabled}`, async () => {
    const page = await open("/new?variant=renju&opponent=human", { viewport, javaScriptEnabled });
    await play(page, TRAP);
    assert.equal(await page.$eval("#h8", (square) => getComputedStyle(square, "::after").visibility), "visible");
    await tapTwice(page, "#h8", () => says(page, /h8 would lose/));
    assert.deepEqual([await state(page), await outOfView(page, "#play-anyway")], ["playing", []]);
    if (javaScriptEnabled) await assertAccessible(page);
    await page.click("#play-anyway");
    await says(page, /White wins/);
  });
}

test("a friend's choice arrives by itself, and each is still shown as here", async () => {
  const opener = await open("/new?size=15&opening=swap2", { viewport });
  const other = await open(await inviteFrom(opener), { viewport });
  await other.click("#join");
  await says(opener, /Place a black stone/);
  await play(opener, "h8 i9 k7");
  await other.click("#choose-black");
  await says(opener, /chose Black\. You are White\. Your turn/);
  await play(opener, "g7");
  await eventually(() => marks(other), "o:g7 x:k7 x:h8 o:i9");
  assert.deepEqual(await Promise.all([opener, other].map((page) => page.locator("#presence.here").count())), [1, 1]);
});
