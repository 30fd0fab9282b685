// The step links of a review and of the lesson. A key that is pressed during a request is queued, so that no step
// is lost. A tap is not, since it may be the second of a double tap.

import { closestTarget } from "./dom.js";

/**
 * Ids rather than elements, because each swap may replace the links.
 * @type {string[]}
 */
const queuedIds = [];

export const hasQueuedSteps = () => queuedIds.length > 0;

let isFromKeyboard = false;
document.addEventListener("click", ({ detail: clicks }) => (isFromKeyboard = clicks === 0), { capture: true });

document.addEventListener("request:blocked", (event) => {
  const link = closestTarget(event, ".steps a");
  if (!link || !isFromKeyboard) return;
  event.preventDefault();
  queuedIds.push(link.id);
});

document.addEventListener("request:idle", () => {
  // htmx is still finishing with the last request.
  setTimeout(() => document.getElementById(queuedIds.shift() ?? "")?.click());
});
