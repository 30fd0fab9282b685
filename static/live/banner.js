// Shows and announces the banner that an event brings. Other modules may listen on `document` for `banner:changed`.

import { find, findAll } from "../ui/dom.js";
import { onHtmx } from "../ui/htmx.js";
import { guardChanges } from "../ui/second-tap.js";
import { announce } from "../ui/status.js";

const CALLS_TO_PLAY = "#my-game, #waiting-games";

const banner = /** @type {HTMLElement} */ (find("#calls"));

/** @param {Element} link */
const describe = (link) => `${link.getAttribute("href")} ${link.textContent}`;

/** A page that has a link to the game needs no second. */
function dropDuplicate() {
  if (find("#game #my-game")) find("#my-game", banner)?.remove();
}

/** The call that the tab's title has been given, and what it said before. */
let borrowed = { call: "", title: "" };

/** @param {string} call */
function showInTitle(call) {
  const title = document.title === borrowed.call ? borrowed.title : document.title;
  document.title = call;
  borrowed = { call: document.title, title };
}

function restoreTitleIfCallIsOver() {
  if (document.title === borrowed.call && !find(CALLS_TO_PLAY, banner)) document.title = borrowed.title;
}

/** @param {import("./connection.js").News} news */
export function showCalls({ calls, banner: html }) {
  if (calls === null || calls === banner.dataset.stamp) return;
  banner.dataset.stamp = calls;
  const known = findAll("a", banner).map(describe);
  const hadFocus = banner.contains(document.activeElement);
  // A link that goes leaves its place, or the page would move.
  if (known.length > 0) banner.classList.add("ready");
  guardChanges(() => {
    banner.innerHTML = html.trim();
    dropDuplicate();
  });
  if (hadFocus) find("a", banner)?.focus();
  restoreTitleIfCallIsOver();
  const arrived = findAll("a", banner).find((link) => !known.includes(describe(link)));
  if (!arrived) return;
  // At an online game, how that stands must not be lost, or be taken for what the call says.
  const headline = find(".online .status strong")?.textContent;
  if (!headline && arrived.matches(CALLS_TO_PLAY)) showInTitle(arrived.textContent);
  announce(headline ? `${arrived.textContent} · ${headline}` : arrived.textContent);
  document.dispatchEvent(new Event("banner:changed"));
}

onHtmx("after:swap", dropDuplicate);

// A page with no status still needs a live region, and one that is there before it changes.
if (!find("#status")) {
  find("main")?.insertAdjacentHTML("beforeend", '<p id="status" class="spoken" role="status" aria-live="polite"></p>');
}
