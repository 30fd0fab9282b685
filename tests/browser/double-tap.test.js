// Taps a control of every scene twice, and checks that the second tap adds nothing. The guard is one mechanism, so a
// scene's leading control stands for the rest. `EVERY_CONTROL=1` finds and tries them all.
//
// Each is tried at three phone sizes and in three ways, paired off in turn.
// The guard is timed by animations, so the test stops them: the second tap is then in time however busy the machine is.
import assert from "node:assert/strict";
import { test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { eventually, marks, play, says, site } from "./harness.js";
import { SCENE_NAMES, setUp } from "./scenes.js";

const { server, open } = site("--think-ms", "5", "--visitors-per-ip", "100000");
const SIZES = [{ width: 320, height: 568 }, { width: 360, height: 640 }, { width: 390, height: 664 }];
const WAYS = ["script on", "script off", "slow reply"];
/** These open or lie in a popup, which uncovers something else. */
const ALWAYS_TRIED = /^(SUMMARY More|reset-score|resign|close-room)/;
const QUIET_MS = 60;
const LONGEST_HOLD_MS = 2000;

/** Runs in the page. One of each run of alike controls, with the `<details>` to open on the way to it. */
function findControls() {
  const isBoard = (node) => node.closest("#board");
  const kind = (node) => {
    const group = node.closest("#board, ul, ol");
    const name = group ? `${group.id || group.className} ${node.tagName} ${node.className} ${node.ariaDisabled}` : node.id;
    return name || `${node.tagName} ${node.textContent.trim()}`;
  };
  const isShown = (node) => !node.closest("[hidden], .skip, .unneeded") && getComputedStyle(node).display !== "none" && getComputedStyle(node.closest("#game > *") ?? node).display !== "none";
  // Waiting takes 25 seconds, and Tab reaches the move field's button only from the field.
  const all = [...document.querySelectorAll("a, button, summary")];
  const wanted = all.filter((node) => isShown(node) && !node.matches("#wait, .board-layout > .typed *") && (!isBoard(node) || node.offsetWidth));
  const leaders = [".primary:not(.question *)", ".steps a", "#board :not([aria-disabled])", ".question button", "main *"];
  const rank = (node) => leaders.findIndex((leader) => node.matches(leader));
  const describe = (node) => ({ kind: kind(node), index: all.indexOf(node), isFrame: node.closest("header, nav.site") !== null, rank: rank(node) });
  return [...new Map(wanted.map((node) => [kind(node), describe(node)])).values()];
}

/** Runs in the page. Brings a control into view, and says where to tap, or nothing if a finger cannot reach it. */
function reach(index) {
  const node = document.querySelectorAll("a, button, summary")[index];
  const holder = (inner) => inner.parentElement.closest("details");
  for (let details = holder(node.matches("summary") ? node.parentElement : node); details; details = holder(details)) details.open = true;
  node.scrollIntoView({ block: "nearest" });
  for (const animation of document.getAnimations()) animation.finish();
  const { x, y, width, height } = node.getClientRects()[0] ?? {};
  const spot = [x + width / 2, y + height / 2];
  return width && node.contains(document.elementFromPoint(...spot)) ? spot : undefined;
}

/** Runs in the page. What a visitor would notice, less what differs from one run to the next. */
function outcome() {
  const ids = (selector) => [...document.querySelectorAll(selector)].map((node) => node.id).join();
  const text = (selector) => document.querySelector(selector)?.textContent.replace(/\s+/g, " ").trim();
  return JSON.stringify({
    path: location.pathname.replace(/^(\/(?:g|r|queue))\/[^/]+/, "$1"),
    problem: text("#news.problem"),
    headline: text(".status strong"),
    score: text("#score b"),
    marks: document.querySelectorAll("[data-mark]").length,
    chosen: ids("[aria-pressed=true], [aria-current=step], :checked, .aimed"),
    open: ids("details[open]"),
  });
}

/** The outcome after each of two taps. With a slow reply, both come before it. */
async function tapTwice(page, devtools, scene, index, way) {
  await page.context().clearCookies();
  await devtools.send("Storage.clearDataForOrigin", { origin: server.url, storageTypes: "local_storage" });
  await page.goto(await setUp(scene, page.context(), server, WAYS.indexOf(way)));
  if (way !== "script off") await page.waitForSelector("html.script");
  page.pending.clear();
  const spot = await page.evaluate(reach, index);
  if (!spot) return undefined;
  const isAiming = () => page.evaluate(() => document.querySelector(".aimed") !== null).catch(() => false);
  const settled = async () => {
    await eventually(async () => (await sleep(QUIET_MS), page.pending.size), 0);
    await eventually(() => page.evaluate(() => document.readyState), "complete");
    // A page that began to load just now is waited for too.
    return page.evaluate(outcome).catch(settled);
  };
  const touch = (type, touchPoints) => devtools.send("Input.dispatchTouchEvent", { type, touchPoints });
  const tap = () => touch("touchStart", [{ x: spot[0], y: spot[1] }]).then(() => touch("touchEnd", []));
  if (way === "slow reply") {
    let release;
    // A page that is being left answers no question until the reply comes, so the wait must end by itself too.
    page.gate = Promise.race([new Promise((done) => (release = done)), sleep(LONGEST_HOLD_MS)]);
    const tapAndListen = () => Promise.all([page.waitForEvent("request", { timeout: 5 * QUIET_MS }).catch(() => {}), tap()]);
    await tapAndListen();
    if (page.pending.size === 0 && (await isAiming())) await tapAndListen();
    // By the time of a slow reply the guard is over, so this tap reaches whatever is there.
    const isWaiting = page.pending.size > 0;
    if (isWaiting && !page.isLeaving) await page.evaluate(() => document.getAnimations().forEach((animation) => animation.finish())).catch(() => {});
    if (isWaiting) await Promise.race([tap(), sleep(500)]);
    release();
    return { twice: await settled() };
  }
  await tap();
  let once = await settled();
  // A first tap on a small square only aims, and the press is the next.
  if (await isAiming()) once = await tap().then(settled);
  return { once, twice: await tap().then(settled) };
}

async function openPhone(way) {
  const page = await open("about:blank", { hasTouch: true, isMobile: true, javaScriptEnabled: way !== "script off" });
  const devtools = await page.context().newCDPSession(page);
  await devtools.send("Animation.setPlaybackRate", { playbackRate: 0 });
  page.pending = new Set();
  page.on("request", (request) => {
    page.isLeaving = request.isNavigationRequest();
    if (request.resourceType() !== "eventsource") page.pending.add(request);
  });
  for (const event of ["requestfinished", "requestfailed"]) page.on(event, (request) => page.pending.delete(request));
  // Sound's module is fetched by a press, so it is slow too.
  if (way === "slow reply") await page.route(/^(?!.*\/(static|live\?))|\/sound\/main/, async (route) => Promise.resolve(page.gate).then(() => route.fallback()));
  return async ({ scene, index }, size) => page.setViewportSize(size).then(() => tapTwice(page, devtools, scene, index, way));
}

/** A control of the frame is the same on many pages, so it is tried on the first of each layout. */
async function allControls() {
  const [page, found] = [await open("about:blank", { viewport: SIZES[1] }), new Map()];
  for (const scene of SCENE_NAMES) {
    await page.context().clearCookies();
    await page.goto(await setUp(scene, page.context(), server));
    const hasBoard = (await page.locator(".board-page").count()) > 0;
    const controls = await page.evaluate(findControls);
    assert.ok(controls.some(({ isFrame }) => !isFrame), scene);
    const [leading] = controls.filter(({ isFrame }) => !isFrame).sort((one, other) => one.rank - other.rank);
    const isTried = (control) => process.env.EVERY_CONTROL || control === leading || ALWAYS_TRIED.test(control.kind);
    for (const { kind, index, isFrame } of controls.filter(isTried)) {
      const key = `${isFrame ? hasBoard : scene} ${kind}`;
      if (!found.has(key)) found.set(key, { scene, kind, index });
    }
  }
  await page.close();
  return [...found.values()];
}

test("a second tap adds nothing, on every kind of page", async (t) => {
  const [controls, phones] = [await allControls(), await Promise.all(WAYS.map(openPhone))];
  const runs = controls.flatMap((control, turn) =>
    WAYS.map((way, lane) => ({ control, way, lane, size: SIZES[(turn + lane) % SIZES.length] })),
  );
  const perform = async (run) => (run.result = await phones[run.lane](run.control, run.size));
  const inTurn = async (some) => {
    for (const run of some) await perform(run);
  };
  // With a slow reply there is no outcome between the taps, so a quick run's stands for it.
  const once = ({ control, result }) => result.once ?? runs.find((run) => run.control === control && run.result?.once)?.result.once;
  const faulty = () => runs.filter((run) => run.result && once(run) && once(run) !== run.result.twice);

  await Promise.all(WAYS.map((way) => inTurn(runs.filter((run) => run.way === way))));
  // A busy machine can show an outcome late. A real fault shows again when its control is tried alone.
  const suspects = new Set(faulty().map(({ control }) => control));
  await inTurn(runs.filter(({ control }) => suspects.has(control)));

  const reached = runs.filter(({ result }) => result);
  t.diagnostic(`${SCENE_NAMES.length} scenes, ${controls.length} controls, ${reached.length} double taps`);
  const unreached = controls.filter((control) => !reached.some((run) => run.control === control));
  const describe = (run) => `${run.control.scene}: ${run.control.kind}, ${run.size.width} px, ${run.way}: ${once(run)} became ${run.result.twice}`;
  assert.deepEqual([...faulty().map(describe), ...unreached.map(({ scene, kind }) => `${scene}: no finger reaches ${kind}`)], []);
});

test("the guard lasts as long as a double tap, and then lets go", async () => {
  const page = await open("/new?opponent=human");
  await page.evaluate(() => document.addEventListener("click", () => (window.guardMs = document.getAnimations()[0]?.effect.getTiming().duration)));
  await play(page, "a1 b2");
  assert.ok((await page.evaluate(() => window.guardMs)) >= 400);
  for (const square of ["b2", "a1"]) await page.click("#undo").then(() => says(page, new RegExp(`Took back ${square}`)));
  assert.equal(await marks(page), "");
});
