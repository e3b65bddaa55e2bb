//! Colours as a plug-in names them, and text that has them.

use perim_api::Tone;
use serde::Deserialize;

/// Each with the nearest of the terminal's 256, for where it has a background or is one.
pub const NAMES: [(&str, Tone, u8); 11] = [
    ("red", Tone::Bad, 1),
    ("green", Tone::Good, 2),
    ("yellow", Tone::Warning, 3),
    ("blue", Tone::Ink(12), 12),
    ("magenta", Tone::Magic, 5),
    ("cyan", Tone::Accent, 6),
    ("white", Tone::Ink(WHITE), WHITE),
    ("black", Tone::Ink(0), 0),
    ("dim", Tone::Dim, 8),
    ("bold", Tone::Title, WHITE),
    ("inverse", Tone::Selected, 7),
];
const WHITE: u8 = 15;

pub type Line<'a> = Vec<(Tone, &'a str)>;

#[derive(Clone, Copy, Deserialize)]
#[serde(try_from = "serde_json::Value")]
pub struct Colour {
    pub tone: Tone,
    index: u8,
}

#[derive(Clone, Deserialize)]
#[serde(
    untagged,
    expecting = "expected a text, or a text with a known color, background or swatch"
)]
pub enum Span {
    Plain(String),
    Styled {
        text: String,
        color: Option<Colour>,
        background: Option<Colour>,
        swatch: Option<[u8; 3]>,
    },
}

impl Colour {
    /// One of [`NAMES`], or a number from 0 to 255.
    pub fn named(name: &str) -> Option<Self> {
        let listed = NAMES.iter().find(|(known, ..)| *known == name);
        let numbered = || name.parse().ok().map(|index| Self { tone: Tone::Ink(index), index });
        listed.map(|&(_, tone, index)| Self { tone, index }).or_else(numbered)
    }
}

impl TryFrom<serde_json::Value> for Colour {
    type Error = &'static str;

    fn try_from(value: serde_json::Value) -> Result<Self, Self::Error> {
        let name = value.as_str().map_or_else(|| value.to_string(), str::to_owned);
        Self::named(&name).ok_or("unknown colour")
    }
}

impl Span {
    pub fn run(&self) -> (Tone, &str) {
        match self {
            Self::Plain(text) => (Tone::Plain, text),
            Self::Styled { text, swatch: Some(rgb), .. } => (Tone::Swatch(*rgb), text),
            Self::Styled { text, color, background: Some(paper), .. } => {
                (Tone::Tile { ink: color.map_or(WHITE, |it| it.index), paper: paper.index }, text)
            }
            Self::Styled { text, color, .. } => (color.map_or(Tone::Plain, |it| it.tone), text),
        }
    }
}

pub fn lines<'a>(runs: impl IntoIterator<Item = (Tone, &'a str)>) -> Vec<Line<'a>> {
    let (mut lines, mut line) = (Vec::new(), Line::new());
    for (tone, run) in runs {
        for piece in run.split_inclusive('\n') {
            line.push((tone, piece.lines().next().unwrap_or_default()));
            if piece.ends_with('\n') {
                lines.push(std::mem::take(&mut line));
            }
        }
    }
    if !line.is_empty() {
        lines.push(line);
    }
    lines
}
