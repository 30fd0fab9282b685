// The parts of htmx that our scripts use.

interface Htmx {
  process(root: Element): void;
  swap(options: { text: string; target: Element; sourceElement: Element; swap: string }): Promise<void>;
}

/** A request and its reply. A swap that `live.js` makes has neither. */
interface Exchange {
  sourceElement: HTMLElement;
  request?: { action: string; submitter?: HTMLElement };
  response?: { status: number };
  hx?: { replaceurl?: string };
}
