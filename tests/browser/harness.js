// Starts the real binary and a real browser for a file of tests.
import assert from "node:assert/strict";
import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { after, afterEach, before } from "node:test";
import { fileURLToPath } from "node:url";
import { chromium } from "playwright-core";

const BINARY = process.env.TEST_BINARY ?? fileURLToPath(new URL("../../target/release/tictactoe", import.meta.url));
const AXE = readFileSync(new URL(import.meta.resolve("axe-core/axe.min.js")), "utf8");
export const PHONE = { width: 320, height: 568 };

export function which(...names) {
  const found = names.filter(Boolean).map((name) => spawnSync("sh", ["-c", 'command -v "$0"', name]).stdout.toString().trim());
  return found.find(Boolean) ?? assert.fail(`${names.join(" or ")} is not installed: use tests/run`);
}

export class Server {
  dir = mkdtempSync(join(tmpdir(), "tictactoe-"));
  port = 0;
  skippedMs = 0;

  constructor(...args) {
    this.args = args;
  }

  async start() {
    const env = { PORT: String(this.port), TICTACTOE_DATA_DIR: this.dir };
    const args = [...this.args, "--test-clock", String(this.skippedMs)];
    this.process = spawn(BINARY, args, { env, stdio: ["pipe", "pipe", "ignore"] });
    this.printed = createInterface(this.process.stdout);
    this.url = (await this.nextLine()).replace("Listening on ", "");
    this.port = new URL(this.url).port;
    return this;
  }

  async nextLine() {
    const [line] = await once(this.printed, "line", { signal: AbortSignal.timeout(30_000) });
    return line;
  }

  /** By the server's clock. */
  now() {
    return Date.now() + this.skippedMs;
  }

  /** Moves the server's clock forward to a time. */
  async skipTo(time) {
    const ms = Math.max(0, time - this.now());
    this.skippedMs += ms;
    this.process.stdin.write(`${ms}\n`);
    await this.nextLine();
  }

  async stop() {
    if (this.process.kill("SIGKILL")) await once(this.process, "exit");
  }

  async remove() {
    await this.stop();
    rmSync(this.dir, { recursive: true });
  }
}

export const launchChromium = (...args) =>
  chromium.launch({
    executablePath: which(process.env.CHROMIUM, "chromium", "chromium-browser", "google-chrome"),
    args: ["--host-resolver-rules=MAP *.test 127.0.0.1", "--no-proxy-server", ...args],
  });

/** Playwright waits for a control that is not ready by a timer in the page, which never fires with script off. */
function untilReady(page, selector, options) {
  const trial = () => page.locator(selector).first().click({ ...options, trial: true, timeout: 1000 });
  return eventually(() => trial().then(() => "ready"), "ready");
}

function awaitControlsFromOutside(page) {
  for (const name of ["click", "dblclick", "tap"]) {
    const press = page[name].bind(page);
    page[name] = async (selector, options) => {
      await untilReady(page, selector, options);
      return press(selector, options);
    };
  }
}

/** The parser may pause between an element's tag and its text, so a read waits until the page is whole. */
function readOnlyWholePages(page) {
  const read = page.textContent.bind(page);
  page.textContent = async (selector) => {
    await page.waitForSelector(selector, { state: "attached" });
    await eventually(() => page.evaluate(() => document.readyState), /interactive|complete/);
    return read(selector);
  };
}

/** Each page that `open` gives is a new visitor. A script error or a broken policy fails the test. */
export function site(...args) {
  const server = new Server(...args);
  let browser;
  let errors = [];
  before(async () => {
    [browser] = await Promise.all([launchChromium(), server.start()]);
  });
  afterEach(async () => {
    await Promise.all(browser.contexts().map((context) => context.close()));
    const seen = errors;
    errors = [];
    assert.deepEqual(seen, []);
  });
  after(() => Promise.all([browser.close(), server.remove()]));

  async function open(path = "/", options = {}) {
    assert.ok(path, "there is no address to open");
    const context = await browser.newContext({ baseURL: server.url, reducedMotion: "reduce", ...options });
    context.setDefaultTimeout(15_000);
    context.on("weberror", (error) => errors.push(error.error().message));
    context.on("console", (message) => /Content.Security.Policy/i.test(message.text()) && errors.push(message.text()));
    const page = await context.newPage();
    readOnlyWholePages(page);
    if (options.javaScriptEnabled === false) awaitControlsFromOutside(page);
    await page.goto(path);
    return page;
  }
  return { server, open };
}

export async function eventually(read, expected, patience = 15_000) {
  const matches = (value) => (expected?.test ? expected.test(value) : value === expected);
  let value;
  for (const deadline = Date.now() + patience; Date.now() < deadline; ) {
    // A read fails while a page is being replaced.
    value = await read().catch(String);
    if (matches(value)) return;
    await new Promise((done) => setTimeout(done, 20));
  }
  assert.fail(`expected ${expected}, but found ${value}`);
}

export const status = async (page) => (await page.locator("#status").textContent()).replace(/[ \n]+/g, " ").trimStart();
export const state = (page) => page.locator("#board").getAttribute("data-state");
export const focused = (page) => page.evaluate(() => document.activeElement.id);
/** Row by row from a1, whichever way up the board is. */
export async function marks(page) {
  const all = await page.$$eval("#board [data-mark]", (squares) => squares.map((square) => `${square.dataset.mark}:${square.id}`));
  return all.sort((a, b) => a.slice(3) - b.slice(3)).join(" ");
}
export const says = (page, pattern) => eventually(() => status(page), pattern);
export const overflows = (page) => page.evaluate(() => document.documentElement.scrollWidth > innerWidth);

/** Clicks each square in turn, and waits for its mark. */
export async function play(page, squares) {
  for (const square of squares.split(" ")) {
    await page.click(`#${square}`);
    await page.waitForSelector(`#${square}[data-mark]`);
    await page.waitForLoadState();
  }
}

/** Holds back the answer to the page's next post, which the server has had, until `release()`. */
export async function holdNextAnswer(page) {
  let release, noteAnswer;
  const [released, answered] = [new Promise((done) => (release = done)), new Promise((done) => (noteAnswer = done))];
  let isHeld = false;
  await page.route("**/*", async (route) => {
    if (isHeld || route.request().method() !== "POST") return route.fallback();
    isHeld = true;
    const response = await route.fetch({ maxRedirects: 0 });
    noteAnswer();
    await released;
    // The page may have moved on.
    await route.fulfill({ response }).catch(() => {});
  });
  return { answered, release };
}

/** The guard against a second tap is timed by animations. While they stand still, no tap is late on a busy machine. */
export async function withGuardHeld(page, act) {
  const devtools = await page.context().newCDPSession(page);
  await devtools.send("Animation.setPlaybackRate", { playbackRate: 0 });
  await act();
  await devtools.send("Animation.setPlaybackRate", { playbackRate: 1 });
}

/** Clicks a control, and the same spot again as soon as the first click has had its effect. */
export async function tapTwice(page, selector, hasEffect) {
  await untilReady(page, selector);
  const { x, y, width, height } = await page.locator(selector).boundingBox();
  const tap = () => page.mouse.click(x + width / 2, y + height / 2);
  await withGuardHeld(page, () => tap().then(hasEffect).then(tap));
  // Time for the second to show, if it was taken.
  await new Promise((done) => setTimeout(done, 700));
}

export async function tabTo(page, id) {
  for (let presses = 0; presses < 120; presses++) {
    if ((await focused(page)) === id) return;
    await page.keyboard.press("Tab");
  }
  assert.fail(`Tab never reached #${id}`);
}

/** Opens More, unless it is open. */
export async function openMore(page) {
  if (!(await page.$("#more[open]"))) await page.click("#more > summary");
}

/** Invites a friend to the game that a page shows, and gives the link. */
export async function inviteFrom(page) {
  await openMore(page);
  await page.click("#invite");
  return page.textContent("#invite-link");
}

/** The things, of those that a selector finds, that are not wholly on the screen. */
export const outOfView = (page, selector) =>
  page.$$eval(selector, (all) =>
    all
      .filter((node) => {
        const { top, left, bottom, right } = node.getBoundingClientRect();
        return top < 0 || left < 0 || bottom > innerHeight || right > innerWidth;
      })
      .map((node) => node.id || node.textContent),
  );

/** Runs every axe-core rule, and WCAG 2.2's target size; then those on colour again, in the dark. */
export async function assertAccessible(page) {
  if (await page.evaluate(() => !window.axe)) await page.evaluate(AXE);
  const runs = {
    light: { rules: { "target-size": { enabled: true } } },
    dark: { runOnly: ["color-contrast", "link-in-text-block"] },
  };
  for (const [colorScheme, options] of Object.entries(runs)) {
    await page.emulateMedia({ colorScheme });
    const violations = await page.evaluate(
      async (options) => (await window.axe.run({ ...options, resultTypes: ["violations"] })).violations,
      options,
    );
    // WCAG allows a small square, since the move field does the same job, but axe cannot tell.
    const isWaived = (id, { html }) => id === "target-size" && /name="cell" value=/.test(html);
    const describe = (id, node) => `${id}: ${node.target} ${node.failureSummary}`;
    const found = violations.flatMap(({ id, nodes }) => nodes.filter((node) => !isWaived(id, node)).map((node) => describe(id, node)));
    assert.deepEqual(found, [], `${page.url()} in ${colorScheme}`);
  }
  assert.equal(await overflows(page), false, `${page.url()} scrolls sideways`);
}

/** The other player of an online game, who needs no browser. `options` are further fields of the invitation's form. */
export async function friendPlaying(server, settings, options = "") {
  let [cookie, address] = ["", `${server.url}/new?${settings}`];
  const field = async (name) => {
    const reply = await fetch(address, { headers: { cookie } });
    cookie ||= reply.headers.get("set-cookie").split(";")[0];
    return `${name}=${(await reply.text()).match(`name="${name}" value="(.*?)"`)[1]}`;
  };
  const post = (to, body) => fetch(to, { method: "POST", headers: { cookie }, body });
  address = (await post(`${server.url}/games`, (await field("new")) + options)).url;
  return { address, press: async (press) => post(address, `${await field("v")}&${press}`) };
}

/** Someone who needs no browser opens an address. Gives a way to post their forms, whose `get` opens a page as them. */
export async function visitorAt(address) {
  const cookie = (await fetch(address)).headers.get("set-cookie").split(";")[0];
  const post = (body, to = address) => fetch(new URL(to, address), { method: "POST", headers: { cookie }, body });
  return Object.assign(post, { get: (to) => fetch(to, { headers: { cookie } }) });
}

export const guestOf = async (room) => (await visitorAt(room))("round=0&do=enter-room");
