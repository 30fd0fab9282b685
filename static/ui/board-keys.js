// The keys of the board. They move focus, or ask the server a question such as "row 3".

import { entrySquare, rowAndColumn } from "./board.js";
import { closestTarget, find, findAll } from "./dom.js";

/**
 * On a keyboard that is not Latin, such as an Arabic one, a letter is named by its physical key.
 * @param {KeyboardEvent} event
 */
const keyName = ({ key, code }) => (/[^ -~]/.test(key) && code.startsWith("Key") ? code[3] : key).toLowerCase();

/**
 * @param {HTMLElement} square
 * @param {KeyboardEvent} event
 * @returns {Element | null | undefined} null if the key leads off the board, undefined if it is not a movement key
 */
function destination(square, event) {
  const [row, column] = rowAndColumn(square);
  const rows = findAll("#board tr");
  const last = rows.length - 1;
  /** @type {(row: number, column: number) => Element | null} */
  const at = (row, column) => rows[row]?.children[column]?.firstElementChild ?? null;
  if (event.ctrlKey) return { Home: at(0, 0), End: at(last, last) }[event.key];
  return {
    arrowup: at(row - 1, column),
    arrowdown: at(row + 1, column),
    arrowleft: at(row, column - 1),
    arrowright: at(row, column + 1),
    q: at(row - 1, column - 1),
    w: at(row - 1, column + 1),
    a: at(row + 1, column - 1),
    s: at(row + 1, column + 1),
    home: at(row, 0),
    end: at(row, last),
    pageup: at(0, column),
    pagedown: at(last, column),
    l: find("[data-last]"),
    b: entrySquare(),
  }[keyName(event)];
}

/** @type {(square: HTMLElement, key: string) => string | undefined} */
function questionFor({ id }, key) {
  return {
    m: "last",
    k: "time",
    x: "x",
    o: "o",
    r: `row ${id.slice(1)}`,
    c: `column ${id[0]}`,
    t: `lines ${id}`,
    "?": "help",
    "؟": "help",
  }[key];
}

/**
 * Submits a question in the field that a square's button uses.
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
  const square = closestTarget(event, "#board button");
  if (!square || event.altKey || event.metaKey) return;
  const target = destination(square, event);
  const form = closestTarget(event, "form[method=post]");
  const question = event.ctrlKey || event.repeat ? undefined : questionFor(square, keyName(event));
  if (target instanceof HTMLElement) target.focus();
  else if (question && form) ask(form, question);
  else if (target === undefined) return;
  event.preventDefault();
});
