// Keeps forms in the right state across a swap, since no new page resets them.

import { closestTarget, find } from "./dom.js";
import { onHtmx } from "./htmx.js";

// htmx has to know which button submitted a form, and Safari before 15.4 does not say.
/** @type {HTMLElement | null} */
let lastClicked = null;

/** @param {SubmitEvent} event */
function polyfillSubmitter(event) {
  if (event.submitter || lastClicked?.closest("form") !== event.target) return;
  Object.defineProperty(event, "submitter", { value: lastClicked });
}

document.addEventListener("click", (event) => (lastClicked = closestTarget(event, "button")), { capture: true });
document.addEventListener("submit", polyfillSubmitter, { capture: true });

// The move field is cleared unless the visitor is still typing in it. A refused move is selected for retyping.
onHtmx("after:swap", ({ request, response, sourceElement }) => {
  const field = find("#typed-move");
  if (!request || !(field instanceof HTMLInputElement)) return;
  const wasSubmitted = field.form === sourceElement;
  const hasFocus = field === document.activeElement;
  if (response?.status === 200 && (wasSubmitted || !hasFocus)) field.value = "";
  else if (wasSubmitted) field.value = field.dataset.refused ?? field.value;
  if (wasSubmitted && hasFocus) field.select();
});

// A link that looks like a button, such as Restart, is expected to work with Space too.
document.addEventListener("keydown", (event) => {
  const link = event.key === " " && closestTarget(event, "a.button");
  if (!link) return;
  event.preventDefault();
  if (!event.repeat) link.click();
});
