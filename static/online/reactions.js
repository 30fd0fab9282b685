// Says each reaction once, as it arrives. The status is left as it is, so the last move is not told again.

import { find } from "../ui/dom.js";
import { onHtmx } from "../ui/htmx.js";
import { announceAlso } from "../ui/status.js";

let lastSaid = find(".reaction")?.id;

onHtmx("after:swap", () => {
  const reaction = find(".reaction");
  if (!reaction || reaction.id === lastSaid) return;
  lastSaid = reaction.id;
  announceAlso(reaction.dataset.said ?? "");
});
