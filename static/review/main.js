// The script of the review page.

import "../ui/step-keys.js";
import "./analysis.js";
import "./moves.js";
import "./record-file.js";
