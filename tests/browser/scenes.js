// Every kind of page and state. A scene sets itself up over HTTP with a visitor's cookies, and gives the URL to open.
import { friendPlaying, guestOf, visitorAt } from "./harness.js";

/** Posts forms as the visitor whose browser context this is. */
function visitor({ request }) {
  const field = (html, name) => html.match(`name="${name}" value="(.*?)"`)?.[1];
  /** Opens a page, and presses a button on it for each of `presses`. */
  return async (url, ...presses) => {
    let reply = await request.get(url);
    for (const press of presses) {
      const html = await reply.text();
      const fields = ["v", "new", "round"].filter((name) => field(html, name)).map((name) => `${name}=${field(html, name)}`);
      const { pathname } = new URL(reply.url());
      const isLocal = ["/", "/new"].includes(pathname);
      // The front page's own forms have `new` only on a new board.
      const sent = fields.filter((text) => pathname !== "/" || !text.startsWith("new="));
      reply = await request.post(isLocal ? "/" : pathname, { data: [...sent, press].join("&") });
    }
    return reply.url();
  };
}

const cells = (squares) => squares.split(" ").map((square) => `cell=${square}`);
const SHORT_LOSS = cells("a1 b1 c3");

async function joined(go, server, settings = "", options = "") {
  const friend = await friendPlaying(server, settings, options);
  await go(friend.address, "do=join");
  return friend;
}

async function askForSeat({ address }) {
  await (await visitorAt(address))("v=2&seat=x");
  return address;
}

async function hosted(go, guests, ...presses) {
  const room = await go("/games", "way=room");
  for (let count = 0; count < guests; count++) await guestOf(room);
  return go(room, ...presses);
}

async function othersRoom(server) {
  const host = await visitorAt(`${server.url}/games`);
  return { host, room: (await host("way=room&preset=gomoku", "/games")).url };
}

const SCENES = {
  "a game under way": (go) => go("/", "cell=a1"),
  "a lost game, with another saved": async (go) => go("/new?opponent=human", "cell=a1").then(() => go("/new", ...SHORT_LOSS)),
  "a new board, with a game to go back to": (go) => go("/new?opponent=human", ...cells("a1 b2")).then(() => "/new?opponent=human"),
  "gomoku for two": (go) => go("/new?opponent=human&size=15", ...cells("h8 h9")),
  "a choice of colour": (go) => go("/new?opponent=human&size=15&opening=swap2", ...cells("h8 h9 k7")),
  "a forbidden point": (go) => go("/new?opponent=human&variant=renju", ...cells("f8 a1 g8 a3 h6 a5 h7 a7")),
  "refused settings": () => "/new?size=99",
  "Games, with a saved game": async (go) => go("/", "cell=a1", "level=easy").then(() => "/boards"),
  "Use another device": () => "/device",
  "a link from another device": async (_, server) => (await (await fetch(`${server.url}/device`)).text()).match(/id="device-link".*? href="(.*?)"/)[1],
  "Online, with a game": async (go, server) => joined(go, server).then(() => "/games"),
  "an invitation": (go) => go("/games", "way=invite"),
  "being invited": async (_, server) => (await friendPlaying(server, "")).address,
  "online gomoku, with a request for a seat": async (go, server) => askForSeat(await joined(go, server, "size=15&first=o")),
  "a clock, and a reaction": async (go, server) => {
    const friend = await joined(go, server, "", "&clock=3");
    for (const press of ["cell=b2", "react=wow"]) await friend.press(press);
    return friend.address;
  },
  "a request to take a move back": async (go, server) => {
    const friend = await joined(go, server);
    for (const press of ["cell=b2", "do=ask-takeback"]) await friend.press(press);
    return friend.address;
  },
  "an offer of a rematch": async (go, server) => {
    const friend = await joined(go, server);
    for (const press of ["cell=b2", "do=resign", "do=rematch"]) await friend.press(press);
    return friend.address;
  },
  "a finished game between friends": async (go, server) => go((await joined(go, server)).address, "do=resign"),
  watching: async (_, server) => {
    const { address } = await friendPlaying(server, "");
    await (await visitorAt(address))("v=1&do=join");
    return address;
  },
  "a room's door": async (_, server) => (await othersRoom(server)).room,
  "a guest whose game is ready": async (go, server) => {
    const { host, room } = await othersRoom(server);
    await go(room, "do=enter-room");
    await guestOf(room).then(() => host("round=0&do=start-round", room));
    return room;
  },
  "a host before the first round": (go) => hosted(go, 2),
  "a host during a round": (go) => hosted(go, 2, "do=start-round"),
  "a host at the podium": (go) => hosted(go, 2, "do=start-round", "do=close-room"),
  "the host's own page": async (go) => `${await hosted(go, 2, "do=start-round", "do=close-room")}/class`,
  "badges to print": async (go) => `${await hosted(go, 2)}/class/badges`,
  "a tournament's results": async (go) => `${await hosted(go, 2, "do=start-round", "do=close-room")}/tournaments/1`,
  "a guest who is sitting out": async (go, server) => {
    const { host, room } = await othersRoom(server);
    await go(room, "do=enter-room");
    for (const press of ["round=0&do=start-round", "round=1&do=end-round"]) await host(press, room);
    return room;
  },
  "the field for a room's code": () => "/r",
  // Time passes first, so that whoever waited in the last run has gone.
  "the queue": async (go, server, lane) => {
    await server.skipTo(server.now() + 31_000);
    return go("/games", `way=find&preset=${["misere", "4x4", "5x5"][lane]}`);
  },
  "the list of puzzles": () => "/puzzles",
  "a puzzle": () => "/puzzles/3x3/8",
  "a solved puzzle": (go) => go("/puzzles/3x3/3", "cell=a3"),
  "a review": () => "/review?moves=b2,b1,a1,c3,a3,a2,c1&at=3",
  "the lesson": () => "/minimax?moves=c1,b1,a2,b2,b3,c3&step=5",
  "the rules of a game": () => "/rules/ultimate",
  "an error": () => "/nowhere",
  "a wrong room code": () => "/rooms?code=bcdfgh",
};

export const SCENE_NAMES = Object.keys(SCENES);
/** Up to three visitors can be set up at once, each in a lane of their own. */
export const setUp = (name, context, server, lane = 0) => SCENES[name](visitor(context), server, lane);
