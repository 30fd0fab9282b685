// The switch for sound, and what each change of the page sounds like. A note only repeats what the page shows and says.

import { find, findAll } from "../ui/dom.js";
import { onHtmx } from "../ui/htmx.js";
import { play, wake } from "./notes.js";

const STORAGE_KEY = "sound";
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
  call: find("#my-game")?.getAttribute("href"),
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

let shown = readPage();

function onChange() {
  const before = shown;
  shown = readPage();
  const cue = cueFor(before, shown);
  showSwitches();
  if (isOn && cue) play(cue);
}

onHtmx("after:swap", onChange);
document.addEventListener("banner:changed", onChange);
addEventListener("storage", readSetting);
for (const name of ["click", "keydown"]) document.addEventListener(name, () => isOn && wake());

readSetting();
// Being taken to a game left the last page before its notes could sound.
if (isOn && new URLSearchParams(location.search).has("called")) play("found");
