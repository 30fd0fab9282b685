import assert from "node:assert/strict";
import { test } from "node:test";
import { eventually, focused, marks, openMore, play, says, site, state, status, tabTo } from "./harness.js";

const { server, open } = site();
const TWO_PLAYERS = "/new?opponent=human";

for (const javaScriptEnabled of [true, false]) {
  const script = javaScriptEnabled ? "with script" : "without script";

  test(`a whole game by mouse, ${script}`, async () => {
    const page = await open("/", { javaScriptEnabled });
    await play(page, "a1 b1 c3");
    assert.equal(await state(page), "o-won");
    await eventually(() => page.title(), javaScriptEnabled ? /^Computer wins/ : /^You played c3\. Computer played a3\. Computer wins/);
    await page.click("role=link[name='Play again']");
    await eventually(() => marks(page), "");
    await page.click("#toggle-ai:has-text('Two players')");
    await page.getByRole("link", { name: "One player" }).waitFor();
    await play(page, "b2");
    assert.equal(page.url(), `${server.url}/`);
  });

  test(`a whole game by keyboard keeps focus through the end and undo, ${script}`, async () => {
    const page = await open(TWO_PLAYERS, { javaScriptEnabled });
    await tabTo(page, "a1");
    const route = { a1: [], a2: ["Down"], b1: ["Up", "Right"], b2: ["Down"], c1: ["Up", "Right"] };
    for (const [square, arrows] of Object.entries(route)) {
      if (!javaScriptEnabled) await tabTo(page, square);
      else for (const arrow of arrows) await page.keyboard.press(`Arrow${arrow}`);
      await page.keyboard.press(square.startsWith("a") ? "Enter" : "Space");
      await says(page, new RegExp(`played ${square}`));
      await eventually(() => focused(page), square);
    }
    assert.equal(await state(page), "x-won");

    await tabTo(page, "undo");
    for (const square of ["c1", "b2", "b1", "a2", "a1"]) {
      await page.keyboard.press("Enter");
      await says(page, new RegExp(`Took back ${square}`));
      await eventually(() => focused(page), "undo");
    }
  });

  test(`typed moves keep the field ready, ${script}`, async () => {
    const page = await open(TWO_PLAYERS, { javaScriptEnabled });
    await openMore(page);
    await page.focus("#typed-move");
    for (const [text, reply] of [["B 2", /X played b2/], ["1a", /O played a1/], ["z9", /not on this board/]]) {
      await page.keyboard.type(`${text}\n`);
      await says(page, reply);
      await eventually(() => focused(page), "typed-move");
    }
    assert.equal(await page.inputValue("#typed-move"), javaScriptEnabled ? "z9" : "");
    await page.fill("#typed-move", "c3");
    await page.keyboard.press("Enter");
    await says(page, /X played c3/);
    await eventually(() => page.inputValue("#typed-move"), "");
  });
}

test("the board is one tab stop, with arrows, Home and End", async () => {
  const page = await open();
  await tabTo(page, "a1");
  const steps = { ArrowLeft: "a1", ArrowDown: "a2", End: "c2", ArrowRight: "c2", Home: "a2", "Control+End": "c3" };
  for (const [key, square] of Object.entries({ ...steps, Tab: "easy", "Shift+Tab": "a1" })) {
    await page.keyboard.press(key);
    assert.equal(await focused(page), square, key);
  }
  await play(page, "b2");
  assert.deepEqual(await page.$$eval("[role=grid] [tabindex='0']", (stops) => stops.map(({ id }) => id)), ["b2"]);
});

test("the live region stays in place, and a repeated message differs invisibly", async () => {
  const page = await open(TWO_PLAYERS);
  const region = await page.$("#status");
  await play(page, "b2");
  let previous;
  for (let presses = 0; presses < 3; presses++) {
    await page.keyboard.press("Enter");
    await eventually(async () => /taken/.test(await status(page)) && (await status(page)) !== previous, true);
    previous = await status(page);
  }
  assert.equal(await region.evaluate((node) => node.isConnected), true);
});

test("the computer's mark is drawn a beat after the visitor's", async () => {
  const page = await open("/", { reducedMotion: "no-preference" });
  await play(page, "a1");
  const delay = (square) => page.$eval(square, (node) => parseFloat(getComputedStyle(node, "::before").animationDelay));
  assert.ok((await delay("#b2")) >= (await delay("#a1")) + 0.25);
  await page.emulateMedia({ reducedMotion: "reduce" });
  assert.equal(await page.evaluate(() => document.getAnimations().filter(({ effect }) => effect.target.closest("#board")).length), 0);
});
