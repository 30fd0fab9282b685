// Keeps forms and their `<details>` in the right state across a swap, since no new page resets them.

import { closestTarget, find, findAll } from "./dom.js";
import { beforeGameSwap, onHtmx } from "./htmx.js";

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

// A `<details>` scrolls into view when it is opened, and stays open across a swap.
document.addEventListener("click", (event) => {
  const details = closestTarget(event, "summary")?.parentElement;
  if (details) setTimeout(() => details.scrollIntoView({ block: "nearest" }));
});
beforeGameSwap((game) => {
  for (const { id } of findAll("details[open]")) find(`#${id}`, game)?.toggleAttribute("open", true);
});

// A confirmation closes once its button has been answered. It is found early, since the swap may remove the button.
/** @type {Element | null | undefined} */
let confirmation;
onHtmx("before:request", ({ request }) => (confirmation = request?.submitter?.closest(".confirm")));
onHtmx("after:swap", ({ request }) => {
  if (!request) return;
  confirmation?.removeAttribute("open");
  confirmation?.querySelector("summary")?.focus();
});

// The move field is cleared unless the visitor is still typing in it. A refused move is selected for retyping.
onHtmx("after:swap", ({ request, response, sourceElement }) => {
  const field = find("#typed-move");
  if (!request || !(field instanceof HTMLInputElement)) return;
  const wasSubmitted = field.form === sourceElement;
  const hasFocus = field === document.activeElement;
  if (response?.status === 200 && (wasSubmitted || !hasFocus)) field.value = "";
  else if (wasSubmitted && hasFocus) field.select();
});
