
// The board as a grid with one tab stop.

/** Past about 50 changes at once, a screen reader drops the message that follows. A square's text makes several. */
const MOST_CHANGED_SQUARES = 6;
const MARKS_IN_A_TURN = 2;

/** @type {Element | null} */
let focusBefore = null;

/** @type {(within?: ParentNode) => HTMLElement[]} */
const squares = (within) => findAll("#board button", within);
/** @type {(square: Element) => [number, number]} */
const placeOf = (square) => [square.closest("tr")?.rowIndex ?? 0, square.closest("td")?.cellIndex ?? 0];
/** @type {(within?: ParentNode) => HTMLElement | null} */
const entryOf = (within) => find(`#${find("#board", within)?.dataset.entry}`, within);

/**
 * The role promises arrow keys, so it is added here and not by the server.
 * @param {ParentNode} within
 * @param {string} [focused] the id of what has focus
 */
function makeGrid(within, focused = document.activeElement?.id) {
  const all = squares(within);
  find("#board", within)?.setAttribute("role", "grid");
  const stop = all.find((square) => square.id === focused) ?? find("[data-hint]", within) ?? entryOf(within);
  for (const square of all) square.tabIndex = square === stop ? 0 : -1;
  // A turn can open or close every square. Only the one that the reader is on has to say so.
  for (const square of findAll(".large #board [aria-disabled], #board [data-closed]", within)) {
    square.toggleAttribute("data-closed", true);
    if (square === stop) square.setAttribute("aria-disabled", "true");
    else square.removeAttribute("aria-disabled");
  }
}

/** @param {Element} game */
function isMuchChanged(game) {
  const [before, after] = [squares(), squares(game)];
  const changed = after.filter((square, index) => square.textContent !== before[index]?.textContent);
  // A new game also changes the state of every square, and most of the controls.
  const isCleared = findAll("[data-mark]").length - findAll("[data-mark]", game).length > MARKS_IN_A_TURN;
  return isCleared || (find(".large") !== null && changed.length > MOST_CHANGED_SQUARES);
}

beforeSwap((game) => {
  focusBefore = document.activeElement;
  makeGrid(game);
  // A new table is one change.
  if (isMuchChanged(game)) find("#board")?.remove();
  // So is a new tree in the lesson.
  find(".tree")?.remove();
});
onHtmx("after:swap", ({ sourceElement }) => {
  // A control that has done its job, like Join, is removed, and would take focus with it.
  const isLost = focusBefore?.isConnected === false;
  if (isLost || sourceElement.id === "restart") find("#board [tabindex='0'], #badge, .queue #my-game")?.focus({ preventScroll: true });
  if (find("[data-hint]")) find(".frame")?.scrollIntoView({ block: "nearest" });
});
document.addEventListener("focusin", (event) => makeGrid(document, targetOf(event, "[id]")?.id));

// Orca may not announce a page that loads with focus in a grid. Only plain forms need it there.
if (htmxApi && find("#board [autofocus]")) find("#before-board")?.focus({ preventScroll: true });
makeGrid(document);
