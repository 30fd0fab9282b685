import assert from "node:assert/strict";
import { test } from "node:test";
import { PHONE, assertAccessible, eventually, focused, marks, play, says, site, tabTo } from "./harness.js";

const { open } = site("--think-ms", "100");

for (const javaScriptEnabled of [true, false]) {
  test(`a lost game is stepped through, explored and played on by keyboard, script ${javaScriptEnabled}`, async () => {
    const page = await open("/", { javaScriptEnabled });
    await play(page, "a1 b1 c3");
    await page.press("#more > summary", "Enter");
    await page.press("#review", "Enter");
    await says(page, /Move 6 of 6/);
    await tabTo(page, "step-back");
    for (const step of [/Move 5 of 6: X played c3\. That threw away the draw/, /Move 4 of 6/]) {
      await page.keyboard.press("Enter");
      await says(page, step);
      await eventually(() => focused(page), "step-back");
    }
    await page.press("#a3", "Enter");
    await says(page, /Move 5 of 5: X played a3/);
    await eventually(() => focused(page), "a3");
    assert.match(page.url(), /\/review\?moves=a1,b2,b1,c1,a3&/);
    await page.press("#play-from-here", "Enter");
    await says(page, /Practice game\. You are X\. You played a3\. Computer played a2/);
  });
}

test("the arrow keys step through a review, and the address follows", async () => {
  const page = await open("/review?moves=a1,b2,c3");
  for (const [key, step] of [["ArrowLeft", /Move 2/], ["ArrowLeft", /Move 1/], ["ArrowRight", /Move 2/]]) {
    await page.keyboard.press(key);
    await says(page, step);
  }
  await page.reload();
  assert.equal(await marks(page), "x:a1 o:b2");
});

test("on a large board a hint goes with the next move, and the review link keeps every move", async () => {
  const page = await open("/new?size=15&opponent=human");
  await play(page, "h8 h9");
  await page.click("#hint");
  await page.waitForSelector("[data-hint]");
  assert.match(await page.getAttribute("#review", "href"), /moves=h8,h9$/);
  await play(page, "a1");
  assert.equal(await page.locator("[data-hint]").count(), 0);
  assert.doesNotMatch(await page.textContent("#board"), /hint/);
  assert.match(await page.getAttribute("#review", "href"), /moves=h8,h9,a1$/);
});

test("axe finds nothing in a hint, a review or the lesson", async () => {
  const page = await open("/", { viewport: PHONE });
  await page.click("#hint");
  await says(page, /Hint/);
  await assertAccessible(page);
  for (const path of ["/review?moves=b2,b1,a1,c3,c1&at=4", "/review?moves=b2,b2", "/review?size=9&moves=e5,e4,f5,f4,g5,a1&at=5", "/minimax?moves=a1,b2"]) {
    await page.goto(path);
    await assertAccessible(page);
  }
});

for (const javaScriptEnabled of [true, false]) {
  test(`a move pressed in the list keeps focus, and the status stays in sight, script ${javaScriptEnabled}`, async () => {
    const page = await open("/review?moves=b2,b1,a1,c3,a3,a2,c1", { viewport: PHONE, javaScriptEnabled });
    await page.press("#move-3", "Enter");
    await says(page, /Move 3 of 7/);
    await eventually(() => focused(page), "move-3");
    assert.ok((await page.locator("#status").boundingBox()).y >= 0);
  });
}

test("quick steps through a large review are all taken", async () => {
  const page = await open("/review?size=15&moves=h8,h9,i8,i9,g7,j9&at=0");
  for (let presses = 0; presses < 5; presses++) await page.keyboard.press("ArrowRight");
  await says(page, /Move 5 of 6/);
});
