import assert from "node:assert/strict";
import { test } from "node:test";
import { PHONE, assertAccessible, eventually, focused, marks, outOfView, play, says, site, tabTo } from "./harness.js";

const { open } = site("--think-ms", "100");

for (const javaScriptEnabled of [true, false]) {
  test(`a lost game is stepped through, explored and played on by keyboard, script ${javaScriptEnabled}`, async () => {
    const page = await open("/", { javaScriptEnabled });
    await play(page, "a1 b1 c3");
    await page.press("#more > summary", "Enter");
    await page.press("#review", "Enter");
    await says(page, /Move 6 of 6/);
    await tabTo(page, "step-back");
    for (const step of [/Move 5 of 6: X played c3\. That threw away the draw/, /Move 4 of 6/]) {
      await page.keyboard.press("Enter");
      await says(page, step);
      await eventually(() => focused(page), "step-back");
    }
    await page.press("#a3", "Enter");
    await says(page, /Move 5, not from the game: X tries a3/);
    await eventually(() => focused(page), "a3");
    assert.match(page.url(), /\/review\?moves=a1,b2,b1,c1,a3&/);
    await page.press("#play-from-here", "Enter");
    await says(page, /Practice game\. You are O\. X played a3\. Your turn/);
  });
}

test("the arrow keys step through a review, and the address follows", async () => {
  const page = await open("/review?moves=a1,b2,c3");
  for (const [key, step] of [["ArrowLeft", /Move 2/], ["ArrowLeft", /Move 1/], ["ArrowRight", /Move 2/]]) {
    await page.keyboard.press(key);
    await says(page, step);
  }
  await page.reload();
  assert.equal(await marks(page), "x:a1 o:b2");
});

test("on a large board a hint goes with the next move, and the review link keeps every move", async () => {
  const page = await open("/new?size=15&opponent=human");
  await play(page, "h8 h9");
  await page.click("#hint");
  await page.waitForSelector("[data-hint]");
  assert.match(await page.getAttribute("#review", "href"), /moves=h8,h9$/);
  await play(page, "a1");
  assert.equal(await page.locator("[data-hint]").count(), 0);
  assert.doesNotMatch(await page.textContent("#board"), /hint/);
  assert.match(await page.getAttribute("#review", "href"), /moves=h8,h9,a1$/);
});

test("axe finds nothing in a hint, a review or the lesson", async () => {
  const page = await open("/", { viewport: PHONE });
  await page.click("#hint");
  await says(page, /Hint/);
  await assertAccessible(page);
  for (const path of ["/review?moves=b2,b1,a1,c3,c1&at=4", "/review?moves=b2,b2", "/review?size=9&moves=e5,e4,f5,f4,g5,a1&at=5", "/minimax?moves=a1,b2"]) {
    await page.goto(path);
    await assertAccessible(page);
  }
});

const LONG_GAME = Array.from({ length: 100 }, (_, move) => `${"abcdefghij"[move % 10]}${1 + Math.floor(move / 10)}`);

for (const javaScriptEnabled of [true, false]) {
  test(`a move pressed in a long list keeps focus, and the board stays in sight, script ${javaScriptEnabled}`, async () => {
    for (const viewport of [PHONE, { width: 1280, height: 720 }]) {
      const page = await open(`/review?size=11&win=11&moves=${LONG_GAME}`, { viewport, javaScriptEnabled, hasTouch: viewport === PHONE, isMobile: viewport === PHONE });
      await page.press("#move-99", "Enter");
      await says(page, /Move 99 of 100/);
      if (javaScriptEnabled) await page.waitForSelector("#analyse-more", { state: "detached" });
      await eventually(() => focused(page), "move-99");
      assert.deepEqual(await outOfView(page, "#board, #move-99"), []);
      await page.close();
    }
  });

  test(`the lesson is stepped through by keyboard with all of it in view, script ${javaScriptEnabled}`, async () => {
    for (const viewport of [{ width: 1920, height: 1080 }, { width: 1366, height: 768 }, { width: 360, height: 640 }]) {
      const page = await open("/minimax?moves=c1,b1,a2,b2,b3,c3", { viewport, javaScriptEnabled });
      for (const [id, said] of [["step-forward", /Step 2 of/], ["step-forward", /Step 3 of/], ["step-back", /Step 2 of/], ["pruning", /with pruning/]]) {
        await page.press(`#${id}`, "Enter");
        await says(page, said);
        await eventually(() => focused(page), id);
        assert.deepEqual(await outOfView(page, ".tree, #status, #step-forward, .code [aria-current], #all-positions, #pruned-positions"), []);
      }
      await page.close();
    }
  });

  test(`the lesson's position is set up by keyboard, script ${javaScriptEnabled}`, async () => {
    const page = await open("/minimax", { javaScriptEnabled });
    await page.press("#set-up > summary", "Enter");
    const [buttons, panel] = await Promise.all([".searches", "#set-up .card"].map((part) => page.locator(part).boundingBox()));
    assert.ok(panel.y > buttons.y + buttons.height, "the panel covers no button");
    for (const [id, board] of [["b2", "x:b2"], ["take-back", ""], ["example", "o:b1 x:c1 x:a2 o:b2 x:b3 o:c3"], ["clear", ""]]) {
      await page.press(`#${id}`, "Enter");
      await eventually(() => marks(page), board);
      await eventually(() => focused(page), id);
    }
  });
}

test("the analysis goes on by itself, and ten quick steps meanwhile are all taken", async () => {
  const page = await open("/review?size=15&moves=h8,h9,i8,i9,g7,j9,g9,k9,l9,a1,g8,a2,g10,a3,g11&at=0");
  assert.equal(await page.locator("#analyse-more").count(), 1);
  for (let presses = 0; presses < 10; presses++) await page.keyboard.press("ArrowRight");
  await says(page, /Move 10 of 15/);
  await page.waitForSelector("#turning-point[data-move]", { timeout: 60_000 });
  assert.match(page.url(), /at=10$/);
});

test("on a 6×6 review at 320 px nothing in a square is cut off", async () => {
  const page = await open("/review?size=6&moves=c3,a1,d3,f6", { viewport: PHONE });
  const widths = await page.$$eval("[data-value] .value", (all) => all.map((value) => value.scrollWidth - value.clientWidth));
  assert.deepEqual(new Set(widths), new Set([0]));
});

test("a game is taken from a file that is chosen by keyboard, in UTF-8 or UTF-16", async () => {
  const record = "\ufeff(;SZ[15]RE[W+T]C[五子棋];B[hh];W[ii])";
  for (const encoding of ["utf8", "utf16le"]) {
    const page = await open("/review");
    const choosing = page.waitForEvent("filechooser");
    await page.press("#choose-record", "Enter");
    await (await choosing).setFiles({ name: "game.sgf", mimeType: "text/plain", buffer: Buffer.from(record, encoding) });
    await says(page, /Black ran out of time\. White wins\./);
  }
  const plain = await open("/review", { javaScriptEnabled: false });
  assert.equal(await plain.isVisible("#choose-record"), false);
});

test("a file that is dropped on a review opens, and one that is too long is refused", async () => {
  const page = await open("/review?moves=b2");
  const drop = async (text) => {
    await page.locator("#record-file").waitFor({ state: "attached" });
    const dataTransfer = await page.evaluateHandle((text) => {
      const dropped = new DataTransfer();
      dropped.items.add(new File([text], "game.txt"));
      return dropped;
    }, text);
    await page.dispatchEvent("#board", "drop", { dataTransfer });
  };
  await drop("a1 b2 resign");
  await says(page, /X resigned\. O wins\./);
  await drop("b2 ".repeat(1_000_000));
  await says(page, /too long/);
});
