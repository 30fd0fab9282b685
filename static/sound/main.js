// The switch for sound, and what each change of the page sounds like. A note only repeats what the page shows and says.

import { find, findAll } from "../ui/dom.js";
import { onHtmx } from "../ui/htmx.js";
import { play, wake } from "./notes.js";

const STORAGE_KEY = "sound";
const CALL_KEY = "last-call";
const ONE_CALL_MS = 2000;
const CLAIM_MS = 100;
let isOn = false;

/** Runs something that uses storage, which a browser may forbid. The switch then holds for this page alone. */
const withStorage = (/** @type {() => void} */ use) => {
  try {
    use();
  } catch {}
};

function showSwitches() {
  for (const button of findAll(".sound")) button.setAttribute("aria-pressed", String(isOn));
}

function readSetting() {
  withStorage(() => (isOn = localStorage.getItem(STORAGE_KEY) !== null));
  showSwitches();
}

export function toggle() {
  isOn = !isOn;
  withStorage(() => (isOn ? localStorage.setItem(STORAGE_KEY, "on") : localStorage.removeItem(STORAGE_KEY)));
  showSwitches();
  if (isOn) play("move");
}

const readPage = () => ({
  call: find("#my-game, #waiting-games")?.getAttribute("href"),
  isInvitation: find(".invitation") !== null,
  state: find("#board")?.dataset.state,
  lastMove: find("#board [data-last]")?.id,
  isYourTurn: find("#game[data-your-turn]") !== null,
});

/** @type {(before: ReturnType<typeof readPage>, now: ReturnType<typeof readPage>) => import("./notes.js").Cue | undefined} */
function cueFor(before, now) {
  if ((now.call && now.call !== before.call) || (before.isInvitation && !now.isInvitation)) return "found";
  // Stepping through a review or a lesson is no game.
  if (find(".review, .lesson")) return undefined;
  if (before.state === "playing" && now.state !== "playing") return "ending";
  if (now.isYourTurn && !before.isYourTurn) return "turn";
  return now.lastMove !== before.lastMove && find("#board .new") ? "move" : undefined;
}

/** Every open tab hears of a call. Each writes its name, and only the last to do so makes the sound. */
function playCallOnce() {
  const own = `${Date.now()} ${Math.random()}`;
  let last = own;
  const read = () => withStorage(() => (last = localStorage.getItem(CALL_KEY) ?? ""));
  read();
  if (last !== own && Date.now() - parseInt(last) < ONE_CALL_MS) return;
  withStorage(() => localStorage.setItem(CALL_KEY, own));
  setTimeout(() => {
    read();
    if (last === own) play("found");
  }, CLAIM_MS);
}

let shown = readPage();

function onChange() {
  const before = shown;
  shown = readPage();
  const cue = cueFor(before, shown);
  showSwitches();
  // A page that waits is about to leave for the game, whose page then makes the sound.
  const isLeaving = !document.hidden && find("#game[data-waiting]") && find("#my-game.primary, #my-game.paired");
  if (!isOn || !cue || isLeaving) return;
  if (cue === "found") playCallOnce();
  else play(cue);
}

onHtmx("after:swap", onChange);
document.addEventListener("banner:changed", onChange);
addEventListener("storage", readSetting);
for (const name of ["click", "keydown"]) document.addEventListener(name, () => isOn && wake());

readSetting();
if (isOn && new URLSearchParams(location.search).has("called")) playCallOnce();
