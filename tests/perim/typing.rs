//! Text as people type and paste it.

use crate::support::{Home, Ran};

#[test]
fn a_word_processors_quotes_group_words_in_a_script_and_from_a_shell() {
    let (script, shell) = (Home::after("rpg team add “Big Joe” ‘Ana d’Ávila’ Bia"), Home::new());
    shell.run(&["rpg", "team", "add", "“Big", "Joe”", "‘Ana", "d’Ávila’", "Bia"]).ok();
    for home in [script, shell] {
        let heroes = home.data("rpg status")["heroes"].take();
        assert_eq!([0, 1, 2].map(|hero| &heroes[hero]["name"]), ["Big Joe", "Ana d’Ávila", "Bia"]);
    }
}

#[test]
fn dashes_and_minus_signs_are_read_as_meant() {
    let home = Home::after(
        "inv add guitar –Thunder –at 3 4; heap push −5 –6; inv add guitar Other —at 1 1",
    );
    assert_eq!(home.data("inv select 3 4")["name"], "–Thunder");
    assert_eq!(home.jobs(), [-6, -5]);
    assert_eq!(home.run(&["heap", "peek", "–json"]).objects()[0]["data"]["value"], -5);
    assert_eq!(home.pipe(&["batch", "heap"], "1 −4\n2\n").ok(), "-4\n");
}

#[test]
fn a_point_that_may_group_thousands_is_refused_in_portuguese_with_both_spellings() {
    let home = Home::new();
    let portuguese = |commands: &str| home.run(&["--lang", "pt-BR", "-e", commands]);
    portuguese("shop buy Pó 1 --kind rarity --price 1.500").fails(2, "1500 ou 1,5.");
    portuguese("shop buy Pó 1 --kind rarity --price=10.000").fails(2, "10000 ou 10.");
    portuguese("fame add Ana 1.125").fails(2, "1125 ou 1,1250.");
    assert!(!home.path("data").exists());
    portuguese("fame add 1.500 1,1250; fame add Bia 1.5; fame add Cris 0.125").ok();
    assert_eq!(home.data("fame add Dani 1.500; fame total Dani")["value"], "1.5");
}

#[test]
fn usage_in_portuguese_has_no_english_placeholder() {
    let home = Home::new();
    let alike = ["TOKEN", "MIB", "ID", "SHELL", "DECK", "BR", "ZIP", "URL"];
    let placeholders = |lang, topic: &str| -> Vec<String> {
        let page = home.run(&["--lang", lang, "-e", &format!("help {topic}")]).ok();
        let words = page.split(|c: char| !c.is_alphabetic() && c != '_');
        words
            .filter(|word| word.len() > 1 && word.starts_with(char::is_uppercase))
            .map(str::to_owned)
            .collect()
    };
    let mut english = Vec::new();
    for module in
        [""].into_iter().chain(perim::Registry::builtin().modules().map(|module| module.name()))
    {
        let commands = home.data(&format!("help {module}"))["commands"].take();
        let each = |key: &'static str| {
            commands.as_array().unwrap().iter().map(move |it| it[key].as_str().unwrap())
        };
        let shown = placeholders("pt-BR", &each("name").collect::<Vec<_>>().join("; help "));
        let written: Vec<_> = each("usage")
            .flat_map(|usage| usage.split(|c: char| !c.is_alphabetic() && c != '_'))
            .collect();
        english.extend(
            shown
                .into_iter()
                .filter(|word| written.contains(&&**word) && !alike.contains(&&**word)),
        );
    }
    english.sort();
    english.dedup();
    assert_eq!(english, [""; 0]);
    home.run(&["--lang", "pt-BR", "snake", "new", "10", "x"]).fails(2, "fácil").fails(2, "MODO");
}

#[test]
fn the_language_follows_gettexts_order() {
    for (variables, word) in [
        (&[("LANGUAGE", "pt_BR"), ("LC_ALL", "C")][..], "empty"),
        (&[("LANGUAGE", "fr:pt_BR:en"), ("LANG", "en_US.UTF-8")], "vazia"),
        (&[("LC_ALL", "en_US.UTF-8"), ("LC_MESSAGES", "pt_BR"), ("LANG", "pt_BR")], "empty"),
        (&[("LC_ALL", ""), ("LC_MESSAGES", "pt_BR"), ("LANG", "en_US")], "vazia"),
    ] {
        Ran::of(Home::new().command(&["heap", "pop"]).envs(variables.iter().copied()), b"")
            .fails(1, word);
    }
}

#[test]
fn check_takes_a_seed_inside_a_script() {
    let home = Home::new();
    let rest = format!("--cases 30 -- '{}' batch fatlascou", crate::support::PERIM);
    let inside = home.run(&["--json", "-e", &format!("check digits --seed 2 {rest}")]);
    let outside = home.run(&["--json", "--seed", "2", "-e", &format!("check digits {rest}")]);
    assert_eq!(inside.objects()[0]["data"], outside.objects()[0]["data"]);
    home.exec(&format!("check digits --seed 2 {rest}")).out.find("--seed 2").unwrap();
}
