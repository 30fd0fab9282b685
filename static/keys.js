
// The keys of the board. They move focus, or put a question to the server.

/**
 * On a keyboard of another script, such as Arabic, a letter is known by its place.
 * @param {KeyboardEvent} event
 */
const keyOf = ({ key, code }) => (/[^ -~]/.test(key) && code.startsWith("Key") ? code[3] : key).toLowerCase();

/**
 * @param {HTMLElement} square
 * @param {KeyboardEvent} event
 * @returns {Element | null | undefined} null where the key leads off the board, and undefined if it is not ours
 */
function destination(square, event) {
  const [[row, col], rows] = [placeOf(square), findAll("#board tr")];
  const end = rows.length - 1;
  /** @type {(row: number, col: number) => Element | null} */
  const at = (row, col) => rows[row]?.children[col]?.firstElementChild ?? null;
  if (event.ctrlKey) return { Home: at(0, 0), End: at(end, end) }[event.key];
  return {
    arrowup: at(row - 1, col),
    arrowdown: at(row + 1, col),
    arrowleft: at(row, col - 1),
    arrowright: at(row, col + 1),
    q: at(row - 1, col - 1),
    w: at(row - 1, col + 1),
    a: at(row + 1, col - 1),
    s: at(row + 1, col + 1),
    home: at(row, 0),
    end: at(row, end),
    pageup: at(0, col),
    pagedown: at(end, col),
    l: find("[data-last]"),
    b: entryOf(),
  }[keyOf(event)];
}

/** @type {(square: HTMLElement, key: string) => string | undefined} */
const questionFor = ({ id }, key) =>
  ({ m: "last", x: "x", o: "o", r: `row ${id.slice(1)}`, c: `column ${id[0]}`, t: `lines ${id}`, "?": "help", "؟": "help" })[key];

/**
 * Sends a question the way that a square is sent.
 * @param {HTMLElement} form
 * @param {string} value
 */
function ask(form, value) {
  const button = Object.assign(document.createElement("button"), { name: "cell", value, hidden: true });
  form.append(button);
  button.click();
  setTimeout(() => button.remove());
}

document.addEventListener("keydown", (event) => {
  const square = targetOf(event, "#board button");
  if (!square || event.altKey || event.metaKey) return;
  const [target, form] = [destination(square, event), targetOf(event, "form[method=post]")];
  const question = event.ctrlKey || event.repeat ? undefined : questionFor(square, keyOf(event));
  if (target instanceof HTMLElement) target.focus();
  else if (question && form) ask(form, question);
  else if (target === undefined) return;
  event.preventDefault();
});
