// The page's one connection for news. It is a stream where it can be, and otherwise asks for one event at a time.

import { find } from "../ui/dom.js";

/** @typedef {{ stamp: string, calls: string | null, banner: string, here?: boolean, next: "listen" | "reconnect" | "stop" }} News */

/** A browser opens at most six connections to a site, so only its latest tabs hold one. The others ask now and then. */
const MAX_HELD = 3;
const POLL_MS = 2000;
const HIDDEN_POLL_MS = 20_000;
/** A stream that says nothing for this long is being held back by a proxy. */
const FIRST_EVENT_MS = 3000;
/** The server speaks at least every 25 seconds. */
const SILENCE_MS = 45_000;
/** Spreads out the pages that lose their streams together, as when the server restarts. */
const RECONNECT_JITTER_MS = 3000;

const tabId = Math.random();
const laterTabIds = new Set();
const otherTabs = window.BroadcastChannel ? new BroadcastChannel("connections") : undefined;

/** @type {(news: News) => void} */
let onNews;
/** @type {() => void} */
let onTrouble;
/** @type {EventSource | undefined} */
let source;
/** @type {News | undefined} */
let lastNews;
let timer = 0;
let isHeldBack = false;

/** Without a channel to the other tabs, a tab gives its connection up while it is hidden. */
const mayHold = () => (otherTabs ? laterTabIds.size < MAX_HELD : !document.hidden);

/** @type {(delayMs: number, then?: () => void) => void} */
function after(delayMs, then = connect) {
  clearTimeout(timer);
  timer = setTimeout(then, delayMs);
}

/** @type {(isStream: boolean, seen?: News) => string} */
function urlFor(isStream, seen) {
  const game = find("#game");
  const query = new URLSearchParams({ mode: isStream ? "stream" : "poll", page: game ? (game.dataset.url ?? location.pathname) : "" });
  if (seen) query.set("seen", seen.stamp);
  if (seen?.calls) query.set("calls", seen.calls);
  return `${find("#calls")?.dataset.url}?${query}`;
}

/** @param {boolean} holds whether the connection stays open until there is news */
function connect(holds = mayHold()) {
  source?.close();
  if (lastNews?.next === "stop") return;
  const isStream = holds && !isHeldBack;
  const own = (source = new EventSource(urlFor(isStream, holds && !isStream ? lastNews : undefined)));
  let hasSpoken = false;

  own.addEventListener("message", ({ data }) => {
    hasSpoken = true;
    const news = (lastNews = JSON.parse(data));
    if (isStream && news.next === "listen") after(SILENCE_MS);
    else if (holds) connect();
    else pause();
    onNews(news);
  });
  own.addEventListener("error", () => {
    own.close();
    if (hasSpoken) return after(Math.random() * RECONNECT_JITTER_MS);
    // The server may have no room for another connection, and still answer.
    if (holds) return connect(false);
    pause();
    onTrouble();
  });
  after(isStream ? FIRST_EVENT_MS : SILENCE_MS, () => {
    isHeldBack = isHeldBack || isStream;
    connect();
  });
}

export const reconnect = () => connect();

function pause() {
  source?.close();
  after(document.hidden && !mayHold() ? HIDDEN_POLL_MS : POLL_MS);
}

/** Tells the other tabs that this one is now the latest, and connects. */
function claim() {
  if (otherTabs && document.hidden && source) return;
  laterTabIds.clear();
  otherTabs?.postMessage({ tabId, isOpen: true });
  connect();
}

/** @param {MessageEvent} event */
function onOtherTab({ data }) {
  const wasHolding = mayHold();
  if (data.isOpen) laterTabIds.add(data.tabId);
  else laterTabIds.delete(data.tabId);
  if (mayHold() !== wasHolding) connect();
}

/**
 * @param {(news: News) => void} newsHandler
 * @param {() => void} troubleHandler is called while the server cannot be reached
 */
export function listen(newsHandler, troubleHandler) {
  [onNews, onTrouble] = [newsHandler, troubleHandler];
  otherTabs?.addEventListener("message", onOtherTab);
  document.addEventListener("visibilitychange", claim);
  addEventListener("online", reconnect);
  addEventListener("offline", onTrouble);
  addEventListener("pagehide", () => {
    source?.close();
    otherTabs?.postMessage({ tabId, isOpen: false });
  });
  claim();
}
