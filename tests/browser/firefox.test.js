// Playwright drives only its own build of Firefox, so this file uses Puppeteer.
import assert from "node:assert/strict";
import { after, before, test } from "node:test";
import { launch } from "puppeteer-core";
import { Server, eventually, focused, marks, which } from "./harness.js";

const server = new Server();
before(() => server.start());
after(() => server.remove());

for (const script of [true, false]) {
  test(`a whole game in Firefox, with the scripts ${script ? "loaded" : "blocked"}`, async (t) => {
    const browser = await launch({
      browser: "firefox",
      executablePath: which(process.env.FIREFOX, "firefox-esr", "firefox"),
    });
    t.after(() => browser.close());
    const page = await browser.newPage();
    // With script turned off in Firefox itself, Puppeteer stops too.
    await page.setRequestInterception(true);
    page.on("request", (request) => (script || !request.url().endsWith(".js") ? request.continue() : request.abort()));
    await page.goto(server.url);
    assert.equal(await page.$eval("#board", (board) => board.getAttribute("role")), script ? "grid" : "table");
    for (const [square, title] of [["a1", /played b2/], ["b1", /played c1/], ["c3", /Computer wins/]]) {
      await page.click(`#${square}`);
      await eventually(() => page.title(), title);
      await eventually(() => focused(page), square);
    }
    assert.equal(await marks(page), "x:a1 x:b1 o:c1 o:b2 o:a3 x:c3");

    await page.goto(`${server.url}/new?size=15&opponent=human`);
    await page.click("#h8");
    await eventually(() => page.title(), /played h8/);
    // Until a page has loaded, a link within it replaces its entry in the history.
    await eventually(() => page.evaluate(() => document.readyState), "complete");
    const told = () => page.$eval(".status", (status) => status.textContent + status.querySelectorAll("#status, .problem").length);
    const before = await told();
    await page.$eval(".skip a", (link) => link.click());
    await eventually(() => page.evaluate(() => location.hash), /#/);
    await page.evaluate(() => history.back());
    await eventually(() => page.evaluate(() => location.hash), "");
    assert.equal(await told(), before, "Back from a link within the page changes nothing");
  });
}
