// Takes a guest who is waiting, on the room's page or on a finished game, to the game that a new round has made for them.

import { find } from "../ui/dom.js";
import { onHtmx } from "../ui/htmx.js";

/** Only a link to a game that is unfinished stands out. */
const gameUrl = () => find("#my-game.primary, #my-game.banner")?.getAttribute("href");

/** A link that was there from the start is not followed, or the guest could never look at the room during a game. */
let knownUrl = gameUrl();

function followNewLink() {
  // A screen reader announces a page that loads in a hidden tab too.
  if (document.hidden) return;
  const url = gameUrl();
  if (!url || url === knownUrl) return;
  knownUrl = url;
  if (find("#game[data-waiting]")) location.assign(`${url}?called=1`);
}

onHtmx("after:swap", followNewLink);
document.addEventListener("banner:changed", followNewLink);
document.addEventListener("visibilitychange", followNewLink);
