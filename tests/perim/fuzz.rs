//! Seeded random input. The executable runs under caps, so a hang or a large allocation kills it.

use std::fs;

use perim::Registry;
use perim_api::host::{self, Instance, Medium, Module, borrowed, split};
use perim_api::testing::Mutator;
use perim_api::{Dice, Lang, View};

use crate::save_format::{Body, seal};
use crate::support::{Home, Ran, announce, project, scale};

/// Garbles a few bytes, favouring the values on which lengths and numbers turn.
fn garble(bytes: &[u8], dice: &mut Dice) -> Vec<u8> {
    let mut bytes = bytes.to_vec();
    for _ in 0..=dice.below(3) {
        let at = dice.below(bytes.len());
        let piece: Vec<u8> = match dice.below(6) {
            0 => vec![],
            1 => vec![dice.below(12) as u8],
            2 => [
                &[251, 255, 255][..],
                &[252, 255, 255, 255, 255],
                &[253, 254, 255, 255, 255, 255, 255, 255, 255],
            ][dice.below(3)]
            .into(),
            3 => bytes[dice.below(bytes.len())..].iter().take(8).copied().collect(),
            4 => vec![*dice.pick(b" \t\r\n\"';#-,.x09").unwrap()],
            _ => vec![dice.below(256) as u8],
        };
        bytes.splice(at..bytes.len().min(at + 1), piece);
    }
    bytes
}

/// A command that is usually a legal choice, and otherwise nearly one.
fn random_command(instance: &dyn Instance, mutator: &Mutator, dice: &mut Dice) -> String {
    let choice = dice.pick(&instance.choices().unwrap()).unwrap().clone();
    if dice.chance(30) { mutator.mutate(&choice, dice) } else { choice }
}

#[track_caller]
fn assert_survived(ran: &Ran, input: &[u8]) {
    let input = input[..input.len().min(2_000)].escape_ascii();
    assert!(matches!(ran.code, Some(0..=3)), "{:?} on {input}\n{}", ran.code, ran.err);
}

/// Plays each module here, then has the executable run the same lines, which must end the same way.
fn random_commands(part: usize) {
    let registry = Registry::builtin();
    let (lines_a_game, rounds) = (scale(300, 2_000), scale(1, 148));
    for seed in (0..rounds).map(|round| (2 * round + part) as u64) {
        let home = Home::new();
        let (mut script, mut states) = (String::new(), Vec::new());
        for module in registry.modules() {
            let (name, mutator, mut instance) =
                (module.name(), Mutator::new(module), module.blank());
            let (mut chooser, mut dice) = (Dice::new(seed, "fuzz"), Dice::new(seed, name));
            for _ in 0..lines_a_game {
                let (line, before) =
                    (random_command(&*instance, &mutator, &mut chooser), dice.clone());
                if instance.run(&borrowed(&split(&line)), &mut dice, &mut |_| ()).is_err() {
                    dice = before;
                }
                script += &format!("{name} {line}\n");
            }
            states.push((name, instance.encode().unwrap(), module.blank().encode().unwrap()));
        }
        let lang = Lang::ALL[seed as usize % 2].tag();
        let args = ["--keep-going", "--seed", &seed.to_string(), "--lang", lang];
        let ran = Ran::of(&mut home.capped(&args, 120), script.as_bytes());
        assert!(
            matches!(ran.code, Some(0..=2)),
            "seed {seed}: {:?}",
            ran.err.rsplit("hint").next()
        );
        assert!(
            !ran.out.contains(['⟦', '\x1b']) && !ran.err.contains(['⟦', '\x1b']),
            "seed {seed}"
        );
        let mut saved = Body::of(&home.save()).sections;
        for (name, state, blank) in states {
            let found = saved.remove(name).map_or(blank, |section| section.state);
            assert!(found == state, "{name}, seed {seed}: the host played another game");
            registry.modules().filter(|module| module.name() == name).for_each(|module| {
                assert!(module.open(module.state_version(), &state).is_ok(), "{name}, seed {seed}");
            });
        }
    }
    announce(&format!("{} random commands", rounds * lines_a_game * registry.modules().count()));
}

#[test]
fn random_commands_with_even_seeds() {
    random_commands(0);
}

#[test]
fn random_commands_with_odd_seeds() {
    random_commands(1);
}

#[test]
fn the_line_splitter() {
    let (home, mut dice) = (Home::new(), Dice::new(1, "lines"));
    let lines = ["fame add \"Zoë d'Á\" 1,5; heap push -1 # é\n", "inv add potion 'a b' --at 1 2\n"];
    for _ in 0..scale(5, 1_000) {
        let script: Vec<_> =
            (0..1_000).flat_map(|n| garble(lines[n % 2].as_bytes(), &mut dice)).collect();
        assert_survived(
            &Ran::of(&mut home.capped(&["--no-save", "--keep-going"], 20), &script),
            &script,
        );
    }
}

#[test]
fn the_classic_readers() {
    let (home, mut dice) = (Home::new(), Dice::new(1, "readers"));
    for module in Registry::builtin().modules() {
        let Some(classic) = module.classic() else { continue };
        for _ in 0..scale(15, 5_000) {
            let input = garble(classic.random_case(&mut dice).input().as_bytes(), &mut dice);
            assert_survived(
                &Ran::of(&mut home.capped(&["batch", module.name()], 60), &input),
                &input,
            );
        }
    }
}

#[test]
fn the_save_reader() {
    let (home, mut dice) = (Home::new(), Dice::new(1, "saves"));
    let frozen = fs::read(project("saves/format-1.bin")).unwrap();
    let args = [
        "--no-save",
        "--load",
        "a.bin",
        "--keep-going",
        "-e",
        "restore a.bin; undo; undo; undo; redo; heap push 1",
    ];
    for _ in 0..scale(60, 20_000) {
        let save = seal(1, &garble(&frozen[16..], &mut dice));
        home.write("a.bin", &save);
        assert_survived(&Ran::of(&mut home.capped_at(64, &args, 20), b""), &save);
    }
}

/// Whatever a module's `validate` lets in must be safe to play on.
fn play_on(module: &dyn Module, instance: &mut dyn Instance, mutator: &Mutator, dice: &mut Dice) {
    let catalog = module.catalog(Lang::En);
    for _ in 0..8 {
        instance.menu(catalog);
        if let Some(player) = module.player() {
            player
                .draw(None, instance, &mut perim_api::play::Screen::new(catalog, 80, 24))
                .unwrap();
        }
        let line = random_command(instance, mutator, dice);
        _ = instance.run(&borrowed(&split(&line)), dice, &mut |report: &dyn host::Showable| {
            report.draw(&mut View::new(catalog, "", Medium::Page));
        });
    }
}

#[test]
fn the_state_of_each_module() {
    let (mut dice, mut accepted) = (Dice::new(1, "states"), 0);
    for module in Registry::builtin().modules() {
        let (mutator, mut honest) = (Mutator::new(module), module.blank());
        for round in 0..scale(400, 100_000) {
            if round % 2_000 == 0 {
                honest = module.blank();
            }
            if round % 40 == 0 {
                play_on(module, &mut *honest, &mutator, &mut dice);
            }
            let bytes = garble(&honest.encode().unwrap(), &mut dice);
            if let Ok(mut garbled) = module.open(module.state_version(), &bytes) {
                play_on(module, &mut *garbled, &mutator, &mut dice);
                accepted += 1;
            }
        }
    }
    assert!(accepted > 100, "only {accepted} garbled states were let in, so few were played");
}
