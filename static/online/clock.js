// Counts down the times that the server has sent. Only the server says when a flag has fallen.

import { find } from "../ui/dom.js";
import { onHtmx } from "../ui/htmx.js";
import { announceAlso } from "../ui/status.js";

const TICK_MS = 200;

let sentAt = performance.now();
let hasWarned = false;

function tick() {
  const [clock, time] = [find("#clock"), find("#clock .running")];
  if (!clock || !time) {
    // The next game has a warning of its own.
    hasWarned = false;
    return;
  }
  const left = Math.max(0, Number(clock.dataset[time.dataset.side ?? ""]) - (performance.now() - sentAt));
  const seconds = Math.ceil(left / 1000);
  const text = `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
  if (time.textContent !== text) time.textContent = text;
  if (left > Number(clock.dataset.lowMs) || time.classList.contains("low")) return;
  time.classList.add("low");
  if (hasWarned || !find("#game[data-your-turn]")) return;
  hasWarned = true;
  announceAlso(clock.dataset.low ?? "");
}

onHtmx("after:swap", () => (sentAt = performance.now()));
setInterval(tick, TICK_MS);
