// What Orca says, how often, and in what order. `TRANSCRIPT=1` prints it all.
import assert from "node:assert/strict";
import { after, before, describe, test } from "node:test";
import { Server, friendPlaying, guestOf, visitorAt } from "./harness.js";
import { LOADED, Reader, assertSaid } from "./orca.js";

const server = new Server("--think-ms", "20");
before(() => server.start());
after(() => server.remove());

const strangerComes = async () => (await visitorAt(`${server.url}/games`))("preset=3x3", "/queue");

for (const browser of ["chromium", "firefox", "firefox without script"]) {
  describe(`Orca in ${browser}`, () => {
    const hasScript = browser !== "firefox without script";
    let reader;
    const visit = (path) => reader.visit(new URL(path, server.url).href, LOADED);
    /** Online picks the game that the visitor last played. */
    const visitOnlineAfter3x3 = async () => {
      await visit("/new?level=easy");
      await reader.seek("Tab", /a1, empty/);
      await reader.press("Return", /played/);
      await visit("/games");
    };
    /** Without script, `key` asks for the news: Return on Wait for updates, or a reload. */
    const hearOf = async (friend, press, pattern, key = "Return") => {
      if (hasScript) return reader.hear(pattern, () => friend.press(press));
      await friend.press(press);
      return reader.press(key, pattern);
    };
    /** Without script, the question is said on the way to its Yes. */
    const openQuestion = async () => {
      if (!hasScript) await reader.press("Return", /expanded/);
      return reader.press(hasScript ? "Return" : "Tab", /\?/);
    };
    before(async () => {
      reader = new Reader();
      await reader.start();
      await reader.hear(LOADED, () => reader.launch(browser, server.url));
    });
    after(() => reader.stop());

    test("3×3: the table, moves, a refusal, the result and a new game", async () => {
      // Orca starts before the first heading or on it. This key wraps round to it either way.
      await reader.press("1", /heading level 1/);
      assertSaid(await reader.press("t", /table/), "table with 3 rows 3 columns");
      // Orca may have gone into focus mode, where no key leads back to the top.
      await visit("/");
      await reader.seek("Tab", /a1, empty/);
      assertSaid(await reader.press("Return", /played/), "You played a1", "Computer played b2", "Your turn");
      assertSaid(await reader.press("Return", /taken/), "a1 is already taken", "Your turn");
      await reader.press(hasScript ? "Right" : "Tab", /b1/);
      await reader.press("Return", /played c1/);
      await reader.press(hasScript ? "Down" : "Tab Tab Tab", /b2/);
      await reader.press(hasScript ? "Right" : "Tab", /c2/);
      const ending = await reader.press("Return", /wins/);
      assertSaid(ending, "You played c2", "Computer played a3", "Computer wins", "Score: you 0, Computer 1");

      await reader.press(`${hasScript ? "" : "Tab Tab Tab "}Tab Tab Tab Tab Tab Tab`, /Play again/);
      const fresh = await reader.press("Return", /You are X.*a1, empty|a1, empty.*You are X/);
      assertSaid(fresh, "You are X", "3×3: 3 in a row wins", "The level is Hard");
      assertSaid(fresh, "a1, empty");
      assert.doesNotMatch(fresh, /Two players|heading level/);
    });

    test("Ultimate: typed moves, a refusal, a question, and a small board won", async () => {
      await visit("/new?variant=ultimate&opponent=human");
      await reader.seek("Tab", /Type a move/);
      assertSaid(await reader.type("b1", /played/), "X played b1", "O’s turn", "Play in the top board");
      for (const square of ["d1", "c1", "g1"]) assertSaid(await reader.type(square, /played/), `played ${square}`);
      assertSaid(await reader.type("row 1", /Row/), "Row 1: b1 X, c1 X, d1 O, g1 O");
      assertSaid(await reader.type("a1", /played/), "X played a1", "top left board is won by X", "any open board");
      assertSaid(await reader.type("b2", /closed/), "top left board is closed");
      if (!hasScript) return;
      assertSaid(await reader.seek("Tab", /table with/), "a1, X, last move");
      assertSaid(await reader.press("s s s", /d4/), "d4, empty, sends to any board");
      assertSaid(await reader.press("s", /e5/), "e5, empty, sends to the centre board");
      assertSaid(await reader.press("Return", /played/), "O played e5", "X’s turn", "Play in the centre board");
    });

    test("Swap2's question, and a forbidden point of renju", async () => {
      await visit("/new?variant=renju&opening=swap2&opponent=human");
      await reader.seek("Tab", /Type a move/);
      assertSaid(await reader.type("f8", /stone on/), "Player 1 put a black stone on f8", "Place a white stone");
      await reader.type("a1", /stone on/);
      assertSaid(await reader.type("g8", /Choose/), "Choose your colour", "Player 2’s turn", "Whoever takes White moves next");
      await reader.seek("Tab", /Skip the board/);
      await reader.press("Return");
      await reader.seek("Tab", /Play White/);
      assertSaid(await reader.press("Return", /chose/), "Player 2 chose White", "White’s turn");

      await visit("/new?variant=renju&opponent=human");
      await reader.seek("Tab", /Type a move/);
      for (const square of ["f8", "a1", "g8", "a3", "h6", "a5", "h7"]) await reader.type(square, /played/);
      assertSaid(await reader.type("a7", /played/), "Black’s turn", "Forbidden for Black: h8");
      assertSaid(await reader.type("h8", /would lose/), "h8 would lose the game", "Black may not make two threes");
    });

    test("online 15×15: joining, both sides' moves, the result and an offer", async () => {
      const friend = await friendPlaying(server, "size=15&win=3");
      await visit(friend.address);
      assertSaid(await reader.press("Return", /joined/), "You joined", "You are White", "Black’s turn", "3 in a row wins");
      for (const [theirs, mine] of [["h8", "i8"], ["h9", "i9"]]) {
        assertSaid(await hearOf(friend, `cell=${theirs}`, /played/), `Black played ${theirs}`, "Your turn");
        await reader.press(hasScript ? "l Right" : "Tab", new RegExp(mine));
        assertSaid(await reader.press("Return", /played/), `You played ${mine}`, "Black’s turn");
      }
      assertSaid(await hearOf(friend, "cell=h10", /wins/), "Black played h10", "Black wins", "Score: you 0, Black 1");
      if (!hasScript) await reader.seek("ctrl+Home Tab", /Wait for updates/);
      assertSaid(await hearOf(friend, "do=rematch", /offers/), "offers a rematch");
    });

    test("a request for a seat, and the lists of games", async () => {
      const friend = await friendPlaying(server, "");
      await visit(friend.address);
      await reader.press("Return", /joined/);
      const ask = () => fetch(friend.address, { method: "POST", headers: { cookie: "tictactoe=" }, body: "v=2&seat=x" });
      if (!hasScript) await ask();
      const heard = hasScript ? await reader.hear(/asks/, ask) : await reader.press("Return", /asks/);
      assertSaid(heard, "Someone asks to be X");
      await visit("/games");
      assertSaid(await reader.seek("k", /3×3/), "3×3", "Someone asks to be X", "You are O", "Score: you 0");
    });

    test("a review, step by step, and the lesson", async () => {
      await visit("/review?size=4&win=3&moves=b2,a1,c2,d2,a2");
      await reader.seek("Tab", /Skip the board/);
      await reader.press("Return", /Back/);
      assertSaid(await reader.press("Return", /Move 4/), "Move 4 of 5: O played d2", "X to move", "Best for X: a2");
      assertSaid(await reader.press("Return", /Move 3/), "Move 3 of 5: X played c2", "O to move");

      await visit("/minimax?moves=c1,b1,a2,b2,b3,c3");
      await reader.seek("Tab", /Next/);
      assertSaid(await reader.press("Return", /Step 2 of/), "X tries a1, and the game goes on", "In the code");
      assertSaid(await reader.press("Return", /Step 3 of/), "O tries c2");
    });

    test("a Vanishing puzzle: the fading mark, a wrong move and the win; and the list", async () => {
      await visit("/puzzles/vanishing/1");
      await reader.seek("Tab", /table with/);
      if (hasScript) await reader.press("ctrl+Home", /a1/);
      await reader.press(hasScript ? "Down Down Right" : "Tab Tab Tab Tab Tab Tab Tab", /b3/);
      assertSaid(await reader.press("Return", /played/), "You played b3", "X on a1 vanished", "Computer played", "Now win in 1", "X on a3 vanishes next");
      await reader.press(hasScript ? "Right" : "Tab", /c3/);
      assertSaid(await reader.press("Return", /Not/), "Not c3", "Try again", "Now win in 1");
      assertSaid(await reader.press(hasScript ? "Home" : "shift+Tab shift+Tab", /a3/), "a3, X, vanishes next");
      await reader.press(hasScript ? "Up Up Right" : "shift+Tab shift+Tab shift+Tab shift+Tab shift+Tab", /b1/);
      assertSaid(await reader.press("Return", /Solved/), "You played b1", "Solved", "Line from b1 to b3");
      // Chromium would complete the bare address to the last one.
      await visit("/puzzles?all");
      await reader.seek("Tab", /Solve it/);
    });

    test("a page of rules, and the words of its pictures", async () => {
      // Orca says the title of any page twice if nothing on it takes focus.
      assert.match(await visit("/rules/ultimate"), /How to play Ultimate tic-tac-toe/);
      assert.match(await reader.press("g", /image/), /f4.*Play in the top right board/);
      await visit("/rules/gomoku");
      assert.doesNotMatch(`${await reader.press("g", /image/)} ${await reader.press("Down")}`, /\. ?\. ?\.|dot/);
    });

    test("a best line leaves the game, and Share or save can be left", async () => {
      await visit("/review?size=4&win=3&moves=b2,d4,c2,d2,a2&at=1");
      await reader.seek("Tab", /Skip the board/);
      await reader.press("Return", /Back/);
      assertSaid(await reader.seek("Tab", /loss in/), "O, ?loss in 2 ?, ?a1");
      assertSaid(await reader.press("Return", /tries/), "Move 2, not from the game: O tries", "X to move", "Best for X");
      await reader.seek("Tab", /Share or save/);
      await reader.press("Return", /expanded/);
      await reader.seek("Tab", /Download the game/);
      assertSaid(await reader.hear(/Open a game/, () => reader.press("Tab")), "Open a game", "collapsed");
    });

    test("a star, and saved games that differ", async () => {
      await visit("/new?size=4");
      await reader.seek("Tab", /Type a move/);
      let [moves, heard] = [[], ""];
      while (moves.length < 16) {
        const review = await (await fetch(`${server.url}/review?size=4&moves=${moves}`)).text();
        heard = await reader.type(review.match(/id="(..)"[^>]*data-value="draw"/)[1], /Computer played/);
        moves.push(heard.match(/You played (..)/)[1], heard.match(/Computer played (..)/)[1]);
      }
      assertSaid(heard, "A draw", "A star for Hard");
      for (const [first, ...squares] of [["x", "h8", "h9", "c3"], ["o", "h8", "m13"]]) {
        await visit(`/new?size=15&opponent=human&first=${first}`);
        await reader.seek("Tab", /Type a move/);
        for (const square of squares) await reader.type(square, /played/);
      }
      await visit("/boards");
      assertSaid(await reader.seek("Tab", /Gomoku/), "Gomoku", "2 moves", "Black played m13");
      assertSaid(await reader.press("Tab", /button/), "Gomoku", "3 moves", "Black played c3");
    });

    test("a friend's reaction and request, the clock, and the whole of a question", async () => {
      const friend = await friendPlaying(server, "size=5", "&clock=10");
      await visit(friend.address);
      await reader.press("Return", /joined/);
      assertSaid(await hearOf(friend, "cell=c3", /played/), "X played c3", "Your turn");
      assertSaid(await hearOf(friend, "react=wow", /says/, "F5"), "says", "Wow");
      assertSaid(await hearOf(friend, "do=ask-takeback", /asks/, "F5"), "asks to take back c3");
      await visit(friend.address);
      await reader.seek("Tab", /Yes/);
      assertSaid(await reader.press("Return", /back/), "took a move back", "X’s turn");

      await visit(friend.address);
      await reader.seek("Tab", /Type a move/);
      assertSaid(await reader.type("time", /min/), "You have 10 min", "has 10 min");
      await reader.seek("Tab", /Skip the board/);
      await reader.press("Return");
      await reader.seek("Tab", /Resign/);
      assertSaid(await openQuestion(), "Resign this game", "Your opponent will win it");
      await reader.seek("Tab", /No/);
      assertSaid(await reader.press("Tab", /Moves/), "Moves");
    });

    test("a host labels a guest, hears who would lose, and hears who shares first place", async () => {
      await visit("/games");
      await reader.seek("Tab", /Host a tournament/);
      const room = `${server.url}/r/${(await reader.press("Return", LOADED)).match(/Room (...) (...):/).slice(1).join("")}`;
      const guests = [await visitorAt(room), await visitorAt(room)];
      for (const guest of guests) await guest("round=0&do=enter-room");
      await visit(`${room}/class`);
      assertSaid(await reader.seek("Tab", /entry/), "Your label for Red Fox");
      const [title, afterwards] = (await reader.type("Ana", LOADED)).split(LOADED);
      assert.deepEqual([title, afterwards].map((said) => said.includes("The labels are saved")), [true, false]);
      assertSaid(await reader.seek("Tab", /New device/), "New device", "Red Fox");

      await reader.seek("shift+Tab", /Projector/);
      await reader.press("Return", LOADED);
      await reader.seek(hasScript ? "shift+Tab" : "Tab", /Start a round/);
      await reader.press("Return", /Round/);
      await reader.seek("Tab", /End the round/);
      assertSaid(await openQuestion(), "End the round\\?", "Who would lose now: Red Fox, Blue Owl");

      for (const guest of guests) await guest("v=1&cell=b2", (await guest.get(`${room}/game`)).url);
      await visit(`${room}?again`);
      await reader.seek("Tab", /Manage/);
      await reader.press("Return", /expanded/);
      await reader.seek("Tab", /End the tournament/);
      await reader.press("Return");
      await reader.seek("Tab", /show the winner/);
      assertSaid(await reader.press("Return", /first place/), "This room is closed", "Red Fox, Blue Owl share first place");
      await reader.press("Tab", /Play again with everyone/);
    });

    test("a wrong room code and then the right one; a reload from the board", async () => {
      const room = (await (await visitorAt(`${server.url}/games`))("way=room&preset=3x3", "/games")).url;
      await visit("/games?code");
      await reader.seek("Tab", /Room code/);
      assertSaid(await reader.type("bcdfgh", /no code has B/), "no code has B");
      assertSaid(await reader.type(room.slice(-6), /Enter the room/), "Come in and play");

      await visit((await friendPlaying(server, "first=o")).address);
      await reader.press("Return", /joined/);
      // Orca may leave focus mode as the page loads, and then says the title as well.
      assert.match(await reader.press("F5", /Your turn/), /You joined.*Your turn/);
    });

    test("a guest enters a room, and hears of their game but not of other arrivals", async () => {
      const host = await visitorAt(`${server.url}/games`);
      const room = (await host("way=room&preset=3x3", "/games")).url;
      await visit(room);
      assertSaid(await reader.press("Return", /You are/), "You are Red Fox", "Wait for the host");
      const start = () => guestOf(room).then(() => host("round=0&do=start-round", room));
      if (!hasScript) {
        await start();
        assertSaid(await reader.press("Return", /ready/), "You are Red Fox", "Round 1: your game is ready");
      }
      const heard = hasScript ? await reader.hear(/against/, start) : await reader.press("Return", LOADED);
      assertSaid(heard, ...(hasScript ? ["Your new game is ready"] : []), "You are X", "Red Fox .X. against Blue Owl");
      // Otherwise this tab would reload in a later test, to warn a slow player.
      await reader.seek("Tab", /empty/);
      await reader.press("Return", /played/);

      await visit("/puzzles");
      const nextRound = () => host("round=1&do=end-in-draws", room).then(() => host("round=1&do=start-round", room));
      if (!hasScript) await nextRound();
      if (hasScript) assertSaid(await reader.hear(/Round 2/, nextRound), "Round 2: your game is ready");
      else assert.match(await reader.press("F5", /Round 2/), /Round 2: your game is ready/);
      await host("round=2&do=close-room", room);
      assert.match(await visit(room), /This room is closed.*Your place: . of 2/);
    });

    test("a stranger who comes during a game with the computer, the warning, and the claim", async () => {
      await visitOnlineAfter3x3();
      await reader.seek("Tab", /Find an opponent/);
      await reader.press("Return", LOADED);
      await reader.seek("Tab", /Stop waiting/);
      await reader.seek("shift+Tab", /meanwhile/);
      await reader.press("Return", LOADED);
      await reader.seek("Tab", /a1, empty/);
      let turnBegan = server.now();
      if (!hasScript) await strangerComes();
      assertSaid(hasScript ? await reader.hear(/Somebody/, strangerComes) : await reader.press("Return", LOADED), "Somebody is here");
      await reader.seek("shift+Tab", /Go to your game/);
      assertSaid(await reader.press("Return", LOADED), "You have an opponent", "You are X");

      // The page is loaded shortly before the moment, and then left alone. Without script it reloads, or waits for news.
      const hearAtSilenceOf = async (seconds, pattern, act) => {
        await server.skipTo(turnBegan + (seconds - 8) * 1000);
        await reader.press("F5", LOADED);
        return act ? reader.press(act, pattern) : reader.hear(pattern, () => {});
      };
      assertSaid(await hearAtSilenceOf(120, /Still there/), "Still there", "Your turn", "I need more time");
      await reader.seek("Tab", /more time/);
      assertSaid(await reader.press("Return", /minutes/), "You have two more minutes", "Your turn");
      await reader.seek("shift+Tab", /empty/);
      turnBegan = server.now();
      await reader.press("Return", /played/);
      assertSaid(await hearAtSilenceOf(150, /too long/, hasScript ? undefined : "Return"), "O has taken too long");
      await reader.seek("Tab", /Claim the win/);
      assertSaid(await reader.press("Return", /win!/), "O ran out of time", "You win");
    });

    test("a host opens a room and starts a round, and a visitor finds an opponent", async () => {
      await visit("/games");
      await reader.seek("Tab", /Host a tournament/);
      const opened = await reader.press("Return", LOADED);
      assertSaid(opened, "Waiting for players");
      const arrive = () => guestOf(`${server.url}/r/${opened.match(/Room (... ...):/)[1]}`);
      if (hasScript) assertSaid(await reader.hear(/player/, arrive), "1 player is here");
      else await arrive().then(() => reader.seek("Tab", /Start a round/));
      assertSaid(await reader.press("Return", /Round/), "Round 1: 0 of 1 finished");

      await visit("/games");
      await reader.seek("Tab", /Find an opponent/);
      assertSaid(await reader.press("Return", LOADED), "Looking for an opponent", "Nobody else is waiting");
      if (!hasScript) await strangerComes();
      if (hasScript) assertSaid(await reader.hear(/new game/, strangerComes), "Your new game is ready", "You are X");
      else assertSaid(await reader.press("Return", /have/), "You have an opponent");
    });

    if (hasScript) {
      test("the winning move of a large local game, and the next game", async () => {
        await visit("/new?size=15&win=3&opponent=human");
        await reader.seek("Tab", /h8, empty/);
        for (const step of ["", "Down", "w", "Down", "w"]) {
          if (step) await reader.press(step);
          const heard = await reader.press("Return", /played/);
          assertSaid(heard, "played", /j8/.test(heard) ? "Black wins" : "’s turn");
        }
        await reader.seek("Tab", /Play again/);
        assertSaid(await reader.press("Return", /New game/), "h8, empty", "New game", "15×15: 3 in a row wins");
      });
    }
  });
}
