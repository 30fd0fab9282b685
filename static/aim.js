
// A finger is wider than a small square, so there the first tap aims and the second plays.

const SMALL_SQUARE_PX = 30;
const DOUBLE_TAP_MS = 500;

let isTouch = false;
let lastPlayed = { id: "", at: 0 };

/** @param {HTMLElement} aimed */
function aim(aimed) {
  const [row, col] = placeOf(aimed);
  for (const square of squares()) {
    const [otherRow, otherCol] = placeOf(square);
    square.classList.toggle("in-sight", otherRow === row || otherCol === col);
    square.classList.toggle("aimed", square === aimed);
  }
  // Its button is a larger way to make the second tap.
  const field = find("#typed-move");
  if (field instanceof HTMLInputElement) field.value = aimed.id;
  notify(words.aimed.replace("%", aimed.id), false);
}

/** @param {MouseEvent} event */
function filterTap(event) {
  const square = targetOf(event, "#board button");
  // A click that a key makes has no count.
  if (!square || event.detail === 0) return;
  const isSmall = isTouch && square.offsetWidth < SMALL_SQUARE_PX;
  const isRepeat = square.id === lastPlayed.id && event.timeStamp - lastPlayed.at < DOUBLE_TAP_MS;
  if (isRepeat && square.matches(".sent, [data-mark]")) {
    event.preventDefault();
  } else if (isSmall && !square.matches(".aimed, [aria-disabled], [data-closed]")) {
    event.preventDefault();
    aim(square);
  } else {
    lastPlayed = { id: square.id, at: event.timeStamp };
  }
}

document.addEventListener("touchstart", () => (isTouch = true), { passive: true });
document.addEventListener("pointerdown", (event) => (isTouch = event.pointerType === "touch"));
document.addEventListener("click", filterTap);
