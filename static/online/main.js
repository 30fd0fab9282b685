// What an online game's page adds to every page's script.

import "../ui/share.js";
import "./clock.js";
import "./reactions.js";
