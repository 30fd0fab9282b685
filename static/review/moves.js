// Keeps the current move in view in the list of moves, without scrolling the page.

import { find } from "../ui/dom.js";
import { onHtmx } from "../ui/htmx.js";

function showCurrentMove() {
  const [list, move] = [find(".record ol"), find(".record [aria-current]")];
  if (!list || !move) return;
  const [listBox, moveBox] = [list.getBoundingClientRect(), move.getBoundingClientRect()];
  list.scrollTop += Math.max(0, moveBox.bottom - listBox.bottom) - Math.max(0, listBox.top - moveBox.top);
}

onHtmx("after:swap", ({ sourceElement }) => {
  if (!sourceElement.matches("[data-background]")) showCurrentMove();
});
showCurrentMove();
