// Allows one request at a time, and tells the visitor about any that is blocked, slow or failed.
//
// Other modules may listen on `document` for two events:
// - `request:blocked` bubbles from a link or form that was used during a request. Cancel it to skip the warning.
// - `request:idle` says that the pending request has ended.

import { findAll } from "./dom.js";
import { incomingFragment, onHtmx } from "./htmx.js";
import { messages, notify, setWarningAfterSwap } from "./status.js";

/** After this long the visitor is told that the request is slow, and may replace it with another. */
const SLOW_REQUEST_MS = 3000;

/** @type {{ context: import("./htmx.js").RequestContext, slowTimer: number, isReplaceable: boolean } | undefined} */
let pending;

export const isRequestPending = () => pending !== undefined;

const pendingButton = () => pending?.context.request?.submitter;

/**
 * The move field's button is the same for every move, so pressing it again may be no repeat.
 * @param {HTMLElement} form
 */
const isTyped = (form) => form.contains(document.activeElement) && document.activeElement?.id === "typed-move";

/** @param {HTMLElement | undefined} button */
function warnBlocked(button) {
  const isSquare = button?.matches("#board *");
  const warning = isSquare ? messages.notPlayed.replace("%", button?.id ?? "") : messages.notTaken;
  button?.classList.add("missed");
  notify(warning);
  setWarningAfterSwap(warning);
}

onHtmx("config:request", ({ sourceElement, request }, event) => {
  // A request that is let through replaces the pending one. The version in its form makes that safe.
  if (!pending || pending.isReplaceable) return;
  const isRepeat = sourceElement === pending.context.sourceElement && request?.submitter === pendingButton();
  if (sourceElement.id === "restart" && !isRepeat) return;
  event.preventDefault();
  const blocked = new Event("request:blocked", { bubbles: true, cancelable: true });
  if (sourceElement.dispatchEvent(blocked) && (!isRepeat || isTyped(sourceElement))) warnBlocked(request?.submitter);
});

onHtmx("before:request", (context) => {
  // The visitor did not ask for a background request, so it never holds them up.
  const isBackground = context.sourceElement.matches("[data-background]");
  const slowTimer = setTimeout(() => {
    if (isBackground || pending?.context !== context) return;
    pending.isReplaceable = true;
    notify(messages.slow);
  }, SLOW_REQUEST_MS);
  pending = { context, slowTimer, isReplaceable: isBackground };
  const button = pendingButton();
  if (button?.matches("#board :not([aria-disabled]):not([data-closed])")) button.classList.add("sent");
});

// Anything but our own fragment, such as a proxy's error page, would erase the board.
onHtmx("before:swap", (_, event) => {
  const fragment = incomingFragment(event);
  if (fragment?.firstElementChild?.id === "game") return;
  event.preventDefault();
  notify(fragment?.getElementById("status")?.textContent ?? messages.noAnswer);
});

onHtmx("error", () => notify(messages.noAnswer));

onHtmx("finally:request", (context) => {
  if (pending?.context === context) {
    clearTimeout(pending.slowTimer);
    pending = undefined;
    setWarningAfterSwap("");
    for (const missed of findAll(".missed")) missed.classList.remove("missed");
    document.dispatchEvent(new Event("request:idle"));
  }
  const button = context.request?.submitter;
  if (button !== pendingButton()) button?.classList.remove("sent");
});
