//! A second front end, with no terminal and a clock of its own. It has no parsing, saving or key
//! handling to write.

use std::cell::{Cell, RefCell};
use std::ops::ControlFlow::Continue;
use std::rc::Rc;
use std::time::Duration;

use clap::Subcommand;
use perim_api::Lang;
use perim_api::host::{self, Medium, borrowed};
use perim_api::play::Key;
use perim_engine::{Engine, FrontCommands, Host, Notation, Setup, System};
use perim_shell::{KeyPress, Line, Play, Shell, ShellCommand, Stream, Task, Terminal, Typed};
use perim_store::DataFolder;
use ratatui::backend::TestBackend;

use crate::support::Home;

thread_local!(static UPTIME: Cell<Duration> = Cell::default());

#[derive(Default)]
struct Page(RefCell<String>);

impl Terminal for Page {
    fn write(&self, pieces: &[(Stream, &str)]) {
        self.0.borrow_mut().extend(pieces.iter().map(|(_, text)| *text));
    }

    fn is_closed(&self) -> bool {
        false
    }

    fn has_screen(&self) -> bool {
        true
    }

    fn has_keyboard(&self) -> bool {
        true
    }

    fn has_colour(&self, _: Stream) -> bool {
        false
    }
}

impl FrontCommands for Page {
    fn declare(&self, host: clap::Command) -> clap::Command {
        ShellCommand::augment_subcommands(host)
    }

    fn values(&self, _: &Engine, _: &clap::Arg) -> Vec<String> {
        Vec::new()
    }
}

fn open(home: &Home) -> (Shell, Rc<Page>) {
    let system = System {
        now: Default::default,
        time_zone: || jiff::tz::TimeZone::UTC,
        uptime: || UPTIME.get(),
        random_seed: || 1,
        is_interrupted: || false,
        notify: Box::new(|_| ()),
    };
    let host = Rc::new(Host::new(system, Lang::En, perim::LOCALES));
    let engine = Engine::new(Setup {
        modules: vec![host::module::<perim_heap::Heap>(), host::module::<perim_snake::Snake>()],
        more_modules: None,
        front_commands: Box::new(Page::default()),
        store: perim_store::open(&DataFolder::locate(Some(home.path("data"))), None, true, &host),
        host,
        lang_is_given: true,
        notation: Notation::Text(Medium::Page),
        seed: None,
    });
    let page = Rc::new(Page::default());
    (Shell::new(engine, page.clone(), None), page)
}

fn next_task(shell: &mut Shell, line: &mut Line) -> Option<Task> {
    let Continue(Some(Task::Command(words))) = shell.run(line) else { return None };
    let command: ShellCommand = shell.engine.grammar().parse(&borrowed(&words)).unwrap();
    Some(command.start(shell).unwrap())
}

fn frame(shell: &mut Shell, play: &mut Play) -> String {
    let mut screen = ratatui::Terminal::new(TestBackend::new(80, 24)).unwrap();
    screen.draw(|frame| play.draw(shell, frame).unwrap()).unwrap();
    screen.backend().to_string()
}

#[test]
fn a_line_pauses_for_a_menu_and_goes_on_after_it() {
    let home = Home::new();
    let (mut shell, page) = open(&home);
    let mut line = Line::new("heap push 3; menu heap; heap push 40", None);
    let Some(Task::Dialogue(mut menu)) = next_task(&mut shell, &mut line) else { panic!() };
    for typed in ["push 500", "0"] {
        assert_eq!(menu.prompt(&mut shell).unwrap(), "> ");
        menu.answer(&mut shell, Typed::Line(typed.into())).unwrap();
    }
    assert!(menu.prompt(&mut shell).is_none() && next_task(&mut shell, &mut line).is_none());
    assert!(!page.0.borrow().contains("queue: 3"), "a reply was shown before it was saved");
    shell.commit_and_print();
    assert!(page.0.borrow().ends_with("Jobs in the queue: 3.\n"));
    assert_eq!(home.exec("heap pop; heap pop; heap pop").ok(), "500\n40\n3\n");
}

#[test]
fn a_command_that_another_process_overtook_runs_again() {
    let home = Home::new();
    let (mut shell, page) = open(&home);
    next_task(&mut shell, &mut Line::new("status", None));
    home.exec("heap push 9").ok();
    next_task(&mut shell, &mut Line::new("heap push 1", None));
    shell.commit_and_print();
    assert!(page.0.borrow().ends_with("Jobs in the queue: 2.\n"), "{}", page.0.borrow());
    assert_eq!(home.exec("heap pop; heap pop").ok(), "9\n1\n");
}

#[test]
fn a_game_in_real_time_follows_the_clock_that_it_is_handed() {
    let home = Home::new();
    let (mut shell, _) = open(&home);
    let mut line = Line::new("snake new 20; play snake", None);
    let Some(Task::Play(mut play)) = next_task(&mut shell, &mut line) else { panic!() };
    let mut step = |key: Option<char>, wait: Duration| {
        frame(&mut shell, &mut play);
        UPTIME.set(UPTIME.get() + wait);
        let flow = play.update(&mut shell, key.map(|key| KeyPress::Key(Key::Char(key)))).unwrap();
        flow.is_continue().then(|| frame(&mut shell, &mut play))
    };
    let started = step(Some('D'), Duration::ZERO).unwrap();
    assert_eq!(step(None, Duration::ZERO).unwrap(), started);
    assert_ne!(step(None, Duration::from_secs(1)).unwrap(), started);
    assert_eq!(step(Some('q'), Duration::ZERO), None);
}
