
// The live region. Screen readers say a change once and in order only if it is one text node.

/** What the reply on its way says, and what the script has to add to it. */
let incoming = "";
let postscript = "";
let isPadded = false;
/** @type {(text?: string) => string} */
const inOneLine = (text = "") => text.trim().split(/\s+/).join(" ");
let lastSaid = inOneLine(find("#status")?.textContent);

/**
 * Moves the parts of a status to a banner beside it, for the eye. Done as the page loads, it would repeat the title.
 * @param {ParentNode} within
 * @returns {string} its whole text
 */
function liftBanner(within) {
  const region = find(".status #status:last-child", within);
  if (!region) return "";
  find("#first-status", within)?.remove();
  const banner = document.createElement("p");
  banner.setAttribute("aria-hidden", "true");
  banner.append(...region.childNodes);
  region.after(banner);
  region.toggleAttribute("hx-morph-skip-children", true);
  return banner.textContent;
}

/** @param {string} text */
function say(text) {
  // A repeat would be skipped, so every other message gains an invisible space.
  isPadded = !isPadded;
  liftBanner(document);
  const region = find("#status");
  lastSaid = inOneLine(text);
  if (region) region.textContent = lastSaid + (isPadded ? "\u00a0" : "");
}

/** Shows and says a message of the script's own. */
function notify(/** @type {string} */ text, isProblem = true) {
  say(text);
  showNews(text, isProblem);
}

/** @type {(text: string, isProblem: boolean) => void} */
function showNews(text, isProblem) {
  const news = find("#news");
  if (news) news.textContent = text;
  news?.setAttribute("class", isProblem ? "problem" : "");
}

beforeSwap((game) => {
  liftBanner(document);
  incoming = liftBanner(game);
});
onHtmx("after:swap", ({ sourceElement }) => {
  // An analysis is silent until it has its verdict.
  if (sourceElement.id === "analyse-more" && sourceElement.isConnected) return;
  // So is a live update that has nothing new to say, such as a move in a room.
  if (sourceElement.id === "game" && inOneLine(incoming) === lastSaid) return;
  if (postscript) showNews(postscript, true);
  say(`${incoming} ${postscript}`);
  postscript = "";
});

// Chromium takes the region's first words for news, though the title has said them. So a copy is read in their place.
for (const part of findAll(".status #status > *")) part.setAttribute("aria-hidden", "true");
find(".status")?.prepend(Object.assign(document.createElement("span"), { id: "first-status", className: "spoken", textContent: lastSaid }));
