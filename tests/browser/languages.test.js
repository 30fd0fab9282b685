import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { PHONE, assertAccessible, eventually, focused, friendPlaying, guestOf, openMore, outOfView, overflows, play, says, site, visitorAt } from "./harness.js";

const { server, open } = site("--think-ms", "20");

const LANGUAGES = readFileSync(new URL("../../templates/locales/languages.txt", import.meta.url), "utf8").match(/^\S+/gm);
const PAGES = [
  "/boards",
  "/help",
  "/games",
  "/puzzles",
  "/puzzles/vanishing/1?cell=c3",
  "/puzzles/3x3/3?line=a3",
  "/new?size=15",
  "/new?variant=renju&opening=swap2&side=o",
  "/rules/renju",
  "/new?variant=ultimate&opponent=human",
  "/new?size=2",
  "/review?moves=b2,b1,a1,c3,a3,a2,c1&at=2",
  "/review?size=4&moves=b2,a1",
  "/minimax?moves=a1,b2,c3,c1",
  "/rules/ultimate",
  "/r",
  "/r/CCCCCC",
  "/puzzle/soon",
];

/** Text that is wider than its box, a word that is broken, or a heading under the corner's button. */
const cutOff = (page) =>
  page.$$eval(":is(.button, .site > a, summary, .status strong, h1 a, .choices span, .value small, #game:not([data-stamp]) .player > span)", (all) => {
    const corner = [...document.querySelectorAll(".corner")].find((node) => node.offsetWidth)?.getBoundingClientRect();
    // Chromium counts a soft hyphen as part of the next letter, so that letter is left out.
    const isBroken = (node) =>
      [...node.childNodes].some((text) =>
        [...(text.data ?? "").matchAll(/(?<!\u00ad)[\p{Script=Latin}\p{Script=Arabic}]+/gu)].some(({ index, 0: word }) => {
          const range = new Range();
          range.setStart(text, index);
          range.setEnd(text, index + word.length);
          return new Set([...range.getClientRects()].map(({ top }) => Math.round(top))).size > 1;
        }),
      );
    const isCut = (node) => {
      const [box, holder] = [node, node.closest("#board button") ?? node].map((each) => each.getBoundingClientRect());
      const isCovered = node.matches("h1 a") && corner && box.right > corner.left && box.left < corner.right;
      return isCovered || isBroken(node) || box.width > holder.width || node.scrollWidth > node.clientWidth + 1;
    };
    return all.filter((node) => node.checkVisibility() && isCut(node)).map((node) => node.textContent.trim());
  });

for (const locale of LANGUAGES) {
  test(`in ${locale}, the first screen fits and nothing is cut off at 320 px`, async () => {
    const page = await open("/", { locale, viewport: { width: 360, height: 640 } });
    assert.deepEqual(await outOfView(page, "#board, #score, .controls .button, .site > a, #more > summary"), []);
    await page.setViewportSize(PHONE);
    assert.deepEqual(await outOfView(page, "#status, #board, #score, #restart, #toggle-ai"), []);
    const press = (id, awaited) => page.click(id).then(() => page.waitForSelector(awaited));
    const enterRoomOf = async (host) => page.goto((await host("way=room&preset=3x3", "/games")).url);
    let friend;
    const steps = [
      () => play(page, "a1 b1 c3").then(() => openMore(page)),
      () => press("#invite", "#cancel-step"),
      ...PAGES.map((path) => () => page.goto(path)),
      () => page.goto("/games").then(() => press("#open-room", "#room-code")),
      () => guestOf(page.url()).then(() => page.waitForSelector(".arrivals li")).then(() => press("#start-round", ".tiles a")),
      () => press(".tiles a", "#board"),
      () => visitorAt(`${server.url}/games`).then(enterRoomOf),
      () => press("#enter-room", "#badge"),
      () => page.goto("/games").then(() => press("#find-opponent", "#meanwhile")),
      () => press("#meanwhile", "#queue"),
      () => page.goto("/queue/3x3").then(() => press("#cancel", "#find-opponent")),
      () => friendPlaying(server, "").then((invited) => page.goto((friend = invited).address)),
      () => press("#join", "#resign-step"),
      () => friend.press("do=resign").then(() => friend.press("do=rematch")).then(() => page.waitForSelector("#decline")),
      () => press("#accept", "[data-state=playing]").then(() => openMore(page)),
      ...["seat", "games"].map((part) => () => page.goto(`${friend.address}/${part}`)),
      () => page.goto("/games"),
    ];
    const faults = [];
    for (const step of steps) {
      await step();
      faults.push(...(await cutOff(page)), ...((await overflows(page)) ? [page.url()] : []));
    }
    assert.deepEqual(faults, []);
  });
}

test("in Arabic the board and its arrows do not flip", async () => {
  const page = await open("/new?size=5&opponent=human", { locale: "ar", viewport: PHONE });
  await play(page, "a1 b1");
  const lefts = (selector) => page.$$eval(selector, (all) => all.map((node) => node.getBoundingClientRect().left));
  for (const [first, second] of [await lefts("#a1, #b1"), await lefts(".moves li")]) assert.ok(first < second);
  await page.keyboard.press("ArrowRight");
  assert.equal(await focused(page), "c1");
  // The keys of an Arabic keyboard.
  await page.dispatchEvent("#c1", "keydown", { key: "س", code: "KeyS" });
  assert.equal(await focused(page), "d2");
  await page.dispatchEvent("#d2", "keydown", { key: "؟", code: "Slash", shiftKey: true });
  await page.waitForSelector(".answer");
  await assertAccessible(page);
});

for (const javaScriptEnabled of [true, false]) {
  test(`the picker works after a move, with script ${javaScriptEnabled ? "on" : "off"}`, async () => {
    const page = await open("/new?opponent=human", { javaScriptEnabled });
    await play(page, "b2");
    await openMore(page);
    await page.selectOption("#language", "es");
    await page.click("#languages button");
    await says(page, /X jugó b2/);
    await eventually(() => page.getAttribute("html", "lang"), "es");
  });
}
