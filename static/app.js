// Keys for the board, and messages that only the browser can give. The game itself is on the server.
(() => {
  /** @type {(selector: string, within?: ParentNode) => HTMLElement | null} */
  const find = (selector, within = document) => within.querySelector(selector);

  /** The square that holds the board's one tab stop. */
  let stop = "";
  /** The status before a request, to notice when the reply repeats it. */
  let said = "";

  /** The role promises arrow keys, so it is added here and not by the server. */
  function enhanceBoard() {
    const board = find("#board");
    if (!board) return;
    board.setAttribute("role", "grid");
    const squares = [...board.querySelectorAll("button")];
    const current =
      squares.find((square) => square === document.activeElement) ??
      squares.find((square) => square.id === stop) ??
      squares[0];
    for (const square of squares) square.tabIndex = square === current ? 0 : -1;
    stop = current.id;
  }

  /** @type {(event: Event) => HTMLElement | null} */
  const squareOf = (event) => (event.target instanceof Element ? event.target.closest("#board button") : null);

  /** @param {KeyboardEvent} event */
  function moveFocus(event) {
    const cell = squareOf(event)?.closest("td");
    const rows = cell?.closest("table")?.rows;
    if (!cell || !rows || event.altKey || event.metaKey || event.shiftKey) return;
    const [row, col, end] = [cell.closest("tr")?.rowIndex ?? 0, cell.cellIndex, rows.length - 1];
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
    rows[target[0]]?.cells[target[1]]?.querySelector("button")?.focus();
  }

  /** Screen readers skip a message that has not changed, so a repeat gains an invisible space. */
  function repeatIfUnchanged() {
    const news = find("#status .news");
    if (news && find("#status")?.textContent === said) news.textContent += "\u00a0";
  }

  /** @param {string} [reason] */
  function reportFailure(reason = "No answer from the server. Your game is safe: try again.") {
    const news = find("#status .news");
    if (!news) return;
    news.textContent = reason;
    news.classList.add("problem");
    repeatIfUnchanged();
  }

  /** @typedef {{ text: string, sourceElement: HTMLElement, response?: Response, request: { submitter?: HTMLElement } }} Exchange */
  /** @type {(name: string, handle: (exchange: Exchange, event: Event) => void) => void} */
  const onHtmx = (name, handle) =>
    document.addEventListener(`htmx:${name}`, (event) => handle(/** @type {CustomEvent} */ (event).detail.ctx, event));

  onHtmx("before:request", ({ request }) => {
    said = find("#status")?.textContent ?? "";
    if (request.submitter?.matches("#board :not([aria-disabled])")) request.submitter.classList.add("sent");
  });

  // Anything but our own fragment, such as a proxy's error page, would erase the board.
  onHtmx("after:request", ({ text }, event) => {
    if (text.startsWith("<title>") && text.includes('id="game"')) return;
    event.preventDefault();
    const page = new DOMParser().parseFromString(text, "text/html");
    reportFailure(find("#status", page)?.textContent ?? undefined);
  });

  onHtmx("after:swap", ({ sourceElement, response }) => {
    enhanceBoard();
    repeatIfUnchanged();
    const typed = find("#typed-move", sourceElement);
    if (!(typed instanceof HTMLInputElement)) return;
    if (response?.status === 200) typed.value = "";
    else if (typed === document.activeElement) typed.select();
  });

  onHtmx("error", () => reportFailure());
  onHtmx("finally:request", ({ request }) => request.submitter?.classList.remove("sent"));

  document.addEventListener("keydown", moveFocus);
  document.addEventListener("focusin", (event) => squareOf(event) && enhanceBoard());
  // Some browsers keep even a no-store page for Back, and its board may be out of date.
  addEventListener("pageshow", (event) => event.persisted && location.reload());
  enhanceBoard();
})();
