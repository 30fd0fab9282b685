// The Share and Copy buttons, which pass on the text of the page's `.shared` element.

import { closestTarget, find } from "./dom.js";
import { notify } from "./status.js";

/** @param {HTMLElement} source */
async function copy(source) {
  getSelection()?.selectAllChildren(source);
  const isWritten = await navigator.clipboard?.writeText(source.textContent).then(() => true, () => false);
  // Over plain HTTP there is no clipboard object, but the old command still works.
  const isCopied = isWritten || document.execCommand("copy");
  notify(find("#copy")?.dataset[isCopied ? "copied" : "selected"] ?? "", false);
}

/** @param {HTMLElement} source */
function share(source) {
  const title = find("meta[property='og:title']")?.getAttribute("content") ?? document.title;
  const isLink = source.id !== "share-line";
  navigator.share(isLink ? { title, url: source.textContent } : { text: source.textContent }).catch((error) => {
    // An AbortError only means that the visitor closed the share sheet.
    if (error.name !== "AbortError") copy(source);
  });
}

document.addEventListener("click", (event) => {
  const source = find(".shared");
  if (source && closestTarget(event, "#copy")) copy(source);
  if (source && closestTarget(event, "#share")) share(source);
});

document.documentElement.classList.add("share" in navigator ? "can-share" : "can-copy");
