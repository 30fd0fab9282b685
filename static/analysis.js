// A review's analysis goes on by itself. Any press takes over from it, and it then starts again.

/** @param {boolean} isWell If not, the page keeps its message, and shows the link instead. */
function analyseMore(isWell) {
  document.documentElement.classList.toggle("analysing", isWell);
  if (isWell && !pending && steps.length === 0) find("#analyse-more")?.click();
}

onHtmx("finally:request", ({ response }) => setTimeout(() => analyseMore(response?.status === 200)));
// It must not wipe a game that is being pasted.
find("#record")?.toggleAttribute("hx-morph-skip", true);
analyseMore(htmxApi !== undefined && !find("#record[aria-invalid]"));
