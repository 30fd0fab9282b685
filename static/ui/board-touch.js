// Taps on the board. A finger is wider than a small square, so there the first tap aims and the second plays.

import { rowAndColumn, squares } from "./board.js";
import { closestTarget, find } from "./dom.js";
import { messages, notify } from "./status.js";

const SMALL_SQUARE_PX = 30;
/** In Ultimate aiming also shows where a move sends the other side, which is worth a tap on larger squares too. */
const SMALL_SENDING_SQUARE_PX = 44;

let isTouch = false;

/** @param {HTMLElement} target */
function aimAt(target) {
  const [targetRow, targetColumn] = rowAndColumn(target);
  for (const square of squares()) {
    const [row, column] = rowAndColumn(square);
    square.classList.toggle("in-sight", row === targetRow || column === targetColumn);
    square.classList.toggle("aimed", square === target);
  }
  // The move field's button is then a larger target for the second tap.
  const field = find("#typed-move");
  if (field instanceof HTMLInputElement) field.value = target.id;
  notify(messages.aimed.replace("%", target.id), false);
}

document.addEventListener("touchstart", () => (isTouch = true), { passive: true });
document.addEventListener("pointerdown", (event) => (isTouch = event.pointerType === "touch"));

document.addEventListener("click", (event) => {
  const square = closestTarget(event, "#board button");
  const isFromKeyboard = event.detail === 0;
  if (!square || isFromKeyboard) return;
  const isSmall = isTouch && square.offsetWidth < (square.dataset.sends ? SMALL_SENDING_SQUARE_PX : SMALL_SQUARE_PX);
  if (isSmall && !square.matches(".aimed, [aria-disabled], [data-closed]")) {
    event.preventDefault();
    aimAt(square);
  }
});
