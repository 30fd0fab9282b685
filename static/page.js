// The game is on the server. These files are joined into one script, and add keys and messages.
"use strict";

/** Missing in a browser that is too old for it. The page then keeps its plain forms. */
const htmxApi = /** @type {Htmx | undefined} */ (Reflect.get(window, "htmx"));
/** The server's words for what the scripts say. */
const words = /** @type {Record<string, string>} */ (document.body.dataset);

/** @type {(selector: string, within?: ParentNode) => HTMLElement | null} */
const find = (selector, within = document) => within.querySelector(selector);
/** @type {(selector: string, within?: ParentNode) => HTMLElement[]} */
const findAll = (selector, within = document) => /** @type {HTMLElement[]} */ ([...within.querySelectorAll(selector)]);
/** @type {(event: Event, selector: string) => HTMLElement | null} */
const targetOf = (event, selector) => (event.target instanceof Element ? event.target.closest(selector) : null);

/** @type {(name: string, handle: (exchange: Exchange, event: CustomEvent) => void) => void} */
const onHtmx = (name, handle) =>
  document.addEventListener(`htmx:${name}`, (event) => event instanceof CustomEvent && handle(event.detail.ctx, event));

/** @type {(event: CustomEvent) => DocumentFragment | undefined} */
const replyOf = (event) => event.detail.tasks[0]?.fragment;

/** @param {(game: Element) => void} prepare is given each new game before it goes into the page. */
const beforeSwap = (prepare) =>
  onHtmx("before:swap", (_, event) => {
    const game = replyOf(event)?.firstElementChild;
    if (game?.id === "game") prepare(game);
  });

beforeSwap((game) => {
  for (const { id } of findAll("details[open]")) find(`#${id}`, game)?.toggleAttribute("open", true);
});
document.addEventListener("click", (event) => {
  const opened = targetOf(event, "summary")?.parentElement;
  if (opened) setTimeout(() => opened.scrollIntoView({ block: "nearest" }));
});

const here = () => location.pathname + location.search;
let shownAddress = here();
onHtmx("after:swap", ({ hx, request, sourceElement }) => {
  if (hx?.replaceurl) history.replaceState(null, "", hx.replaceurl);
  else if (sourceElement.id === "restart" && request?.action !== here()) history.pushState(null, "", request?.action);
  shownAddress = here();
});
// What Back finds may be out of date: some browsers keep even a no-store page.
addEventListener("popstate", () => here() !== shownAddress && location.reload());
addEventListener("pageshow", (event) => event.persisted && location.reload());

// Left to itself htmx starts a moment later, and a press before then would load a whole page.
htmxApi?.process(document.body);
document.documentElement.classList.toggle("script", htmxApi !== undefined);
