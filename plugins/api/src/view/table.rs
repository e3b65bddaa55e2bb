//! Text in columns.

use unicode_width::UnicodeWidthStr;

use super::{Medium, Tone, View};
use crate::{Arg, Message};

/// One cell of [`View::table`]. Anything that can be an [`Arg`] converts into a plain one.
#[derive(Clone, Debug)]
pub struct Cell {
    content: Arg,
    tone: Tone,
    right: bool,
}

impl Cell {
    pub fn toned(tone: Tone, content: impl Into<Arg>) -> Self {
        Self { content: content.into(), tone, right: false }
    }

    pub fn right(content: impl Into<Arg>) -> Self {
        Self { right: true, ..Self::from(content) }
    }
}

impl<T: Into<Arg>> From<T> for Cell {
    fn from(content: T) -> Self {
        Self::toned(Tone::Plain, content)
    }
}

impl View<'_> {
    /// Aligns rows in columns. A heading is an ordinary first row.
    pub fn table<Row>(&mut self, rows: impl IntoIterator<Item = Row>) -> &mut Self
    where
        Row: IntoIterator<Item: Into<Cell>>,
    {
        self.write_table(cells(rows))
    }

    // The generic methods only collect, so that their bodies are compiled once.
    fn write_table(&mut self, rows: Vec<Vec<Cell>>) -> &mut Self {
        let translate = |cell: Cell| (self.translate(cell.content), cell.tone, cell.right);
        let rows: Vec<Vec<_>> =
            rows.into_iter().map(|row| row.into_iter().map(translate).collect()).collect();
        let mut widths = vec![0; rows.iter().map(Vec::len).max().unwrap_or(0)];
        for row in &rows {
            for (width, (text, ..)) in widths.iter_mut().zip(row) {
                *width = text.width().max(*width);
            }
        }
        for row in &rows {
            // Padding is owed until there is more text, so that no line ends in spaces.
            let mut owed = 0;
            for (width, (text, tone, right)) in widths.iter().zip(row) {
                let padding = width - text.width();
                let (before, after) = if *right { (padding, 0) } else { (0, padding) };
                owed += before;
                if !text.is_empty() {
                    self.text.plain.extend(std::iter::repeat_n(' ', std::mem::take(&mut owed)));
                    self.write(*tone, text);
                }
                owed += after + 2;
            }
            self.end_line();
        }
        self
    }

    /// Indented terms, each beside its meaning, which wraps. A long term gets a line of its own.
    pub fn glossary(
        &mut self,
        entries: impl IntoIterator<Item = (impl Into<Arg>, impl Into<Arg>)>,
    ) -> &mut Self {
        let translate = |(term, meaning)| (self.translate(term), self.translate(meaning));
        let entries: Vec<_> = entries.into_iter().map(translate).collect();
        self.write_glossary(&entries)
    }

    fn write_glossary(&mut self, entries: &[(String, String)]) -> &mut Self {
        let widths = entries.iter().map(|(term, _)| term.width());
        let column = widths.filter(|&width| width <= Self::WIDTH / 3).max().unwrap_or(0) + 4;
        // A page of full-screen play loses four columns to its border.
        let width = Self::WIDTH - if self.medium == Medium::Log { 4 } else { 0 };
        for (term, meaning) in entries {
            self.write(Tone::Plain, "  ").write(Tone::Accent, term);
            let mut used = term.width() + 2;
            if used + 2 > column {
                self.end_line();
                used = 0;
            }
            for line in textwrap::wrap(meaning, width - column) {
                let padding = " ".repeat(column - std::mem::take(&mut used));
                self.write(Tone::Plain, &padding).write(Tone::Plain, &line).end_line();
            }
        }
        self
    }

    /// A [`Self::table`] under dim column headings.
    pub fn headed_table<Row>(
        &mut self,
        headings: impl IntoIterator<Item = Message>,
        rows: impl IntoIterator<Item = Row>,
    ) -> &mut Self
    where
        Row: IntoIterator<Item: Into<Cell>>,
    {
        self.write_headed_table(headings.into_iter().collect(), cells(rows))
    }

    fn write_headed_table(
        &mut self,
        headings: Vec<Message>,
        mut rows: Vec<Vec<Cell>>,
    ) -> &mut Self {
        let heading = |(column, heading): (usize, Message)| {
            let below = rows.first().and_then(|row| row.get(column));
            Cell { right: below.is_some_and(|cell| cell.right), ..Cell::toned(Tone::Dim, heading) }
        };
        let headings = headings.into_iter().enumerate().map(heading).collect();
        rows.insert(0, headings);
        self.write_table(rows)
    }
}

fn cells(rows: impl IntoIterator<Item: IntoIterator<Item: Into<Cell>>>) -> Vec<Vec<Cell>> {
    rows.into_iter().map(|row| row.into_iter().map(Into::into).collect()).collect()
}
