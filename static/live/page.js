// Keeps what a page shows up to date. An event only says that it has changed, and the page then fetches its fragment.

import { find } from "../ui/dom.js";
import { fetchFragment } from "../ui/fetch-fragment.js";
import { htmx, onHtmx } from "../ui/htmx.js";
import { isRequestPending } from "../ui/requests.js";
import { guardChanges } from "../ui/second-tap.js";
import { messages, notify } from "../ui/status.js";

const RETRY_MS = 2000;
const FETCH_TIMEOUT_MS = 10_000;
/** Keeps a scheduled refresh from arriving just before the change that it is for. */
const SCHEDULE_MARGIN_MS = 250;

/** None on a page that only its own visitor can change. */
const game = find("#game[data-stamp]");

/**
 * The stamp that the server has told, until it has been acted on. Null asks for a fetch in any case.
 * @type {string | null | undefined}
 */
let told;
let refreshTimer = 0;
let presses = 0;
let isFetching = false;
let isShowingError = false;

/** @param {string | null} stamp */
export function noteStamp(stamp) {
  if (told !== null) told = stamp;
  refreshIfStale();
}

export const refresh = () => noteStamp(null);

async function refreshIfStale() {
  if (!game || told === undefined || isFetching || isRequestPending()) return;
  const [isForced, isSame] = [told === null || isShowingError, told === game.dataset.stamp];
  told = undefined;
  if (isSame && !isForced) return;
  isFetching = true;
  await fetchAndSwap(game, isForced).catch(() => showError());
  isFetching = false;
  refreshIfStale();
}

/** @type {(game: HTMLElement, isForced: boolean) => Promise<void>} */
async function fetchAndSwap(game, isForced) {
  const pressesBefore = presses;
  const { response, html, fragment } = await fetchFragment(game.dataset.url ?? "", FETCH_TIMEOUT_MS);
  const stamp = fragment.getElementById("game")?.dataset.stamp;
  if (response.status === 404) {
    location.reload();
  } else if (!response.ok || !stamp) {
    showError(fragment.getElementById("status")?.textContent);
  } else if (presses !== pressesBefore) {
    // The answer to that press may be newer than this.
    told = told ?? stamp;
  } else if (isForced || stamp !== game.dataset.stamp) {
    isShowingError = false;
    await guardChanges(() => htmx?.swap({ text: html, target: game, sourceElement: game, swap: "outerMorph" }));
  }
}

/** @param {string} [message] */
function showError(message = messages.connectionLost) {
  if (!isShowingError) notify(message);
  isShowingError = true;
  refreshIn(RETRY_MS);
}

/** @param {number} delayMs not a number for never */
function refreshIn(delayMs) {
  clearTimeout(refreshTimer);
  if (delayMs) refreshTimer = setTimeout(refresh, delayMs);
}

/** Time alone can change a game, so the server says when to fetch it again. */
const scheduleRefresh = () => refreshIn(Number(game?.dataset.refreshIn) + SCHEDULE_MARGIN_MS);

onHtmx("before:request", () => presses++);
// htmx is still finishing with the request when it sends this event.
onHtmx("finally:request", () => setTimeout(refreshIfStale));
onHtmx("after:swap", scheduleRefresh);
if (htmx) scheduleRefresh();
