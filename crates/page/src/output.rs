//! What the shell prints, as runs of text for the page to style.

use std::cell::RefCell;

use anstream::adapter::WinconBytes;
use anstyle::{Color, Effects, RgbColor};
use perim_shell::{Stream, Terminal};
use serde::Serialize;

#[derive(Default)]
pub struct Output(RefCell<String>);

#[derive(Serialize)]
pub struct Run {
    text: String,
    /// CSS colours.
    #[serde(skip_serializing_if = "Option::is_none")]
    ink: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    paper: Option<String>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    effects: Vec<&'static str>,
}

/// The named colours follow the page's theme.
pub fn css(colour: Color) -> String {
    if let Color::Ansi(named) = colour {
        return format!("var(--ansi-{})", named as u8);
    }
    let RgbColor(red, green, blue) = anstyle_lossy::color_to_rgb(colour, Default::default());
    format!("#{red:02x}{green:02x}{blue:02x}")
}

pub fn runs(printed: &str) -> Vec<Run> {
    let named = [(Effects::BOLD, "bold"), (Effects::DIMMED, "dim"), (Effects::INVERT, "inverse")];
    let run = |(style, text): (anstyle::Style, String)| {
        let effects = named.iter().filter(|(effect, _)| style.get_effects().contains(*effect));
        Run {
            text,
            ink: style.get_fg_color().map(css),
            paper: style.get_bg_color().map(css),
            effects: effects.map(|(_, name)| *name).collect(),
        }
    };
    WinconBytes::new().extract_next(printed.as_bytes()).map(run).collect()
}

impl Output {
    /// More than this would only slow the page down.
    const MAX_LINES: usize = 2_000;

    /// The last lines of what has been printed, and whether there were more.
    pub fn take(&self) -> (Vec<Run>, bool) {
        let printed = self.0.take();
        let cut = printed.rmatch_indices('\n').nth(Self::MAX_LINES);
        (runs(&printed[cut.map_or(0, |(at, _)| at + 1)..]), cut.is_some())
    }
}

impl Terminal for Output {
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
