//! What people type and see, and what a bot is offered.

use perim_api::host::Catalog;
use perim_api::play::{Key, Screen};
use perim_api::{Lang, Plugin};

use super::{after, facing};
use crate::{Rpg, menu};

#[test]
fn i_opens_the_bag_while_walking() {
    let mut rpg = after("team add; inv add cloak Cape; start");
    let opened = rpg.run("move I");
    assert_eq!((&opened["outcome"], &opened["steps"]), (&"bag".into(), &0.into()));
    assert_eq!(opened["items"], rpg.run("inv show")["items"]);
    assert!(rpg.text(Lang::En, "move i").contains("Cape"));
    assert_eq!(rpg.run("move x")["outcome"], "invalid");
    assert_eq!([rpg.refused("move ajuda"), rpg.refused("move attack")], ["word-as-keys"; 2]);
}

#[test]
fn a_skill_answers_to_its_name() {
    let battle = || facing(0, "team add", |_| ());
    assert_eq!(battle().run("skill 'power ballad' drummer"), battle().run("skill 1 drummer"));
    assert_eq!(battle().run("skill HINO"), battle().run("skill 2"));
    assert_eq!(battle().refused("skill paredao"), "not-their-skill");
    assert_eq!(battle().refused("skill kazoo"), "not-an-integer");
}

#[test]
fn a_bot_is_offered_each_target_and_no_swap_of_twins() {
    let rpg = facing(0, "team add; inv add cloak; inv add cloak; equip drummer 1 1", |_| ());
    let expected = "attack; skill 2; skill 1 vocalist; skill 1 guitarist; skill 1 drummer; \
        equip vocalist 1 2; equip guitarist 1 2; unequip vocalist weapon; \
        unequip guitarist weapon; unequip drummer weapon; unequip drummer armour";
    assert_eq!(rpg.observe().unwrap().actions.join("; "), expected);
}

#[test]
fn a_name_is_checked_as_it_is_given() {
    let check = menu::name_questions().nth(1).unwrap().check.unwrap();
    let fits = |typed| check(typed, &["Zoë".into()]).is_ok();
    assert_eq!(["Bia", "guitarrista", "zoe", "drummer"].map(fits), [true, true, false, false]);
}

#[test]
fn previews_in_the_bag_are_whole_in_any_window() {
    let state = after("team add; inv add cloak --str 150 --int 150 --vit 150").state();
    let mut game = Rpg::game().unwrap();
    game.press(&state, Key::Char('i'));
    for (columns, rows) in [(80, 24), (120, 40)] {
        let catalog = Catalog::new(Lang::En, Rpg::LOCALES);
        let mut screen = Screen::new(&catalog, columns, rows);
        game.draw(&state, &mut screen);
        let text: String = screen.finish().panels.iter().map(|it| it.2.plain()).collect();
        assert_eq!(text.matches("HP +9000, MP +7500").count(), 3, "{text}");
    }
}

#[test]
fn a_challenge_allows_a_look_but_no_help_or_restart() {
    let is_fair = |word| {
        <Rpg as perim_api::Plugin>::is_fair(&clap::Parser::try_parse_from(["", word]).unwrap())
    };
    assert!(is_fair("status") && !["new", "hint", "auto"].into_iter().any(is_fair));
}
