mod battles;
mod exercise;
mod items;
mod playing;

use perim_api::testing::{Harness, conform};
use perim_api::{Dice, Lang, Plugin, View};
use unicode_width::UnicodeWidthStr;

use crate::Rpg;
use crate::content::Foe;
use crate::rules::battle::Battle;
use crate::state::{Stage, State};

fn after(lines: &str) -> Harness<Rpg> {
    let mut rpg = Harness::new(1);
    for line in lines.split(';') {
        rpg.run(line);
    }
    rpg
}

/// The band that `camp` prepares, in battle with one of the first three mobs after `change`.
fn facing(mob: u8, camp: &str, change: impl FnOnce(&mut State)) -> Harness<Rpg> {
    let mut state = after(&format!("{camp}; start")).state();
    let (Stage::Journey(journey), Some(band)) = (&mut state.stage, &state.band) else { panic!() };
    journey.battle = Some(Battle::begin(Foe::try_from(mob).unwrap(), band, &mut Dice::new(0, "")));
    state.battles = 1;
    change(&mut state);
    Harness::with_state(1, &state)
}

#[test]
fn follows_the_contract() {
    conform::<Rpg>();
}

#[test]
fn a_whole_campaign_with_long_names_is_valid_and_fits_the_page() {
    let names = ["W", "日", "m"].map(|letter| letter.repeat(200)).join(" ");
    let mut rpg = after(&format!("team add {names}; start"));
    for (turn, &lang) in Lang::ALL.iter().cycle().enumerate().take(1_000) {
        let line = match rpg.run("status")["mode"].as_str().unwrap() {
            "won" => break,
            _ if turn % 15 == 0 => "team show".to_owned(),
            "maze" => format!("move {}", rpg.run("hint")["keys"].as_str().unwrap()),
            _ => "auto".to_owned(),
        };
        let page = rpg.text(lang, &line);
        assert!(page.lines().all(|line| line.width() <= View::WIDTH), "{page}");
        assert_eq!(Rpg::validate(&rpg.state()), Ok(()));
    }
    assert_eq!([rpg.refused("move w"), rpg.refused("start")], ["tour-over"; 2]);
    assert!(rpg.text(Lang::PtBr, "status").contains("play tour"));
    let won = rpg.observe().unwrap();
    assert!(won.score.as_i64() > Some(4_000) && won.actions == ["new"], "{won:?}");
    let again = rpg.run("new");
    assert_eq!((&again["mode"], &again["level"]), (&"camp".into(), &1.into()));
    assert_eq!(again["heroes"][0]["name"], "W".repeat(200));
    assert_eq!(rpg.refused("new"), "not-started");
}

#[test]
fn heroes_answer_to_their_names_and_classes() {
    let mut rpg = Harness::<Rpg>::new(0);
    assert_eq!(rpg.refused("start"), "no-team");
    assert_eq!(rpg.refused("team add Ann"), "three-names");
    assert_eq!(rpg.refused("team add Zoe Zoë Cy"), "ambiguous-name");
    assert_eq!(rpg.refused("team add Drummer Bo Cy"), "ambiguous-name");
    rpg.run("team add D'Arcy Zoë \"Big Joe\"");
    assert_eq!(rpg.refused("team add"), "team-exists");
    assert_eq!(Rpg::complete(&rpg.state(), "hero")[..3], ["D'Arcy", "Zoë", "Big Joe"]);
    assert_eq!(rpg.run("unequip ZOE weapon")["events"][0]["hero"], "guitarist");
    assert_eq!(rpg.run("unequip Baterista arma")["events"][0]["hero"], "drummer");
    assert_eq!(rpg.refused("unequip Ringo weapon"), "unknown-hero");
}
