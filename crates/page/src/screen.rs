//! Full-screen play: gestures in, and frames for the page's terminal out.

use std::fmt::Write;

use anstyle::{Ansi256Color, AnsiColor, Effects, RgbColor, Style};
use perim_api::play::Key;
use perim_engine::{Result, keys};
use perim_shell::{ButtonGroup, Input, Play, Shell};
use ratatui::backend::TestBackend;
use ratatui::buffer::Cell;
use ratatui::style::{Color, Modifier};
use serde::{Deserialize, Serialize};
use unicode_width::UnicodeWidthStr;

#[derive(Clone, Copy, Deserialize)]
pub struct Size {
    columns: u8,
    rows: u8,
}

#[derive(Deserialize)]
#[serde(tag = "kind", rename_all = "kebab-case")]
pub enum Gesture {
    /// A key's name, as in the config, or a character.
    Key {
        name: String,
    },
    Button {
        name: String,
    },
    Click {
        column: u16,
        row: u16,
    },
    /// The answer to a question, and Enter.
    Text {
        text: String,
    },
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Frame {
    /// With the escape sequences of colours.
    rows: Vec<String>,
    /// The same without them.
    text: String,
    /// The names of some keys, and what they do.
    buttons: Vec<(Vec<String>, String)>,
    takes_text: bool,
    board: Option<(usize, u16)>,
    record: Option<usize>,
    replayed: Option<(&'static str, String)>,
    /// Until the next frame is due.
    timeout_ms: Option<u128>,
}

fn key_named(name: &str) -> Option<Key> {
    match (name, name.parse()) {
        ("backspace", _) => Some(Key::Backspace),
        (_, Ok(letter)) => Some(Key::Char(letter)),
        _ => keys::named(name),
    }
}

impl Gesture {
    pub fn inputs(&self) -> Vec<Input> {
        match self {
            Self::Key { name } => key_named(name).map(Input::Key).into_iter().collect(),
            Self::Button { name } => key_named(name).map(Input::Button).into_iter().collect(),
            &Self::Click { column, row } => vec![Input::Click { column, row }],
            Self::Text { text } => {
                text.chars().map(Key::Char).chain([Key::Enter]).map(Input::Button).collect()
            }
        }
    }
}

fn style_of(cell: &Cell) -> Style {
    let colour = |colour| match colour {
        Color::Indexed(index) => Some(Ansi256Color(index).into()),
        Color::Rgb(red, green, blue) => Some(RgbColor(red, green, blue).into()),
        _ => None,
    };
    // The terminal's own way of dimming is too faint to read.
    let is_grey = cell.modifier.contains(Modifier::DIM) && cell.fg == Color::Reset;
    let ink = if is_grey { Some(AnsiColor::BrightBlack.into()) } else { colour(cell.fg) };
    let effects = Effects::new()
        .set(Effects::BOLD, cell.modifier.contains(Modifier::BOLD))
        .set(Effects::DIMMED, cell.modifier.contains(Modifier::DIM) && !is_grey)
        .set(Effects::INVERT, cell.modifier.contains(Modifier::REVERSED));
    Style::new().fg_color(ink).bg_color(colour(cell.bg)).effects(effects)
}

/// Returns the row with its colours, and adds it to `text` without.
fn paint(row: &[Cell], text: &mut String) -> String {
    let (mut painted, mut covered) = (String::new(), 0);
    for run in row.chunk_by(|a, b| style_of(a) == style_of(b)) {
        let start = text.len();
        for cell in run {
            // A wide letter covers the next cell.
            if covered == 0 {
                text.push_str(cell.symbol());
                covered = cell.symbol().width().max(1);
            }
            covered -= 1;
        }
        let style = style_of(&run[0]);
        _ = write!(painted, "{style}{}{style:#}", &text[start..]);
    }
    text.push('\n');
    painted
}

impl Frame {
    pub fn draw(play: &mut Play, shell: &mut Shell, Size { columns, rows }: Size) -> Result<Self> {
        // ratatui's name for a terminal in memory.
        let backend = TestBackend::new(columns.max(1).into(), rows.into());
        let Ok(mut terminal) = ratatui::Terminal::new(backend);
        let mut frame = terminal.get_frame();
        play.draw(shell, &mut frame)?;
        let mut text = String::new();
        let cells = frame.buffer_mut().content.chunks(columns.max(1).into());
        let rows = cells.map(|row| paint(row, &mut text)).collect();
        let controls = play.take_controls();
        let button =
            |ButtonGroup { keys, does }| (keys.into_iter().map(keys::name).collect(), does);
        Ok(Self {
            rows,
            text,
            buttons: controls.buttons.into_iter().map(button).collect(),
            takes_text: controls.takes_text,
            board: controls.board,
            record: controls.record,
            replayed: controls.replayed,
            timeout_ms: play.timeout(shell).map(|time| time.as_millis()),
        })
    }
}
