// Shows whether the other player is here, as each event says.

import { find } from "../ui/dom.js";
import { onHtmx } from "../ui/htmx.js";
import { reconnect } from "./connection.js";

const ownSide = () => find("#game")?.dataset.side;

let connectedAs = ownSide();

/** @param {import("./connection.js").News} news */
export function showPresence({ here }) {
  const presence = find("#presence");
  if (!presence?.lastElementChild || here === undefined || here === presence.classList.contains("here")) return;
  presence.classList.toggle("here", here);
  presence.lastElementChild.textContent = presence.dataset[here ? "here" : "away"] ?? "";
}

// A connection stands for whoever opened it, so one that has gained or lost a seat is opened again.
onHtmx("after:swap", () => {
  if (ownSide() !== connectedAs) reconnect();
  connectedAs = ownSide();
});
