// Keeps the URL and the browser's history in step with what htmx swaps in.

import { onHtmx } from "./htmx.js";

const currentUrl = () => location.pathname + location.search;
let shownUrl = currentUrl();

onHtmx("after:swap", ({ hx, request, sourceElement }) => {
  if (hx?.replaceurl) {
    history.replaceState(history.state, "", hx.replaceurl);
  } else if (sourceElement.id === "restart" && request?.action !== currentUrl()) {
    history.pushState(history.state, "", request?.action);
  }
  shownUrl = currentUrl();
});

// The page that Back returns to may be out of date, because some browsers keep even a no-store page.
addEventListener("popstate", () => {
  if (currentUrl() !== shownUrl) location.reload();
});
addEventListener("pageshow", (event) => {
  if (event.persisted) location.reload();
});
