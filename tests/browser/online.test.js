import assert from "node:assert/strict";
import { test } from "node:test";
import { PHONE, assertAccessible, eventually, focused, inviteFrom, marks, openMore, play, says, site, tabTo } from "./harness.js";

const { server, open } = site();

async function pair(path = "/", friendOptions = {}) {
  const x = await open(path);
  const o = await open(await inviteFrom(x), friendOptions);
  await o.click("#join");
  await says(o, /You joined/);
  await says(x, / joined\. You are (X|Black)\. Your turn/);
  return [x, o];
}

test("two browsers play a game, one without script", async () => {
  const [x, o] = await pair("/", { javaScriptEnabled: false });
  assert.equal(await x.isVisible("#wait"), false);
  for (const [mine, theirs] of [["a1", "a2"], ["b1", "b2"], ["c1"]]) {
    const waiting = o.click("#wait");
    await play(x, mine);
    await waiting;
    await says(o, new RegExp(`X played ${mine}`));
    if (!theirs) break;
    await play(o, theirs);
    await eventually(() => x.title(), new RegExp(`^Your turn\\. O played ${theirs}`));
  }
  await says(o, /X wins!/);
  await says(x, /You win!/);
});

test("a move that arrives leaves focus, typed text and the live region in place", async () => {
  const [x, o] = await pair("/new?size=15");
  assert.equal(await focused(o), "h8");
  const region = await o.$("#status");
  await o.type("#typed-move", "h");
  await play(x, "h8");
  await says(o, /Black played h8\. Your turn/);
  await o.keyboard.type("9\n");
  await says(x, /White played h9\. Your turn/);
  assert.deepEqual([await focused(x), await focused(o)], ["h8", "typed-move"]);
  assert.equal(await region.evaluate((node) => node.isConnected), true);
  await play(x, "a15");
});

test("a rematch is offered aloud and accepted by keyboard", async () => {
  const [x, o] = await pair();
  await x.press("#resign-step summary", "Enter");
  await x.press("#resign", "Enter");
  await says(x, /You resigned/);
  assert.equal(await focused(x), "a1");
  await x.click("#rematch");
  await says(o, / offers a rematch/);
  await assertAccessible(o);
  await tabTo(o, "accept");
  await o.keyboard.press("Enter");
  await says(x, /The next game is on\. You are X\. O’s turn/);
  assert.equal(await focused(o), "a1");
});

test("a lost connection is shown, and catches up by itself", async () => {
  const [x, o] = await pair();
  await o.context().setOffline(true);
  await says(o, /Connection lost/);
  await play(x, "b2");
  await o.context().setOffline(false);
  await says(o, /X played b2\. Your turn/);

  await server.stop();
  await says(x, /Connection lost/);
  await server.start();
  await says(x, /You played b2/);
  await play(o, "a1");
  await eventually(() => marks(x), "o:a1 x:b2");
});

test("seven games in one browser all respond", async () => {
  const [first, friend] = [await open(), await open()];
  const games = [];
  for (let count = 0; count < 7; count++) {
    const tab = await first.context().newPage();
    await tab.goto("/");
    games.push([tab, await inviteFrom(tab)]);
  }
  for (const [, link] of games) {
    await friend.goto(link);
    await friend.click("#join");
    await says(friend, /You joined/);
  }
  for (const [tab] of games) {
    await says(tab, /Your turn/);
    await play(tab, "b2");
  }
});

test("the link can be copied, over plain HTTP too", async () => {
  for (const origin of [server.url, `http://kitchen.test:${server.port}`]) {
    const page = await open(origin);
    const link = await inviteFrom(page);
    await page.click("#copy");
    await says(page, /Link copied/);
    await openMore(page);
    await page.press("#typed-move", "Control+V");
    assert.equal(await page.inputValue("#typed-move"), link.slice(0, 40));
  }
});

test("axe finds nothing for the inviter, the invited, a watcher or the list of games", async () => {
  const x = await open("/", { viewport: PHONE });
  const link = await inviteFrom(x);
  const [o, watcher] = [await open(link, { viewport: PHONE }), await open(link)];
  await assertAccessible(x);
  await assertAccessible(o);
  await o.click("#join");
  await says(watcher, /You are watching/);
  await assertAccessible(watcher);
  await x.goto("/games");
  await assertAccessible(x);
});
