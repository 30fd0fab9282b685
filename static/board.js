
// The board as a grid: one tab stop, and keys that move it.

/** The square that holds the tab stop. */
let tabStop = "";
/** @type {Element | null} */
let focusBefore = null;

/** @type {(within?: ParentNode) => HTMLElement[]} */
const squares = (within) => findAll("#board button", within);
/** @type {(square: Element) => [number, number]} */
const placeOf = (square) => [square.closest("tr")?.rowIndex ?? 0, square.closest("td")?.cellIndex ?? 0];

/**
 * The role promises arrow keys, so it is added here and not by the server.
 * @param {ParentNode} within
 */
function makeGrid(within) {
  const all = squares(within);
  find("#board", within)?.setAttribute("role", "grid");
  const current =
    all.find((square) => square.id === document.activeElement?.id) ??
    find("[data-hint]", within) ??
    all.find((square) => square.id === tabStop) ??
    // On a large board, play is near the last move or the centre, far from the first square.
    find(".dense [data-last]", within) ??
    (find(".dense", within) ? all[Math.floor(Math.sqrt(all.length) / 2) * (Math.sqrt(all.length) + 1)] : all[0]);
  for (const square of all) square.tabIndex = square === current ? 0 : -1;
  tabStop = current?.id;
}

/** @param {KeyboardEvent} event */
function moveFocus(event) {
  const square = targetOf(event, "#board button");
  if (!square || event.altKey || event.metaKey || event.shiftKey) return;
  const [[row, col], rows] = [placeOf(square), findAll("#board tr")];
  const end = rows.length - 1;
  /** @type {Record<string, [number, number] | undefined>} */
  const targets = {
    ArrowUp: [row - 1, col],
    ArrowDown: [row + 1, col],
    ArrowLeft: [row, col - 1],
    ArrowRight: [row, col + 1],
    Home: [event.ctrlKey ? 0 : row, 0],
    End: [event.ctrlKey ? end : row, end],
    PageUp: [0, col],
    PageDown: [end, col],
  };
  const target = targets[event.key];
  if (!target) return;
  event.preventDefault();
  rows[target[0]]?.children[target[1]]?.querySelector("button")?.focus();
}

beforeSwap((game) => {
  focusBefore = document.activeElement;
  makeGrid(game);
});
onHtmx("after:swap", ({ sourceElement }) => {
  // A control that has done its job, like Join, is removed, and would take focus with it.
  const isLost = focusBefore?.isConnected === false;
  if (isLost || sourceElement.id === "restart") document.getElementById(tabStop)?.focus({ preventScroll: true });
  if (find("[data-hint]")) find(".frame")?.scrollIntoView({ block: "nearest" });
});
document.addEventListener("keydown", moveFocus);
document.addEventListener("focusin", (event) => targetOf(event, "#board") && makeGrid(document));
makeGrid(document);
