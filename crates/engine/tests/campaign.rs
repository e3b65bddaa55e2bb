//! Whole campaigns through the engine alone, with no front end and no terminal.

#![allow(clippy::panic, clippy::unwrap_used)]

use std::path::Path;
use std::sync::atomic::{AtomicUsize, Ordering::SeqCst};

use perim_api::host::{self, Module, borrowed, split};
use perim_api::{Dice, Invalid, Locale, Outcome, Plugin, Refusal, View};
use perim_engine::{Body, Commit, Engine, Setup, Step};
use serde_json::{Value, json};

fn engine(folder: &Path, modules: Vec<Box<dyn Module>>) -> Engine {
    Engine::new(Setup { modules, data_dir: Some(folder.into()), ..Setup::default() })
}

/// The reply's `data`, or the error's code. It saves only when the engine asks for that.
fn say(engine: &mut Engine, line: &str) -> Result<Value, String> {
    match engine.execute(&borrowed(&split(line))).map_err(|failure| failure.code().to_owned())? {
        Step::Replied(reply) => match reply.body {
            Body::Json(data) => Ok(serde_json::from_str(&data).unwrap()),
            body => panic!("{body:?}"),
        },
        Step::CommitFirst => {
            assert_eq!(engine.commit().unwrap(), Commit::Saved);
            say(engine, line)
        }
        Step::Request(words) => Ok(json!({ "request": words })),
        step => panic!("{step:?}"),
    }
}

/// The same in a run of its own, which ends by saving.
fn run(mut engine: Engine, lines: &str) -> Result<Value, String> {
    let last = lines.split(';').try_fold(Value::Null, |_, line| say(&mut engine, line));
    assert_eq!(engine.commit().unwrap(), Commit::Saved);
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
    let front_commands = |host: clap::Command| host.subcommand(clap::Command::new("dance"));
    let folder = tempfile::tempdir().unwrap();
    let engine = Engine::new(Setup {
        front_commands,
        data_dir: Some(folder.path().into()),
        ..Setup::default()
    });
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
    assert_eq!(run(open(), "save show").unwrap()["replaced"], false);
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

// Each command takes a millisecond or more, on a state that is quick to copy.
module!(Slow, "slow", Vec<u8>, |state, _, _| {
    RUNS.fetch_add(1, SeqCst);
    std::thread::sleep(std::time::Duration::from_millis(1));
    state.resize(state.len().max(50_000) + 1, 7);
    json!({})
});

#[test]
fn undo_replays_a_few_commands_however_many_came_before() {
    let folder = tempfile::tempdir().unwrap();
    let open = || engine(folder.path(), vec![host::module::<Slow>()]);
    run(open(), &["slow add x"; 300].join(";")).unwrap();
    for (undos, left) in [(1, 299), (30, 269)] {
        RUNS.store(0, SeqCst);
        run(open(), &vec!["undo"; undos].join(";")).unwrap();
        assert!(
            RUNS.load(SeqCst) <= undos + 15,
            "{undos} undos ran {} commands",
            RUNS.load(SeqCst)
        );
        assert_eq!(
            run(open(), "slow show").unwrap()["state"].as_array().unwrap().len(),
            50_000 + left
        );
    }
}
