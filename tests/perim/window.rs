//! A second front end, with no terminal and a clock of its own. It has no parsing, saving or key
//! handling to write.

use std::cell::{Cell, RefCell};
use std::ops::ControlFlow::Continue;
use std::rc::Rc;
use std::time::Duration;

use clap::Subcommand;
use perim_api::Lang;
use perim_api::grid::Direction;
use perim_api::host::{Medium, borrowed};
use perim_api::play::Key;
use perim_engine::{Engine, FrontCommands, Host, Notation, Setup, System};
use perim_shell::{Input, Line, Play, Shell, ShellCommand, Stream, Task, Terminal};
use perim_store::DataFolder;
use ratatui::backend::TestBackend;

use crate::support::Home;

thread_local!(static UPTIME: Cell<Duration> = Cell::default());

#[derive(Default)]
pub struct Page(pub RefCell<String>);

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
        true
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

pub fn open(home: &Home) -> (Shell, Rc<Page>) {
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
        modules: perim::Registry::builtin().into_modules(),
        more_modules: None,
        front_commands: Box::new(Page::default()),
        store: perim_store::open(&DataFolder::locate(Some(home.path("data"))), None, true, &host),
        host,
        lang_is_given: false,
        notation: Notation::Text(Medium::Page),
        seed: None,
    });
    let page = Rc::new(Page::default());
    (Shell::new(engine, page.clone(), None), page)
}

pub fn next_task(shell: &mut Shell, line: &mut Line) -> Option<Task> {
    match shell.run(line) {
        Continue(Some(Task::Command(words))) => {
            let command: ShellCommand = shell.engine.grammar().parse(&borrowed(&words)).unwrap();
            command.start(shell, line.command()).unwrap()
        }
        flow => flow.continue_value()?,
    }
}

/// Full-screen play at 80x24.
pub struct Window {
    shell: Shell,
    play: Play,
    pub has_left: bool,
    /// The last frame.
    pub text: String,
    pub cells: ratatui::buffer::Buffer,
}

impl Window {
    pub fn open(home: &Home, line: &str) -> Self {
        let (mut shell, page) = open(home);
        shell.engine.is_attended = true;
        let Some(Task::Play(play)) = next_task(&mut shell, &mut Line::new(line, None)) else {
            shell.commit_and_print();
            panic!("`{line}` opened no screen: {}", page.0.borrow())
        };
        let (text, cells) = Default::default();
        let mut window = Self { shell, play: *play, has_left: false, text, cells };
        window.draw(80, 24);
        window
    }

    pub fn draw(&mut self, columns: u16, rows: u16) {
        let mut screen = ratatui::Terminal::new(TestBackend::new(columns, rows)).unwrap();
        screen.draw(|frame| self.play.draw(&mut self.shell, frame).unwrap()).unwrap();
        self.cells = screen.backend().buffer().clone();
        let row = |row: &[ratatui::buffer::Cell]| {
            String::from_iter(row.iter().map(|it| it.symbol())) + "\n"
        };
        self.text = self.cells.content.chunks(columns.into()).map(row).collect();
    }

    pub fn send(&mut self, input: Option<Input>) -> &mut Self {
        self.has_left = self.play.update(&mut self.shell, input).unwrap().is_break();
        self.draw(80, 24);
        self
    }

    /// Arrows stand for themselves, `⏎` for Enter and `⎋` for Escape.
    pub fn press(&mut self, keys: &str) -> &mut Self {
        for key in keys.chars() {
            self.send(Some(Input::Key(match key {
                '⏎' => Key::Enter,
                '⎋' => Key::Escape,
                '↑' => Key::Arrow(Direction::Up),
                '↓' => Key::Arrow(Direction::Down),
                '←' => Key::Arrow(Direction::Left),
                '→' => Key::Arrow(Direction::Right),
                _ => Key::Char(key),
            })));
        }
        self
    }

    /// On the first place where the text stands, and so many columns to its right.
    #[track_caller]
    pub fn click(&mut self, text: &str, right: i16) -> &mut Self {
        let found = (0..)
            .zip(self.text.lines())
            .find_map(|(row, line)| Some((row, &line[..line.find(text)?])));
        let (row, before) = found.unwrap_or_else(|| panic!("no {text:?} in\n{}", self.text));
        let column = (before.chars().count() as i16 + right) as u16;
        self.send(Some(Input::Click { column, row }))
    }

    pub fn wait(&mut self, millis: u64) -> &mut Self {
        UPTIME.set(UPTIME.get() + Duration::from_millis(millis));
        self.send(None)
    }

    /// Nothing will be drawn until there is input.
    pub fn is_still(&self) -> bool {
        self.play.timeout(&self.shell).is_none()
    }

    #[track_caller]
    pub fn sees(&mut self, text: &str) -> &mut Self {
        assert!(self.text.contains(text), "no {text:?} in\n{}", self.text);
        self
    }

    #[track_caller]
    pub fn lacks(&mut self, text: &str) -> &mut Self {
        assert!(!self.text.contains(text), "{text:?} is in\n{}", self.text);
        self
    }
}
