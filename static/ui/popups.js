// More, the confirmations and each `.popup` are `<details>` that open over the page. They work without this,
// which closes them as people expect: on Escape, on No, and when the pointer or focus goes elsewhere.

import { closestTarget, find, findAll } from "./dom.js";
import { beforeGameSwap, onHtmx } from "./htmx.js";

const OPEN_POPUPS = "#more[open], .confirm[open], .popup[open]";
/** If a popup closes just as Tab leaves it, Orca does not say what has focus. */
const FOCUS_HEARD_MS = 250;

/** @param {Element | null | undefined} popup */
function closeAndRefocus(popup) {
  popup?.removeAttribute("open");
  popup?.querySelector("summary")?.focus();
}

/** @param {EventTarget | null} target */
function closeOthers(target) {
  for (const popup of findAll(OPEN_POPUPS)) {
    if (!(target instanceof Node) || !target.isConnected || popup.contains(target)) continue;
    // Of the old `<summary>` Orca would break in with "collapsed". A new one has not changed.
    const summary = find("summary", popup);
    summary?.replaceWith(summary.cloneNode(true));
    popup.removeAttribute("open");
  }
}

/** A screen reader says only "expanded" of a `<summary>`, so the question itself takes focus. */
function focusQuestion() {
  find(".confirm[open] > .question")?.focus({ preventScroll: true });
}

let isTabbing = false;

document.addEventListener("focusin", ({ target }) => {
  if (isTabbing) setTimeout(() => closeOthers(document.activeElement), FOCUS_HEARD_MS);
  else closeOthers(target);
  isTabbing = false;
});
document.addEventListener("click", (event) => {
  closeOthers(event.target);
  if (closestTarget(event, ".confirm > summary")) setTimeout(focusQuestion);
  if (!closestTarget(event, ".confirm .no")) return;
  event.preventDefault();
  closeAndRefocus(closestTarget(event, ".confirm"));
});
document.addEventListener("keydown", ({ key }) => {
  isTabbing = key === "Tab";
  if (key === "Escape") closeAndRefocus(findAll(OPEN_POPUPS).pop());
});

// A `<details>` stays open across a swap, unless its question no longer applies.
beforeGameSwap((game) => {
  for (const { id } of findAll("details[id][open]")) find(`#${id}`, game)?.toggleAttribute("open", true);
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
