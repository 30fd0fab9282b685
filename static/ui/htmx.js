// Starts htmx, and gives the other modules typed access to it and its events.

/**
 * @typedef {object} Htmx The part of htmx that we call.
 * @property {(root: Element) => void} process
 * @property {(options: { text: string, target: Element, sourceElement: Element, swap: string }) => Promise<void>} swap
 */

/**
 * @typedef {object} RequestContext What htmx passes to its events. A live update has only `sourceElement`.
 * @property {HTMLElement} sourceElement
 * @property {{ action: string, submitter?: HTMLElement }} [request]
 * @property {{ status: number }} [response]
 * @property {{ replaceurl?: string }} [hx] The response's `HX-` headers.
 */

/** Undefined in a browser that is too old to run htmx. The page then keeps its plain forms. */
export const htmx = /** @type {Htmx | undefined} */ (Reflect.get(window, "htmx"));

/**
 * @param {string} name the event's name, without `htmx:`
 * @param {(context: RequestContext, event: CustomEvent) => void} handler
 */
export function onHtmx(name, handler) {
  document.addEventListener(`htmx:${name}`, (event) => {
    if (event instanceof CustomEvent) handler(event.detail.ctx, event);
  });
}

/** @type {(beforeSwapEvent: CustomEvent) => DocumentFragment | undefined} */
export const incomingFragment = (event) => event.detail.tasks[0]?.fragment;

/** @param {(game: Element) => void} handler is given each new `#game` before it goes into the page. */
export function beforeGameSwap(handler) {
  onHtmx("before:swap", (_, event) => {
    const game = incomingFragment(event)?.firstElementChild;
    if (game?.id === "game") handler(game);
  });
}

// The URL and the browser's history keep in step with what htmx swaps in.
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

// Left to itself htmx starts a moment later, and a press before then would load a whole page.
htmx?.process(document.body);
document.documentElement.classList.toggle("script", htmx !== undefined);
