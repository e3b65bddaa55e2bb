//! One game being played: the keys that the host keeps, and the commands that the others give.

use std::time::Duration;

use perim_api::host::{Instance, Medium, Module, Text, borrowed, split};
use perim_api::play::{GiveUp, Key, Mode, Occasion, Shelf};
use perim_api::{Message, Tone, msg};
use perim_engine::{Body, Engine, Exit, Notation, Reply, Result, Work};
use ratatui::text::Line;

use super::display::{Display, Shown};
use super::form::{FormBox, FormStep};
use super::key_bar::KeyBar;
use super::modes::ModeList;
use super::next::{EndedChallenge, Next};
use super::painter::Painter;
use crate::questionnaire::Questionnaire;
use crate::shell::Shell;

const NEW_GAME: Key = Key::Char('n');
const UNDO: Key = Key::Char('u');
const IN_LOG: Notation = Notation::Text(Medium::Log);

pub struct GameScreen {
    display: Display,
    overlay: Overlay,
    /// The one that it was picked from, whose modes alone are offered.
    shelf: Option<Shelf>,
    /// The time between ticks, if the last frame showed a game in real time.
    pace: Option<Duration>,
    ticked_at: Duration,
}

/// What stands in front of the game, and takes its keys.
enum Overlay {
    Nothing,
    Keys,
    Form(Box<FormBox>),
    Modes(ModeList),
    Confirm(Step),
}

/// What is asked about first.
enum Step {
    FirstUndo,
    GiveUp(GiveUp),
    QuitChallenge,
}

impl GameScreen {
    pub fn open(
        shell: &mut Shell,
        module: &'static dyn Module,
        shelf: Option<Shelf>,
    ) -> Result<Self> {
        let (display, ticked_at) = (Display::new(module)?, shell.uptime());
        let mut screen = Self { display, overlay: Overlay::Nothing, shelf, pace: None, ticked_at };
        let is_challenged = shell.engine.is_challenged(module.name())?;
        let (game, player) = (shell.engine.instance(module)?, &mut screen.display.player);
        let (opening, under_way) = (player.open(game), player.under_way(game));
        if is_challenged {
            screen.note(shell, Tone::Plain, msg!("play-challenge-rules"));
        } else if opening.is_some() {
            screen.ask_then_perform(shell, opening)?;
        } else if under_way.is_none() || shelf.is_some_and(|shelf| under_way != Some(shelf)) {
            screen.begin_another(shell)?;
        }
        Ok(screen)
    }

    /// Until it is next drawn.
    pub fn hold_ticks(&mut self) {
        self.pace = None;
    }

    pub fn is_typing(&self) -> bool {
        matches!(self.overlay, Overlay::Form(_))
    }

    /// Lets in what other processes have saved. Returns whether that changed this game.
    pub fn is_overtaken(&mut self, shell: &mut Shell) -> Result<bool> {
        let module = self.display.module;
        let drawn = shell.engine.instance(module)?.encode();
        _ = shell.engine.commit()?;
        let is_overtaken = shell.engine.instance(module)?.encode() != drawn;
        if is_overtaken {
            self.display.forget_move();
            self.overlay = Overlay::Nothing;
            self.note(shell, Tone::Warning, msg!("play-overtaken"));
        }
        Ok(is_overtaken)
    }

    pub fn draw(&mut self, engine: &mut Engine, painter: &mut Painter) -> Result<()> {
        let module = self.display.module;
        let challenge = engine.challenge_under_way()?.filter(|it| it.game == module.name());
        let (occasion, badge) = match challenge.map(|it| it.code.clone()) {
            Some(code) => (Occasion::Challenge, Some(msg!("badge-challenge", code))),
            None => (Occasion::OwnGame, engine.is_practice(module).then(|| msg!("badge-practice"))),
        };
        let badge = badge.map(|it| painter.line(Tone::Warning, format!(" {} ", painter.say(it))));
        let game = engine.instance(module)?;
        let mut frame = self.display.describe(painter, game, occasion)?;
        let mut own = self.own_keys(game, occasion);
        own.retain(|(key, _)| frame.keys.iter().all(|(taken, _)| taken != key));
        let keys = KeyBar::new(painter, std::mem::take(&mut frame.keys), &own);
        self.hold_ticks();
        if let Overlay::Keys = self.overlay {
            keys.draw_page(painter);
            return Ok(());
        }
        self.display.draw(painter, game, frame, badge.unwrap_or_default(), keys);
        let catalog = module.catalog(painter.printer.lang());
        match &self.overlay {
            _ if self.display.shown != Shown::Game => {}
            Overlay::Nothing | Overlay::Keys => self.pace = self.display.player.pace(game),
            Overlay::Form(form) => form.draw(painter),
            Overlay::Modes(modes) => modes.draw(painter, catalog),
            Overlay::Confirm(step) => {
                let (question, warning) = match step {
                    Step::FirstUndo => ("ask-undo", painter.say(msg!("ask-undo.warning"))),
                    Step::GiveUp(it) => ("ask-give-up", catalog.text(&it.warning)),
                    Step::QuitChallenge => {
                        ("ask-give-up", painter.say(msg!("ask-give-up.challenge")))
                    }
                };
                let title = painter.say(msg!(question));
                painter.dialog(&title, vec![Line::from(warning)], msg!("play-form-keys"));
            }
        }
        if let Some(pace) = self.pace {
            painter.redraw_by(self.ticked_at.saturating_add(pace));
        }
        Ok(())
    }

    fn own_keys(
        &self,
        game: &dyn Instance,
        occasion: Occasion,
    ) -> Vec<(&'static str, &'static str)> {
        let player = &self.display.player;
        let mut keys = match occasion {
            Occasion::Challenge => vec![("n", "key-give-up")],
            _ if player.modes(game).is_empty() => vec![("u", "key-undo")],
            _ if player.under_way(game).is_none() => {
                vec![("Enter", "key-begin"), ("u", "key-undo")]
            }
            _ if player.giving_up(game).is_some() => vec![("n", "key-give-up"), ("u", "key-undo")],
            _ => vec![("n", "key-begin"), ("u", "key-undo")],
        };
        keys.extend([("?", "key-keys"), ("q", "key-leave")]);
        keys
    }

    pub fn press(&mut self, shell: &mut Shell, key: Key) -> Result<Next> {
        if key == Key::Char('q') && !self.is_typing() {
            return Ok(Next::Leave);
        } else if self.display.takes(key) {
            return Ok(Next::Stay);
        }
        match std::mem::replace(&mut self.overlay, Overlay::Nothing) {
            Overlay::Nothing => return self.press_in_game(shell, key),
            Overlay::Keys => {}
            Overlay::Form(mut form) => match form.press(key, &shell.printer) {
                FormStep::GoesOn => self.overlay = Overlay::Form(form),
                FormStep::Cancelled => {}
                FormStep::Done => {
                    return self.perform(shell, &borrowed(&form.questions.into_words()));
                }
            },
            Overlay::Modes(_) if key == Key::Escape => {}
            Overlay::Modes(mut modes) => match modes.press(key) {
                Some(mode) => return self.begin(shell, mode),
                None => self.overlay = Overlay::Modes(modes),
            },
            Overlay::Confirm(step) => {
                let asked_by = if let Step::FirstUndo = step { UNDO } else { NEW_GAME };
                if [Key::Enter, asked_by].contains(&key) {
                    return self.take_step(shell, step);
                }
            }
        }
        Ok(Next::Stay)
    }

    pub fn pass_time(&mut self, shell: &mut Shell) -> Result<Next> {
        let (now, module) = (shell.uptime(), self.display.module);
        let pace = self.pace.filter(|_| matches!(self.overlay, Overlay::Nothing));
        if pace.is_some_and(|pace| now.saturating_sub(self.ticked_at) < pace) {
            return Ok(Next::Stay);
        }
        self.ticked_at = now;
        let game = shell.engine.instance(module)?;
        let Some(line) = pace.and_then(|_| self.display.player.tick(game)) else {
            return Ok(Next::Stay);
        };
        let words = split(&line);
        self.make_move(shell, |engine| engine.run_tick(module, &borrowed(&words), IN_LOG))
    }

    fn press_in_game(&mut self, shell: &mut Shell, key: Key) -> Result<Next> {
        let module = self.display.module;
        let is_challenged = shell.engine.is_challenged(module.name())?;
        let (game, player) = (shell.engine.instance(module)?, &mut self.display.player);
        let sets_records = game.attempts().is_some_and(|it| !it.is_practice()) && !is_challenged;
        match key {
            Key::Char('?') => self.overlay = Overlay::Keys,
            UNDO if sets_records => self.overlay = Overlay::Confirm(Step::FirstUndo),
            UNDO => self.undo(shell)?,
            _ => {
                let is_between_games = player.under_way(game).is_none();
                let command = player.press(game, key);
                let is_fair = |line: &String| game.is_fair(&borrowed(&split(line)));
                match (key, &command) {
                    (NEW_GAME, _) if is_challenged && !command.as_ref().is_some_and(is_fair) => {
                        self.overlay = Overlay::Confirm(Step::QuitChallenge);
                    }
                    (NEW_GAME, None) => return self.begin_another(shell),
                    (Key::Enter, None) if is_between_games => return self.begin_another(shell),
                    _ => return self.ask_then_perform(shell, command),
                }
            }
        }
        Ok(Next::Stay)
    }

    fn begin_another(&mut self, shell: &mut Shell) -> Result<Next> {
        match self.display.player.giving_up(shell.engine.instance(self.display.module)?) {
            Some(giving_up) => self.overlay = Overlay::Confirm(Step::GiveUp(giving_up)),
            None => return self.offer_modes(shell),
        }
        Ok(Next::Stay)
    }

    fn offer_modes(&mut self, shell: &mut Shell) -> Result<Next> {
        let (game, player) = (shell.engine.instance(self.display.module)?, &self.display.player);
        let mut modes = player.modes(game);
        modes.retain(|mode| self.shelf.is_none_or(|shelf| shelf == mode.shelf));
        match &modes[..] {
            [] => {}
            [only] => return self.begin(shell, only),
            _ => self.overlay = Overlay::Modes(ModeList::new(modes, player.covers(game))),
        }
        Ok(Next::Stay)
    }

    fn begin(&mut self, shell: &mut Shell, mode: &Mode) -> Result<Next> {
        self.display.player.enter(mode.shelf);
        self.ask_then_perform(shell, mode.command.clone())
    }

    fn take_step(&mut self, shell: &mut Shell, step: Step) -> Result<Next> {
        match step {
            Step::FirstUndo => self.undo(shell).map(|()| Next::Stay),
            Step::GiveUp(GiveUp { command: None, .. }) => self.offer_modes(shell),
            Step::GiveUp(GiveUp { command, .. }) => self.ask_then_perform(shell, command),
            Step::QuitChallenge => {
                let reply = shell.commit_one(Work::Slow, |engine| engine.quit_challenge(IN_LOG))?;
                let module = self.display.module;
                Ok(Next::Finish(EndedChallenge { module, reply, last_move: None }.into()))
            }
        }
    }

    fn undo(&mut self, shell: &mut Shell) -> Result<()> {
        let module = self.display.module;
        let undone = shell.commit_one(Work::of(module), |engine| engine.undo_move(module));
        let note =
            |command| shell.printer.text(Medium::Log, |view| _ = view.say(msg!("undone", command)));
        self.record(shell, undone.map(note))
    }

    fn ask_then_perform(&mut self, shell: &mut Shell, command: Option<String>) -> Result<Next> {
        let Some(words) = command.as_deref().map(split) else { return Ok(Next::Stay) };
        let (words, module) = (borrowed(&words), self.display.module);
        let asks = shell.engine.instance(module)?.interview(&words);
        let questions = Questionnaire::new(module, shell.engine.lang(), &words, asks);
        if questions.prompt().is_none() {
            return self.perform(shell, &words);
        }
        self.overlay = Overlay::Form(Box::new(FormBox::new(questions)));
        Ok(Next::Stay)
    }

    fn perform(&mut self, shell: &mut Shell, words: &[&str]) -> Result<Next> {
        let module = self.display.module;
        self.make_move(shell, |engine| engine.run_module(module, words, IN_LOG))
    }

    fn make_move(
        &mut self,
        shell: &mut Shell,
        run: impl Fn(&mut Engine) -> Result<Reply>,
    ) -> Result<Next> {
        let module = self.display.module;
        let made = shell.commit_one(Work::of(module), |engine| {
            Ok((engine.copy_of(module)?, run(engine)?, engine.take_ended_game()?))
        });
        let (before, Reply { body, changed, challenge, .. }, ended) = match made {
            Ok(made) => made,
            Err(error) => return self.record(shell, Err(error)).map(|()| Next::Stay),
        };
        if changed {
            self.display.note_move(shell, before);
        }
        if let Body::Text(text) = body {
            self.display.log.push(text);
        }
        let Some(result) = challenge else { return Ok(Next::Stay) };
        // The player's own game is back, so no further key may reach it.
        let display = std::mem::replace(&mut self.display, Display::new(module)?);
        let last_move = ended.map(|game| (display, game));
        Ok(Next::Finish(EndedChallenge { module, reply: result.into(), last_move }.into()))
    }

    fn note(&mut self, shell: &Shell, tone: Tone, message: Message) {
        self.display.log.push(shell.printer.text(Medium::Log, |view| _ = view.line(tone, message)));
        self.display.log.skip_pages();
    }

    /// A refusal goes in the log. Trouble with the save ends the game.
    fn record(&mut self, Shell { printer, .. }: &Shell, result: Result<Text>) -> Result<()> {
        self.display.log.push(match result {
            Ok(text) => text,
            Err(error) if error.exit == Exit::File => return Err(error),
            Err(error) => printer
                .text(Medium::Log, |view| _ = view.line(Tone::Warning, printer.explain(&error).0)),
        });
        Ok(())
    }
}
