// lynx and w3m, driven by their own keys in a terminal that `script` provides.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { after, before, test } from "node:test";
import { Server, eventually, which } from "./harness.js";

const server = new Server();
before(() => server.start());
after(() => server.remove());

function terminal(t, command) {
  const env = { PATH: process.env.PATH, HOME: server.dir, TERM: "vt100", LANG: "C.UTF-8" };
  const child = spawn(which("script"), ["-qfc", `stty rows 50 cols 120; exec ${command}`, "/dev/null"], { env });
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

test("a whole game in lynx", async (t) => {
  const press = terminal(t, `${which("lynx")} -accept_all_cookies -nopause ${server.url}`);
  await press("", /b2, empty/);
  for (const [tabs, expected] of GAME) await press(`\x01${"\t".repeat(tabs)}\r`, expected);
});

test("a whole game in w3m", async (t) => {
  const press = terminal(t, `${which("w3m")} -cookie ${server.url}`);
  await press("", /b2, empty/);
  for (const [tabs, expected] of GAME) await press(`[${"\t".repeat(tabs)}\r`, expected);
});
