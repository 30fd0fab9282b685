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
  await eventually(notes, 4);

  const friend = await friendPlaying(server, "");
  await page.goto(friend.address);
  await page.click("#join");
  await says(page, /You joined/);
  await eventually(notes, 3);
  await friend.press("cell=b2");
  await eventually(notes, 5);
});

test("without script there is no switch", async () => {
  const page = await open("/", { javaScriptEnabled: false });
  await openMore(page);
  assert.equal(await page.isVisible("#sound"), false);
});
