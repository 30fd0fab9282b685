import assert from "node:assert/strict";
import { join } from "node:path";
import { test } from "node:test";
import { chromium } from "playwright-core";
import { Server, which } from "./harness.js";

for (const prefix of ["", "/ttt"]) {
  test(`Chromium can install the site at ${prefix}/`, async (context) => {
    const server = await new Server(...(prefix ? ["--public-url", `http://127.0.0.1${prefix}/`] : [])).start();
    // A private window never installs anything, so this needs a profile.
    const executablePath = which(process.env.CHROMIUM, "chromium", "chromium-browser", "google-chrome");
    const browser = await chromium.launchPersistentContext(join(server.dir, "profile"), { executablePath });
    context.after(() => browser.close().then(() => server.remove()));
    const page = await browser.newPage();
    await page.goto(new URL(`${prefix}/`, server.url).href);
    const devtools = await browser.newCDPSession(page);
    assert.deepEqual((await devtools.send("Page.getAppManifest")).errors, []);
    assert.deepEqual((await devtools.send("Page.getInstallabilityErrors")).installabilityErrors, []);
  });
}
