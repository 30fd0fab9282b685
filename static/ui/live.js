// Keeps the page of an online game, a room or the queue up to date.
// A server-sent event only says that something has changed, and the page then fetches its fragment.

import { find } from "./dom.js";
import { fetchFragment } from "./fetch-fragment.js";
import { htmx, onHtmx } from "./htmx.js";
import { isRequestPending } from "./requests.js";
import { notify } from "./status.js";

/** A browser opens at most six connections to a site, so only its latest tabs hold a stream. The others poll. */
const MAX_STREAMS = 3;
const POLL_MS = 2000;
/** Spreads out the pages that lose their streams together, as when the server restarts. */
const RECONNECT_JITTER_MS = 3000;
const FETCH_TIMEOUT_MS = 10_000;
/** The server sends an event at least every 20 seconds. */
const STREAM_TIMEOUT_MS = 45_000;
/** Keeps a scheduled refresh from arriving just before the change that it is for. */
const SCHEDULE_MARGIN_MS = 250;

const game = /** @type {HTMLElement} */ (find("#game"));
const { url, events: eventsUrl, connectionLost } = /** @type {Record<string, string>} */ (game.dataset);

const tabId = Math.random();
const laterTabIds = new Set();
/** @type {BroadcastChannel | undefined} */
let tabChannel;
/** @type {EventSource | undefined} */
let stream;
let reconnectTimer = 0;
let scheduledRefreshTimer = 0;
/** Whether the server may have a newer version than the page. */
let isStale = false;
let isFetching = false;
let isShowingError = false;

const shownVersion = () => Number(game.dataset.version);

function refresh() {
  isStale = true;
  refreshIfStale();
}

async function refreshIfStale() {
  if (!isStale || isFetching || isRequestPending()) return;
  isStale = false;
  isFetching = true;
  try {
    await fetchAndSwap();
  } catch {
    showError();
  }
  isFetching = false;
  refreshIfStale();
}

async function fetchAndSwap() {
  const { response, html, fragment } = await fetchFragment(url, FETCH_TIMEOUT_MS);
  const fetched = fragment.getElementById("game")?.dataset ?? {};
  const version = Number(fetched.version);
  // The same version is worth a swap if it clears an error, or if its stamp says that it looks different.
  const isRedrawNeeded = isShowingError || fetched.stamp !== game.dataset.stamp;
  if (response.status === 404) {
    location.reload();
  } else if (!response.ok || !version) {
    showError(fragment.getElementById("status")?.textContent);
  } else if (isRequestPending()) {
    isStale = true;
  } else if (version > shownVersion() || (version === shownVersion() && isRedrawNeeded)) {
    isShowingError = false;
    await htmx?.swap({ text: html, target: game, sourceElement: game, swap: "outerMorph" });
  }
}

/** Time alone can change a game between strangers, so the server says when to fetch it again. */
function scheduleRefresh() {
  clearTimeout(scheduledRefreshTimer);
  const delayMs = game.dataset.refreshIn;
  if (delayMs) scheduledRefreshTimer = setTimeout(refresh, Number(delayMs) + SCHEDULE_MARGIN_MS);
}

/** @param {string} [message] */
function showError(message = connectionLost) {
  if (!isShowingError) notify(message);
  isShowingError = true;
  retryIn(POLL_MS);
}

/** @param {number} delayMs */
function retryIn(delayMs) {
  clearTimeout(reconnectTimer);
  reconnectTimer = setTimeout(() => {
    refresh();
    connect();
  }, delayMs);
}

/** Opens a stream if this tab may have one, and polls if not. */
function connect() {
  stream?.close();
  // Without a channel to the other tabs, a tab gives up its stream while it is hidden.
  const mustYield = tabChannel ? laterTabIds.size >= MAX_STREAMS : document.hidden;
  if (!eventsUrl || mustYield) return retryIn(POLL_MS);

  stream = new EventSource(eventsUrl);
  let hasReceivedEvent = false;
  stream.addEventListener("message", ({ data }) => {
    hasReceivedEvent = true;
    retryIn(STREAM_TIMEOUT_MS);
    // An event is a version, or `?` to ask for a refresh in any case.
    const isUpToDate = Number(data) <= shownVersion();
    if (isShowingError || !isUpToDate) refresh();
  });
  stream.addEventListener("error", () => {
    stream?.close();
    if (!hasReceivedEvent) return retryIn(POLL_MS);
    // The new stream's first event says whether there is anything to fetch.
    clearTimeout(reconnectTimer);
    reconnectTimer = setTimeout(connect, Math.random() * RECONNECT_JITTER_MS);
  });
  retryIn(STREAM_TIMEOUT_MS);
}

/** Tells the other tabs that this one is now the latest, and connects. */
function claimStream() {
  if (tabChannel && document.hidden && stream) return;
  laterTabIds.clear();
  tabChannel?.postMessage(tabId);
  connect();
}

/** @param {MessageEvent} event */
function onOtherTabClaim({ data: otherTabId }) {
  if (laterTabIds.has(otherTabId)) return;
  laterTabIds.add(otherTabId);
  if (laterTabIds.size === MAX_STREAMS) connect();
}

function start() {
  if (window.BroadcastChannel) tabChannel = new BroadcastChannel("streams");
  tabChannel?.addEventListener("message", onOtherTabClaim);
  // htmx is still finishing with the request when it sends this event.
  onHtmx("finally:request", () => setTimeout(refreshIfStale));
  onHtmx("after:swap", scheduleRefresh);
  document.addEventListener("visibilitychange", claimStream);
  addEventListener("online", () => retryIn(0));
  addEventListener("offline", () => showError());
  addEventListener("pagehide", () => stream?.close());

  // The `live` class hides "Wait for updates", which must not take focus with it.
  if (find("#wait[autofocus]")) find("#badge, #meanwhile, #start-round")?.focus();
  document.documentElement.classList.add("live");
  claimStream();
  scheduleRefresh();
  // The queue has no stream. This first poll tells the server to expect more, so it soon notices a closed tab.
  if (!eventsUrl) refresh();
}

// Without htmx, the page keeps its "Wait for updates" link.
if (htmx) start();
