// More, the confirmations and each `.popup` are `<details>` that open over the page. They work without this,
// which closes them as people expect: on Escape, on No, and when the pointer or focus goes elsewhere.

import { closestTarget, find, findAll } from "./dom.js";
import { beforeGameSwap, onHtmx } from "./htmx.js";

const OPEN_POPUPS = "#more[open], .confirm[open], .popup[open]";

/** @param {Element | null | undefined} popup */
function closeAndRefocus(popup) {
  popup?.removeAttribute("open");
  popup?.querySelector("summary")?.focus();
}

/** @param {Event} event */
function closeOthers({ target }) {
  for (const popup of findAll(OPEN_POPUPS)) {
    if (target instanceof Node && target.isConnected && !popup.contains(target)) popup.removeAttribute("open");
  }
}

document.addEventListener("focusin", closeOthers);
document.addEventListener("click", (event) => {
  closeOthers(event);
  if (!closestTarget(event, ".confirm .no")) return;
  event.preventDefault();
  closeAndRefocus(closestTarget(event, ".confirm"));
});
document.addEventListener("keydown", ({ key }) => {
  if (key === "Escape") closeAndRefocus(findAll(OPEN_POPUPS).pop());
});

// A `<details>` stays open across a swap, unless its question no longer applies.
beforeGameSwap((game) => {
  for (const { id } of findAll("details[id][open]")) find(`#${id}:not([hidden])`, game)?.toggleAttribute("open", true);
});

// A confirmation closes once its Yes has been answered. It is found early, since the swap may remove the button.
/** @type {Element | null | undefined} */
let answered;
onHtmx("before:request", ({ request }) => {
  const button = request?.submitter;
  answered = button?.matches("#board *") ? null : button?.closest(".confirm, .popup");
});
onHtmx("after:swap", ({ request }) => {
  if (request) closeAndRefocus(answered);
});
