// The frame that every page has, and how each kind of board is drawn.
import assert from "node:assert/strict";
import { test } from "node:test";
import { PHONE, assertAccessible, friendPlaying, openMore, outOfView, play, says, site } from "./harness.js";

const { server, open } = site("--think-ms", "20");
const SMALL_PHONE = { viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true };
const PAGES = ["/", "/new?size=15", "/boards", "/games", "/puzzles", "/puzzle", "/review?moves=a1,b2", "/minimax", "/help", "/nowhere"];

const boxes = (page, selector) => page.$$eval(selector, (all) => all.map((node) => node.getBoundingClientRect().toJSON()));

for (const viewport of [PHONE, { width: 1366, height: 768 }]) {
  test(`at ${viewport.width} px the wordmark and the menu have one place on every page`, async () => {
    const page = await open("/", { viewport });
    const frame = "h1 a, .site > a, #more > summary";
    const usual = await boxes(page, frame);
    assert.deepEqual(await outOfView(page, frame), []);
    for (const path of [...PAGES, (await friendPlaying(server, "")).address]) {
      await page.goto(path);
      assert.deepEqual(await boxes(page, frame), usual, path);
    }
  });
}

test("3×3, Ultimate and gomoku are each whole at 360×640, clear of the menu", async () => {
  const page = await open("/", SMALL_PHONE);
  for (const query of ["", "variant=ultimate", "size=15"]) {
    await page.goto(`/new?${query}`);
    const [menu] = await boxes(page, ".site");
    const parts = await boxes(page, ".status, #score, #board, .levels, #undo, #hint, #restart");
    assert.deepEqual([parts.length, parts.filter(({ top, bottom }) => top < 0 || bottom > menu.top)], [7, []], query);
  }
});

test("on a short phone the status is in view when it changes, wherever the page is scrolled to", async () => {
  const page = await open("/new?size=15", { viewport: { width: 320, height: 440 }, hasTouch: true, isMobile: true });
  await page.fill("#typed-move", "s19");
  await page.keyboard.press("Enter");
  await says(page, /not on this board/);
  assert.ok((await page.evaluate(() => scrollY)) > 50);
  assert.deepEqual(await outOfView(page, "#news"), []);
});

const zoomed = (zoom) => ({ viewport: { width: Math.round(1280 / zoom), height: Math.round(900 / zoom) }, deviceScaleFactor: zoom });

for (const size of [3, 15]) {
  test(`with a mouse, zoom makes the squares of ${size}×${size} larger`, async () => {
    let previous = 0;
    for (const zoom of [1, 1.25, 1.5, 2, 3]) {
      const page = await open(`/new?size=${size}`, zoomed(zoom));
      const width = zoom * (await page.locator("#b2").boundingBox()).width;
      assert.ok(width > previous, `${width} px at ${zoom}, after ${previous}`);
      previous = width;
    }
  });
}

test("at 400% zoom a question opens in view", async () => {
  const page = await open("/new?opponent=human", zoomed(4));
  await play(page, "a1 a2 b1 b2 c1");
  await openMore(page);
  await page.click("#reset-score-step > summary");
  assert.deepEqual(await outOfView(page, "#reset-score-step .question"), []);
});

test("in forced colours, focus and the last move differ in shape", async () => {
  const page = await open("/", { forcedColors: "active" });
  await page.press("#a1", "Enter");
  await says(page, /played/);
  const styles = await page.$$eval("#a1, [data-last]", (all) => all.map((square) => getComputedStyle(square).outlineStyle));
  assert.deepEqual(styles, ["double", "solid"]);
});

test("in Ultimate, pointing, focusing and aiming each show where a move sends the other side", async () => {
  const marked = (page) => page.$$eval(".regions rect", (all) => all.flatMap((rect, index) => (getComputedStyle(rect).strokeDasharray === "none" ? [] : [index])));
  const page = await open("/new?variant=ultimate&opponent=human");
  await page.hover("#f5");
  assert.deepEqual(await marked(page), [5]);
  await page.mouse.move(0, 0);
  await page.press("#e5", "ArrowUp");
  assert.deepEqual(await marked(page), [1]);
  const phone = await open("/new?variant=ultimate&opponent=human", SMALL_PHONE);
  await phone.tap("#d6");
  assert.deepEqual([await marked(phone), await phone.locator("[data-mark]").count()], [[6], 0]);
});

test("in Vanishing each side's next mark to go is faint, and says so", async () => {
  const page = await open("/new?variant=vanishing&opponent=human");
  await play(page, "b1 a1 c3 c1 b2 a3");
  const faint = await page.$$eval("[data-mark]", (all) => all.filter((node) => getComputedStyle(node).getPropertyValue("--faint")).map((node) => node.textContent));
  assert.deepEqual(faint, ["a1, O, vanishes next", "b1, X, vanishes next"]);
});

test("axe finds nothing in forced colours", async () => {
  const page = await open("/", { forcedColors: "active", viewport: PHONE });
  for (const path of [...PAGES, "/review?variant=ultimate&moves=b1,d1,c1,g1,a1"]) {
    await page.goto(path);
    await assertAccessible(page);
  }
});

// Chromium starts every page 980 px wide, at 40% on a phone, until it has read the page's viewport.
test("a phone cannot show a page smaller than its full size", async () => {
  const page = await open("/boards", SMALL_PHONE);
  await page.$eval("main", (main) => (main.style.minWidth = "980px"));
  await (await page.context().newCDPSession(page)).send("Emulation.setPageScaleFactor", { pageScaleFactor: 0.4 });
  assert.equal(await page.evaluate(() => visualViewport.scale), 1);
});
