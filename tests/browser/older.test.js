// Older and plainer browsers, stood in for by taking features away from Chromium.
import assert from "node:assert/strict";
import { test } from "node:test";
import { eventually, focused, inviteFrom, marks, play, says, site, tabTo } from "./harness.js";

const { open } = site();

async function without(remove) {
  const page = await open("/healthz");
  await remove(page);
  return page;
}

const script = (remove) => (page) => page.addInitScript(remove);
const editing = (pattern, edit) => (page) =>
  page.route(pattern, async (route) => {
    const response = await route.fetch();
    await route.fulfill({ response, body: edit(await response.text()) });
  });

/** What is taken away, and whether moves can then still arrive by themselves. */
const LACKS = {
  "AbortSignal.timeout": [script(() => delete AbortSignal.timeout), true],
  BroadcastChannel: [script(() => delete window.BroadcastChannel), true],
  "a submit event's button": [script(() => delete SubmitEvent.prototype.submitter), true],
  "the syntax of htmx": [editing("**/htmx.*.js", () => ""), false],
};

for (const [feature, [remove, isLive]] of Object.entries(LACKS)) {
  test(`without ${feature}, a local and an online game are played`, async () => {
    const page = await without(remove);
    await page.goto("/");
    await tabTo(page, "a1");
    await page.keyboard.press("ArrowRight");
    assert.equal(await focused(page), "b1");
    await play(page, "a1");
    await page.click("#undo");
    await says(page, /Took back a1 and b2/);

    const friend = await open();
    await page.goto(await inviteFrom(friend));
    await page.click("#join");
    await says(page, /You joined/);
    await says(friend, / joined/);
    assert.equal(await page.isVisible("#wait"), !isLive);
    await play(friend, "b2");
    if (!isLive) await page.click("#wait");
    await says(page, /X played b2/);
    await play(page, "c3");
    await eventually(() => marks(friend), "x:b2 o:c3");
  });
}

test("a page loads with focus before the board, or on its square where each press loads a page", async () => {
  for (const [page, id] of [[await open(), "before-board"], [await without(LACKS["the syntax of htmx"][0]), "a1"]]) {
    await page.goto("/");
    await play(page, "a1");
    await page.reload();
    await page.evaluate(() => new Promise((done) => requestAnimationFrame(() => setTimeout(done))));
    assert.equal(await focused(page), id);
  }
});

const boxOf = (page, id) => page.locator(id).boundingBox();

test("without container units and aspect-ratio, squares are square and O is a ring", async () => {
  const page = await without(editing("**/*.css", (css) => css.replaceAll("cqw", "unknown").replaceAll(/(?<!-)aspect-ratio/g, "unknown")));
  for (const size of [3, 5, 15]) {
    await page.setViewportSize({ width: 320, height: 568 });
    await page.goto(`/new?opponent=human&variant=misere&size=${size}`);
    await play(page, "a1 b2");
    const { width, height } = await boxOf(page, "#b2");
    const [pen, ring] = await page.$eval("#b2", (square) => ["borderTopWidth", "width"].map((name) => parseFloat(getComputedStyle(square, "::before")[name])));
    assert.ok(Math.abs(width - height) <= 1.5 && pen >= 2 && pen < ring / 4, `${size}: ${[width, height, pen, ring]}`);
  }
});

test("without @supports, variables or grids, the board is squares with letters in them", async () => {
  const page = await without(editing("**/*.css", (css) => css.replaceAll(/@supports|var\(|grid|flex/g, (word) => word.replace(/\w/, "z"))));
  for (const query of ["size=3", "size=15", "variant=ultimate"]) {
    await page.goto(`/new?opponent=human&${query}`);
    await play(page, "a1 b2");
    assert.deepEqual(await Promise.all(["#a1", "#b2", "#c3"].map((id) => page.innerText(id))), query === "size=15" ? ["●", "○", "c3"] : ["X", "O", "c3"]);
    const { width, height } = await boxOf(page, "#board");
    assert.ok(Math.abs(width - height) < width / 10 && width > 200, `${query}: ${width} by ${height}`);
  }
});
