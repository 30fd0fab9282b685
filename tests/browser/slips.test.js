import assert from "node:assert/strict";
import { test } from "node:test";
import { eventually, focused, friendPlaying, holdNextAnswer, marks, openMore, play, says, site, status, withGuardHeld } from "./harness.js";

const { server, open } = site();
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
      await withGuardHeld(page, async () => {
        await page.mouse.click(x + 20, y + 20);
        if (isAnsweredBetween) await page.waitForSelector("#b2[data-mark]");
        await page.mouse.click(x + 20, y + 20);
      });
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

for (const javaScriptEnabled of [true, false]) {
  test(`what is typed after a refusal is the new entry alone, in every field, script ${javaScriptEnabled}`, async () => {
    const page = await open("/new?opponent=human&size=15", { javaScriptEnabled });
    const enter = async (text, pattern) => {
      await page.keyboard.type(`${text}\n`);
      await says(page, pattern);
      await page.waitForLoadState();
    };
    const isReady = (id) => eventually(() => focused(page), id);
    await page.focus("#typed-move");
    for (const [text, pattern] of [["h8", /Black played h8/], ["h8", /taken/], ["i8", /White played i8/]]) {
      await enter(text, pattern).then(() => isReady("typed-move"));
    }
    await page.goto("/new?size=99");
    await isReady("size").then(() => enter("7", /7×7/));
    await page.goto("/rooms?code=bcdfgh");
    await isReady("code").then(() => enter("cdfghj", /no room CDF GHJ/));
  });
}

test("one question is open at a time, and it closes on No, on Escape and when it no longer applies", async () => {
  const host = await open("/games");
  const openQuestions = (page) => page.$$eval(".confirm[open]", (all) => all.map(({ id }) => id).join());
  await host.click("#open-room");
  await host.waitForSelector("#room-code");
  await (await open(host.url())).click("#enter-room");
  await says(host, /1 player is here/);
  await host.goto(`${host.url()}/class`);
  for (const id of ["delete-room-step", "remove-0-step"]) await host.press(`#${id} summary`, "Enter");
  assert.equal(await openQuestions(host), "remove-0-step");
  await host.keyboard.press("Escape");
  assert.equal(await openQuestions(host), "");
  await host.click("#delete-room-step summary");
  await host.click("#delete-room-step .no");
  assert.equal(await openQuestions(host), "");

  const friend = await friendPlaying(server, "");
  const page = await open(friend.address);
  await page.click("#join");
  await page.click("#resign-step summary");
  await friend.press("do=resign").then(() => friend.press("do=rematch"));
  await page.click("#accept");
  await says(page, /The next game is on/);
  assert.equal(await openQuestions(page), "");
});

test("Space restarts, and focus goes to the board of a game that is brought back", async () => {
  const page = await open(TWO_PLAYERS);
  await play(page, "a1 b2");
  await page.press("#restart", "Space");
  await eventually(() => marks(page), "");
  await page.press("#resume", "Enter");
  await eventually(() => focused(page), "b2");
});
