import assert from "node:assert/strict";
import { test } from "node:test";
import { PHONE, assertAccessible, play, says, site } from "./harness.js";

const { open } = site("--think-ms", "50");

for (const javaScriptEnabled of [true, false]) {
  test(`Ultimate is chosen and played on a phone without scrolling, script ${javaScriptEnabled}`, async () => {
    const page = await open("/", { viewport: PHONE, javaScriptEnabled });
    await page.click("summary");
    await page.getByRole("link", { name: "Ultimate" }).click();
    await play(page, "e5");
    await says(page, /Computer played [d-f][4-6]\. Your turn\. Play in the/);
    assert.equal(await page.locator(".regions .open").count(), 1);
    assert.equal(await page.$eval(".frame", (frame) => frame.scrollWidth <= frame.clientWidth && frame.scrollHeight <= frame.clientHeight), true);
  });
}

test("axe finds nothing in either variant", async () => {
  const page = await open("/new?variant=ultimate&opponent=human", { viewport: PHONE });
  await play(page, "b1 d1 c1 g1 a1 e5");
  await assertAccessible(page);
  await page.click("#review");
  await says(page, /Move 6 of 6/);
  await assertAccessible(page);
  await page.goto("/new?variant=misere&opponent=human");
  await play(page, "a1 a2 b1 b2 c1");
  await assertAccessible(page);
});
