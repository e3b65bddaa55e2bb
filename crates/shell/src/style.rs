//! How each tone looks. The sixteen named colours follow the user's terminal theme.

use std::fmt::Write;

use anstyle::{Ansi256Color, AnsiColor, RgbColor, Style};
use perim_api::Tone;
use perim_api::host::Text;

pub fn style(tone: Tone) -> Style {
    match tone {
        Tone::Title => Style::new().bold(),
        Tone::Dim => Style::new().dimmed(),
        Tone::Good => AnsiColor::Green.on_default(),
        Tone::Bad => AnsiColor::Red.on_default(),
        Tone::Warning => AnsiColor::Yellow.on_default(),
        Tone::Accent => AnsiColor::Cyan.on_default().bold(),
        Tone::Magic => AnsiColor::Magenta.on_default(),
        Tone::Selected => Style::new().invert(),
        Tone::Swatch([red, green, blue]) => {
            RgbColor(red, green, blue).on(RgbColor(red, green, blue))
        }
        Tone::Ink(ink) => Ansi256Color(ink).on_default(),
        Tone::Tile { ink, paper } => Ansi256Color(ink).on(Ansi256Color(paper)),
        Tone::Plain => Style::new(),
    }
}

pub fn paint(tone: Tone, run: &str, out: &mut String) {
    let style = style(tone);
    _ = write!(out, "{style}{run}{style:#}");
}

pub fn render(text: &Text, colour: bool, out: &mut String) {
    for (tone, run) in text.runs() {
        match tone {
            _ if colour => paint(tone, run, out),
            Tone::Swatch(_) => {}
            _ => out.push_str(run),
        }
    }
}
