//! The end of a challenge: a last look at the game, and then the result.

use std::time::Duration;

use perim_api::art::Sprite;
use perim_api::host::{Instance, Module};
use perim_api::play::{Key, Occasion, Progress};
use perim_api::{Tone, msg};
use perim_engine::{Body, Ending, Record, Reply, Result};
use ratatui::layout::{Constraint, Layout};
use ratatui::text::Line;
use ratatui::widgets::Paragraph;

use super::display::Display;
use super::key_bar::KeyBar;
use super::next::{EndedChallenge, Next};
use super::painter::{PICTURE_ROWS, Painter, inside, rows_of};
use crate::games;
use crate::shell::Shell;

const COUNTING_TIME: Duration = Duration::from_millis(900);
const FIGURES: &str = "0123456789-.";
/// Each of [`FIGURES`], four columns wide.
const FONT: [&str; 3] = [
    "█▀█ ▀█  ▀▀█ ▀▀█ █ █ █▀▀ █▀▀ ▀▀█ █▀█ █▀█         ",
    "█ █  █  █▀▀ ▀▀█ ▀▀█ ▀▀█ █▀█   █ █▀█ ▀▀█ ▀▀▀     ",
    "▀▀▀ ▀▀▀ ▀▀▀ ▀▀▀   ▀ ▀▀▀ ▀▀▀   ▀ ▀▀▀ ▀▀▀      ▀  ",
];

pub struct Finish {
    module: &'static dyn Module,
    pub reply: Reply,
    last_move: Option<(Display, Box<dyn Instance>)>,
    record: Option<Record>,
    number: usize,
    picture: Sprite,
    counting_since: Option<Duration>,
}

fn in_large_figures(number: &str) -> [String; 3] {
    FONT.map(|row| {
        let places = number.chars().filter_map(|figure| FIGURES.find(figure));
        places.flat_map(|place| row.chars().skip(4 * place).take(4)).collect()
    })
}

impl Finish {
    pub fn open(shell: &mut Shell, ended: EndedChallenge) -> Result<Self> {
        let EndedChallenge { module, reply, last_move } = ended;
        let mut records = shell.engine.records()?;
        let (number, record) = (records.len(), records.pop());
        let (picture, counting_since) = (games::picture(module), shell.effects_start());
        Ok(Self { module, reply, last_move, record, number, picture, counting_since })
    }

    pub fn press(&mut self, shell: &mut Shell, key: Key) -> Result<Next> {
        self.counting_since = None;
        match (key, &mut self.last_move) {
            (Key::Char('q'), _) | (Key::Enter | Key::Escape, None) => return Ok(Next::Leave),
            (_, Some((display, _))) => {
                let is_taken = display.takes(key);
                if !is_taken && key == Key::Enter {
                    (self.last_move, self.counting_since) = (None, shell.effects_start());
                }
            }
            (Key::Char('w'), None) if !self.module.reaches_outside() => {
                return Ok(Next::Replay(shell.engine.replay(self.number)?.into()));
            }
            _ => {}
        }
        Ok(Next::Stay)
    }

    pub fn draw(&mut self, painter: &mut Painter) -> Result<()> {
        let Some((display, game)) = &mut self.last_move else {
            self.draw_result(painter);
            return Ok(());
        };
        let frame = display.describe(painter, &**game, Occasion::Challenge)?;
        let badge = painter.line(Tone::Warning, format!(" {} ", painter.say(msg!("badge-over"))));
        let keys = KeyBar::new(painter, Vec::new(), &[("Enter", "key-result"), ("q", "key-leave")]);
        display.draw(painter, &**game, frame, badge, keys);
        Ok(())
    }

    fn draw_result(&self, painter: &mut Painter) {
        let (Some(Record { ending, score, .. }), Body::Text(text)) =
            (&self.record, &self.reply.body)
        else {
            return;
        };
        let keys = [("w", "key-watch"), ("Enter", "key-leave")];
        let keys = KeyBar::new(painter, Vec::new(), &keys[self.module.reaches_outside().into()..]);
        let bar_rows = Constraint::Length(keys.rows(painter.area.width));
        let [panel, bar] = painter.area.layout(&Layout::vertical([Constraint::Fill(1), bar_rows]));
        painter.render(painter.block(&painter.say(msg!("badge-over"))), panel);
        keys.draw(painter, bar);
        painter.controls.record = Some(self.number);

        let elapsed = self.counting_since.map(|since| painter.now.saturating_sub(since));
        let progress = elapsed.map_or(Progress::DONE, |it| Progress::of(it, COUNTING_TIME));
        if !progress.is_done() {
            painter.keep_moving();
        }
        let shown =
            score.as_i64().map_or(score.to_string(), |it| progress.between(0, it).to_string());
        let tone = if *ending == Ending::Won { Tone::Good } else { Tone::Warning };
        let mut lines = vec![Line::default()];
        lines.push(painter.line(tone, painter.say(ending.label()).to_uppercase()));
        lines.extend(in_large_figures(&shown).map(|row| painter.line(tone, format!(" {row}"))));

        let words = painter.paragraph(text).centered();
        let needed = lines.len() as u16 + 1 + rows_of(&words, panel.width);
        let has_picture = inside(panel).height >= needed + PICTURE_ROWS;
        let [picture, figures, rest] = inside(panel).layout(&Layout::vertical([
            Constraint::Length(if has_picture { PICTURE_ROWS } else { 0 }),
            Constraint::Length(lines.len() as u16 + 1),
            Constraint::Fill(1),
        ]));
        painter.picture(&self.picture, picture);
        painter.render(Paragraph::new(lines).centered(), figures);
        painter.render(words, rest);
    }
}
