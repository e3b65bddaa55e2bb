//! Full-screen play for every module that has a game. Keys become ordinary commands, and each is
//! saved before it is drawn.

mod form;
mod layout;

use std::io::{self, IsTerminal};
use std::mem::ManuallyDrop;
use std::sync::atomic::Ordering::SeqCst;
use std::time::{Duration, Instant};

use perim_api::grid::Direction;
use perim_api::host::{Medium, Module, Player, Text, borrowed, split};
use perim_api::play::{Key, Screen};
use perim_api::{Arg, Tone, msg, refuse};
use perim_engine::{Body, Exit, Failure, Questionnaire, Reply, Result, cause};
use ratatui::DefaultTerminal;
use ratatui::crossterm::event::{self, Event, KeyCode, KeyEvent, KeyModifiers};
use ratatui::text::Line;

use crate::shell::Shell;
use crate::terminal::modes::{self, Takeover};
use crate::terminal::{self, signals};
use form::{Filling, FormBox, draw_box};
use layout::{Log, Scene};

/// How soon another process's changes show.
const REFRESH: Duration = Duration::from_millis(500);
/// How soon a signal is noticed.
const GLANCE: Duration = Duration::from_millis(50);

pub fn run(shell: &mut Shell, name: Option<&str>) -> Result<Exit> {
    let module = shell.engine.module(name)?;
    let player = module.player().ok_or_else(|| {
        let games = shell.engine.modules().into_iter().filter(|module| module.player().is_some());
        refuse!("no-game", module = module.name(), options = Arg::list(games.map(Module::name)))
    })?;
    if shell.printer.json {
        return Err(refuse!("not-with-json", command = "play").not_understood().into());
    }
    if !terminal::is_terminal() || !io::stdout().is_terminal() {
        return Err(refuse!("needs-terminal", module = module.name()).into());
    }
    shell.engine.instance(module)?;

    signals::watch();
    let (taken, was_deferred) =
        (modes::take(Takeover::FullScreen), signals::defer_suspension(true));
    let mut game_loop =
        GameLoop { shell, module, player, log: Log::default(), overlay: Overlay::Nothing };
    // ratatui restores the terminal on a panic too.
    let result = ratatui::try_init().map_err(broken).and_then(|terminal| {
        // Dropping it shows the cursor too, but panics if the terminal has been closed.
        let mut terminal = ManuallyDrop::new(terminal);
        modes::never_block_on_keys();
        let result = game_loop.play(&mut terminal);
        _ = terminal.show_cursor();
        result
    });
    _ = ratatui::try_restore();
    drop(taken);
    signals::defer_suspension(was_deferred);
    if let Overlay::ChallengeOver(reply) = &game_loop.overlay {
        game_loop.shell.printer.show("", reply);
    }
    result.map(|()| Exit::Done)
}

fn broken(error: io::Error) -> Failure {
    Failure::file(refuse!("terminal-failed", cause = cause(&error)))
}

/// One game, from opening it to leaving.
struct GameLoop<'s> {
    shell: &'s mut Shell,
    module: &'static dyn Module,
    player: Box<dyn Player>,
    log: Log,
    overlay: Overlay,
}

/// What stands in front of the game, and takes its keys.
enum Overlay {
    Nothing,
    Keys,
    Form(Box<FormBox>),
    /// The player's own game is back, so no further key may reach it.
    ChallengeOver(Box<Reply>),
}

impl GameLoop<'_> {
    fn play(&mut self, terminal: &mut DefaultTerminal) -> Result<()> {
        let opening = self.player.open(self.shell.engine.instance(self.module)?);
        self.ask_then_perform(opening)?;
        let mut ticked_at = Instant::now();
        while !signals::is_interrupted() {
            signals::suspend_if_asked();
            let is_visible = self.draw(terminal)?;
            let pace =
                self.player.pace(self.shell.engine.instance(self.module)?).filter(|_| is_visible);
            let until_tick = pace.map_or(REFRESH, |pace| pace.saturating_sub(ticked_at.elapsed()));
            let key = next_key(until_tick.min(REFRESH)).map_err(broken)?;
            // Nothing is unsaved; this only lets in what others have done meanwhile.
            _ = self.shell.engine.commit()?;
            if let Some(key) = key
                && !self.press(key)?
            {
                break;
            }
            match pace.filter(|_| matches!(self.overlay, Overlay::Nothing)) {
                Some(pace) if ticked_at.elapsed() < pace => {}
                Some(_) => {
                    ticked_at = Instant::now();
                    let command = self.player.tick(self.shell.engine.instance(self.module)?);
                    command.map(|line| self.perform(&borrowed(&split(&line)))).transpose()?;
                }
                None => ticked_at = Instant::now(),
            }
        }
        Ok(())
    }

    /// Returns whether the game itself is on show, rather than a page over it.
    fn draw(&mut self, terminal: &mut DefaultTerminal) -> Result<bool> {
        let Shell { engine, printer, .. } = &mut *self.shell;
        let size = terminal.size().map_err(broken)?;
        let mut screen =
            Screen::new(self.module.catalog(engine.lang()), size.width.into(), size.height.into());
        let drawn = self.player.draw(engine.instance(self.module)?, &mut screen);
        drawn.map_err(|setback| Failure::of_setback(self.module, setback))?;
        if signals::SCREEN_IS_STALE.swap(false, SeqCst) {
            terminal.resize(size.into()).map_err(broken)?;
        }
        let (game, lists_keys) = (screen.finish(), matches!(self.overlay, Overlay::Keys));
        let mut scene = Scene {
            printer,
            game,
            log: &mut self.log,
            lists_keys,
            remapped: &engine.config().keys,
        };
        let mut is_visible = false;
        let draw = |frame: &mut ratatui::Frame| match &self.overlay {
            Overlay::Nothing | Overlay::Keys => is_visible = scene.draw(frame),
            Overlay::Form(form) => {
                scene.draw(frame);
                form.draw(frame, printer);
            }
            Overlay::ChallengeOver(reply) => {
                let texts = [&reply.body].into_iter().chain(&reply.challenge).filter_map(text_of);
                let lines: Vec<_> = texts
                    .flat_map(|text| text.plain().lines().chain([""]))
                    .map(Line::from)
                    .collect();
                let shown = lines[lines.len().saturating_sub(12)..].to_vec();
                draw_box(frame, shown, &printer.translate(&msg!("play-go-on")));
            }
        };
        terminal.draw(draw).map_err(broken)?;
        Ok(is_visible)
    }

    /// Returns whether to go on playing.
    fn press(&mut self, event: KeyEvent) -> Result<bool> {
        if let (KeyCode::Char(letter), KeyModifiers::CONTROL) = (event.code, event.modifiers) {
            match letter {
                'c' | 'd' => return Ok(false),
                'z' => signals::suspend_job(),
                'l' => signals::SCREEN_IS_STALE.store(true, SeqCst),
                _ => {}
            }
            return Ok(true);
        } else if let Overlay::Form(form) = &mut self.overlay {
            let filling = form.press(event.code, &self.shell.printer);
            if !matches!(filling, Filling::GoesOn)
                && let (Overlay::Form(form), Filling::Done) =
                    (std::mem::replace(&mut self.overlay, Overlay::Nothing), filling)
            {
                self.perform(&borrowed(&form.questions.into_words()))?;
            }
            return Ok(true);
        }
        let Some(pressed) = key_of(event.code) else { return Ok(true) };
        let meant = self.shell.engine.config().keys.iter().find(|(key, _)| *key == pressed);
        match (meant.map_or(pressed, |(_, meant)| *meant), &self.overlay) {
            (Key::Char('q'), _) | (Key::Enter | Key::Escape, Overlay::ChallengeOver(_)) => {
                return Ok(false);
            }
            (_, Overlay::ChallengeOver(_)) => {}
            (_, Overlay::Keys) => self.overlay = Overlay::Nothing,
            (Key::Enter | Key::Escape | Key::Char(' '), _) if self.log.turn_page() => {}
            // A story follows the last blow of a fight, and one key too many must not skip it.
            _ if self.log.is_paging() => {}
            (Key::Char('?'), _) => self.overlay = Overlay::Keys,
            (Key::Char('u'), _) => {
                let Shell { engine, printer, .. } = &mut *self.shell;
                let note = |command| {
                    printer.text(Medium::Log, |view| _ = view.say(msg!("undone", command)))
                };
                let result = engine.undo_move(self.module).map(note);
                self.record(result)?;
            }
            (key, _) => {
                let command = self.player.press(self.shell.engine.instance(self.module)?, key);
                self.ask_then_perform(command)?;
            }
        }
        Ok(true)
    }

    fn ask_then_perform(&mut self, command: Option<String>) -> Result<()> {
        let Some(words) = command.as_deref().map(split) else { return Ok(()) };
        let words = borrowed(&words);
        let asks = self.shell.engine.instance(self.module)?.interview(&words);
        let questions = Questionnaire::new(self.module, self.shell.engine.lang(), &words, asks);
        if questions.prompt().is_none() {
            return self.perform(&words);
        }
        self.overlay = Overlay::Form(Box::new(FormBox::new(questions)));
        Ok(())
    }

    fn perform(&mut self, words: &[&str]) -> Result<()> {
        match self.shell.engine.run_and_commit(self.module, words, Medium::Log) {
            Ok(reply) if reply.challenge.is_some() => {
                self.overlay = Overlay::ChallengeOver(reply.into())
            }
            result => {
                self.record(result.map(|reply| text_of(&reply.body).cloned().unwrap_or_default()))?
            }
        }
        Ok(())
    }

    /// A refusal goes in the log. Trouble with the save ends the game.
    fn record(&mut self, result: Result<Text>) -> Result<()> {
        let printer = &self.shell.printer;
        self.log.push(result.or_else(|failure| match failure.exit {
            Exit::File => Err(failure),
            _ => Ok(printer.text(Medium::Log, |view| {
                _ = view.line(Tone::Warning, printer.explain(&failure).0)
            })),
        })?);
        Ok(())
    }
}

fn text_of(body: &Body) -> Option<&Text> {
    match body {
        Body::Text(text) => Some(text),
        Body::Json(_) => None,
    }
}

fn key_of(code: KeyCode) -> Option<Key> {
    Some(match code {
        KeyCode::Char(letter) => Key::Char(letter.to_ascii_lowercase()),
        KeyCode::Up => Key::Arrow(Direction::Up),
        KeyCode::Down => Key::Arrow(Direction::Down),
        KeyCode::Left => Key::Arrow(Direction::Left),
        KeyCode::Right => Key::Arrow(Direction::Right),
        KeyCode::Enter => Key::Enter,
        KeyCode::Esc => Key::Escape,
        KeyCode::Tab => Key::Tab,
        _ => return None,
    })
}

/// `None` if the time runs out, or anything else calls for a redraw first.
fn next_key(patience: Duration) -> io::Result<Option<KeyEvent>> {
    let started = Instant::now();
    loop {
        // With no time at all, crossterm would not even look.
        let left = patience.saturating_sub(started.elapsed()).max(Duration::from_millis(1));
        if event::poll(left.min(GLANCE))? {
            return Ok(match event::read()? {
                Event::Key(key) if !key.is_release() => Some(key),
                _ => None,
            });
        }
        let is_called = signals::is_interrupted()
            || signals::is_asked_to_suspend()
            || signals::SCREEN_IS_STALE.load(SeqCst);
        if is_called || started.elapsed() >= patience {
            return Ok(None);
        }
    }
}
