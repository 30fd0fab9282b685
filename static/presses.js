
// One press is on its way at a time, and none is dropped without a word.

const PATIENCE_MS = 3000;

/** @type {{ exchange: Exchange, timer: number, isSlow: boolean } | undefined} */
let pending;
/**
 * Steps of a review that were asked for while an earlier one was on its way.
 * @type {string[]}
 */
const steps = [];

/** @param {HTMLElement | undefined} pressed */
function turnAway(pressed) {
  const isSquare = pressed?.matches("#board *");
  if (isSquare && pressed === pending?.exchange.request?.submitter) return;
  postscript = isSquare ? words.notPlayed.replace("%", pressed?.id ?? "") : words.notTaken;
  pressed?.classList.add("missed");
  notify(postscript);
}

onHtmx("config:request", ({ sourceElement, request }, event) => {
  // Otherwise the new request replaces the old. The form's version keeps that safe.
  if (!pending || pending.isSlow || sourceElement.id === "restart") return;
  event.preventDefault();
  if (sourceElement.matches(".steps a")) steps.push(sourceElement.id);
  else turnAway(request?.submitter);
});

onHtmx("before:request", (exchange) => {
  const timer = setTimeout(() => {
    if (pending?.exchange !== exchange) return;
    pending.isSlow = true;
    notify(words.slow);
  }, PATIENCE_MS);
  pending = { exchange, timer, isSlow: false };
  const pressed = exchange.request?.submitter;
  if (pressed?.matches("#board :not([aria-disabled]):not([data-closed])")) pressed.classList.add("sent");
});

// Anything but our own fragment, such as a proxy's error page, would erase the board.
onHtmx("before:swap", (_, event) => {
  const reply = replyOf(event);
  if (reply?.firstElementChild?.id === "game") return;
  event.preventDefault();
  notify(reply?.getElementById("status")?.textContent ?? words.noAnswer);
});
onHtmx("error", () => notify(words.noAnswer));

onHtmx("after:swap", ({ request, response, sourceElement }) => {
  const secondStep = request?.submitter?.closest(".confirm");
  secondStep?.removeAttribute("open");
  secondStep?.querySelector("summary")?.focus();
  const field = find("#typed-move");
  if (!(field instanceof HTMLInputElement) || !request) return;
  if (response?.status === 200 && (field.form === sourceElement || field !== document.activeElement)) field.value = "";
  else if (field.form === sourceElement && field === document.activeElement) field.select();
});

onHtmx("finally:request", (exchange) => {
  const pressed = exchange.request?.submitter;
  if (pending?.exchange === exchange) {
    clearTimeout(pending.timer);
    [pending, postscript] = [undefined, ""];
    for (const square of findAll(".missed")) square.classList.remove("missed");
    // htmx is still finishing with this request.
    setTimeout(() => document.getElementById(steps.shift() ?? "")?.click());
  }
  if (pressed !== pending?.exchange.request?.submitter) pressed?.classList.remove("sent");
});

// In a review, left and right step through the game wherever they have no other job.
document.addEventListener("keydown", (event) => {
  const isModified = event.altKey || event.metaKey || event.ctrlKey || event.shiftKey;
  if (isModified || targetOf(event, "#board, input") || (event.repeat && pending)) return;
  if (event.key === "ArrowLeft") find("#step-back")?.click();
  if (event.key === "ArrowRight") find("#step-forward")?.click();
});
