// The guard against the second tap of a double tap. After a tap on a control, an unseen shield lies under the finger for
// a moment. It comes back if the answer puts something else there. second-tap.css guards pages as they load.

import { closestTarget, findAll } from "./dom.js";
import { onHtmx } from "./htmx.js";

/** Short enough that Undo and the steps of a review can still be tapped several times running. */
const AFTER_TAP_MS = 400;
const AFTER_CHANGE_MS = 500;
const CONTROLS = "a, button, summary";

const shield = document.body.appendChild(Object.assign(document.createElement("div"), { id: "tap-shield" }));

/** @type {{ x: number, y: number, label?: string } | undefined} */
let lastTap;

/** @param {number} duration */
const raiseShield = (duration) => shield.animate({ pointerEvents: ["auto", "auto"] }, duration);

/** @type {(x: number, y: number) => string | undefined} */
function labelAt(x, y) {
  const top = document.elementsFromPoint(x, y).find((element) => element !== shield);
  return top?.closest(CONTROLS)?.textContent;
}

/** Where each control is, and what it does. The board counts as one, since its squares keep their meaning. */
function controlsNow() {
  const controls = findAll("a, summary, #board, button:not([name=cell])");
  return new Map(controls.map((control) => {
    const { x, y } = control.getBoundingClientRect();
    return [control, `${x} ${y} ${control.id} ${control.getAttribute("href")}`];
  }));
}

/**
 * Makes a change that nobody asked for. What it moves or brings ignores the pointer, since a finger may be on its way down.
 * @param {() => unknown} change
 */
export async function guardChanges(change) {
  const before = controlsNow();
  await change();
  for (const [control, now] of controlsNow()) {
    if (before.get(control) !== now) control.animate({ pointerEvents: ["none", "none"] }, AFTER_CHANGE_MS);
  }
}

document.addEventListener("click", (event) => {
  const { clientX: x, clientY: y, detail: clicks } = event;
  const control = closestTarget(event, CONTROLS);
  // A key is no tap, and a tap that aims at a small square asks for a second.
  if (!control || clicks === 0 || (event.defaultPrevented && control.matches(".aimed"))) return;
  lastTap = { x, y, label: control.textContent };
  Object.assign(shield.style, { left: `${x}px`, top: `${y}px` });
  raiseShield(AFTER_TAP_MS);
});

onHtmx("after:swap", () => {
  if (lastTap && labelAt(lastTap.x, lastTap.y) !== lastTap.label) raiseShield(AFTER_CHANGE_MS);
  lastTap = undefined;
});

// A press on the shield must not take focus away, or close what the first tap opened.
shield.addEventListener("mousedown", (event) => event.preventDefault());
shield.addEventListener("click", (event) => event.stopPropagation());
