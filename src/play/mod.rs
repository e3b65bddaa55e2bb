//! Full-screen play for every module that has a game. Keys become ordinary commands.

mod layout;

use std::io::{self, IsTerminal};
use std::mem::ManuallyDrop;
use std::time::{Duration, Instant};

use perim_api::grid::Direction;
use perim_api::host::{Medium, Module, Player, Text, borrowed, split};
use perim_api::play::{Key, Screen};
use perim_api::{Arg, Tone, msg, refuse};
use ratatui::DefaultTerminal;
use ratatui::crossterm::event::{self, Event, KeyCode, KeyEvent, KeyModifiers};

use crate::failure::{Exit, Failure, Result, cause};
use crate::shell::Shell;
use crate::{console, interrupt};
use layout::{Log, Scene};

/// Also how soon another process's changes and a signal are noticed.
const SAVE_INTERVAL: Duration = Duration::from_millis(500);

pub fn run(shell: &mut Shell, name: Option<&str>) -> Result<()> {
    let module = shell.module(name)?;
    let player = module.player().ok_or_else(|| {
        let games = shell.registry.modules().filter(|module| module.player().is_some());
        refuse!("no-game", module = module.name(), options = Arg::list(games.map(Module::name)))
    })?;
    if shell.printer.json {
        return Err(refuse!("not-with-json", command = "play").not_understood().into());
    }
    if !console::is_terminal() || !io::stdout().is_terminal() {
        return Err(refuse!("needs-terminal", module = module.name()).into());
    }
    shell.session.instance(module)?;
    shell.session.commit()?;
    shell.printer.flush();

    // ratatui restores the terminal on a panic too.
    let mut sitting = Sitting { shell, module, player, log: Log::default(), lists_keys: false };
    let result = ratatui::try_init().map_err(broken).and_then(|terminal| {
        // Dropping it shows the cursor too, but panics if the terminal has been closed.
        let mut terminal = ManuallyDrop::new(terminal);
        let result = sitting.play(&mut terminal);
        _ = terminal.show_cursor();
        result
    });
    _ = ratatui::try_restore();
    result.and(shell.session.commit())
}

fn broken(error: io::Error) -> Failure {
    Failure::file(refuse!("terminal-failed", cause = cause(&error)))
}

struct Sitting<'s, 'r> {
    shell: &'s mut Shell<'r>,
    module: &'r dyn Module,
    player: Box<dyn Player>,
    log: Log,
    lists_keys: bool,
}

impl Sitting<'_, '_> {
    fn play(&mut self, terminal: &mut DefaultTerminal) -> Result<()> {
        let opening = self.player.open(self.shell.session.instance(self.module)?);
        self.perform(opening)?;
        let (mut saved_at, mut ticked_at) = (Instant::now(), Instant::now());
        while interrupt::received().is_none() {
            let is_visible = self.draw(terminal)?;
            let pace = self.player.pace(self.shell.session.instance(self.module)?);
            let pace = pace.filter(|_| is_visible);
            let until_tick = pace.map(|pace| pace.saturating_sub(ticked_at.elapsed()));
            let until_save = SAVE_INTERVAL.saturating_sub(saved_at.elapsed());
            if event::poll(until_tick.unwrap_or(until_save).min(until_save)).map_err(broken)?
                && let Event::Key(key) = event::read().map_err(broken)?
                && !key.is_release()
                && !self.press(key)?
            {
                break;
            }
            match pace {
                Some(pace) if ticked_at.elapsed() < pace => {}
                Some(_) => {
                    ticked_at = Instant::now();
                    let command = self.player.tick(self.shell.session.instance(self.module)?);
                    self.perform(command)?;
                }
                None => ticked_at = Instant::now(),
            }
            if saved_at.elapsed() >= SAVE_INTERVAL {
                self.shell.session.commit()?;
                saved_at = Instant::now();
            }
        }
        Ok(())
    }

    /// Returns whether the game itself is on show, rather than a page over it.
    fn draw(&mut self, terminal: &mut DefaultTerminal) -> Result<bool> {
        let size = terminal.size().map_err(broken)?;
        let catalog = self.module.catalog(self.shell.printer.lang);
        let mut screen = Screen::new(catalog, size.width.into(), size.height.into());
        self.player.draw(self.shell.session.instance(self.module)?, &mut screen);
        let printer = &self.shell.printer;
        let mut scene = Scene {
            printer,
            game: screen.finish(),
            log: &mut self.log,
            lists_keys: self.lists_keys,
        };
        let mut is_visible = false;
        terminal.draw(|frame| is_visible = scene.draw(frame)).map_err(broken)?;
        Ok(is_visible)
    }

    /// Returns whether to go on playing.
    fn press(&mut self, event: KeyEvent) -> Result<bool> {
        let key = match event.code {
            KeyCode::Char(letter) if event.modifiers == KeyModifiers::CONTROL => {
                return Ok(!matches!(letter, 'c' | 'd'));
            }
            KeyCode::Char(letter) => Key::Char(letter.to_ascii_lowercase()),
            KeyCode::Up => Key::Arrow(Direction::Up),
            KeyCode::Down => Key::Arrow(Direction::Down),
            KeyCode::Left => Key::Arrow(Direction::Left),
            KeyCode::Right => Key::Arrow(Direction::Right),
            KeyCode::Enter => Key::Enter,
            KeyCode::Esc => Key::Escape,
            KeyCode::Tab => Key::Tab,
            _ => return Ok(true),
        };
        match key {
            Key::Char('q') => return Ok(false),
            _ if std::mem::take(&mut self.lists_keys) => {}
            Key::Enter | Key::Escape | Key::Char(' ') if self.log.turn_page() => {}
            // A story follows the last blow of a fight, and one key too many must not skip it.
            _ if self.log.is_paging() => {}
            Key::Char('?') => self.lists_keys = true,
            Key::Char('u') => self.undo()?,
            key => {
                let command = self.player.press(self.shell.session.instance(self.module)?, key);
                self.perform(command)?;
            }
        }
        Ok(true)
    }

    fn perform(&mut self, command: Option<String>) -> Result<()> {
        let Some(command) = command else { return Ok(()) };
        let (Shell { session, printer, .. }, module) = (&mut *self.shell, self.module);
        let mut reply = Text::default();
        let result = session.transact(|campaign| {
            campaign.run(module, &borrowed(&split(&command)), &mut |report| {
                reply = printer.text(Some(module), Medium::Log, |view| report.draw(view));
            })
        });
        self.record(result.map(|_| reply))
    }

    fn undo(&mut self) -> Result<()> {
        let (registry, module) = (self.shell.registry, self.module);
        let result = self.shell.session.transact(|campaign| campaign.undo_within(registry, module));
        let printer = &self.shell.printer;
        let note =
            |command| printer.text(None, Medium::Log, |v| _ = v.say(msg!("undone", command)));
        self.record(result.map(note))
    }

    /// A refusal goes in the log. Trouble with the save ends the sitting.
    fn record(&mut self, result: Result<Text>) -> Result<()> {
        let text = match result {
            Ok(text) => text,
            Err(failure) if failure.exit == Exit::File => return Err(failure),
            Err(failure) => {
                let (cause, _) = self.shell.printer.explain(&failure);
                self.shell
                    .printer
                    .text(None, Medium::Log, |view| _ = view.line(Tone::Warning, cause))
            }
        };
        self.log.push(text);
        Ok(())
    }
}
