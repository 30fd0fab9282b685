import assert from "node:assert/strict";
import { test } from "node:test";
import { eventually, holdNextAnswer, marks, play, says, site } from "./harness.js";

const { server, open } = site();

const clickAtOnce = (page, ...ids) => page.evaluate((all) => all.forEach((id) => document.getElementById(id).click()), ids);

for (const start of ["/", "/new?level=hard"]) {
  test(`a reply on its way never lands on the board after a restart from ${start}`, async () => {
    const page = await open(start);
    const { answered, release } = await holdNextAnswer(page);
    await clickAtOnce(page, "a1");
    await answered;
    await page.click("#restart");
    await page.waitForURL("/new");
    release();
    assert.equal(await marks(page), "");
    await play(page, "c3");
    assert.equal(await marks(page), "o:b2 x:c3");
  });
}

test("a second tab with an older board is refused and shows the current one", async () => {
  const page = await open();
  const second = await page.context().newPage();
  await second.goto("/");
  await play(page, "a1");
  await second.click("#c3");
  await says(second, /out of date/);
  assert.equal(await marks(second), "x:a1 o:b2");
});

for (const javaScriptEnabled of [true, false]) {
  test(`Back, Forward and reload give whole pages and repeat nothing, script ${javaScriptEnabled}`, async () => {
    const page = await open("/", { javaScriptEnabled });
    await page.click("#toggle-ai");
    await page.waitForURL(/human/);
    await play(page, "a1 b2");
    for (const step of ["goBack", "goForward", "reload"]) {
      await page[step]();
      await page.waitForSelector("header h1");
      await eventually(() => marks(page), "x:a1 o:b2");
    }
  });
}

test("while the server is down the board stays, and the next try works", async () => {
  const page = await open();
  await play(page, "a1");
  await server.stop();
  await page.click("#b1");
  await says(page, /No answer from the server/);
  assert.equal(await marks(page), "x:a1 o:b2");
  assert.equal(await page.locator(".sent").count(), 0);
  await server.start();
  await play(page, "b1");
});

test("a reply that is not ours leaves the board alone", async () => {
  const page = await open();
  for (const [status, body] of [[500, ""], [413, "too large"], [502, "<html><h1>Bad gateway"], [200, "<html>Log in to the Wi-Fi"]]) {
    await page.reload();
    await page.route("/", (route) => route.fulfill({ status, body }), { times: 1 });
    await page.click("#a1");
    await says(page, /No answer from the server/);
    assert.equal(await page.locator("#board button").count(), 9);
  }
});

test("plain HTTP under a host name keeps the game, and another site cannot post to it", async () => {
  const home = `http://kitchen.test:${server.port}/`;
  const page = await open(home, { javaScriptEnabled: false });
  await play(page, "a1");
  const body = `<form method=post action=${home}><input name=v value=0><button name=cell value=c3>Go`;
  await page.route("http://elsewhere.test/", (route) => route.fulfill({ contentType: "text/html", body }));
  await page.goto("http://elsewhere.test/");
  await page.click("button");
  await says(page, /another site/);
  await page.goto(home);
  assert.equal(await marks(page), "x:a1 o:b2");
});
