//! The lines round a place in a text, each cut down to the part that matters.

use std::ops::Range;

use perim_api::{Tone, View, msg};
use serde::{Deserialize, Serialize};
use unicode_width::UnicodeWidthStr;

/// A line as it stood on the terminal: what the program printed, then what was typed after it.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct ScreenLine {
    pub printed: String,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub typed: Option<String>,
    /// The bytes of `printed` that are the answer in question.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub mark: Option<Range<usize>>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Excerpt {
    pub lines: Vec<ScreenLine>,
    /// How many lines were left out on each side.
    pub before: usize,
    pub after: usize,
}

impl Excerpt {
    pub(crate) const LINES: usize = 40;
    pub(crate) const COLUMNS: usize = 120;

    pub(crate) fn around(lines: Vec<ScreenLine>, focus: usize) -> Self {
        let count = lines.len();
        let before =
            focus.saturating_sub(Self::LINES * 3 / 4).min(count.saturating_sub(Self::LINES));
        let lines: Vec<_> = lines.into_iter().skip(before).take(Self::LINES).map(cut).collect();
        Self { after: count - before - lines.len(), lines, before }
    }

    pub(crate) fn of_text<'a>(
        lines: impl Iterator<Item = &'a str>,
        marked: Option<usize>,
        column: usize,
    ) -> Self {
        let line = |(index, text): (usize, &str)| {
            let mark =
                (marked == Some(index)).then(|| text.floor_char_boundary(column)..text.len());
            ScreenLine { printed: text.to_owned(), typed: None, mark }
        };
        Self::around(lines.enumerate().map(line).collect(), marked.unwrap_or(0))
    }

    pub(super) fn marked(&self) -> Option<&str> {
        self.lines.iter().find_map(|line| line.printed.get(line.mark.clone()?))
    }

    /// With `underlines`, the marked part of a line is pointed at from below.
    pub(super) fn draw(&self, heading: &'static str, underlines: bool, view: &mut View) {
        view.end_line().line(Tone::Title, msg!(heading));
        if self.lines.is_empty() {
            view.put(Tone::Plain, "  ").line(Tone::Dim, msg!("check-nothing"));
        }
        let omitted = |count: usize, view: &mut View| {
            if count > 0 {
                view.put(Tone::Plain, "  ").line(Tone::Dim, msg!("check-omitted", count));
            }
        };
        omitted(self.before, view);
        let spaced = |text: &str| text.replace('\t', "    ");
        for ScreenLine { printed, typed, mark } in &self.lines {
            let (tone, margin) =
                if mark.is_some() { (Tone::Warning, "> ") } else { (Tone::Plain, "  ") };
            let text = format!("{margin}{}", spaced(printed));
            match typed.as_ref().filter(|typed| !typed.is_empty()) {
                Some(typed) => view.put(tone, text).line(Tone::Accent, spaced(typed)),
                None => view.line(tone, text.trim_end()),
            };
            if let Some(mark) = mark.clone().filter(|_| underlines)
                && let Some((before, marked)) = printed.get(..mark.start).zip(printed.get(mark))
                && (marked.trim() != printed.trim() || typed.is_some())
            {
                let width = |text| view.translate(spaced(text)).width();
                let pointer = " ".repeat(width(before) + 2) + &"^".repeat(width(marked).max(1));
                view.line(Tone::Warning, pointer);
            }
        }
        omitted(self.after, view);
    }
}

fn cut(line: ScreenLine) -> ScreenLine {
    let window = |text: &str, column: usize| {
        let latest = text.len().saturating_sub(Excerpt::COLUMNS);
        let start =
            text.floor_char_boundary(column.saturating_sub(Excerpt::COLUMNS / 2).min(latest));
        let end = text.ceil_char_boundary(start + Excerpt::COLUMNS);
        let dots = |is_cut: bool| if is_cut { "…" } else { "" };
        let moved = move |at: usize| at.clamp(start, end) - start + dots(start > 0).len();
        ([dots(start > 0), &text[start..end], dots(end < text.len())].concat(), moved)
    };
    let (printed, moved) = window(&line.printed, line.mark.as_ref().map_or(0, |mark| mark.start));
    let mark = line.mark.map(|mark| moved(mark.start)..moved(mark.end));
    ScreenLine { printed, typed: line.typed.map(|typed| window(&typed, 0).0), mark }
}
