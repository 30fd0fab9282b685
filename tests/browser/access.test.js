import assert from "node:assert/strict";
import { test } from "node:test";
import { PHONE, assertAccessible, overflows, play, says, site } from "./harness.js";

const { open } = site();

for (const viewport of [PHONE, { width: 1280, height: 720 }]) {
  test(`axe finds nothing in any state at ${viewport.width} px`, async () => {
    const page = await open("/", { viewport });
    const steps = [
      () => page.click("summary"),
      () => play(page, "a1"),
      () => page.keyboard.press("Enter").then(() => says(page, /taken/)),
      () => page.press("#typed-move", "Enter").then(() => says(page, /Type a square/)),
      () => play(page, "b1 c3"),
      () => page.goto("/new?opponent=human").then(() => play(page, "a1 a2 b1 b2 c1")),
      () => page.goto("/new?opponent=human").then(() => play(page, "a1 b2 c3 b1 b3 a3 c1 c2 a2")),
      () => page.goto("/new?level=silly"),
      () => page.goto("/nowhere"),
    ];
    for (const step of steps) {
      await step();
      await assertAccessible(page);
    }
  });
}

test("board, turn, score and controls fit one small phone screen, and stay put", async () => {
  const page = await open("/", { viewport: PHONE });
  for (const selector of ["#status", "#board", "#score", "#restart", "#toggle-ai"]) {
    const { y, height } = await page.locator(selector).boundingBox();
    assert.ok(y + height <= PHONE.height, selector);
  }
  const before = await page.locator("#board").boundingBox();
  await play(page, "a1 b1 c3");
  assert.deepEqual(await page.locator("#board").boundingBox(), before);
});

test("with text at 200%, nothing is cut off and nothing scrolls sideways", async () => {
  const page = await open("/", { viewport: { width: 400, height: 700 } });
  const textSize = () => page.$eval("#restart", (link) => parseFloat(getComputedStyle(link).fontSize));
  const usual = await textSize();
  const devtools = await page.context().newCDPSession(page);
  await devtools.send("Page.setFontSizes", { fontSizes: { standard: 32 } });
  await play(page, "a1");
  assert.equal(await textSize(), 2 * usual);
  assert.equal(await overflows(page), false);
  const cut = await page.$$eval("#status, .button", (all) => all.filter((node) => node.scrollWidth > node.clientWidth).map((node) => node.id));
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
