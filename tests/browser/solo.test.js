// Playing alone: offers beside rules, Redo, More, the spare room of a wide screen, and another device.
import assert from "node:assert/strict";
import { test } from "node:test";
import { PHONE, assertAccessible, eventually, marks, openMore, play, says, site } from "./harness.js";

const { open } = site("--think-ms", "20");
const SCREENS = [PHONE, { width: 360, height: 640 }, { width: 390, height: 780 }, { width: 1366, height: 768 }];

/** Whether the middle of each line of an element's text is the topmost thing there. */
const isUncovered = (page, selector) =>
  page.$eval(selector, (node) => {
    const range = document.createRange();
    range.selectNode(node.firstChild);
    const isOnTop = ({ x, y, width, height }) => node.contains(document.elementFromPoint(x + width / 2, y + height / 2));
    return getComputedStyle(node).opacity === "1" && [...range.getClientRects()].every(isOnTop);
  });

test("no offer hides a game's rule, or why misère was lost", async () => {
  for (const viewport of SCREENS) {
    const page = await open("/new?opponent=human", { viewport });
    await play(page, "a1");
    for (const game of ["variant=misere", "variant=vanishing", "variant=ultimate", "size=15"]) {
      await page.goto(`/new?${game}`);
      assert.deepEqual([await isUncovered(page, ".caption"), await page.isVisible(".offers #resume")], [true, true], game);
    }
    await page.goto("/new?variant=misere&opponent=human");
    await play(page, "a1 a2 b1 b3 c1");
    assert.match(await page.textContent(".caption"), /^X made a line/);
    assert.deepEqual([await isUncovered(page, ".caption"), await page.isVisible("#next-step")], [true, true]);
    await assertAccessible(page);
  }
});

for (const javaScriptEnabled of [true, false]) {
  test(`Redo comes without moving or covering the board, script ${javaScriptEnabled}`, async () => {
    const page = await open("/new?opponent=human", { viewport: PHONE, javaScriptEnabled });
    await play(page, "a1 b2");
    assert.equal(await page.isVisible("#redo"), false);
    const board = await page.locator("#board").boundingBox();
    await page.click("#undo");
    await says(page, /Took back/);
    const redo = await page.locator("#redo").boundingBox();
    assert.ok(redo.y + redo.height <= board.y);
    await page.click("#redo");
    await says(page, /Redone/);
    assert.deepEqual([await marks(page), await page.locator("#board").boundingBox()], ["x:a1 o:b2", board]);
  });

  test(`a star is earned, and taken to another device through the code field, script ${javaScriptEnabled}`, async () => {
    const page = await open("/", { viewport: PHONE, javaScriptEnabled });
    while (!(await page.$(".perfect"))) await playBest(page);
    assert.match(await page.textContent("#next-step"), /A star for Hard. Try Vanishing/);
    if (javaScriptEnabled) await assertAccessible(page);
    await openMore(page);
    await page.click("#device");
    const link = await page.textContent("#device-link");

    const other = await open("/games", { viewport: PHONE, javaScriptEnabled });
    await other.fill("#code", link);
    await other.press("#code", "Enter");
    await other.click("#take-progress");
    await eventually(() => other.getAttribute("#stars", "data-count"), "1");
  });
}

/** Plays a square that the game's review does not call a loss. */
async function playBest(page) {
  const review = await (await page.request.get(await page.getAttribute("#review", "href"))).text();
  await play(page, review.match(/id="(..)"[^>]*data-value="draw"/)[1]);
}

test("on a touch screen the move field is a row of More until it is pressed", async () => {
  const page = await open("/", { viewport: PHONE, hasTouch: true, isMobile: true });
  await page.tap("#more > summary");
  const isShown = () => page.$eval("#typed-move", (field) => getComputedStyle(field).clipPath === "none");
  assert.equal(await isShown(), false);
  await page.tap("[for=typed-move]");
  assert.equal(await isShown(), true);
  await page.keyboard.type("b2\n");
  await says(page, /You played b2/);
});

test("a wide front page shows the other games and today's puzzle, through a move, and a phone does not", async () => {
  const page = await open("/new?size=15&opponent=human", { viewport: SCREENS[3] });
  await play(page, "h8");
  await page.goto("/new");
  await play(page, "a1");
  assert.deepEqual(await page.locator("#elsewhere b:visible").allTextContents(), ["Vanishing", "Ultimate", "Gomoku", "Today’s puzzle"]);
  await assertAccessible(page);
  await page.click("#elsewhere button");
  await eventually(() => marks(page), "x:h8");
  assert.equal(await (await open("/", { viewport: PHONE })).isVisible("#elsewhere"), false);
});
