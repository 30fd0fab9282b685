// The step links of a review and of the lesson. A click during a request is queued, so that no step is lost.

import { closestTarget } from "./dom.js";

/**
 * Ids rather than elements, because each swap may replace the links.
 * @type {string[]}
 */
const queuedIds = [];

export const hasQueuedSteps = () => queuedIds.length > 0;

document.addEventListener("request:blocked", (event) => {
  const link = closestTarget(event, ".steps a");
  if (!link) return;
  event.preventDefault();
  queuedIds.push(link.id);
});

document.addEventListener("request:idle", () => {
  // htmx is still finishing with the last request.
  setTimeout(() => document.getElementById(queuedIds.shift() ?? "")?.click());
});
