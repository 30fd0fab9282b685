import assert from "node:assert/strict";
import { test } from "node:test";
import { PHONE, assertAccessible, openMore, outOfView, overflows, play, says, site } from "./harness.js";

const { open } = site();

for (const viewport of [PHONE, { width: 1280, height: 720 }]) {
  test(`axe finds nothing in any state at ${viewport.width} px`, async () => {
    const page = await open("/", { viewport });
    const steps = [
      () => openMore(page),
      () => page.keyboard.press("Escape"),
      () => play(page, "a1"),
      () => page.keyboard.press("Enter").then(() => says(page, /taken/)),
      () => openMore(page).then(() => page.press("#typed-move", "Enter")).then(() => says(page, /Type a square/)),
      () => page.keyboard.press("Escape").then(() => play(page, "b1 c3")),
      () => openMore(page).then(() => page.click(".confirm summary")),
      () => page.goto("/new?opponent=human").then(() => play(page, "a1 a2 b1 b2 c1")),
      () => page.goto("/new?opponent=human").then(() => play(page, "a1 b2 c3 b1 b3 a3 c1 c2 a2")),
      () => page.goto("/new?opponent=human").then(() => play(page, "a1")).then(() => page.goto("/new?side=o")),
      () => page.goto("/boards"),
      () => page.goto("/new?win=4"),
      () => page.goto("/new?level=silly"),
      () => page.goto("/nowhere"),
    ];
    for (const step of steps) {
      await step();
      await assertAccessible(page);
    }
  });
}

const CONTROLS = ":is(a, button, summary, input):not(#board *)";

test("the first screen is the board and at most 12 controls, each with an icon, within 360×640", async () => {
  const page = await open("/", { viewport: { width: 360, height: 640 } });
  const controls = page.locator(CONTROLS).filter({ visible: true });
  assert.ok((await controls.count()) <= 12);
  assert.deepEqual(await controls.filter({ hasNot: page.locator(".icon") }).allTextContents(), ["tictactoe"]);
  assert.deepEqual(await outOfView(page, `#board, #score, ${CONTROLS}:not(#more div *)`), []);
});

for (const viewport of [PHONE, { width: 568, height: 320 }]) {
  test(`at ${viewport.width}×${viewport.height} the game is in view, and nothing moves from start to end`, async () => {
    const page = await open("/", { viewport });
    assert.deepEqual(await outOfView(page, "#status, #board, #score, #restart, #toggle-ai"), []);
    const places = () => page.$$eval("#board, #easy, #undo, #restart, #more", (all) => all.map((node) => node.getBoundingClientRect().toJSON()));
    const before = await places();
    for (const square of ["a1", "b1", "c3"]) {
      await play(page, square);
      assert.deepEqual(await places(), before);
    }
  });
}

test("with text at 200%, nothing is cut off and nothing scrolls sideways", async () => {
  const page = await open("/", { viewport: { width: 400, height: 700 } });
  const textSize = () => page.$eval("#restart", (link) => parseFloat(getComputedStyle(link).fontSize));
  const usual = await textSize();
  const devtools = await page.context().newCDPSession(page);
  await devtools.send("Page.setFontSizes", { fontSizes: { standard: 32 } });
  await play(page, "a1");
  assert.equal(await textSize(), 2 * usual);
  await openMore(page);
  assert.equal(await overflows(page), false);
  const cut = await page.$$eval(".status > :last-child, .button", (all) => all.filter((node) => node.scrollWidth > node.clientWidth).map((node) => node.id));
  assert.deepEqual(cut, []);
});

test("in forced colours both marks are still drawn", async () => {
  const page = await open("/", { forcedColors: "active" });
  await play(page, "a1");
  for (const square of ["#a1", "#b2"]) {
    const [ink, width, tile] = await page.$eval(square, (node) => {
      const mark = getComputedStyle(node, "::before");
      return [mark.borderTopColor, parseFloat(mark.borderTopWidth), getComputedStyle(node).backgroundColor];
    });
    assert.ok(width >= 3 && ink !== tile, square);
  }
});
