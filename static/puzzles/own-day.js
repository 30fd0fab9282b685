// The server's day is that of UTC. Where the visitor's own differs, this fetches the card for theirs.

import { find } from "../ui/dom.js";
import { fetchFragment } from "../ui/fetch-fragment.js";

const FETCH_TIMEOUT_MS = 10_000;

/** As 2027-01-31. */
function ownDate() {
  const now = new Date();
  return new Date(now.getTime() - now.getTimezoneOffset() * 60_000).toISOString().slice(0, 10);
}

async function showOwnDay() {
  const card = find(".today");
  if (card && card.dataset.date !== ownDate()) {
    const { fragment } = await fetchFragment(`${card.dataset.url}?today=${ownDate()}`, FETCH_TIMEOUT_MS);
    const own = find(".today", fragment);
    if (own?.dataset.date !== ownDate()) return;
    const hadFocus = card.contains(document.activeElement);
    card.replaceWith(own);
    if (hadFocus) find("#today")?.focus();
  }
  document.documentElement.classList.add("own-day");
}

// If it fails, the page still says that its day is that of UTC.
showOwnDay().catch(() => {});
