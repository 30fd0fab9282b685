// Keeps a page and its banner up to date. Without htmx, the page keeps its "Wait for updates" link.

import { find } from "../ui/dom.js";
import { htmx } from "../ui/htmx.js";
import { showCalls } from "./banner.js";
import { listen } from "./connection.js";
import "./follow.js";
import { noteStamp, refresh } from "./page.js";
import { showPresence } from "./presence.js";

if (htmx) {
  // The `live` class hides that link, which must not take focus with it.
  if (find("#wait[autofocus]")) find("#badge, #meanwhile, #start-round")?.focus();
  document.documentElement.classList.add("live");
  listen((news) => {
    showCalls(news);
    showPresence(news);
    noteStamp(news.stamp);
  }, refresh);
}
