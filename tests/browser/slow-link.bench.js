// How many round trips the first paint and a move take on a slow link. Run it with `node`, after `cargo build --release`.
import { Server, launchChromium } from "./harness.js";

const ROUND_TRIP_MS = 400;
const BYTES_PER_SECOND = 400_000 / 8;
const RUNS = 5;

/** Runs in the page. The milliseconds from a press of a square until the reply is on the board. */
function timeMove() {
  const pressed = performance.now();
  document.querySelector("#a1").click();
  return new Promise((done) => document.addEventListener("htmx:after:swap", () => done(performance.now() - pressed)));
}

async function firstVisit(browser, url) {
  const context = await browser.newContext({ viewport: { width: 360, height: 640 } });
  const page = await context.newPage();
  const devtools = await context.newCDPSession(page);
  await devtools.send("Network.enable");
  const speeds = { downloadThroughput: BYTES_PER_SECOND, uploadThroughput: BYTES_PER_SECOND };
  await devtools.send("Network.emulateNetworkConditions", { offline: false, latency: ROUND_TRIP_MS, ...speeds });
  await page.goto(url, { waitUntil: "networkidle" });
  const times = await page.evaluate(() => ({
    "first paint": performance.getEntriesByName("first-contentful-paint")[0].startTime,
    "script ready": performance.getEntriesByType("navigation")[0].domContentLoadedEventStart,
  }));
  times["a move"] = await page.evaluate(timeMove);
  await context.close();
  return times;
}

const [browser, server] = await Promise.all([launchChromium(), new Server().start()]);
// A browser offers brotli only to localhost and over HTTPS.
for (const [encoding, url] of [["brotli", server.url], ["gzip", `http://site.test:${server.port}`]]) {
  const runs = [];
  while (runs.length < RUNS) runs.push(await firstVisit(browser, url));
  for (const measure of Object.keys(runs[0])) {
    const median = runs.map((run) => run[measure]).sort((a, b) => a - b)[Math.floor(RUNS / 2)];
    console.log(`${encoding}, ${measure}: ${(median / ROUND_TRIP_MS).toFixed(2)} round trips`);
  }
}
await Promise.all([browser.close(), server.remove()]);
