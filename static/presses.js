
// One press is on its way at a time, and none is dropped without a word.

const PATIENCE_MS = 3000;

/** @type {{ exchange: Exchange, timer: number, canBeReplaced: boolean, secondStep?: Element | null } | undefined} */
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

// htmx has to know which button sent a form, and Safari before 15.4 does not say.
/** @type {HTMLElement | null} */
let clicked = null;
document.addEventListener("click", (event) => (clicked = targetOf(event, "button")), true);
document.addEventListener(
  "submit",
  (event) => {
    const isOwn = clicked?.closest("form") === event.target;
    if (!event.submitter && isOwn) Object.defineProperty(event, "submitter", { value: clicked });
  },
  true,
);

onHtmx("config:request", ({ sourceElement, request }, event) => {
  // Otherwise the new request replaces the old. The form's version keeps that safe.
  if (!pending || pending.canBeReplaced || sourceElement.id === "restart") return;
  event.preventDefault();
  if (sourceElement.matches(".steps a")) steps.push(sourceElement.id);
  else turnAway(request?.submitter);
});

onHtmx("before:request", (exchange) => {
  const isUnasked = exchange.sourceElement.id === "analyse-more";
  const timer = setTimeout(() => {
    if (isUnasked || pending?.exchange !== exchange) return;
    pending.canBeReplaced = true;
    notify(words.slow);
  }, PATIENCE_MS);
  const pressed = exchange.request?.submitter;
  pending = { exchange, timer, canBeReplaced: isUnasked, secondStep: pressed?.closest(".confirm") };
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
  const secondStep = request && pending?.secondStep;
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
