//! Numbered menus, answered through a pipe.

use perim_api::Dice;

use crate::support::{Home, scale};

#[test]
fn a_pick_asks_for_its_values_and_shows_the_command() {
    let home = Home::new();
    let ran = home.pipe(&["menu", "heap"], "1\n7 9\n8\n2\n1\n\n1\nx\nheap push 1\nundo\n0\n1\n5\n");
    assert_eq!(ran.code, Some(0));
    assert!(
        ran.out.contains("Command: heap push 7 9") && ran.out.contains("Command: heap pop\n9\n")
    );
    assert!(ran.err.contains("“8” is not on the list") && ran.err.contains("not a whole number"));
    assert_eq!(home.jobs(), [7]);
}

#[test]
fn a_script_goes_on_after_a_menu() {
    let home = Home::new();
    home.pipe(&[], "menu\nheap\n1\n4\n0\n0\nheap push 5\n").ok();
    assert_eq!(home.jobs(), [4, 5]);
}

#[test]
fn random_picks_in_every_menu_lead_to_commands() {
    let mut dice = Dice::new(1, "menus");
    for module in perim::Registry::builtin().modules().map(|module| module.name()) {
        for lang in ["en", "pt-BR"] {
            let picks =
                (0..scale(150, 5_000)).map(|_| format!("{}\n", 1 + dice.below(3) * dice.below(4)));
            let ran = Home::new().pipe(
                &["--no-save", "--seed", "1", "--lang", lang, "menu", module],
                picks.collect::<String>(),
            );
            assert_eq!(ran.code, Some(0), "{module}: {}", ran.err);
            assert!(
                ran.out
                    .contains(&format!("mand{}: {module} ", if lang == "en" { "" } else { "o" }))
            );
            assert!(!(ran.out + &ran.err).contains('⟦'), "{module}: a message is missing");
        }
    }
}
