// The script of the minimax lesson.

import { find } from "../ui/dom.js";
import { beforeGameSwap } from "../ui/htmx.js";
import "../ui/step-keys.js";
import "../ui/steps.js";

// Morphing the outline makes so many changes that a screen reader drops the status. A whole new one is one change.
beforeGameSwap(() => find(".outline ul")?.remove());
