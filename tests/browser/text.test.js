// lynx and w3m, driven by their own keys in a terminal that `script` provides.
import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync } from "node:fs";
import { after, before, test } from "node:test";
import { Server, eventually, friendPlaying, guestOf, launchChromium, visitorAt, which } from "./harness.js";
import { SCENE_NAMES, setUp } from "./scenes.js";

const server = new Server("--think-ms", "20");
before(() => server.start());
after(() => server.remove());

function terminal(t, command) {
  const env = { PATH: process.env.PATH, HOME: mkdtempSync(`${server.dir}/home-`), TERM: "vt100", LANG: "C.UTF-8" };
  const child = spawn(which("script"), ["-qfc", `stty rows 50 cols 80; exec ${command}`, "/dev/null"], { env });
  t.after(() => child.kill("SIGKILL") && once(child, "exit"));
  let screen = "";
  child.stdout.on("data", (data) => (screen += data));
  /** Sends keys, then redraws the whole screen until it shows what is expected. */
  return async (keys, expected) => {
    screen = "";
    child.stdin.write(keys);
    await eventually(async () => {
      child.stdin.write("\f");
      await new Promise((done) => setTimeout(done, 100));
      return screen;
    }, expected);
  };
}

// Tab passes the site's name and the toggle, then the squares in reading order.
const GAME = [
  [2, /You played a1\. Computer played b2\./],
  [3, /You played b1\. Computer played c1\./],
  [10, /Computer wins/],
];

/** The command, and the key that goes to the first link. */
const BROWSERS = {
  lynx: { command: "-accept_all_cookies -nopause", top: "\x01", dump: ["-dump", "-width=80"] },
  w3m: { command: "-cookie", top: "[", dump: ["-dump", "-cols", "80"] },
};

for (const [name, { command, top, dump }] of Object.entries(BROWSERS)) {
  test(`a whole game in ${name}`, async (t) => {
    const press = terminal(t, `${which(name)} ${command} ${server.url}`);
    await press("", /b2, empty/);
    for (const [tabs, expected] of GAME) await press(`${top}${"\t".repeat(tabs)}\r`, expected);
  });

  test(`15×15 and Ultimate can be read in ${name} at 80 columns`, () => {
    const read = (query) => execFileSync(which(name), [...dump, `${server.url}/review?${query}`], { env: { HOME: server.dir } }).toString();
    assert.match(read("size=15&moves=h8,o8"), /a b c d e f g h i j k l m n o\n(.*\n){7} *8( \.){7} X( \.){6} O\n/);
    assert.match(read("variant=renju&moves=f8,a1,g8,a3,h6,a5,h7,a7"), / 8( \.){5} X X \* [^]* \* Forbidden for Black: h8/);
    assert.match(read("variant=ultimate&moves=e5,d4"), /-\+-+\+-+\n *4 \. \. \. \| O \. \. \| \. \. \.\n *5 \. \. \. \| \. X/);
  });

  test(`a guest who comes by a room's link plays in ${name}`, async (t) => {
    const host = await visitorAt(`${server.url}/games`);
    const room = (await host("way=room&preset=3x3", "/games")).url;
    const press = terminal(t, `${which(name)} ${command} ${room}`);
    const link = (tabs) => `${top}${"\t".repeat(tabs)}\r`;
    await press("", /Enter the room/);
    await press(link(2), /Red Fox/);
    await guestOf(room).then(() => host("round=0&do=start-round", room));
    await press(link(1), /Go to your game/);
    await press(link(2), /You are X/);
  });

  test(`an online game in ${name}`, async (t) => {
    const friend = await friendPlaying(server, "");
    const press = terminal(t, `${which(name)} ${command} ${friend.address}`);
    const link = (tabs) => `${top}${"\t".repeat(tabs)}\r`;
    await press("", /Join/);
    // Tab passes the site's name, Wait for updates and the squares.
    await press(link(11), /You joined/);
    for (const [theirs, mine, tabs] of [["a1", "a2", 5], ["b1", "b2", 6], ["c3", "c2", 7]]) {
      await friend.press(`cell=${theirs}`);
      await press(link(1), new RegExp(`X played ${theirs}`));
      await press(link(tabs), new RegExp(`You played ${mine}`));
    }
    await press("", /You win/);
  });
}

test("in every scene, lynx shows nothing that is hidden or needs script", async (t) => {
  const browser = await launchChromium();
  t.after(() => browser.close());
  const read = (input) => execFileSync(which("lynx"), ["-stdin", "-dump", "-nolist"], { input }).toString().replace(/\s+/g, "");
  const shown = {};
  for (const scene of SCENE_NAMES) {
    const page = await browser.newPage({ baseURL: server.url, javaScriptEnabled: false });
    await page.goto(await setUp(scene, page.context(), server));
    shown[scene] = read(await page.content());
    // `#told` describes a field. Inside an object Chromium would not read it, so lynx repeats that sentence.
    await page.$$eval("[hidden]:not(#told), button[type=button]", (all) => all.forEach((node) => node.remove()));
    assert.equal(shown[scene], read(await page.content()), scene);
    await page.close();
  }
  assert.doesNotMatch(shown["a clock, and a reaction"], /Rematch/);
  assert.doesNotMatch(shown["a finished game between friends"], /resign\)/);
  assert.match(shown["a host at the podium"], /Standings\*1\.RedFox,0points\*/);
});
