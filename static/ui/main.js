// The script of every page. The server runs the game, and these modules only add keys, focus and messages.
// Each adds its listeners as it is imported, so they handle an event in this order.

import "./navigation.js";
import "./status.js";
import "./board.js";
import "./board-touch.js";
import "./second-tap.js";
import "./board-keys.js";
import "./requests.js";
import "./forms.js";
import "./popups.js";
