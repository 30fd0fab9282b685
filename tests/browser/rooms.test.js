import assert from "node:assert/strict";
import { test } from "node:test";
import { PHONE, assertAccessible, eventually, focused, guestOf, marks, outOfView, play, says, site, status, tabTo, tapTwice, visitorAt } from "./harness.js";

const { server, open } = site("--think-ms", "20");
const PROJECTOR = { width: 1366, height: 768 };

async function openRoom(options) {
  const host = await open("/games", { viewport: PROJECTOR, ...options });
  await host.click("#open-room");
  await host.waitForSelector("#room-code");
  return host;
}

async function openManage(host) {
  if (!(await host.$("#manage[open]"))) await host.click("#manage > summary");
}

for (const javaScriptEnabled of [true, false]) {
  test(`a pupil types the code and plays two rounds by keyboard, with script ${javaScriptEnabled ? "on" : "off"}`, async () => {
    const host = await openRoom();
    const pupil = await open("/games", { viewport: PHONE, javaScriptEnabled });
    const press = async (id, pattern) => {
      await tabTo(pupil, id);
      await pupil.keyboard.press("Enter");
      await says(pupil, pattern);
      await pupil.waitForLoadState();
    };
    const goToGame = async (call, game) => {
      if (!javaScriptEnabled) return press("wait", call).then(() => press("my-game", game));
      await says(pupil, game);
      await says(pupil, /Your new game is ready/);
      await pupil.waitForLoadState();
    };
    await pupil.fill("#code", (await host.textContent("#room-code")).toLowerCase());
    await press("code", /Come in/);
    await press("enter-room", /You are Red Fox/);
    await eventually(() => focused(pupil), javaScriptEnabled ? "badge" : "wait");
    await says(host, /1 player is here/);

    await host.click("#start-round");
    await goToGame(/Round 1: your game is ready/, /Red Fox \(X\) against Computer/);
    const before = await status(host);
    await press("a1", /Computer played/);
    await host.waitForSelector(".tiles circle");
    assert.equal(await status(host), before);

    await host.click("#end-round-step summary");
    await host.click("#end-round");
    await says(host, /Round 1 is over/);
    await host.click("#start-round");
    await goToGame(/Next round/, /Round 2/);
  });

  test(`each of the host's buttons counts once when it is clicked twice, with script ${javaScriptEnabled ? "on" : "off"}`, async () => {
    const host = await openRoom({ javaScriptEnabled });
    const room = host.url();
    for (let number = 0; number < 6; number++) await guestOf(room);
    await host.reload();
    for (const [step, id, pattern] of [
      ["", "lock-room", /is locked/],
      ["", "start-round", /^Room.* Round 1: 0 of 3/],
      ["end-round", "end-round", /Round 1 is over/],
      ["close-room", "close-room", /closed/],
    ]) {
      if (!id.endsWith("-round")) await openManage(host);
      if (step) await host.click(`#${step}-step summary`);
      await tapTwice(host, `#${id}`, () => says(host, pattern));
      assert.match(await status(host), pattern);
      assert.equal(host.url(), room);
    }
    assert.equal(await host.locator(".standings li, .hosting, #wait").count(), 6);
  });

  test(`a host labels a pupil on a phone and moves their badge, by keyboard, with script ${javaScriptEnabled ? "on" : "off"}`, async () => {
    const host = await openRoom({ javaScriptEnabled });
    const room = host.url();
    for (let number = 0; number < 3; number++) await guestOf(room);
    await host.setViewportSize(PHONE);
    await host.goto(`${room}/class`);
    await tabTo(host, "label-2");
    await host.keyboard.type("Table 2");
    await host.keyboard.press("Enter");
    await says(host, /The labels are saved/);
    await host.click("#remove-2-step summary");
    await tapTwice(host, "#remove-2", () => says(host, /The player is removed/));
    assert.equal(await host.locator("[id^=readmit-]").count(), 1);
    assert.equal(await host.inputValue("#label-2"), "Table 2");
    await tabTo(host, "new-device-2");
    await host.keyboard.press("Enter");
    const tablet = await open(await host.getAttribute("#badge-link", "href"), { viewport: PHONE, javaScriptEnabled });
    await tabTo(tablet, "take-badge");
    await tablet.keyboard.press("Enter");
    await says(tablet, /You are Blue Owl/);
  });
}

test("the host's page shows a newcomer without touching a label that is being typed", async () => {
  const host = await openRoom();
  const room = host.url();
  await guestOf(room);
  await host.goto(`${room}/class`);
  await host.fill("#label-1", "Half a lab");
  await guestOf(room);
  await host.waitForSelector("#label-2");
  assert.deepEqual([await host.inputValue("#label-1"), await focused(host)], ["Half a lab", "label-1"]);
  await assertAccessible(host);
});

for (const size of [2, 25, 64]) {
  test(`the host's page shows all of a room of ${size} at 1366×768`, async () => {
    const host = await openRoom();
    for (let number = 0; number < size; number++) await guestOf(host.url());
    await says(host, new RegExp(`${size} players`));
    assert.deepEqual(await outOfView(host, ".qr, #room-code, .arrivals li, #start-round"), []);
    assert.ok((await host.locator(".qr").boundingBox()).height > 400);
    await assertAccessible(host);
    await host.click("#start-round");
    await says(host, /Round 1/);
    assert.deepEqual(await outOfView(host, ".qr, #room-code, .tiles li, .standings li"), []);
    await assertAccessible(host);
    await host.setViewportSize(PHONE);
    await assertAccessible(host);
    await host.setViewportSize(PROJECTOR);
    await openManage(host);
    await host.click("#close-room-step summary");
    await host.click("#close-room");
    await says(host, /closed/);
    assert.deepEqual(await outOfView(host, ".standings li, .podium .badge, #results"), []);
    await assertAccessible(host);
  });
}

test("one who waits for a stranger plays the computer, and is told when somebody comes", async () => {
  const [first, second] = [await open("/games", { viewport: PHONE }), await open("/games", { viewport: PHONE })];
  await assertAccessible(first);
  await first.click("#find-opponent");
  await says(first, /Nobody else is waiting/);
  await assertAccessible(first);
  await first.click("#meanwhile");
  await play(first, "a1");
  await second.click("#find-opponent");
  await says(first, /Somebody is here/);
  await first.click("#my-game");
  await says(first, /You have an opponent/);
  await play(first, "b2");
  await says(second, /X played b2/);
});

test("a pupil who has wandered off is called, a double tap on the call plays no move, and the next round fetches them", async () => {
  const host = await visitorAt(`${server.url}/games`);
  const room = (await host("way=room&preset=gomoku", "/games")).url;
  const x = await visitorAt(room);
  await x("round=0&do=enter-room");
  const o = await open(room, { viewport: PHONE });
  await o.click("#enter-room");
  await says(o, /Blue Owl/);
  await o.goto("/puzzles");
  await host("round=0&do=start-round", room);
  await says(o, /Round 1: your game is ready/);
  assert.deepEqual(await outOfView(o, "#my-game"), []);
  await assertAccessible(o);
  await x("v=1&cell=a1", await o.getAttribute("#my-game", "href"));
  await tapTwice(o, "#my-game", () => says(o, /Black played a1/));
  assert.equal(await marks(o), "x:a1");
  for (const press of ["end-in-draws", "start-round"]) await host(`round=1&do=${press}`, room);
  await says(o, /Your new game is ready. Round 2/);
  await o.goto(room);
  const stamp = await o.getAttribute("#game", "data-stamp");
  await guestOf(room);
  await o.waitForSelector(`#game:not([data-stamp="${stamp}"])`);
  assert.equal(o.url(), room);
});

test("the warning and the claim arrive by themselves", async () => {
  const [x, o] = [await open("/games"), await open("/games")];
  for (const page of [x, o]) {
    await page.click("#find-opponent");
    await says(page, /opponent/);
  }
  await o.waitForURL(/called/);
  await says(x, /Your turn/);
  await play(x, "b2");
  await says(o, /X played b2/);
  await play(o, "a1");
  for (const [page, pattern] of [[x, /Still there/], [o, /taken too long/]]) {
    await page.reload();
    await server.skipTo(server.now() + Number(await page.getAttribute("#game", "data-refresh-in")) - 2000);
    await page.reload();
    await says(page, pattern);
  }
  await o.click("#claim-win");
  await says(x, /You ran out of time/);
});

test("a game with no first move can be called off once the button arrives, which leads to the queue", async () => {
  const [x, o] = [await open("/games"), await open("/games", { viewport: PHONE })];
  for (const page of [x, o]) {
    await page.click("#find-opponent");
    await says(page, /opponent/);
  }
  await says(o, /If X makes no move in 30 seconds/);
  await server.skipTo(server.now() + Number(await o.getAttribute("#game", "data-refresh-in")) - 2000);
  await o.reload();
  await says(o, /X has not moved/);
  await assertAccessible(o);
  await o.click("#call-off");
  await says(o, /Looking for an opponent/);
  await o.click("#cancel");
});

test("a link asks before it leaves a typed label behind, and a button saves it", async () => {
  const host = await openRoom({ viewport: PHONE, locale: "de" });
  await guestOf(host.url());
  await host.goto(`${host.url()}/class`);
  await host.click("#label-1");
  await host.keyboard.type("Ana");
  const asked = [];
  host.on("dialog", (dialog) => asked.push(dialog.type()) && dialog.dismiss());
  await host.click("#host-link", { noWaitAfter: true });
  await eventually(async () => asked.join(), "beforeunload");
  await host.click("#projector");
  await host.waitForSelector("#room-code");
  await host.goto(`${host.url()}/class`);
  assert.deepEqual([await host.inputValue("#label-1"), asked.length], ["Ana", 1]);
});
