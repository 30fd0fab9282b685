// Keys for the board, and messages that only the browser can give. The game itself is on the server.
(() => {
  /** @type {(selector: string, within?: ParentNode) => HTMLElement | null} */
  const find = (selector, within = document) => within.querySelector(selector);

  const rows = () => document.querySelectorAll("#board tr");

  /** The square that holds the board's one tab stop. */
  let stop = "";
  /** Whether the last message was given an invisible space. */
  let isPadded = false;
  /** @type {Element | null} */
  let focusBefore = null;
  /** @type {Element | null} */
  let lastBefore = null;
  /**
   * Steps of a review that were asked for while an earlier one was on its way.
   * @type {string[]}
   */
  const steps = [];
  let isWaiting = false;

  /**
   * On a large board, play is near the last move or the centre, far from the first square.
   * @param {HTMLButtonElement[]} squares
   */
  function firstStop(squares) {
    const size = rows().length;
    if (!find(".dense")) return squares[0];
    return find("#board [data-last]") ?? squares[Math.floor(size / 2) * (size + 1)];
  }

  /**
   * Scrolls the board's frame, and not the page, to a square.
   * @param {Element | null} square
   */
  function centreOn(square) {
    const [outer, inner] = [find(".dense")?.getBoundingClientRect(), square?.getBoundingClientRect()];
    if (outer && inner) find(".dense")?.scrollBy(inner.x - outer.x - outer.width / 2, inner.y - outer.y - outer.height / 2);
  }

  /** @param {Element} square */
  function isInFrame(square) {
    const [outer, inner] = [find(".frame")?.getBoundingClientRect(), square.getBoundingClientRect()];
    return !outer || (inner.left > outer.left && inner.top > outer.top && inner.right <= outer.right && inner.bottom <= outer.bottom);
  }

  /** The board keeps its place, unless that would hide a hint or the whole of a new turn. */
  function showNews() {
    const [hint, last] = [find("#board [data-hint]"), find("#board [data-last]")];
    if (hint) {
      if (!isInFrame(hint)) centreOn(hint);
      hint.scrollIntoView({ block: "nearest", inline: "nearest" });
    } else if (last && last !== lastBefore && ![last, ...document.querySelectorAll("#board .new")].some(isInFrame)) {
      centreOn(last);
    }
  }

  /** The role promises arrow keys, so it is added here and not by the server. */
  function enhanceBoard() {
    const board = find("#board");
    if (!board) return;
    board.setAttribute("role", "grid");
    const squares = [...board.querySelectorAll("button")];
    const current =
      squares.find((square) => square === document.activeElement) ??
      find("#board [data-hint]") ??
      squares.find((square) => square.id === stop) ??
      firstStop(squares);
    for (const square of squares) square.tabIndex = square === current ? 0 : -1;
    stop = current.id;
  }

  /** @type {(event: Event) => HTMLElement | null} */
  const squareOf = (event) => (event.target instanceof Element ? event.target.closest("#board button") : null);

  /** @param {KeyboardEvent} event */
  function moveFocus(event) {
    const cell = squareOf(event)?.closest("td");
    if (!cell || event.altKey || event.metaKey || event.shiftKey) return;
    const [row, col, end] = [cell.closest("tr")?.rowIndex ?? 0, cell.cellIndex, rows().length - 1];
    /** @type {Record<string, [number, number] | undefined>} */
    const targets = {
      ArrowUp: [row - 1, col],
      ArrowDown: [row + 1, col],
      ArrowLeft: [row, col - 1],
      ArrowRight: [row, col + 1],
      Home: [event.ctrlKey ? 0 : row, 0],
      End: [event.ctrlKey ? end : row, end],
      PageUp: [0, col],
      PageDown: [end, col],
    };
    const target = targets[event.key];
    if (!target) return;
    event.preventDefault();
    rows()[target[0]]?.children[target[1]]?.querySelector("button")?.focus();
  }

  /**
   * In a review, left and right step through the game wherever they have no other job.
   * @param {KeyboardEvent} event
   */
  function stepReview(event) {
    const isTaken = event.target instanceof Element && event.target.closest("#board, input");
    if (isTaken || (event.repeat && steps.length > 0) || event.altKey || event.metaKey || event.ctrlKey || event.shiftKey) return;
    if (event.key === "ArrowLeft") steps.push("#step-back");
    if (event.key === "ArrowRight") steps.push("#step-forward");
    takeStep();
  }

  function takeStep() {
    if (steps.length > 0 && !isWaiting) find(steps.splice(0, 1)[0])?.click();
  }

  /** Screen readers skip a message that has not changed, so every other one gains an invisible space. */
  function makeDistinct() {
    isPadded = !isPadded;
    if (isPadded) find("#status .spoken")?.append("\u00a0");
  }

  /** @param {string} [reason] */
  function reportFailure(reason = document.body.dataset.noAnswer ?? "") {
    const news = find("#status .news");
    if (!news) return;
    news.textContent = reason;
    news.classList.add("problem");
    makeDistinct();
  }

  /** @typedef {{ text: string, sourceElement: HTMLElement, response?: Response, request: { submitter?: HTMLElement, headers: Record<string, string> } }} Exchange */
  /** @type {(name: string, handle: (exchange: Exchange, event: Event) => void) => void} */
  const onHtmx = (name, handle) =>
    document.addEventListener(`htmx:${name}`, (event) => handle(/** @type {CustomEvent} */ (event).detail.ctx, event));

  onHtmx("before:request", ({ request }) => {
    isWaiting = true;
    if (request.submitter?.matches("#board :not([aria-disabled])")) request.submitter.classList.add("sent");
  });

  onHtmx("before:swap", (_, event) => {
    [focusBefore, lastBefore] = [document.activeElement, find("#board [data-last]")];
    /** @type {DocumentFragment | undefined} */
    const reply = /** @type {CustomEvent} */ (event).detail.tasks[0]?.fragment;
    if (reply?.firstElementChild?.id === "game") return;
    // Anything but our own fragment, such as a proxy's error page, would erase the board.
    event.preventDefault();
    reportFailure(reply?.getElementById("status")?.textContent);
  });

  onHtmx("after:swap", ({ sourceElement, response }) => {
    enhanceBoard();
    makeDistinct();
    showNews();
    // A control that has done its job, like Join, is removed, and would take focus with it.
    if (focusBefore && !focusBefore.isConnected) document.getElementById(stop)?.focus({ preventScroll: true });
    const typed = find("#typed-move");
    if (!(typed instanceof HTMLInputElement) || typed.form !== sourceElement) return;
    if (response?.status === 200) typed.value = "";
    else if (typed === document.activeElement) typed.select();
  });

  onHtmx("error", () => reportFailure());
  onHtmx("finally:request", ({ request }) => {
    request.submitter?.classList.remove("sent");
    setTimeout(() => {
      isWaiting = false;
      takeStep();
    });
  });

  document.addEventListener("keydown", moveFocus);
  document.addEventListener("keydown", stepReview);
  document.addEventListener("focusin", (event) => squareOf(event) && enhanceBoard());
  // Some browsers keep even a no-store page for Back, and its board may be out of date.
  addEventListener("pageshow", (event) => event.persisted && location.reload());
  // Left to itself htmx starts a moment later, and a press before then would load a whole page.
  Reflect.get(window, "htmx")?.process(document.body);
  enhanceBoard();
  centreOn(document.getElementById(stop));
})();
