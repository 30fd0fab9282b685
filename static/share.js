// Passes on the link or the line that a page shows: by the system's share sheet where there is one, or by the clipboard.

/** @param {HTMLElement} link */
async function copyLink(link) {
  getSelection()?.selectAllChildren(link);
  const written = navigator.clipboard?.writeText(link.textContent).then(() => true, () => false);
  // Over plain HTTP there is no clipboard object, but the old command still works.
  const isCopied = (await written) || document.execCommand("copy");
  notify(find("#copy")?.dataset[isCopied ? "copied" : "selected"] ?? "", false);
}

/** @param {HTMLElement} link */
function shareLink(link) {
  const title = find("meta[property='og:title']")?.getAttribute("content") ?? document.title;
  // Closing the sheet is no failure.
  navigator.share({ title, url: link.textContent }).catch((error) => {
    if (error.name !== "AbortError") copyLink(link);
  });
}

document.addEventListener("click", (event) => {
  const link = find(".shared");
  if (link && targetOf(event, "#copy")) copyLink(link);
  if (link && targetOf(event, "#share")) shareLink(link);
});
document.documentElement.classList.add("share" in navigator ? "can-share" : "can-copy");
