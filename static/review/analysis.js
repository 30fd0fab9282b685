// Follows `#analyse-more` in the background until the analysis is finished.
// Any request of the visitor's replaces that one, and the analysis resumes afterwards.

import { find } from "../ui/dom.js";
import { htmx, onHtmx } from "../ui/htmx.js";
import { isRequestPending } from "../ui/requests.js";
import { hasQueuedSteps } from "../ui/steps.js";

/** @param {boolean} isAutomatic False after an error, so that its message stays. The link is then shown. */
function continueAnalysis(isAutomatic) {
  document.documentElement.classList.toggle("analysing", isAutomatic);
  if (isAutomatic && !isRequestPending() && !hasQueuedSteps()) find("#analyse-more")?.click();
}

onHtmx("finally:request", ({ response }) => setTimeout(() => continueAnalysis(response?.status === 200)));

// A swap must not wipe a game that is being pasted.
find("#record")?.toggleAttribute("hx-morph-skip", true);
continueAnalysis(htmx !== undefined && !find("#record[aria-invalid]"));
