// Takes a visitor who is waiting, in the queue, on a room's page or at a finished game of a room, to the game that is made for them.

import { find } from "../ui/dom.js";
import { onHtmx } from "../ui/htmx.js";

/** The queue's page has done its job once it has a game, so Back skips it. */
const isQueue = find("#game.queue") !== null;

/** Only a link to a game that wants them stands out. */
const gameUrl = () => find(isQueue ? "#my-game.primary" : "#my-game.primary, #my-game.paired")?.getAttribute("href");

/** Elsewhere a link that was there from the start is not followed, or a guest could never look at the room during a game. */
let knownUrl = isQueue ? undefined : gameUrl();

function followNewLink() {
  // A screen reader announces a page that loads in a hidden tab too.
  if (document.hidden) return;
  const url = gameUrl();
  if (!url || url === knownUrl || !find("#game[data-waiting]")) return;
  knownUrl = url;
  location[isQueue ? "replace" : "assign"](`${url}?called=1`);
}

onHtmx("after:swap", followNewLink);
document.addEventListener("banner:changed", followNewLink);
document.addEventListener("visibilitychange", followNewLink);
followNewLink();
