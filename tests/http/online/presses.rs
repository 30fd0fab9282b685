//! Presses that are repeated, or made before the other side's action has been seen.

use super::{
    host::{Host, take_turns},
    storage::race,
};

on_each_database!(
    a_repeated_press_is_harmless,
    a_press_that_still_makes_sense_is_carried_out,
    a_press_from_the_last_game_does_not_touch_this_one,
    an_invitation_can_be_cancelled_and_a_rematch_declined,
);

fn a_repeated_press_is_harmless(host: Host) {
    let mut x = host.server.open("/games");
    let invite = x.page.form("#invite");
    let addresses = [(); 2]
        .map(|()| x.send("POST", "/games", &invite.body()).header("location").unwrap().to_owned());
    assert_eq!(addresses[0], addresses[1]);
    assert_eq!(x.go("/games").all(".games a", |_| ()).len(), 1);

    let mut players = [x, host.elsewhere()];
    for (who, button) in [
        (1, "#join"),
        (0, "#b2"),
        (0, "#resign"),
        (0, "#rematch"),
        (1, "#accept"),
        (1, "#offer-draw"),
        (1, "#withdraw"),
        (0, "#react-1"),
    ] {
        let form = players[who].go(&addresses[0]).form(button);
        let once = players[who].submit(&form).clone();
        let twice = players[who].submit(&form);
        assert_eq!((twice.code, twice.html()), (200, once.html()), "{button}");
    }
}

fn a_press_that_still_makes_sense_is_carried_out(host: Host) {
    let [mut x, mut o] = host.pair("");
    x.play("b2");
    assert!(o.page.has("details.confirm:not([open]) #resign"));
    assert!(o.press("#resign").status().starts_with("You resigned."));

    x.reload();
    let rematches = [&x, &o].map(|player| (player.clone(), player.page.form("#rematch")));
    assert_eq!(race(rematches.to_vec()), 2);
    assert!(x.reload().status().starts_with("The next game is on."));
}

fn a_press_from_the_last_game_does_not_touch_this_one(host: Host) {
    let mut players = host.pair("");
    let resign = players[0].page.form("#resign");
    take_turns(&mut players, "a1 a2 b1 b2 c1");
    let [x, o] = &mut players;
    x.press("#rematch");
    o.press("#rematch");
    x.submit(&resign).assert_refused(409, "out of date. The next game is on.");
    assert_eq!(x.page.state(), "playing");
}

fn an_invitation_can_be_cancelled_and_a_rematch_declined(host: Host) {
    let mut inviter = host.invite("");
    let mut friend = host.server.open(&inviter.address);
    assert!(inviter.press("#cancel").status().contains("was cancelled"));
    friend.press("#join").assert_refused(422, "This invitation was cancelled.");
    assert!(!friend.page.has("#join") && !inviter.go("/games").has(".listed"));

    let mut x = host.invite("");
    friend.go(&x.address);
    friend.press("#join");
    x.press("#cancel").assert_refused(422, "Your friend has just joined");
    x.press("#resign");
    x.press("#rematch");
    friend.reload();
    friend.press("#decline");
    assert!(x.reload().status().contains(" said no."));
}
