// The real Orca on a virtual screen. Keys go in through xdotool, and its speech comes out as text.
import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { cpSync, existsSync, mkdirSync, mkdtempSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { eventually, which } from "./harness.js";

/** Orca holds a live region's message back for a moment, so a repeat would come within this. */
const QUIET_MS = 500;
/** Between the parts of one utterance. */
const PAUSE_MS = 150;
/** A page's summary, which follows its title after a pause. */
export const LOADED = /Page has/;
/** The role comes last in what is said of a control. */
const CONTROL = /link|button|entry|combo box/;

export class Reader {
  dir = mkdtempSync(join(tmpdir(), "orca-"));
  speech = join(this.dir, "speech");
  children = [];
  env = {
    PATH: process.env.PATH,
    HOME: this.dir,
    XDG_RUNTIME_DIR: this.dir,
    LANG: "C.UTF-8",
    SPEECH_FILE: this.speech,
    GSETTINGS_BACKEND: "memory",
    GIO_USE_VFS: "local",
    GNOME_ACCESSIBILITY: "1",
    ACCESSIBILITY_ENABLED: "1",
    DBUS_SESSION_BUS_ADDRESS: `unix:path=${this.dir}/bus`,
  };

  /** Orca comes before the browser, which may otherwise start without accessibility. */
  async start() {
    cpSync(new URL("orca", import.meta.url), this.dir, { recursive: true });
    writeFileSync(this.speech, "");
    const screen = this.#run("Xvfb", "-displayfd", "1", "-screen", "0", "1280x900x24", "-nolisten", "tcp");
    this.env.DISPLAY = `:${String(await once(screen.stdout, "data")).trim()}`;
    this.#run("dbus-daemon", "--session", "--nofork", `--address=${this.env.DBUS_SESSION_BUS_ADDRESS}`);
    await eventually(async () => existsSync(join(this.dir, "bus")), true);
    this.#run("openbox");
    await this.hear(/Screen reader on/, () => this.#run("orca", "--user-prefs", this.dir));
  }

  /** @param {"chromium" | "firefox" | "firefox without script"} browser */
  launch(browser, url) {
    this.browser = browser;
    const profile = join(this.dir, "profile");
    mkdirSync(profile);
    if (browser === "chromium") {
      const offline = ["--no-proxy-server", "--disable-background-networking", "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"];
      const quiet = ["--no-first-run", "--disable-gpu", "--disable-component-update", "--password-store=basic", "--test-type"];
      const asRoot = process.getuid() === 0 ? ["--no-sandbox"] : [];
      const program = which(process.env.CHROMIUM, "chromium", "chromium-browser", "google-chrome");
      return this.#run(program, ...offline, ...quiet, ...asRoot, "--force-renderer-accessibility", `--user-data-dir=${profile}`, url);
    }
    const prefs = { ...JSON.parse(readFileSync(join(this.dir, "firefox.json"))), "javascript.enabled": browser === "firefox" };
    const lines = Object.entries(prefs).map(([name, value]) => `user_pref("${name}", ${JSON.stringify(value)});\n`);
    writeFileSync(join(profile, "user.js"), lines.join(""));
    return this.#run(which(process.env.FIREFOX, "firefox-esr", "firefox"), "--no-remote", "--profile", profile, url);
  }

  /** All that is said from an act until the pattern has been, and there is quiet. */
  async hear(pattern, act, quiet = QUIET_MS) {
    const start = readFileSync(this.speech, "utf8").length;
    const heard = async () => readFileSync(this.speech, "utf8").slice(start).trim().replaceAll("\n", " | ");
    await act();
    await eventually(heard, pattern, 40_000);
    if (/Finished loading/.test(await heard())) await eventually(heard, LOADED, 40_000);
    await this.#quiet(quiet);
    if (process.env.TRANSCRIPT) console.log(`${pattern}: ${await heard()}`);
    return heard();
  }

  /** Any key cuts off what is still queued, so each waits for its words. */
  press(key, pattern = /./) {
    return this.hear(pattern, () => this.#xdotool("key", ...key.split(" ")), key === "Return" ? QUIET_MS : PAUSE_MS);
  }

  async type(text, pattern) {
    this.#xdotool("type", "--delay", "20", text);
    await this.#quiet(PAUSE_MS);
    return this.press("Return", pattern);
  }

  /** From its address bar Firefox puts focus back in the old page. If that is in a field, Orca skips the new title. */
  async visit(url, pattern) {
    await this.press(this.browser === "chromium" ? "ctrl+l" : "ctrl+t", /address/i);
    return this.type(url, pattern);
  }

  /** Presses a key until the pattern is heard. The first Tab in a page can be silent. */
  async seek(key, pattern) {
    for (let presses = 0; presses < 25; presses++) {
      const silence = Date.now() + 3000;
      const heard = await this.press(key, { test: (said) => CONTROL.test(said) || Date.now() > silence });
      if (pattern.test(heard)) return heard;
    }
    assert.fail(`${key} never reached ${pattern}`);
  }

  /** One Orca runs for each user, so a leftover would block the next. */
  async stop() {
    for (const child of this.children.reverse()) {
      if (child.exitCode !== null || child.signalCode) continue;
      process.kill(-child.pid, child.spawnfile.endsWith("Xvfb") ? "SIGTERM" : "SIGKILL");
      await once(child, "exit");
    }
    rmSync(this.dir, { recursive: true, maxRetries: 5 });
  }

  async #quiet(span) {
    const since = Date.now();
    while (Date.now() - Math.max(since, statSync(this.speech).mtimeMs) < span) await sleep(20);
  }

  #run(program, ...args) {
    const stdio = ["ignore", program === "Xvfb" ? "pipe" : "ignore", "ignore"];
    this.children.push(spawn(which(program), args, { env: this.env, stdio, detached: true }));
    return this.children.at(-1);
  }

  #xdotool(...args) {
    execFileSync(which("xdotool"), args, { env: this.env });
  }
}

/** Each phrase was said once, and in this order. */
export function assertSaid(heard, ...phrases) {
  const places = phrases.map((phrase) => [...heard.matchAll(new RegExp(phrase, "g"))].map(({ index }) => index));
  assert.deepEqual(places.map(({ length }) => length), phrases.map(() => 1), `${phrases.join(" ")} in: ${heard}`);
  assert.deepEqual(places.flat(), places.flat().sort((a, b) => a - b), `the order of ${phrases.join(" ")} in: ${heard}`);
}
