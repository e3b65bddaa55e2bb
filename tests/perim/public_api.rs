//! What `docs/plugins.md` shows of the compiled API: `examples/jar.rs` as it was released, and a
//! module that uses everything else on that page. Neither may have to change.

use perim_api::classic::{Case, Classic, drawn};
use perim_api::menu::{Ask, Entry, Menu};
use perim_api::play::{Game, Key, Observation, Place, Screen, Status};
use perim_api::testing::{Harness, conform};
use perim_api::{
    Dice, Invalid, Locale, Message, Name, Outcome, Plugin, Refusal, View, decode, ensure, msg,
};
use serde_json::{Value, json};

use crate::support::project;

#[test]
fn the_example_is_as_it_was_released() {
    // Cargo compiles the example, and runs its own test.
    let source = std::fs::read_to_string(project("examples/jar.rs")).unwrap();
    assert_eq!(crc32fast::hash(source.replace('\r', "").as_bytes()), 0x3d9a1521);
}

const ENGLISH: &str = "
help = A guest book
    .example = guests sign Ana
help-sign = Sign the book
    .name = Who
    .example = guests sign Ana
total = Guests: { $count }
";

struct Guests;

#[derive(clap::Parser)]
enum Command {
    Sign { name: Name },
}

fn total(names: &[Name]) -> Message {
    msg!("total", count = names.len())
}

impl Plugin for Guests {
    const NAME: &'static str = "guests";
    const LOCALES: &'static [Locale] = &[Locale::english_only(ENGLISH)];
    const STATE_VERSION: u32 = 2;

    type State = Vec<Name>;
    type Command = Command;
    type Reply = Value;

    fn run(
        names: &mut Vec<Name>,
        command: Command,
        _: &mut Dice,
    ) -> Result<Outcome<Value>, Refusal> {
        let Command::Sign { name } = command;
        names.push(name);
        Ok(Outcome::changed(json!({"count": names.len()})))
    }

    fn view(_: &Value, names: &Vec<Name>, view: &mut View) {
        view.say(total(names));
    }

    fn choices(_: &Vec<Name>) -> Vec<String> {
        vec!["sign Ana".into()]
    }

    fn validate(names: &Vec<Name>) -> Result<(), Invalid> {
        ensure(names.len() < 1_000, "too many guests")
    }

    fn migrate(_: u32, bytes: &[u8]) -> Result<Vec<Name>, Invalid> {
        Ok(vec![decode(bytes)?])
    }

    fn migrate_export(_: u32, _: &str) -> Result<Vec<Name>, Invalid> {
        Err(Invalid("too old"))
    }

    fn complete(names: &Vec<Name>, _: &str) -> Vec<String> {
        names.iter().map(Name::to_string).collect()
    }

    fn progress(names: &Vec<Name>) -> Option<Message> {
        Some(total(names))
    }

    fn menu(_: &Vec<Name>) -> Option<Menu> {
        let ask = Ask::text(msg!("help-sign.name"));
        Some(Menu::new([Entry::asking(msg!("help-sign"), "sign", [ask])]))
    }

    fn interview(_: &Vec<Name>, _: &Command) -> Vec<Ask> {
        Vec::new()
    }

    fn game() -> Option<Box<dyn Game<Vec<Name>>>> {
        Some(Box::new(Guests))
    }

    fn observe(names: &Vec<Name>) -> Option<Observation> {
        let status = names.first().map(|_| Status::Playing);
        Some(Observation::new(status, 0, names, Self::choices(names)))
    }

    fn is_fair(_: &Command) -> bool {
        true
    }

    fn classic() -> Option<&'static dyn Classic> {
        None
    }

    fn shortcut(_: &[&str]) -> Option<Command> {
        None
    }
}

const _: fn(&mut Dice) -> Case = |dice| drawn(dice, |draws| Some(draws.integer(1..=9).to_string()));

impl Game<Vec<Name>> for Guests {
    fn press(&mut self, _: &Vec<Name>, key: Key) -> Option<String> {
        (key == Key::Enter).then(|| "sign Ana".into())
    }

    fn draw(&self, names: &Vec<Name>, screen: &mut Screen) {
        screen.panel(Place::Main, msg!("help"), |view| _ = view.say(total(names)));
        screen.key("Enter", msg!("help-sign"));
    }
}

#[test]
fn a_module_with_every_optional_method_conforms() {
    conform::<Guests>();
    assert_eq!(Harness::<Guests>::new(0).run("sign Bia"), json!({"count": 1}));
}
