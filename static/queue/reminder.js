// Keeps a visitor's place in the queue while they play a local game, and tells them when an opponent is found.

import { find } from "../ui/dom.js";
import { fetchFragment } from "../ui/fetch-fragment.js";
import { notify } from "../ui/status.js";

const POLL_MS = 2000;
/** Short enough for another try before the visitor counts as away. */
const FETCH_TIMEOUT_MS = 3000;

const reminder = /** @type {HTMLAnchorElement} */ (find("#queue"));

/** @param {HTMLAnchorElement} gameLink */
function showOpponentFound({ id, href }) {
  const message = reminder.dataset.found ?? "";
  Object.assign(reminder, { id, href });
  reminder.lastChild?.replaceWith(message);
  reminder.classList.add("primary");
  document.title = message;
  notify(message, false);
}

async function poll() {
  const { fragment } = await fetchFragment(reminder.href, FETCH_TIMEOUT_MS);
  const gameLink = /** @type {HTMLAnchorElement | null} */ (find("#my-game", fragment));
  const hasLeftQueue = find("[data-stamp=outside]", fragment) !== null;
  if (gameLink) showOpponentFound(gameLink);
  else if (hasLeftQueue) reminder.remove();
  else schedulePoll();
}

function schedulePoll() {
  setTimeout(() => poll().catch(schedulePoll), POLL_MS);
}

if (window.AbortController) poll().catch(schedulePoll);
