// Keeps the page of an online game, a room or the queue up to date. An event only says that it has changed.
(() => {
  const game = /** @type {HTMLElement} */ (document.getElementById("game"));
  // Without these, the page keeps its "Wait for news" link.
  if (!game || !htmxApi || !window.EventSource || !window.AbortController) return;
  const { address, events, connectionLost } = /** @type {Record<string, string>} */ (game.dataset);

  /** A browser opens six connections to a site at most, so only its latest tabs hold a stream. */
  const STREAMS = 3;
  const POLL_MS = 2000;
  /** Spreads out the pages that lose their streams together, as when the server restarts. */
  const SPREAD_MS = 3000;
  const FETCH_MS = 10_000;
  /** So that a look does not come just before the moment that it is for. */
  const LATE_MS = 250;
  /** The server speaks every 20 seconds. */
  const SILENCE_MS = 45_000;

  const tabs = window.BroadcastChannel ? new BroadcastChannel("streams") : undefined;
  const name = Math.random();
  const laterTabs = new Set();

  /** @type {EventSource | undefined} */
  let stream;
  let timer = 0;
  let alarm = 0;
  /** Whether the server may have a newer version than the page. */
  let behind = false;
  let fetching = false;
  let troubled = false;

  const shownVersion = () => Number(game.dataset.version);
  const isPosting = () => pending !== undefined;

  /** @param {string} [reason] */
  function trouble(reason = connectionLost) {
    if (!troubled) notify(reason);
    troubled = true;
    retryIn(POLL_MS);
  }

  async function catchUp() {
    if (!behind || fetching || isPosting()) return;
    [behind, fetching] = [false, true];
    try {
      const { reply, text, page } = await fetchFragment(address, FETCH_MS);
      const { version: newest, stamp } = page.getElementById("game")?.dataset ?? {};
      const version = Number(newest);
      if (reply.status === 404) {
        location.reload();
      } else if (!reply.ok || !version) {
        trouble(page.getElementById("status")?.textContent);
      } else if (isPosting()) {
        behind = true;
      } else if (version >= shownVersion() + Number(!troubled && stamp === game.dataset.stamp)) {
        troubled = false;
        await htmxApi?.swap({ text, target: game, sourceElement: game, swap: "outerMorph" });
      }
    } catch {
      trouble();
    }
    fetching = false;
    catchUp();
  }

  function look() {
    behind = true;
    catchUp();
  }

  /** @param {number} delay */
  function retryIn(delay) {
    clearTimeout(timer);
    timer = setTimeout(() => {
      look();
      listen();
    }, delay);
  }

  /** Opens a stream if this tab may have one, or else looks again soon. */
  function listen() {
    stream?.close();
    // A tab that cannot hear the others gives up its stream while it is out of sight.
    if (!events || laterTabs.size >= STREAMS || (!tabs && document.hidden)) return retryIn(POLL_MS);
    stream = new EventSource(events);
    let hasSpoken = false;
    stream.addEventListener("message", ({ data }) => {
      hasSpoken = true;
      retryIn(SILENCE_MS);
      if (troubled || !(Number(data) <= shownVersion())) look();
    });
    stream.addEventListener("error", () => {
      stream?.close();
      if (!hasSpoken) return retryIn(POLL_MS);
      // The new stream's first event says whether there is anything to fetch.
      clearTimeout(timer);
      timer = setTimeout(listen, Math.random() * SPREAD_MS);
    });
    retryIn(SILENCE_MS);
  }

  /** Time alone can change a game between strangers. */
  function lookWhenDue() {
    clearTimeout(alarm);
    if (game.dataset.lookIn) alarm = setTimeout(look, Number(game.dataset.lookIn) + LATE_MS);
  }

  function claimStream() {
    if (tabs && document.hidden && stream) return;
    laterTabs.clear();
    tabs?.postMessage(name);
    listen();
  }

  tabs?.addEventListener("message", ({ data }) => {
    if (!laterTabs.has(data) && laterTabs.add(data).size === STREAMS) listen();
  });

  // The event comes just before htmx stops showing the request as under way.
  document.addEventListener("htmx:finally:request", () => setTimeout(catchUp));
  onHtmx("after:swap", lookWhenDue);
  document.addEventListener("visibilitychange", claimStream);
  addEventListener("online", () => retryIn(0));
  addEventListener("offline", () => trouble());
  addEventListener("pagehide", () => stream?.close());
  // "Wait for news" is about to be hidden, and must not take focus with it.
  if (find("#wait[autofocus]")) find("#badge, #meanwhile, #start-round")?.focus();
  document.documentElement.classList.add("live");
  claimStream();
  lookWhenDue();
  // In the queue this tells the server that the page has script, and will soon be missed if it closes.
  if (!events) look();
})();
