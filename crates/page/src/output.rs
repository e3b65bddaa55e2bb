//! What the shell prints, as runs of text for the page to style.

use std::cell::{Cell, RefCell};

use anstream::adapter::WinconBytes;
use anstyle::{Color, Effects, RgbColor};
use perim_shell::{Stream, Terminal};
use serde::Serialize;

/// More would only slow the page down.
pub const MAX_LINES: usize = 2_000;
/// Past this, lines are dropped while a script still runs.
const TRIM_BYTES: usize = 16 << 20;

#[derive(Default)]
pub struct Output {
    printed: RefCell<String>,
    is_cut: Cell<bool>,
}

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
    /// The last lines of what has been printed, and whether there were more.
    pub fn take(&self) -> (Vec<Run>, bool) {
        self.trim();
        (runs(&self.printed.take()), self.is_cut.take())
    }

    fn trim(&self) {
        let mut printed = self.printed.borrow_mut();
        let is_too_far = |&(lines, at): &(usize, usize)| {
            lines >= MAX_LINES || lines > 0 && printed.len() - at > TRIM_BYTES / 2
        };
        let cut = printed.rmatch_indices('\n').map(|(at, _)| at).enumerate().find(is_too_far);
        if let Some((_, at)) = cut {
            printed.drain(..=at);
            self.is_cut.set(true);
        }
    }
}

impl Terminal for Output {
    fn write(&self, pieces: &[(Stream, &str)]) {
        self.printed.borrow_mut().extend(pieces.iter().map(|(_, text)| *text));
        if self.printed.borrow().len() > TRIM_BYTES {
            self.trim();
        }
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
