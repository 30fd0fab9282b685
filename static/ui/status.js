// The live region, `#status`. Screen readers announce a change once and in order only if it is one text node,
// so the region holds plain text and a banner beside it shows the styled parts.

import { find } from "./dom.js";
import { beforeGameSwap, onHtmx } from "./htmx.js";

/** The translated messages that the scripts show. A `%` stands for a square's name. */
export const messages = /** @type {Readonly<Record<string, string>>} */ (document.body.dataset);

/** @type {(text?: string) => string} */
const collapseWhitespace = (text = "") => text.trim().split(/\s+/).join(" ");

let lastAnnounced = collapseWhitespace(find("#status")?.textContent);
let incomingStatus = "";
let warningAfterSwap = "";
let isPadded = false;
let announcedAt = -Infinity;

/** A screen reader may not yet have taken what was announced within this time. */
const UNHEARD_MS = 300;

/**
 * Shows and announces a message that does not come from a response.
 * @param {string} text
 */
export function notify(text, isProblem = true) {
  announce(text);
  showInBanner(text, isProblem);
}

/**
 * Adds a warning to the status that the next swap brings, which would otherwise erase it.
 * @param {string} text empty for none
 */
export function setWarningAfterSwap(text) {
  warningAfterSwap = text;
}

/**
 * Moves the region's styled parts to the banner, unless that is done already.
 * This waits for the first change: during page load, a screen reader would repeat the title.
 * @param {ParentNode} within
 * @returns {string} the text that was moved
 */
function moveToBanner(within) {
  const region = find(".status #status:not([hx-morph-skip-children])", within);
  if (!region) return "";
  find("#first-status", within)?.remove();
  const banner = document.createElement("p");
  banner.setAttribute("aria-hidden", "true");
  banner.append(...region.childNodes);
  region.after(banner);
  region.toggleAttribute("hx-morph-skip-children", true);
  return banner.textContent;
}

/** @param {string} text */
export function announce(text) {
  // Screen readers skip unchanged text, so every other message gains an invisible space.
  isPadded = !isPadded;
  announcedAt = performance.now();
  moveToBanner(document);
  lastAnnounced = collapseWhitespace(text);
  const region = find("#status");
  if (region) region.textContent = lastAnnounced + (isPadded ? "\u00a0" : "");
}

/**
 * Announces something in passing, after which the status is still what it was.
 * @param {string} text
 */
export function announceAlso(text) {
  const status = lastAnnounced;
  announce(performance.now() - announcedAt < UNHEARD_MS ? `${status} ${text}` : text);
  lastAnnounced = status;
}

/** @type {(text: string, isProblem: boolean) => void} */
function showInBanner(text, isProblem) {
  const news = find("#news");
  if (!news) return;
  news.textContent = text;
  news.className = isProblem ? "problem" : "";
}

beforeGameSwap((game) => {
  moveToBanner(document);
  incomingStatus = moveToBanner(game);
});

onHtmx("after:swap", ({ sourceElement }) => {
  // Background work is announced only when it is finished, which removes the link that drives it.
  if (sourceElement.matches("[data-background]") && sourceElement.isConnected) return;
  const isInPassing = sourceElement.matches("#game, .reactions");
  if (isInPassing && ["", lastAnnounced].includes(collapseWhitespace(incomingStatus))) return;
  if (warningAfterSwap) showInBanner(warningAfterSwap, true);
  announce(`${incomingStatus} ${warningAfterSwap}`);
  warningAfterSwap = "";
});
