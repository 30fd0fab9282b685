// The script of the review page.

import "./analysis.js";
import "./keys.js";
import "./moves.js";
