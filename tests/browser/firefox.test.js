import assert from "node:assert/strict";
import { after, before, test } from "node:test";
import { firefox } from "playwright-core";
import { Server, focused, play, says, state, which } from "./harness.js";

const server = new Server();
before(() => server.start());
after(() => server.remove());

for (const script of [true, false]) {
  test(`a whole game in Firefox, script ${script}`, async (t) => {
    const browser = await firefox.launch({
      channel: "moz-firefox",
      executablePath: which(process.env.FIREFOX, "firefox-esr", "firefox"),
      firefoxUserPrefs: { "javascript.enabled": script },
    });
    t.after(() => browser.close());
    const page = await browser.newPage();
    await page.goto(server.url);
    assert.equal(await page.getAttribute("#board", "role"), script ? "grid" : null);
    await play(page, "a1 b1");
    await page.press("#c3", "Enter");
    await says(page, /Computer wins in 6 moves/);
    assert.deepEqual([await state(page), await focused(page)], ["o-won", "c3"]);
  });
}
