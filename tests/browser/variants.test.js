import assert from "node:assert/strict";
import { test } from "node:test";
import { PHONE, assertAccessible, openMore, outOfView, play, says, site } from "./harness.js";

const { open } = site("--think-ms", "50");

for (const javaScriptEnabled of [true, false]) {
  test(`Ultimate is chosen and played on a phone without scrolling, script ${javaScriptEnabled}`, async () => {
    const page = await open("/", { viewport: PHONE, javaScriptEnabled });
    await page.click(".site a:has-text('Games')");
    await page.click(".cards a:has-text('Ultimate')");
    await play(page, "e5");
    await says(page, /Computer played [d-f][4-6]\. Your turn\. Play in the/);
    assert.equal(await page.locator(".regions .open").count(), 1);
    assert.deepEqual(await outOfView(page, "#board"), []);
  });
}

test("axe finds nothing in either variant", async () => {
  const page = await open("/new?variant=ultimate&opponent=human", { viewport: PHONE });
  await play(page, "b1 d1 c1 g1 a1 e5");
  await assertAccessible(page);
  await openMore(page);
  await page.click("#review");
  await says(page, /Move 6 of 6/);
  await assertAccessible(page);
  await page.goto("/new?variant=misere&opponent=human");
  await play(page, "a1 a2 b1 b2 c1");
  await assertAccessible(page);
});
