// Keeps a visitor's place in the queue while they play on their own screen, and tells them who has come.
(() => {
  if (!window.AbortController) return;
  const POLL_MS = 2000;
  /** Short enough for another try before the visitor counts as away. */
  const FETCH_MS = 3000;
  const link = /** @type {HTMLAnchorElement} */ (find("#queue"));

  async function look() {
    const { page } = await fetchFragment(link.href, FETCH_MS);
    const game = /** @type {HTMLAnchorElement | null} */ (find("#my-game", page));
    if (game) {
      const { found = "" } = link.dataset;
      Object.assign(link, { id: game.id, href: game.href });
      link.lastChild?.replaceWith(found);
      link.classList.add("primary");
      document.title = found;
      notify(found, false);
    } else if (find("[data-stamp=outside]", page)) {
      link.remove();
    } else {
      lookSoon();
    }
  }

  const lookSoon = () => setTimeout(() => look().catch(lookSoon), POLL_MS);
  look().catch(lookSoon);
})();
