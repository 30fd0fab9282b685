import assert from "node:assert/strict";
import { test } from "node:test";
import { PHONE, assertAccessible, eventually, focused, marks, outOfView, overflows, play, says, site, tabTo } from "./harness.js";

const { open } = site("--think-ms", "50");
const TOUCH = { viewport: PHONE, hasTouch: true, isMobile: true };

for (const viewport of [PHONE, { width: 390, height: 664 }, { width: 568, height: 320 }, { width: 1280, height: 720 }]) {
  test(`the whole board is in view at ${viewport.width}×${viewport.height}, and square`, async () => {
    const page = await open("/", { viewport, hasTouch: viewport.width < 1000, isMobile: viewport.width < 1000 });
    for (const query of ["size=4", "size=7", "size=15", "size=19", "variant=ultimate"]) {
      await page.goto(`/new?${query}`);
      const { width, height } = await page.locator("#board").boundingBox();
      assert.ok(Math.abs(width - height) < 2 && width > 220, `${query}: ${width} by ${height}`);
      assert.deepEqual([await outOfView(page, "#board, .caption"), await overflows(page)], [[], false], query);
    }
  });
}

test("on small squares a first tap aims, another can correct it, and a second plays", async () => {
  const page = await open("/new?size=19&opponent=human", TOUCH);
  for (const square of ["j9", "j10"]) {
    await page.tap(`#${square}`);
    await says(page, new RegExp(`Tap ${square} again`));
    assert.deepEqual([await marks(page), await page.locator(".in-sight").count()], ["", 37]);
  }
  await page.tap("#j10");
  await says(page, /Black played j10/);
  assert.equal(await page.locator(".in-sight, .aimed").count(), 0);

  await page.tap("#a1");
  await page.tap(".typed label");
  await page.tap(".typed button");
  await says(page, /White played a1/);
});

test("a mouse, a key, or a finger on a large square plays at once", async () => {
  const page = await open("/new?size=19&opponent=human", { viewport: PHONE, hasTouch: true });
  await play(page, "j10");
  await page.press("#a1", "Enter");
  await says(page, /White played a1/);
  await page.goto("/new?size=5&opponent=human");
  await page.tap("#c3");
  await says(page, /X played c3/);
});

test("without script the played square has focus, and the board can be skipped", async () => {
  const page = await open("/new?size=19&opponent=human", { viewport: PHONE, javaScriptEnabled: false });
  await page.getByText("Skip the board").press("Enter");
  assert.equal(await focused(page), "score");
  await play(page, "r18");
  await eventually(() => focused(page), "r18");
  assert.deepEqual(await outOfView(page, "#board"), []);
});

test("arrows start at the centre and reach the corners", async () => {
  const page = await open("/new?size=15&opponent=human", { viewport: PHONE });
  await tabTo(page, "h8");
  for (const key of ["Control+End", ...Array(14).fill(["ArrowLeft", "ArrowUp"]).flat(), "Enter"]) await page.keyboard.press(key);
  await eventually(() => marks(page), "x:a15");
});

test("axe finds nothing on larger boards", async () => {
  const page = await open("/new?size=5&opponent=human", { viewport: PHONE });
  await play(page, "a1 a2 b1 b2 c1 c2 d1");
  await assertAccessible(page);
  await page.goto("/new?size=12&level=easy");
  await play(page, "f6");
  await assertAccessible(page);
});

test("a board that htmx has updated is the board that a reload shows", async () => {
  const page = await open("/new?size=19&opponent=human");
  const squares = () =>
    page.$$eval("#board button, .moves li", (all) => all.map((node) => [node.textContent, node.ariaDisabled, node.className, { ...node.dataset }]));
  const steps = [
    () => play(page, "a1 s1 a2 s3 a3 s5 a4 s7 a5"),
    () => page.click("#undo").then(() => says(page, /Took back/)),
    () => page.click("#redo").then(() => says(page, /Redone/)),
  ];
  for (const step of steps) {
    await step();
    const patched = await squares();
    await page.reload();
    assert.deepEqual(patched, await squares());
  }
});

