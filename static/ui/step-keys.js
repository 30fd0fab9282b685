// The left and right arrows step through a review or the lesson, wherever they have no other job.

import { closestTarget, find } from "./dom.js";
import { isRequestPending } from "./requests.js";

document.addEventListener("keydown", (event) => {
  const hasModifier = event.altKey || event.metaKey || event.ctrlKey || event.shiftKey;
  if (hasModifier || closestTarget(event, "#board, input, textarea, select")) return;
  // A held key would queue steps faster than the server answers them.
  if (event.repeat && isRequestPending()) return;
  if (event.key === "ArrowLeft") find("#step-back")?.click();
  if (event.key === "ArrowRight") find("#step-forward")?.click();
});
