import assert from "node:assert/strict";
import { test } from "node:test";
import { eventually, holdNextAnswer, marks, openMore, play, says, site, status } from "./harness.js";

const { open } = site();
const TWO_PLAYERS = "/new?opponent=human";
const news = (page) => page.textContent("#news");

test("a press while another is on its way is seen and heard not to be taken", async () => {
  const page = await open(TWO_PLAYERS);
  const { answered, release } = await holdNextAnswer(page);
  await page.click("#a1");
  await answered;
  await page.click("#b2");
  await says(page, /^b2 was not played/);
  assert.equal(await page.locator("#b2.missed").count(), 1);
  release();
  await says(page, /X played a1\. O’s turn\. b2 was not played/);
  assert.match(await news(page), /b2 was not played/);
  await page.reload();
  assert.equal(await marks(page), "x:a1");
});

test("a move looks unsent until the server has it, and within five seconds the page says so", async () => {
  const page = await open();
  await page.clock.install();
  const { answered, release } = await holdNextAnswer(page);
  const ink = () => page.$eval("#b2", (square) => Number(getComputedStyle(square, "::before").opacity));
  await page.click("#b2");
  await answered;
  assert.ok((await ink()) <= 0.5);
  await page.clock.runFor(5000);
  assert.match(await status(page), /^No answer yet/);
  release();
  await says(page, /^You played b2/);
  assert.equal(await ink(), 1);
});

for (const javaScriptEnabled of [true, false]) {
  test(`a double tap on a square is one move and no error, script ${javaScriptEnabled}`, async () => {
    for (const isAnsweredBetween of [false, true]) {
      const page = await open(TWO_PLAYERS, { javaScriptEnabled });
      const { x, y } = await page.locator("#b2").boundingBox();
      await page.mouse.click(x + 20, y + 20);
      if (isAnsweredBetween) await page.waitForSelector("#b2[data-mark]");
      await page.mouse.click(x + 20, y + 20);
      await says(page, /^X played b2/);
      await play(page, "a1");
      assert.equal(await marks(page), "o:a1 x:b2");
    }
  });

  test(`a restarted game comes back, and the score goes only at a second press, script ${javaScriptEnabled}`, async () => {
    const page = await open(TWO_PLAYERS, { javaScriptEnabled });
    await play(page, "a1 a2 b1 b2");
    await page.click("#restart");
    await eventually(() => marks(page), "");
    await play(page, "c3");
    await page.click("#resume");
    await eventually(() => marks(page), "x:a1 x:b1 o:a2 o:b2");
    await play(page, "c1");

    await openMore(page);
    await page.getByText("Reset score").dblclick();
    assert.equal(await page.getAttribute("#score", "data-x"), "1");
    await page.getByText("Reset score").click();
    await page.click("#reset-score");
    await eventually(() => page.getAttribute("#score", "data-x"), "0");
  });
}

test("a page that the browser has translated plays on, and its square names are left alone", async () => {
  const page = await open(TWO_PLAYERS);
  await page.evaluate(() => {
    const texts = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
    while (texts.nextNode()) if (texts.currentNode.parentElement.translate) texts.currentNode.data = "translated";
  });
  assert.match(await page.textContent("#b2"), /^b2/);
  await play(page, "b2");
  assert.match(await status(page), /^X played b2\. O’s turn\.\s*$/);
});
