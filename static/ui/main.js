// The script of every page. The server runs the game, and these modules only add keys, focus and messages.
// Each adds its listeners as it is imported, so they handle an event in this order.

import { findAll } from "./dom.js";
import { beforeGameSwap } from "./htmx.js";
import "./status.js";
import "./board.js";
import "./board-touch.js";
import "./second-tap.js";
import "./board-keys.js";
import "./requests.js";
import "./forms.js";
import "./popups.js";
import "./own-day.js";

/** @param {ParentNode} within */
function showWhatNeedsScript(within) {
  for (const wrapper of findAll(".needs-script", within)) wrapper.replaceWith(...wrapper.childNodes);
}

showWhatNeedsScript(document);
beforeGameSwap(showWhatNeedsScript);

// Sound is off until it is switched on, so its module is fetched only then.
const loadSound = () => import(`${document.getElementById("sound")?.dataset.module}`);

let isSwitching = false;

document.addEventListener("click", async ({ target }) => {
  if (isSwitching || !(target instanceof Element && target.closest(".sound"))) return;
  // Presses count once until the module has come and the switch shows the first.
  isSwitching = true;
  (await loadSound().finally(() => (isSwitching = false))).toggle();
});
try {
  if (localStorage.getItem("sound")) loadSound();
} catch {
  // The browser forbids storage, so nothing was remembered.
}
