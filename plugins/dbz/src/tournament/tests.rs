use perim_api::testing::Harness;
use perim_api::{Dice, Name, Plugin};
use serde_json::{Value, json};

use super::content::{Intent, LADDER};
use super::rules::Tournament;
use super::rules::bout::{Bout, Move, RivalOutcome};
use crate::Dbz;
use crate::content::{Race, Technique as T};

/// A fresh fighter with 8 ki, against the first rival who has `intent`, and about to face it.
fn facing(race: Race, intent: Intent) -> Bout {
    let mut dice = Dice::new(0, "test");
    let player = Tournament::new(Name::fixed("Ana"), race, &mut dice).bout.player;
    let rung = LADDER.iter().position(|rival| rival.habits.contains(&intent)).unwrap() as u8;
    let mut bouts = std::iter::repeat_with(|| Bout::new(player, rung, &mut dice));
    let mut bout = bouts.find(|bout| bout.intents()[0] == intent).unwrap();
    bout.ki = 8;
    bout
}

/// A tournament that `arrange` has adjusted.
fn entered(arrange: impl FnOnce(&mut Tournament)) -> Harness<Dbz> {
    let mut dbz = Harness::<Dbz>::new(1);
    dbz.run("tournament");
    let mut state = dbz.state();
    arrange(state.tournament.as_mut().unwrap());
    Harness::with_state(1, &state)
}

#[test]
fn each_move_meets_each_intent_as_the_manual_says() {
    use Intent::{Blast, Block, Counter, Grab, Strike};
    use Move::{Attack, Charge, Guard, Use};
    for (intent, chosen, dealt, taken, ki) in [
        (Blast(21), Attack, 4, 21, 8),
        (Blast(21), Guard, 0, 7, 8),
        (Blast(21), Charge, 0, 31, 10),
        (Blast(21), Use(T::Kamehameha), 20, 0, 4),
        (Blast(21), Use(T::Kienzan), 16, 21, 5),
        (Blast(21), Use(T::Ryuken), 25, 0, 4),
        (Strike(9), Use(T::Genkidama), 48, 9, 0),
        (Strike(9), Use(T::Taiyoken), 0, 0, 5),
        (Strike(9), Use(T::Zanzoken), 4, 0, 5),
        (Strike(9), Use(T::Kyushu), 8, 9, 4),
        (Grab(5), Guard, 0, 5, 6),
        (Counter(12), Use(T::Masenko), 12, 12, 7),
        (Counter(12), Charge, 0, 0, 10),
        (Counter(12), Use(T::Kienzan), 16, 0, 5),
        (Block, Use(T::Kamehameha), 6, 0, 4),
        (Block, Use(T::Kienzan), 16, 0, 5),
    ] {
        let mut bout = facing(Race::Human, intent);
        let turn = bout.act(chosen);
        assert_eq!(
            (turn.dealt, turn.taken, bout.ki),
            (dealt, taken, ki),
            "{chosen:?} at {intent:?}"
        );
    }
}

#[test]
fn combos_boosts_and_the_drill_reach_into_later_turns() {
    let dealt = |moves: &[Move]| {
        let mut bout = facing(Race::Human, Intent::PowerUp(3));
        Vec::from_iter(moves.iter().map(|&it| bout.act(it).dealt))
    };
    assert_eq!(dealt(&[Move::Attack; 5]), [4, 6, 8, 10, 10]);
    assert_eq!(dealt(&[Move::Attack, Move::Guard, Move::Attack]), [4, 0, 4]);
    assert_eq!(dealt(&[Move::Use(T::Kaioken), Move::Use(T::Kamehameha)]), [4, 30]);
    assert_eq!(dealt(&[Move::Use(T::Makankosappo), Move::Guard, Move::Guard]), [0, 20, 0]);
    for (chosen, outcome, fury) in
        [(Move::Attack, RivalOutcome::Made, 3), (Move::Use(T::Kamehameha), RivalOutcome::Broken, 0)]
    {
        let mut bout = facing(Race::Human, Intent::PowerUp(3));
        assert!(bout.act(chosen).outcome == outcome && bout.fury == fury);
    }
}

#[test]
fn a_saiyan_grows_when_hurt_and_a_namek_comes_back_once() {
    let mut saiyan = facing(Race::Saiyan, Intent::Blast(21));
    assert_eq!(
        [(); 2].map(|()| (saiyan.act(Move::Attack).taken, saiyan.power())),
        [(21, 4), (21, 6)]
    );
    let mut namek = facing(Race::Namek, Intent::Blast(21));
    let lives = [(); 4].map(|()| (namek.act(Move::Attack), namek.player.life).1);
    assert_eq!(lives, [29, 8, 13, 0]);
}

#[test]
fn what_is_announced_and_previewed_is_what_happens_and_every_tournament_ends() {
    let (mut dbz, mut dice) = (Harness::<Dbz>::new(5), Dice::new(5, "test"));
    for _ in 0..8 {
        let mut before = dbz.run("tournament");
        while before["status"] == "playing" {
            let actions = dbz.observe().unwrap().actions;
            let index = dice.below(actions.len());
            let after = dbz.run(&actions[index]);
            if let Some(preview) = before["previews"].get(index) {
                let mut expected = preview.clone();
                expected["kind"] = "fought".into();
                assert_eq!(
                    (&after["event"], &preview["intent"]),
                    (&expected, &before["opponent"]["announced"][0])
                );
                let [promised, due] = [(&before, 1), (&after, 0)]
                    .map(|(data, turn)| &data["opponent"]["announced"][turn]);
                assert!(
                    due.is_null() || due == promised || preview["intent"]["kind"] == "power-up"
                );
            }
            before = after;
        }
    }
    assert_eq!(dbz.run("history")["tournaments"], json!({"wins": 0, "losses": 8}));
}

#[test]
fn a_win_brings_one_training_and_wounds_carry_over() {
    let mut dbz = entered(|it| (it.bout.rival_life, it.bout.player.life) = (1, 30));
    assert_eq!(dbz.refused("train senzu"), "no-training");
    let won = dbz.run("attack");
    assert_eq!(json!([won["score"], won["player"]["life"]]), json!([100, 35]));
    assert_eq!(
        [dbz.refused("guard"), dbz.refused("train kamehameha")],
        ["train-first", "not-offered"]
    );
    let resting = dbz.state();
    for offer in won["offers"].as_array().unwrap().iter().filter_map(Value::as_str) {
        let next = Harness::<Dbz>::with_state(1, &resting).run(&format!("train {offer}"));
        let found = ["life", "power", "ki", "techniques"].map(|key| &next["player"][key]);
        let expected = match offer {
            "attack" => json!([35, 5, 3, ["kamehameha"]]),
            "spirit" => json!([35, 4, 4, ["kamehameha"]]),
            "stamina" | "senzu" => json!([50, 4, 3, ["kamehameha"]]),
            _ => json!([35, 4, 3, ["kamehameha", offer]]),
        };
        assert_eq!((json!(found), &next["opponent"]["name"]), (expected, &json!("raditz")));
    }
}

#[test]
fn the_last_win_makes_a_champion_and_no_way_out_escapes_a_loss() {
    let mut dbz = entered(|it| (it.bout.rung, it.bout.rival_life) = (6, 1));
    let end = dbz.run("attack");
    assert_eq!(json!([end["status"], end["score"]]), json!(["won", 750]));
    assert_eq!(dbz.refused("attack"), "tournament-over");
    for way_out in ["tournament; resign", "create", "tournament; resign; resign"] {
        dbz.run("tournament");
        assert_eq!(dbz.refused("fight cell"), "in-tournament");
        for line in way_out.split("; ") {
            _ = dbz.attempt(line);
        }
    }
    dbz.run("fight cell");
    assert_eq!(dbz.refused("tournament"), "already-fighting");
    assert_eq!(dbz.run("resign")["status"], "lost");
    let history = dbz.run("history");
    assert_eq!(
        [&history["tournaments"], &history["cell"]],
        [&json!({"wins": 1, "losses": 5}), &json!({"wins": 0, "losses": 1})]
    );
}

#[test]
fn a_tournament_that_could_not_have_been_played_does_not_load() {
    let cheats: [fn(&mut Tournament); 3] =
        [|it| it.bout.rung = 7, |it| it.bout.player.power = 5, |it| it.bout.rival_life = 0];
    for cheat in cheats {
        let mut state = entered(|_| ()).state();
        cheat(state.tournament.as_mut().unwrap());
        assert!(Dbz::validate(&state).is_err());
    }
}
