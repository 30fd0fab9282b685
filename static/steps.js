
// In a review, left and right step through the game wherever they have no other job.
document.addEventListener("keydown", (event) => {
  const isModified = event.altKey || event.metaKey || event.ctrlKey || event.shiftKey;
  if (isModified || targetOf(event, "#board, input, textarea, select") || (event.repeat && pending)) return;
  if (event.key === "ArrowLeft") find("#step-back")?.click();
  if (event.key === "ArrowRight") find("#step-forward")?.click();
});
