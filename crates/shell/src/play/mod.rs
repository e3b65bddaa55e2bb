//! Full-screen play for every module that has a game, as a state machine: a key or some time in, a
//! frame out. Keys become ordinary commands, and each is saved before it is drawn.

mod form;
mod layout;

use std::ops::ControlFlow::{self, Break, Continue};
use std::time::Duration;

use perim_api::host::{Medium, Module, Player, Text, borrowed, split};
use perim_api::play::{Key, Screen};
use perim_api::{Arg, Tone, msg, refuse};
use perim_engine::{Body, CommandError, Exit, Notation, Reply, Result, Work};
use ratatui::Frame;
use ratatui::text::Line;

use crate::questionnaire::Questionnaire;
use crate::shell::Shell;
use form::{FormBox, Progress, draw_box};
use layout::{Log, Scene};

/// How soon another process's changes show.
const REFRESH: Duration = Duration::from_millis(500);
/// Of the text that ends a challenge.
const RESULT_LINES: usize = 12;

#[derive(Clone, Copy)]
pub enum KeyPress {
    /// A letter may be in either case.
    Key(Key),
    Backspace,
}

/// One game, from opening it to leaving.
pub struct Play {
    module: &'static dyn Module,
    player: Box<dyn Player>,
    log: Log,
    overlay: Overlay,
    /// The time between ticks, if the last frame showed a game in real time.
    pace: Option<Duration>,
    ticked_at: Duration,
}

/// What stands in front of the game, and takes its keys.
enum Overlay {
    Nothing,
    Keys,
    Form(Box<FormBox>),
    /// The player's own game is back, so no further key may reach it.
    ChallengeOver(Box<Reply>),
}

impl Play {
    pub(crate) fn open(shell: &mut Shell, name: Option<&str>) -> Result<Self> {
        let module = shell.engine.module(name)?;
        let player = module.player().ok_or_else(|| {
            let games = shell.engine.names_of_modules(|module| module.player().is_some());
            refuse!("no-game", module = module.name(), options = Arg::list(games))
        })?;
        if shell.printer.json {
            return Err(refuse!("not-with-json", command = "play").not_understood().into());
        } else if !shell.is_interactive() {
            return Err(refuse!("needs-terminal", module = module.name()).into());
        }
        let mut play = Self {
            module,
            player,
            log: Log::default(),
            overlay: Overlay::Nothing,
            pace: None,
            ticked_at: Duration::ZERO,
        };
        let opening = play.player.open(shell.engine.instance(module)?);
        play.ask_then_perform(shell, opening)?;
        play.ticked_at = shell.uptime();
        Ok(play)
    }

    pub fn draw(&mut self, shell: &mut Shell, frame: &mut Frame) -> Result<()> {
        let Shell { engine, printer, .. } = shell;
        let (columns, rows) = (frame.area().width.into(), frame.area().height.into());
        let mut screen = Screen::new(self.module.catalog(engine.lang()), columns, rows);
        let drawn = self.player.draw(engine.instance(self.module)?, &mut screen);
        drawn.map_err(|error| CommandError::of_module_error(self.module, error))?;
        let mut scene = Scene {
            printer,
            game: screen.finish(),
            log: &mut self.log,
            lists_keys: matches!(self.overlay, Overlay::Keys),
            remapped: &engine.config().keys,
        };
        self.pace = None;
        match &self.overlay {
            Overlay::Nothing | Overlay::Keys => {
                if scene.draw(frame) {
                    self.pace = self.player.pace(engine.instance(self.module)?);
                }
            }
            Overlay::Form(form) => {
                scene.draw(frame);
                form.draw(frame, printer);
            }
            Overlay::ChallengeOver(reply) => {
                let texts = [&reply.body].into_iter().chain(&reply.challenge).filter_map(text_of);
                let lines = texts.flat_map(|text| text.plain().lines().chain([""]));
                let mut lines: Vec<_> = lines.map(Line::from).collect();
                lines.drain(..lines.len().saturating_sub(RESULT_LINES));
                draw_box(frame, lines, &printer.translate(&msg!("play-go-on")));
            }
        }
        Ok(())
    }

    /// How long to wait for a key, before an [`Self::update`] without one.
    pub fn patience(&self, shell: &Shell) -> Duration {
        let next_tick = self.pace.map_or(Duration::MAX, |pace| self.ticked_at.saturating_add(pace));
        next_tick.saturating_sub(shell.uptime()).min(REFRESH)
    }

    /// Breaks when the player leaves.
    pub fn update(&mut self, shell: &mut Shell, key: Option<KeyPress>) -> Result<ControlFlow<()>> {
        // Nothing is unsaved; this only lets in what others have done meanwhile.
        _ = shell.engine.commit()?;
        if let Some(key) = key
            && self.press(shell, key)?.is_break()
        {
            return Ok(Break(()));
        }
        let now = shell.uptime();
        match self.pace.filter(|_| matches!(self.overlay, Overlay::Nothing)) {
            Some(pace) if now.saturating_sub(self.ticked_at) < pace => {}
            Some(_) => {
                self.ticked_at = now;
                if let Some(line) = self.player.tick(shell.engine.instance(self.module)?) {
                    let (module, words) = (self.module, split(&line));
                    let ticked = shell.commit_one(Work::of(module), |engine| {
                        engine.run_tick(module, &borrowed(&words), Notation::Text(Medium::Log))
                    });
                    self.show(shell, ticked)?;
                }
            }
            None => self.ticked_at = now,
        }
        Ok(Continue(()))
    }

    /// The result of a challenge is printed, to stay once the screen has gone.
    pub fn close(self, shell: &mut Shell) {
        if let Overlay::ChallengeOver(reply) = &self.overlay {
            shell.printer.show("", reply);
        }
    }

    fn press(&mut self, shell: &mut Shell, key: KeyPress) -> Result<ControlFlow<()>> {
        match (key, &mut self.overlay) {
            (KeyPress::Backspace, Overlay::Form(form)) => form.erase(),
            (KeyPress::Backspace, _) => {}
            (KeyPress::Key(key), Overlay::Form(form)) => match form.press(key, &shell.printer) {
                Progress::GoesOn => {}
                Progress::Cancelled => self.overlay = Overlay::Nothing,
                Progress::Done => {
                    if let Overlay::Form(form) =
                        std::mem::replace(&mut self.overlay, Overlay::Nothing)
                    {
                        self.perform(shell, &borrowed(&form.questions.into_words()))?;
                    }
                }
            },
            (KeyPress::Key(Key::Char(letter)), _) => {
                return self.press_in_game(shell, Key::Char(letter.to_ascii_lowercase()));
            }
            (KeyPress::Key(key), _) => return self.press_in_game(shell, key),
        }
        Ok(Continue(()))
    }

    fn press_in_game(&mut self, shell: &mut Shell, pressed: Key) -> Result<ControlFlow<()>> {
        let meant = shell.engine.config().keys.iter().find(|(key, _)| *key == pressed);
        match (meant.map_or(pressed, |(_, meant)| *meant), &self.overlay) {
            (Key::Char('q'), _) | (Key::Enter | Key::Escape, Overlay::ChallengeOver(_)) => {
                return Ok(Break(()));
            }
            (_, Overlay::ChallengeOver(_)) => {}
            (_, Overlay::Keys) => self.overlay = Overlay::Nothing,
            (Key::Enter | Key::Escape | Key::Char(' '), _) if self.log.turn_page() => {}
            // A story follows the last blow of a fight, and one key too many must not skip it.
            _ if self.log.is_paging() => {}
            (Key::Char('?'), _) => self.overlay = Overlay::Keys,
            (Key::Char('u'), _) => {
                let module = self.module;
                let undone = shell.commit_one(Work::of(module), |engine| engine.undo_move(module));
                let note = |command| {
                    shell.printer.text(Medium::Log, |view| _ = view.say(msg!("undone", command)))
                };
                self.record(shell, undone.map(note))?;
            }
            (key, _) => {
                let command = self.player.press(shell.engine.instance(self.module)?, key);
                self.ask_then_perform(shell, command)?;
            }
        }
        Ok(Continue(()))
    }

    fn ask_then_perform(&mut self, shell: &mut Shell, command: Option<String>) -> Result<()> {
        let Some(words) = command.as_deref().map(split) else { return Ok(()) };
        let words = borrowed(&words);
        let asks = shell.engine.instance(self.module)?.interview(&words);
        let questions = Questionnaire::new(self.module, shell.engine.lang(), &words, asks);
        if questions.prompt().is_none() {
            return self.perform(shell, &words);
        }
        self.overlay = Overlay::Form(Box::new(FormBox::new(questions)));
        Ok(())
    }

    fn perform(&mut self, shell: &mut Shell, words: &[&str]) -> Result<()> {
        let result = shell.commit_move(self.module, words, Medium::Log);
        self.show(shell, result)
    }

    fn show(&mut self, shell: &Shell, result: Result<Reply>) -> Result<()> {
        match result {
            Ok(reply) if reply.challenge.is_some() => {
                self.overlay = Overlay::ChallengeOver(reply.into());
                Ok(())
            }
            result => {
                self.record(shell, result.map(|it| text_of(&it.body).cloned().unwrap_or_default()))
            }
        }
    }

    /// A refusal goes in the log. Trouble with the save ends the game.
    fn record(&mut self, Shell { printer, .. }: &Shell, result: Result<Text>) -> Result<()> {
        self.log.push(match result {
            Ok(text) => text,
            Err(error) if error.exit == Exit::File => return Err(error),
            Err(error) => printer
                .text(Medium::Log, |view| _ = view.line(Tone::Warning, printer.explain(&error).0)),
        });
        Ok(())
    }
}

fn text_of(body: &Body) -> Option<&Text> {
    match body {
        Body::Text(text) => Some(text),
        Body::Json(_) => None,
    }
}
