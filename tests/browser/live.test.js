// A page's one live connection: what it brings, and what happens when it cannot be a stream.
import assert from "node:assert/strict";
import { once } from "node:events";
import { createServer, request } from "node:http";
import { test } from "node:test";
import { PHONE, assertAccessible, eventually, friendPlaying, inviteFrom, marks, play, says, site, visitorAt } from "./harness.js";

const { server, open } = site("--think-ms", "20");

/** Gives the URLs of the live connections that a page opens from now on. */
function connectionsOf(page) {
  const urls = [];
  page.on("request", (sent) => sent.url().includes("/live?") && urls.push(sent.url()));
  return urls;
}

test("a newcomer opens no connection, and a friend who joins is told on the front page, where nothing moves", async () => {
  const x = await open("/help", { viewport: { width: 360, height: 640 } });
  const connections = connectionsOf(x);
  await x.goto("/");
  await play(x, "a1");
  assert.deepEqual(connections, []);

  const link = await inviteFrom(x);
  await x.getByText("Back to play").click();
  await x.waitForSelector(".live #toggle-ai");
  const [before, opened] = [await x.locator("#board").boundingBox(), connections.length];
  await (await visitorAt(link))("v=1&do=join");
  await says(x, /your turn in an online game/);
  assert.deepEqual(await x.locator("#board").boundingBox(), before);
  assert.ok(connections.length <= opened + 1 && connections.every((url) => url.includes("mode=stream")));
  await assertAccessible(x);
  await x.click("#waiting-games");
  await says(x, / joined/);
});

test("Online follows a move, and keeps the game that was picked", async () => {
  const friend = await friendPlaying(server, "");
  const page = await open(friend.address, { viewport: PHONE });
  await page.click("#join");
  await says(page, /You joined/);
  await page.goto("/games");
  await page.check("[name=preset][value=ultimate]", { force: true });
  await friend.press("cell=b2");
  await eventually(() => page.textContent(".games .state"), /Your turn/);
  await says(page, /your turn in an online game/);
  assert.equal(await page.isChecked("[name=preset][value=ultimate]"), true);
  await assertAccessible(page);
});

test("the tab's title shows a call only while it holds", async () => {
  const friend = await friendPlaying(server, "");
  const page = await open(friend.address);
  await page.click("#join");
  await says(page, /You joined/);
  await page.goto("/help");
  const own = await page.title();
  await friend.press("cell=b2");
  await eventually(() => page.title(), /your turn in an online game/);
  await friend.press("do=resign");
  await eventually(() => page.title(), own);
});

test("behind a proxy that holds a stream back, a move arrives by long poll", async (t) => {
  const proxy = createServer((asked, answer) => {
    const passed = request(server.url + asked.url, { method: asked.method, headers: asked.headers }, async (reply) => {
      const body = await reply.toArray().catch(() => []);
      answer.writeHead(reply.statusCode, reply.headers).end(Buffer.concat(body));
    });
    asked.pipe(passed.on("error", () => answer.destroy()));
  }).listen(0, "127.0.0.1");
  await once(proxy, "listening");
  t.after(() => proxy.close().closeAllConnections());

  const friend = await friendPlaying(server, "");
  const page = await open(`http://127.0.0.1:${proxy.address().port}${new URL(friend.address).pathname}`);
  const connections = connectionsOf(page);
  await page.click("#join");
  for (const [theirs, mine] of [["b2", "a1"], ["c3", "a3"]]) {
    await says(page, /X’s turn/);
    await friend.press(`cell=${theirs}`);
    await says(page, new RegExp(`X played ${theirs}`));
    await play(page, mine);
  }
  assert.ok(connections.length < 10 && connections.some((url) => url.includes("mode=poll")), connections.join());
});

test("a call stays while the server is away, and a page that is refused a stream still hears", async () => {
  const friend = await friendPlaying(server, "first=o");
  const page = await open(friend.address);
  await page.click("#join");
  await says(page, /You joined/);
  await page.goto("/puzzles");
  const failed = page.waitForEvent("requestfailed", (sent) => sent.url().includes("mode=poll"));
  await server.stop();
  await failed;
  assert.equal(await page.isVisible("#my-game"), true);
  await server.start();

  await page.route(/mode=stream/, (route) => route.fulfill({ status: 429 }));
  await page.click("#my-game");
  await play(page, "b2");
  await friend.press("cell=a1");
  await eventually(() => marks(page), "x:a1 o:b2");
});

test("a pupil who sits out is told on their game's page, and comes back in one press", async () => {
  const host = await visitorAt(`${server.url}/games`);
  const room = (await host("way=room&preset=3x3", "/games")).url;
  const pupil = await open(room, { viewport: PHONE });
  await pupil.click("#enter-room");
  await says(pupil, /Red Fox/);
  await host("round=0&do=start-round", room);
  await says(pupil, /Your new game is ready/);
  await host("round=1&do=end-round", room);
  await pupil.waitForSelector("#rejoin");
  await assertAccessible(pupil);
  await pupil.click("#rejoin");
  await says(pupil, /Wait for the next round/);
});
