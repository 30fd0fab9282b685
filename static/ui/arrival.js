// What has to be done before the page is first drawn, so that a screen reader announces it once.
// It is a classic script, and the only one that the first paint waits for. While it holds up the parser, Chromium
// holds back the other scripts, which on a slow link would take the style sheet's bandwidth.

/**
 * Chromium announces the live region as the page loads, though the title has just said the same.
 * So its text is hidden from screen readers, which get a copy outside the region.
 */
function copyFirstStatus() {
  const region = document.getElementById("status");
  if (!region) return;
  for (const part of region.querySelectorAll(":scope > *")) part.setAttribute("aria-hidden", "true");
  const textContent = region.textContent.trim().split(/\s+/).join(" ");
  region.before(Object.assign(document.createElement("span"), { id: "first-status", className: "spoken", textContent }));
}

/** Orca may not announce a page that loads with focus in a grid. Only plain forms need focus to start there. */
function focusBeforeBoard() {
  const heading = document.querySelector("#board [autofocus]") && document.getElementById("before-board");
  if (!heading) return;
  // If it was left from the board, as by a reload, Orca is in focus mode and says only what has focus.
  if (history.state?.isOnBoard) heading.setAttribute("aria-describedby", "first-status");
  heading.focus({ preventScroll: true });
}

// The first change of state comes when the page has been parsed.
document.addEventListener("readystatechange", copyFirstStatus, { once: true });
document.addEventListener("readystatechange", focusBeforeBoard, { once: true });
