// Makes the board a grid with one tab stop, and keeps focus on it across swaps.

import { closestTarget, find, findAll } from "./dom.js";
import { beforeGameSwap, htmx, onHtmx } from "./htmx.js";

/** After about 50 changes at once, a screen reader drops the status that follows. One square makes several. */
const MAX_CHANGED_SQUARES = 6;
const MARKS_PER_TURN = 2;
/** Where focus goes when its element is removed. A room and the queue have no board. */
const FOCUS_FALLBACK = "#ending, #board [tabindex='0'], #badge, .queue #my-game";

/** @type {Element | null} */
let focusedBeforeSwap = null;

/** @type {(within?: ParentNode) => HTMLElement[]} */
export const squares = (within) => findAll("#board button", within);

/** @type {(square: Element) => [number, number]} */
export const rowAndColumn = (square) => [square.closest("tr")?.rowIndex ?? 0, square.closest("td")?.cellIndex ?? 0];

/**
 * The square on which the server suggests that the keyboard enters the board.
 * @param {ParentNode} [within]
 */
export const entrySquare = (within) => find(`#${find("#board", within)?.dataset.entry}`, within);

/**
 * The grid role promises arrow keys, so it is added here and not by the server.
 * @param {ParentNode} within
 * @param {string} [focusedId]
 */
function makeGrid(within, focusedId = document.activeElement?.id) {
  find("#board", within)?.setAttribute("role", "grid");
  const all = squares(within);
  const tabStop = all.find((square) => square.id === focusedId) ?? find("[data-hint]", within) ?? entrySquare(within);
  for (const square of all) square.tabIndex = square === tabStop ? 0 : -1;

  // A turn can enable or disable every square of a large board, which is too many changes for a screen reader.
  // So only the tab stop keeps `aria-disabled`, and `data-closed` stands in for it.
  for (const square of findAll(".large #board [aria-disabled], #board [data-closed]", within)) {
    square.toggleAttribute("data-closed", true);
    if (square === tabStop) square.setAttribute("aria-disabled", "true");
    else square.removeAttribute("aria-disabled");
  }
}

/** @param {Element} game the incoming `#game` */
function changesManySquares(game) {
  const before = squares();
  const changed = squares(game).filter((square, index) => square.textContent !== before[index]?.textContent);
  // A new game also changes the state of every square, and most of the controls.
  const isCleared = findAll("[data-mark]").length - findAll("[data-mark]", game).length > MARKS_PER_TURN;
  return isCleared || (find(".large") !== null && changed.length > MAX_CHANGED_SQUARES);
}

beforeGameSwap((game) => {
  focusedBeforeSwap = document.activeElement;
  makeGrid(game);
  // To a screen reader, a whole new table is only one change.
  if (changesManySquares(game)) find("#board")?.remove();
  // So is the folded board of an invitation, which would otherwise be taken apart and moved.
  if (!find("#invited-to", game)) find("#invited-to")?.remove();
});

onHtmx("after:swap", ({ request, sourceElement }) => {
  // A control that has done its job, like Join, is removed or hidden, and would take focus with it.
  const isFocusLost = focusedBeforeSwap?.getClientRects().length === 0 || focusedBeforeSwap?.matches("#more:not([open]) > div *");
  const isOtherGame = sourceElement.id === "restart" || request?.submitter?.id === "resume";
  if (isFocusLost || isOtherGame) find(FOCUS_FALLBACK)?.focus({ preventScroll: true });
  if (find("[data-hint]")) find(".frame")?.scrollIntoView({ block: "nearest" });
});

document.addEventListener("focusin", (event) => {
  makeGrid(document, closestTarget(event, "[id]")?.id);
  const isOnBoard = closestTarget(event, "#board") !== null;
  if (isOnBoard !== Boolean(history.state?.isOnBoard)) history.replaceState({ isOnBoard }, "");
});

// arrival.js has moved focus off the board, where a page with plain forms needs it.
if (!htmx && document.activeElement?.id === "before-board") find("#board [autofocus]")?.focus();
makeGrid(document);
