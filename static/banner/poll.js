// Keeps the banner up to date for a visitor who is in a room or the queue. Each poll also keeps their place in the queue.
// Other modules may listen on `document` for `banner:changed`.

import { find } from "../ui/dom.js";
import { fetchFragment } from "../ui/fetch-fragment.js";
import { onHtmx } from "../ui/htmx.js";
import { announce } from "../ui/status.js";

const POLL_MS = 2000;
/** Short enough for another try before the visitor counts as away. */
const FETCH_TIMEOUT_MS = 3000;

const meta = /** @type {HTMLMetaElement} */ (find("meta[name=banner]"));
const sources = (meta.dataset.sources ?? "").split(" ");

/** A live page that hears from the only source by itself need not poll. */
const isPollNeeded = () => sources.some((source) => source !== find(".live #game")?.dataset.hearsFrom);

/** @type {(link: Element | null) => string} */
const describe = (link) => `${link?.getAttribute("href")} ${link?.textContent}`;

/** @param {Element} link */
const isOnPage = (link) => link.getAttribute("href") === location.pathname || find(`#game #${link.id}`) !== null;

/** @param {HTMLElement | null} fetched */
function show(fetched) {
  const link = fetched && !isOnPage(fetched) ? fetched : null;
  const shown = find(".banner");
  if (describe(link) === describe(shown)) return;
  const hadFocus = shown === document.activeElement;
  shown?.remove();
  if (!link) return;
  link.classList.add("arrived");
  find("main")?.prepend(link);
  if (hadFocus) link.focus();
  const message = link.textContent ?? "";
  if (link.id === "my-game") document.title = message;
  announce(message);
  document.dispatchEvent(new Event("banner:changed"));
}

async function poll() {
  if (isPollNeeded()) {
    const { response, fragment } = await fetchFragment(meta.content, FETCH_TIMEOUT_MS);
    if (response.ok) show(find(".banner", fragment));
    if (response.status === 204) return;
  }
  schedulePoll();
}

function schedulePoll() {
  setTimeout(() => poll().catch(schedulePoll), POLL_MS);
}

onHtmx("after:swap", () => {
  const shown = find(".banner");
  if (shown && isOnPage(shown)) shown.remove();
});

// A page with no status still needs a live region, and one that is there before it changes.
if (!find("#status")) {
  find("main")?.insertAdjacentHTML("beforeend", '<p id="status" class="spoken" role="status" aria-live="polite"></p>');
}
schedulePoll();
