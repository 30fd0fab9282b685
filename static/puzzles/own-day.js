// Where the visitor's own day is not the one on the page, this fetches the card for theirs.

import { find } from "../ui/dom.js";
import { fetchFragment } from "../ui/fetch-fragment.js";
import { keepUpToDate, ownDate } from "../ui/own-day.js";

const FETCH_TIMEOUT_MS = 10_000;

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
keepUpToDate(() => showOwnDay().catch(() => {}));
