// Online: stray taps, and seats that move.
import assert from "node:assert/strict";
import { test } from "node:test";
import { PHONE, assertAccessible, eventually, inviteFrom, marks, openMore, play, says, site, state, status, withGuardHeld } from "./harness.js";

const { open } = site();

/** Where a finger would land on a control, to be tapped whatever is there by then. */
async function spotOf(page, selector, across = 0.5) {
  await page.click(selector, { trial: true });
  const { x, y, width, height } = await page.locator(selector).boundingBox();
  return () => page.touchscreen.tap(x + width * across, y + height / 2);
}

for (const javaScriptEnabled of [true, false]) {
  const phone = { viewport: PHONE, hasTouch: true, javaScriptEnabled };
  const catchUp = (page) => javaScriptEnabled || page.click("#wait");

  test(`a double tap on Invite, Join, Resign or Accept rematch costs nothing, script ${javaScriptEnabled}`, async () => {
    const x = await open("/new?first=o&opponent=human", phone);
    await openMore(x);
    await x.dblclick("#invite");
    const o = await open(await x.textContent("#invite-link"), phone);
    const join = await spotOf(o, "#join", 0.5);
    await withGuardHeld(o, () => join().then(() => says(o, /You joined/)).then(join));

    const resign = await spotOf(o, "#resign-step summary");
    await withGuardHeld(o, () => resign().then(resign));
    assert.deepEqual([await state(o), await marks(o)], ["playing", ""]);
    await o.tap("#resign");
    await says(o, /You resigned/);
    await o.tap("#rematch");
    await says(o, /You offer/);
    await catchUp(x);
    await says(x, / offers a rematch/);
    const accept = await spotOf(x, "#accept", 0.05);
    await withGuardHeld(x, () => accept().then(() => says(x, /The next game is on/)).then(accept));
    await play(x, "b2");
    assert.equal(await state(x), "playing");
    await x.goto("/games");
    assert.equal(await x.locator(".listed a").count(), 1);
  });

  test(`a seat goes to a laptop by its link, and is asked back, script ${javaScriptEnabled}`, async () => {
    const x = await open("/", phone);
    const game = await inviteFrom(x);
    const o = await open(game, phone);
    await o.click("#join");
    await openMore(o);
    await o.click("#seat-link");
    const link = await o.textContent(".shared");
    const laptop = await open(link, { javaScriptEnabled });
    assert.deepEqual([o.url(), laptop.url()], [`${game}/seat`, link]);
    const audit = (...pages) => Promise.all(pages.map((page) => javaScriptEnabled && assertAccessible(page)));
    await audit(o, laptop);
    await laptop.click("#claim");
    await says(laptop, /Your game is here now/);

    await o.click("text=Back to play");
    await says(o, /Your game as O has moved/);
    await o.click("#ask-seat");
    await says(o, /You asked/);
    await catchUp(x);
    await says(x, /Someone asks/);
    await audit(o, x);
    await x.click("#accept");
    await catchUp(o);
    await says(o, /Your game is here now/);
    await x.goto("/");
    await audit(x);
    await x.click("#waiting-games");
    await play(x, "b2");
  });
}

test("nothing moves when the other side acts, so Copy as the friend joins plays nothing", async () => {
  const x = await open("/", { viewport: PHONE, hasTouch: true });
  const o = await open(await inviteFrom(x));
  const places = (selector) => x.$$eval(selector, (all) => all.map((node) => node.getBoundingClientRect().toJSON()));
  const copy = await spotOf(x, "#copy");
  await withGuardHeld(x, () => o.click("#join").then(() => says(x, / joined/)).then(copy));
  assert.equal(await marks(x), "");

  const controls = "#board, .controls, #more";
  const before = await places(controls);
  await o.click("#resign-step summary");
  for (const [button, news] of [["#resign", /O resigned/], ["#rematch", / offers/]]) {
    await o.click(button);
    await says(x, news);
    assert.deepEqual(await places(controls), before);
  }
});

test("on 19×19 a tap off centre only aims", async () => {
  const x = await open("/new?size=19", { viewport: PHONE, hasTouch: true });
  const o = await open(await inviteFrom(x));
  await o.click("#join");
  await says(x, / joined/);
  await (await spotOf(x, "#j10", 1.5))();
  await says(x, /Tap k10 again/);
  await x.tap("#j10");
  await x.tap("#j10");
  await eventually(() => marks(o), "x:j10");
});

test("the share sheet is used where there is one, with a title that names the game", async () => {
  const page = await open("/games");
  await page.addInitScript(() => (navigator.share = async (shared) => (window.shared = shared)));
  await page.getByLabel("Ultimate").check();
  await page.click("#invite");
  await page.click("#share");
  assert.deepEqual(await page.evaluate(() => window.shared), { title: "Play Ultimate with me", url: page.url() });
  assert.doesNotMatch(await status(page), /copied/);
});
