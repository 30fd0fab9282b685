// The server's day is that of UTC, and only the browser knows the visitor's own.

import { find } from "./dom.js";
import { beforeGameSwap } from "./htmx.js";

const CHECK_EVERY_MS = 60_000;

/** As 2027-01-31. */
export function ownDate() {
  const now = new Date();
  return new Date(now.getTime() - now.getTimezoneOffset() * 60_000).toISOString().slice(0, 10);
}

/** @param {() => unknown} update is called now, and whenever the date may have changed. */
export function keepUpToDate(update) {
  update();
  setInterval(update, CHECK_EVERY_MS);
  document.addEventListener("visibilitychange", update);
}

/** @param {ParentNode} within */
function pointToOwnPuzzle(within) {
  const dot = find("#puzzle-due", within);
  dot?.toggleAttribute("hidden", dot.dataset.solved?.includes(ownDate()));
  const link = find("[data-daily]", within);
  link?.setAttribute("href", `${link.dataset.daily}/${ownDate()}`);
}

beforeGameSwap(pointToOwnPuzzle);
keepUpToDate(() => pointToOwnPuzzle(document));
