// The script of the minimax lesson.

import { find } from "../ui/dom.js";
import { beforeGameSwap } from "../ui/htmx.js";
import "../ui/steps.js";

// Morphing the tree makes so many changes that a screen reader drops the status. A whole new tree is one change.
beforeGameSwap(() => find(".tree")?.remove());
