import assert from "node:assert/strict";
import { test } from "node:test";
import { PHONE, assertAccessible, eventually, focused, holdNextAnswer, marks, overflows, play, says, site, tabTo } from "./harness.js";

const { open } = site("--think-ms", "50");
const scrolled = (page) => page.$eval(".frame", (frame) => [frame.scrollLeft, frame.scrollTop]);

/** Whether a tap in the middle of the square would reach it. */
const isInView = (page, square) =>
  page.$eval(`#${square}`, (node) => {
    const { x, y, width, height } = node.getBoundingClientRect();
    return document.elementFromPoint(x + width / 2, y + height / 2) === node;
  });

test("squares are at least 24 px on a small phone at every size", async () => {
  const page = await open("/", { viewport: PHONE });
  for (let size = 3; size <= 19; size++) {
    await page.goto(`/new?size=${size}`);
    const { width, height } = await page.locator("#a1").boundingBox();
    assert.ok(Math.min(width, height) >= 24, `${size}: ${width} by ${height}`);
    assert.equal(await overflows(page), false);
  }
});

test("the board keeps its place, and the visitor's mark shows while the computer thinks", async () => {
  const page = await open("/new?size=19", { viewport: PHONE });
  assert.ok(await isInView(page, "j10"));
  await page.locator("#q17").scrollIntoViewIfNeeded();
  const before = await scrolled(page);
  const { release } = await holdNextAnswer(page);
  await page.click("#q17");
  const drawn = await page.$eval("#q17", (node) => [getComputedStyle(node, "::before").opacity, node.className, node.dataset.mark]);
  assert.deepEqual(drawn, ["1", "sent", undefined]);
  release();
  await says(page, /Computer played/);
  assert.deepEqual(await scrolled(page), before);
});

test("without script the played square comes back into view, and the board can be skipped", async () => {
  const page = await open("/new?size=19&opponent=human", { viewport: PHONE, javaScriptEnabled: false });
  await page.getByText("Skip the board").press("Enter");
  assert.equal(await focused(page), "score");
  await play(page, "r18");
  await eventually(() => focused(page), "r18");
  assert.ok(await isInView(page, "r18"));
});

test("arrows start at the centre and never leave focus under the coordinates", async () => {
  const page = await open("/new?size=15&opponent=human", { viewport: PHONE });
  await tabTo(page, "h8");
  for (const key of ["Control+End", ...Array(14).fill(["ArrowLeft", "ArrowUp"]).flat()]) {
    await page.keyboard.press(key);
    assert.ok(await isInView(page, await focused(page)), await focused(page));
  }
  await page.keyboard.press("Enter");
  await eventually(() => marks(page), "x:a1");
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
  const squares = () => page.$$eval("#board button, .moves li", (all) => all.map((node) => [node.textContent, node.ariaDisabled, node.className, { ...node.dataset }]));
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

test("a typed move outside the frame is brought into view", async () => {
  const page = await open("/new?size=19&opponent=human", { viewport: PHONE });
  await page.fill("#typed-move", "s1");
  await page.keyboard.press("Enter");
  await eventually(() => isInView(page, "s1"), true);
});
