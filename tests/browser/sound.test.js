import assert from "node:assert/strict";
import { test } from "node:test";
import { eventually, friendPlaying, openMore, play, says, site, visitorAt } from "./harness.js";

const { server, open } = site("--think-ms", "20");

/** Gives a way to ask how many notes the page has played. */
async function countNotes(page) {
  await page.addInitScript(() => {
    const { start } = OscillatorNode.prototype;
    window.notes = 0;
    OscillatorNode.prototype.start = function (when) {
      window.notes++;
      start.call(this, when);
    };
  });
  await page.reload();
  return () => page.evaluate(() => window.notes);
}

test("sound is off and costs no request until it is switched on, and is then remembered", async () => {
  const page = await open("/new?opponent=human");
  const requested = [];
  page.on("request", (request) => requested.push(request.url()));
  const notes = await countNotes(page);
  await play(page, "a1");
  assert.deepEqual([await notes(), requested.filter((url) => url.includes("/sound/"))], [0, []]);

  await openMore(page);
  await page.click("#sound");
  await eventually(notes, 1);
  await page.reload();
  await eventually(() => page.getAttribute("#sound", "aria-pressed"), "true");
  for (const [square, total] of [["a2", 1], ["b1", 2], ["b2", 3], ["c1", 7]]) {
    await play(page, square);
    await eventually(notes, total);
  }
});

test("a player who waits hears an opponent come, and their turn", async () => {
  const page = await open("/games");
  const notes = await countNotes(page);
  await page.click("#find-opponent");
  await page.click("#sound-here");
  await eventually(notes, 1);
  await (await visitorAt(`${server.url}/games`))("preset=3x3", "/queue");
  await page.waitForURL(/called/);
  await eventually(notes, 3);

  const friend = await friendPlaying(server, "");
  await page.goto(friend.address);
  await page.evaluate(() => localStorage.removeItem("last-call"));
  await page.click("#join");
  await says(page, /You joined/);
  await eventually(notes, 3);
  await friend.press("cell=b2");
  await eventually(notes, 5);
});

test("three tabs that are called to one round make one sound", async () => {
  const host = await visitorAt(`${server.url}/games`);
  const room = (await host("way=room&preset=3x3", "/games")).url;
  const first = await open(room);
  await first.click("#enter-room");
  await first.click("#sound-here");
  const [tabs, counts] = [[first, await first.context().newPage(), await first.context().newPage()], []];
  for (const tab of tabs) {
    await tab.goto("/help");
    counts.push(await countNotes(tab));
    await tab.click("h2");
  }
  await host("round=0&do=start-round", room);
  for (const tab of tabs) await says(tab, /your game is ready/);
  const total = async () => (await Promise.all(counts.map((notes) => notes()))).reduce((sum, notes) => sum + notes);
  await eventually(total, 3);
  await new Promise((done) => setTimeout(done, 500));
  assert.equal(await total(), 3);
});

test("without script there is no switch", async () => {
  const page = await open("/", { javaScriptEnabled: false });
  await openMore(page);
  assert.equal(await page.isVisible("#sound"), false);
});
