// A review's analysis goes on by itself. Any press takes over from it, and it then starts again.

/** @param {boolean} isWell If not, the page keeps its message, and shows the link instead. */
function analyseMore(isWell) {
  document.documentElement.classList.toggle("analysing", isWell);
  if (isWell && !pending && steps.length === 0) find("#analyse-more")?.click();
}

onHtmx("finally:request", ({ response }) => setTimeout(() => analyseMore(response?.status === 200)));

// Findings that arrive in the list must not push away the move that has focus.
const topOfFocusedMove = () => find(".record :focus")?.getBoundingClientRect().top ?? NaN;
let topBeforeSwap = NaN;
beforeSwap(() => (topBeforeSwap = topOfFocusedMove()));
onHtmx("after:swap", () => {
  if (topBeforeSwap > 0 && topBeforeSwap < innerHeight) scrollBy(0, topOfFocusedMove() - topBeforeSwap || 0);
});

// It must not wipe a game that is being pasted.
find("#record")?.toggleAttribute("hx-morph-skip", true);
analyseMore(htmxApi !== undefined && !find("#record[aria-invalid]"));
