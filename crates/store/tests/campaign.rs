//! Whole campaigns through the engine alone, with no front end and no terminal.

#![allow(clippy::panic, clippy::unwrap_used)]

use std::path::Path;
use std::rc::Rc;
use std::sync::atomic::{AtomicUsize, Ordering::SeqCst};

use perim_api::host::{self, Module, borrowed, split};
use perim_api::{Dice, Invalid, Lang, Locale, Outcome, Plugin, Refusal, View};
use perim_engine::{
    Body, Changes, Engine, FrontCommands, Host, LOCALES, Notation, Routed, Setup, System,
};
use perim_store::DataFolder;
use serde_json::{Value, json};

struct Dance;

impl FrontCommands for Dance {
    fn declare(&self, host: clap::Command) -> clap::Command {
        host.subcommand(clap::Command::new("dance"))
    }

    fn values(&self, _: &Engine, _: &clap::Arg) -> Vec<String> {
        Vec::new()
    }
}

fn engine(folder: &Path, modules: Vec<Box<dyn Module>>) -> Engine {
    let system = System {
        now: Default::default,
        time_zone: || jiff::tz::TimeZone::UTC,
        uptime: Default::default,
        random_seed: || 1,
        is_interrupted: || false,
        notify: Box::new(|_| ()),
    };
    let host = Rc::new(Host::new(system, Lang::En, &LOCALES));
    Engine::new(Setup {
        modules,
        more_modules: None,
        front_commands: Box::new(Dance),
        store: perim_store::open(&DataFolder::locate(Some(folder.into())), None, true, &host),
        host,
        lang_is_given: false,
        notation: Notation::Json,
        seed: None,
    })
}

/// The reply's `data`, or the error's code. It saves nothing.
fn say(engine: &mut Engine, line: &str) -> Result<Value, String> {
    let words = split(line);
    let words = borrowed(&words);
    let reply = match engine.prepare(&words).unwrap() {
        Routed::Engine(command) => engine.run(&command).map_err(|it| it.code().to_owned())?,
        Routed::Front(words) => return Ok(json!({ "request": words })),
    };
    let Body::Json(data) = reply.body else { panic!("a reply in text") };
    Ok(serde_json::from_str(&data).unwrap())
}

/// The same in a run of its own, which ends by saving.
fn run(mut engine: Engine, lines: &str) -> Result<Value, String> {
    let last = lines.split(';').try_fold(Value::Null, |_, line| say(&mut engine, line));
    assert_eq!(engine.commit().unwrap(), Changes::Kept);
    last
}

#[test]
fn a_campaign_is_played_undone_and_reloaded() {
    let folder = tempfile::tempdir().unwrap();
    let open = || {
        engine(
            folder.path(),
            vec![host::module::<perim_heap::Heap>(), host::module::<perim_maze::Maze>()],
        )
    };
    let maze = run(open(), "heap push 3; heap push 9; maze new").unwrap();
    assert_eq!(run(open(), "undo --in heap; heap peek").unwrap()["value"], 3);
    assert_eq!(run(open(), "maze show").unwrap()["rows"], maze["rows"]);
    assert_eq!(run(open(), "redo; heap peek").unwrap()["value"], 9);
    assert_eq!(run(open(), "undo 3; heap peek"), Err("empty".into()));

    let mut unsaved = open();
    say(&mut unsaved, "heap push 5").unwrap();
    drop(unsaved);
    assert_eq!(run(open(), "heap peek"), Err("empty".into()));
}

#[test]
fn a_front_ends_command_comes_back_as_a_request() {
    let folder = tempfile::tempdir().unwrap();
    let engine = engine(folder.path(), Vec::new());
    assert_eq!(run(engine, "dance 2"), Ok(json!({ "request": ["dance", "2"] })));
}

#[derive(clap::Parser)]
enum Command {
    Add { text: String },
    Show,
}

macro_rules! module {
    ($module:ident, $name:literal, $state:ty, $run:expr $(, $more:item)*) => {
        struct $module;

        impl Plugin for $module {
            const NAME: &'static str = $name;
            const LOCALES: &'static [Locale] = &[Locale::english_only("help = A module for tests")];
            type State = $state;
            type Command = Command;
            type Reply = Value;

            fn run(state: &mut $state, command: Command, dice: &mut Dice) -> Result<Outcome<Value>, Refusal> {
                let run: fn(&mut $state, String, &mut Dice) -> Value = $run;
                Ok(match command {
                    Command::Add { text } => Outcome::changed(run(state, text, dice)),
                    Command::Show => Outcome::shown(json!({ "state": state })),
                })
            }

            fn view(_: &Value, _: &$state, _: &mut View) {}

            fn choices(_: &$state) -> Vec<String> {
                vec!["show".into()]
            }

            $($more)*
        }
    };
}

module!(Notes1, "notes", String, |notes, text, _| {
    *notes += &format!("{text},");
    json!({})
});

module!(
    Notes2,
    "notes",
    Vec<String>,
    |notes, text, _| {
        notes.push(text);
        json!({})
    },
    const STATE_VERSION: u32 = 2;,
    fn migrate(_: u32, bytes: &[u8]) -> Result<Vec<String>, Invalid> {
        Ok(perim_api::decode::<&str>(bytes)?.split_terminator(',').map(str::to_owned).collect())
    },
    fn migrate_export(_: u32, json: &str) -> Result<Vec<String>, Invalid> {
        let old: String = serde_json::from_str(json).map_err(|_| Invalid("not a text"))?;
        Ok(old.split_terminator(',').map(str::to_owned).collect())
    }
);

#[test]
fn an_older_section_is_migrated_from_a_save_and_from_an_export_and_a_newer_one_is_carried() {
    let (folder, other) = (tempfile::tempdir().unwrap(), tempfile::tempdir().unwrap());
    let export = folder.path().join("old.json");
    let export = perim_api::quote(export.to_str().unwrap());
    let old = |folder| engine(folder, vec![host::module::<Notes1>()]);
    let new = |folder| engine(folder, vec![host::module::<Notes2>()]);
    run(old(folder.path()), &format!("notes add a; notes add b; export {export}")).unwrap();
    assert_eq!(
        run(new(folder.path()), "notes add c; notes show"),
        Ok(json!({ "state": ["a", "b", "c"] }))
    );
    assert_eq!(run(old(folder.path()), "notes show"), Err("save-newer".into()));
    assert_eq!(run(new(folder.path()), "undo; notes show"), Ok(json!({ "state": ["a", "b"] })));

    // A build without the module takes the export in, and keeps the section for one that has it.
    run(engine(other.path(), Vec::new()), &format!("import {export}")).unwrap();
    assert_eq!(run(new(other.path()), "notes show"), Ok(json!({ "state": ["a", "b"] })));
    let again = format!("reset notes; import {export}; notes show");
    assert_eq!(run(new(other.path()), &again), Ok(json!({ "state": ["a", "b"] })));
}

module!(Save, "save", u8, |_, _, _| json!({}));
module!(Log, "log", u8, |_, _, _| json!({}));

#[test]
fn the_hosts_commands_stay_reachable_beside_modules_of_their_names() {
    let folder = tempfile::tempdir().unwrap();
    let open = || engine(folder.path(), vec![host::module::<Save>(), host::module::<Log>()]);
    assert_eq!(run(open(), "save show"), Ok(json!({ "state": 0 })));
    assert_eq!(run(open(), "perim save show").unwrap()["replaced"], false);
    assert_eq!(run(open(), "use save; show"), Ok(json!({ "state": 0 })));
    assert_eq!(run(open(), "log show"), Ok(json!({ "state": 0 })));
    assert_eq!(run(open(), "perim log"), Ok(json!({ "changes": [] })));
}

module!(Die, "die", (), |(), _, dice| json!({ "roll": dice.next_u64() }));

#[test]
fn a_module_without_state_reads_the_save_only_for_its_dice() {
    let folder = tempfile::tempdir().unwrap();
    let open = || engine(folder.path(), vec![host::module::<Die>()]);
    let mut dice = Dice::new(5, "die");
    assert_eq!(run(open(), "seed 5; die add x").unwrap()["roll"], dice.next_u64());
    assert_eq!(run(open(), "die add x").unwrap()["roll"], dice.next_u64());
    std::fs::write(folder.path().join("save.bin"), "not a save").unwrap();
    assert_eq!(run(open(), "die show"), Ok(json!({ "state": null })));
    assert_eq!(run(open(), "die add x"), Err("save-foreign".into()));
}

static RUNS: AtomicUsize = AtomicUsize::new(0);

// Its commands are tiny beside its state.
module!(Large, "large", Vec<u8>, |state, _, _| {
    RUNS.fetch_add(1, SeqCst);
    state.resize(state.len().max(50_000) + 1, 7);
    json!({})
});

#[test]
fn undo_replays_a_few_commands_however_many_came_before() {
    let folder = tempfile::tempdir().unwrap();
    let open = || engine(folder.path(), vec![host::module::<Large>()]);
    run(open(), &["large add x"; 300].join(";")).unwrap();
    for (undos, left) in [(1, 299), (30, 269)] {
        RUNS.store(0, SeqCst);
        run(open(), &vec!["undo"; undos].join(";")).unwrap();
        assert!(
            RUNS.load(SeqCst) <= undos + 64,
            "{undos} undos ran {} commands",
            RUNS.load(SeqCst)
        );
        assert_eq!(
            run(open(), "large show").unwrap()["state"].as_array().unwrap().len(),
            50_000 + left
        );
    }
}

#[test]
fn the_same_commands_give_the_same_save_however_long_they_took() {
    let save = |pause| {
        PAUSE_MS.store(pause, SeqCst);
        let folder = tempfile::tempdir().unwrap();
        run(engine(folder.path(), vec![host::module::<Slow>()]), &["slow add x"; 9].join(";"))
            .unwrap();
        std::fs::read(folder.path().join("save.bin")).unwrap()
    };
    assert_eq!(save(0), save(3));
}

static PAUSE_MS: AtomicUsize = AtomicUsize::new(0);

module!(Slow, "slow", u8, |state, _, _| {
    std::thread::sleep(std::time::Duration::from_millis(PAUSE_MS.load(SeqCst) as u64));
    *state += 1;
    json!({})
});
