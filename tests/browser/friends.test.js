// An evening on one link: offers, reactions, presence and the clock.
import assert from "node:assert/strict";
import { test } from "node:test";
import { assertAccessible, eventually, focused, marks, openMore, outOfView, play, says, site, state, status, withGuardHeld } from "./harness.js";

const { server, open } = site();
const viewport = { width: 360, height: 640 };

async function pair(clock = "", friendOptions = {}) {
  const x = await open("/games", { viewport });
  await x.click("#more-games summary");
  await x.selectOption("[name=clock]", clock);
  await x.click("#invite");
  const o = await open(await x.textContent("#invite-link"), { viewport, ...friendOptions });
  await o.click("#join");
  await Promise.all([says(o, /You joined/), says(x, / joined/)]);
  return [x, o];
}

/** Gives what the live region has been told since. */
async function listen(page) {
  await page.evaluate(() => {
    const region = document.getElementById("status");
    window.told = [];
    new MutationObserver(() => window.told.push(region.textContent.trim())).observe(region, { childList: true });
  });
  return () => page.evaluate(() => window.told);
}

for (const javaScriptEnabled of [true, false]) {
  test(`a takeback, a draw and another game, with the friend's script ${javaScriptEnabled}`, async () => {
    const [x, o] = await pair("", { javaScriptEnabled });
    const answer = async (question) => {
      if (!javaScriptEnabled) await o.click("#wait");
      await says(o, question);
      assert.deepEqual(await outOfView(o, "#board, #offer"), []);
      if (javaScriptEnabled) await assertAccessible(o);
      await o.click("#accept");
    };
    await play(x, "a1");
    await x.press("#ask-takeback", "Enter");
    await answer(/asks to take back a1/);
    await eventually(() => marks(x), "");
    assert.notEqual(await focused(x), "");
    await x.click("#offer-draw");
    await answer(/offers a draw/);
    await x.click("#change-step summary");
    await assertAccessible(x);
    await x.getByLabel("Gomoku").check();
    await x.click("#change-game");
    await answer(/offers to play Gomoku/);
    await says(x, /The next game is on.*Gomoku/);
    assert.equal(await x.getAttribute("#score", "data-draws"), "1");
    assert.deepEqual(await outOfView(x, "#board, .controls .actions"), []);
  });
}

test("an offer that arrives does not take a tap that was meant for what it covers", async () => {
  const [x, o] = await pair();
  const { x: left, y: top, width, height } = await x.locator("#resign-step summary").boundingBox();
  await withGuardHeld(x, async () => {
    await o.click("#offer-draw");
    await says(x, /offers a draw/);
    await x.mouse.click(left + width / 2, top + height / 2);
  });
  await o.click("#withdraw");
  await says(x, /withdrawn/);
  assert.equal(await state(x), "playing");
});

test("a reaction covers nothing, is said once without the move again, goes by itself, and can be muted", async () => {
  const [x, o] = await pair();
  await play(x, "b2");
  await says(o, /X played b2/);
  await x.waitForTimeout(400);
  const told = await listen(x);
  await o.click("#react-2");
  await x.waitForSelector(".reaction");
  const [above, bubble, below] = await Promise.all(["#score", ".reaction", "#board"].map((part) => x.locator(part).boundingBox()));
  assert.ok(above.y + above.height <= bubble.y + 1 && bubble.y + bubble.height <= below.y);
  await play(o, "a1");
  await says(x, /O played a1/);
  assert.match((await told()).join("|"), /^\w+ \w+ says: Wow!\|O played a1\. Your turn\.$/);
  await x.waitForSelector(".reaction", { state: "hidden" });

  await openMore(x);
  await x.click("#mute");
  await eventually(() => x.textContent("#mute"), /Show/);
  await x.keyboard.press("Escape");
  await o.click("#react-1");
  await says(o, /You say: Well played/);
  await play(x, "c3");
  assert.doesNotMatch((await told()).join(), /Well played/);
});

test("the dot follows the friend, also one who joined on the page that they were watching", async () => {
  const [x, o] = await pair();
  const presence = async () => {
    await server.skipTo(server.now() + 25_000);
    return x.locator("#presence > :last-child").textContent();
  };
  await o.waitForTimeout(500);
  for (let look = 0; look < 3; look++) assert.equal(await x.waitForTimeout(200).then(presence), "here");
  await o.goto("/help");
  await eventually(presence, "away");
  await o.goBack();
  await eventually(presence, "here");
});

test("the clock counts down, is told on request and once at 30 s, and its flag falls for both", async () => {
  const [x, o] = await pair("3", { javaScriptEnabled: false });
  await play(x, "b2");
  await o.click("#wait");
  await play(o, "a1");
  await says(x, /O played a1/);
  await eventually(() => x.textContent(".time.running"), "2:58");
  await assertAccessible(x);
  await x.press("#b2", "k");
  await says(x, /You have 2 min \d+ s\. \w+ \w+ has 3 min 0 s/);

  const skipUntilLeft = async (ms) => {
    await x.reload();
    await server.skipTo(server.now() + Number(await x.getAttribute("#clock", "data-x")) - ms);
    await x.reload();
  };
  await skipUntilLeft(34_000);
  const told = await listen(x);
  await says(x, /30 seconds left/);
  await eventually(() => x.textContent(".time.running"), "0:28");
  assert.equal((await told()).filter((text) => /30 seconds/.test(text)).length, 1);

  await skipUntilLeft(3000);
  await o.click("#wait");
  await Promise.all([says(x, /You ran out of time/), says(o, /X ran out of time/)]);
  assert.match(await status(o), /You win/);
});
