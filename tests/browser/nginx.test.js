// Runs the configuration in docs/hosting.md, changing only its ports and file names.
import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { chmodSync, readFileSync, writeFileSync } from "node:fs";
import { get } from "node:https";
import { createServer } from "node:net";
import { test } from "node:test";
import { eventually, play, says, site, which } from "./harness.js";

const spare = createServer().listen(0, "127.0.0.1");
await once(spare, "listening");
const { port } = spare.address();
const home = `https://games.test:${port}/ttt/`;
const { server, open } = site("--public-url", home, "--trust-proxy");

const [siteBlock, mainBlock] = Array.from(
  readFileSync(new URL("../../docs/hosting.md", import.meta.url), "utf8").matchAll(/```nginx\n(.*?)```/gs),
  (found) => found[1],
);

/** Returns a function that reads what nginx has logged. */
async function startNginx(t, upstreamPort = server.port) {
  const { dir } = server;
  const subject = ["-subj", "/CN=games.test", "-keyout", `${dir}/privkey.pem`, "-out", `${dir}/fullchain.pem`];
  execFileSync(which("openssl"), ["req", "-x509", "-newkey", "rsa:2048", "-nodes", ...subject], { stdio: "ignore" });
  const documented = siteBlock
    .replace("listen 443", `listen 127.0.0.1:${port}`)
    .replace("127.0.0.1:8080", `127.0.0.1:${upstreamPort}`)
    .replaceAll("/etc/letsencrypt/live/example.org", dir);
  const folders = ["client_body", "proxy", "fastcgi", "uwsgi", "scgi"].map((kind) => `${kind}_temp_path ${dir}/${kind};`);
  const log = `${dir}/nginx.log`;
  const http = `http { access_log ${log}; ${folders.join(" ")} ${documented} }`;
  writeFileSync(`${dir}/nginx.conf`, `daemon off; pid ${dir}/nginx.pid; error_log ${log} info; ${mainBlock} ${http}`);
  chmodSync(dir, 0o711);
  await new Promise((done) => spare.close(done));
  const nginx = spawn(which("nginx", "/usr/sbin/nginx"), ["-e", "stderr", "-c", `${dir}/nginx.conf`], { stdio: "inherit" });
  t.after(() => nginx.kill() && once(nginx, "exit"));
  await eventually(async () => readFileSync(`${dir}/nginx.pid`, "utf8"), /^\d+/);
  return () => readFileSync(log, "utf8");
}

/** A request of its own connection, once its headers are in. */
async function ask(path) {
  const [reply] = await once(get({ host: "127.0.0.1", port, path, agent: false, rejectUnauthorized: false }), "response");
  return reply;
}

test("behind nginx, with TLS and under a prefix, everything works and events are not held back", async (t) => {
  await startNginx(t);
  const x = await open(home.slice(0, -1), { ignoreHTTPSErrors: true });
  const failures = [];
  x.on("response", (reply) => (reply.status() >= 400 || !reply.url().startsWith(home)) && failures.push(reply.url()));
  await x.click("#toggle-ai");
  await x.getByText("One player").waitFor();
  await play(x, "b2");
  assert.equal(x.url(), home);
  const [cookie] = await x.context().cookies();
  assert.deepEqual([cookie.path, cookie.secure], ["/ttt", true]);

  await x.getByRole("link", { name: "Online" }).click();
  await x.click("#invite");
  const link = await x.textContent("#invite-link");
  assert.ok(link.startsWith(`${home}g/`));
  const o = await open(link, { ignoreHTTPSErrors: true, javaScriptEnabled: false });
  const firstStamp = (page) =>
    new Promise((done) => new EventSource(`../live?mode=stream&page=${page}`).addEventListener("message", ({ data }) => done(JSON.parse(data).stamp)));
  assert.equal(await x.evaluate(firstStamp, new URL(link).pathname), "1");
  await o.click("#join");
  await says(x, / joined/);
  await play(x, "b2");
  await o.click("#wait");
  await play(o, "a1");
  await says(x, /O played a1/);
  assert.deepEqual(failures, []);
});

test("nginx holds all the streams that one address may have, and still serves pages", async (t) => {
  await startNginx(t);
  const x = await open(`${home}games`, { ignoreHTTPSErrors: true, javaScriptEnabled: false });
  await x.click("#invite");
  const { pathname } = new URL(await x.textContent("#invite-link"));
  const streams = [];
  while (streams.length < 395) streams.push(await ask(`/ttt/live?mode=stream&page=${pathname}`));
  streams.push(await ask(pathname));
  assert.deepEqual(new Set(streams.map((reply) => reply.statusCode)), new Set([200]));
  for (const reply of streams) reply.destroy();
});

test("nginx logs no game's link when the server is down", async (t) => {
  const closed = createServer().listen(0, "127.0.0.1");
  await once(closed, "listening");
  closed.on("connection", (socket) => socket.destroy());
  t.after(() => closed.close());
  const readLog = await startNginx(t, closed.address().port);
  assert.equal((await ask("/ttt/g/private-link")).resume().statusCode, 502);
  assert.match(readLog(), /start worker/);
  assert.doesNotMatch(readLog(), /private-link/);
});

test("behind nginx, the language picker works on a long address", async (t) => {
  await startNginx(t);
  const url = `${home}review?variant=vanishing&moves=${"a1,b1,c1,a2,c2,b2,a3,c3,".repeat(150)}`;
  const page = await open(url, { ignoreHTTPSErrors: true, javaScriptEnabled: false });
  await page.locator("#language").evaluate((picker) => {
    picker.value = "de";
    picker.form.submit();
  });
  await page.locator("html[lang=de]").waitFor();
  assert.ok(page.url().length > 3600);
});
