//! What each place of a program's output holds, over many replies.

use std::collections::HashMap;

use super::occurrence::{Occurrence, PlaceId, Value};

/// With fewer replies than this, a value may be the same, or the typed one, by chance.
const ENOUGH: usize = 4;

/// An occurrence, once the columns that hold no news have been given places of their own.
pub struct Cell {
    pub place: PlaceId,
    pub values: Vec<Value>,
    pub is_bare: bool,
    /// Which of the reply's lines at this place it is on, from 0, and how many there are.
    pub row: usize,
    pub rows: usize,
}

/// Whether a series of values can be told without working anything out.
#[derive(Clone)]
struct Series {
    first: Option<String>,
    is_constant: bool,
    /// It counts up from 0, or from 1.
    counts: [bool; 2],
    /// Bit `d` is set while value `k` is typed word `k + d`.
    echoes: u64,
    /// The same, counting from the last typed word.
    echoes_last: bool,
}

impl Default for Series {
    fn default() -> Self {
        Self {
            first: None,
            is_constant: true,
            counts: [true; 2],
            echoes: u64::MAX,
            echoes_last: true,
        }
    }
}

impl Series {
    fn add(&mut self, ordinal: usize, said: &str, typed: &[(&str, Option<f64>)]) {
        self.is_constant &= self.first.get_or_insert_with(|| said.to_owned()) == said;
        let number = said.parse::<f64>().ok();
        for (from, counts) in self.counts.iter_mut().enumerate() {
            *counts &= number == Some((ordinal + from) as f64);
        }
        let is_same = |word: Option<&(&str, Option<f64>)>| {
            word.is_some_and(|&(word, value)| word == said || value.is_some() && value == number)
        };
        let mut left = self.echoes;
        while left != 0 {
            let shift = left.trailing_zeros();
            left &= left - 1;
            self.echoes &= !(u64::from(!is_same(typed.get(ordinal + shift as usize))) << shift);
        }
        self.echoes_last &= is_same(typed.last());
    }

    fn is_echo(&self) -> bool {
        self.echoes != 0 || self.echoes_last
    }

    fn is_foreseeable(&self) -> bool {
        self.is_constant || self.is_echo() || self.counts.contains(&true)
    }
}

#[derive(Default)]
struct Tally {
    /// For each reply that has the place, on how many lines.
    rows: Vec<usize>,
    /// The fewest and most values on a first line, and on a later one.
    lengths: [Option<(usize, usize)>; 2],
    values: Series,
    columns: Vec<Series>,
    /// The sum over its occurrences of how many come after them.
    earliness: usize,
}

impl Tally {
    /// How many values each of its lines has, if that is always the same.
    fn width(&self) -> Option<usize> {
        let mut lengths = self.lengths.iter().flatten().flat_map(|&(least, most)| [least, most]);
        lengths.next().filter(|&width| lengths.all(|length| length == width))
    }
}

pub struct Survey {
    replies: usize,
    tallies: HashMap<PlaceId, Tally>,
    /// The place that each split-off column came from.
    columns: HashMap<PlaceId, PlaceId>,
}

impl Survey {
    const MAX_COLUMNS: usize = 16;

    /// Takes each reply's occurrences with what was typed for it.
    pub fn take<'a>(replies: impl Iterator<Item = (&'a [Occurrence], &'a str)>) -> Self {
        let mut survey = Self { replies: 0, tallies: HashMap::new(), columns: HashMap::new() };
        for (occurrences, typed) in replies {
            survey.replies += 1;
            let typed: Vec<_> =
                typed.split_whitespace().map(|word| (word, word.parse().ok())).collect();
            let mut seen: HashMap<PlaceId, (usize, usize)> = HashMap::new();
            for (index, occurrence) in occurrences.iter().enumerate() {
                let tally = survey.tallies.entry(occurrence.place).or_default();
                let ((row, ordinal), length) =
                    (seen.entry(occurrence.place).or_default(), occurrence.values.len());
                let (least, most) =
                    tally.lengths[usize::from(*row > 0)].get_or_insert((length, length));
                (*least, *most) = (length.min(*least), length.max(*most));
                tally.earliness += occurrences.len() - index;
                tally.columns.resize(
                    length.clamp(tally.columns.len(), Self::MAX_COLUMNS),
                    Series::default(),
                );
                for (column, said) in occurrence.values.iter().enumerate() {
                    tally.values.add(*ordinal + column, &said.text, &typed);
                    if let Some(series) = tally.columns.get_mut(column) {
                        series.add(*row, &said.text, &typed);
                    }
                }
                (*row, *ordinal) = (*row + 1, *ordinal + length);
            }
            for (place, (rows, _)) in seen {
                survey.tallies.entry(place).or_default().rows.push(rows);
            }
        }
        for (&place, tally) in &survey.tallies {
            if tally.width().is_some_and(|width| width > 1) && tally.rows.len() >= ENOUGH {
                let split =
                    (0..tally.columns.len()).filter(|&at| tally.columns[at].is_foreseeable());
                survey.columns.extend(split.map(|column| (PlaceId::of((place, column)), place)));
            }
        }
        survey
    }

    pub fn cells(&self, occurrences: Vec<Occurrence>) -> Vec<Cell> {
        let mut counts: HashMap<PlaceId, (usize, usize)> = HashMap::new();
        for occurrence in &occurrences {
            counts.entry(occurrence.place).or_default().1 += 1;
        }
        let mut cells: Vec<Cell> = Vec::new();
        for Occurrence { place: whole, values, is_bare } in occurrences {
            let (next, rows) = counts.entry(whole).or_default();
            let row = std::mem::replace(next, *next + 1);
            let rows = *rows;
            let first = cells.len();
            for (column, said) in values.into_iter().enumerate() {
                let own = (!self.columns.is_empty()).then(|| PlaceId::of((whole, column)));
                let place = own.filter(|own| self.columns.contains_key(own)).unwrap_or(whole);
                match cells[first..].last_mut().filter(|last| last.place == place) {
                    Some(last) => last.values.push(said),
                    None => cells.push(Cell { place, values: vec![said], is_bare, row, rows }),
                }
            }
        }
        cells
    }

    fn tally(&self, place: PlaceId) -> Option<&Tally> {
        self.tallies.get(self.columns.get(&place).unwrap_or(&place))
    }

    /// It holds the same in nearly every reply, or only what was typed.
    pub fn is_wording(&self, place: PlaceId) -> bool {
        self.columns.contains_key(&place)
            || self.tally(place).is_some_and(|tally| {
                let is_everywhere = tally.rows.len() * 5 > self.replies * 4;
                tally.rows.len() >= ENOUGH
                    && (tally.values.is_echo() || tally.values.is_constant && is_everywhere)
            })
    }

    /// More often than not it has more lines than this, so the earlier ones are its working.
    pub fn usually_exceeds(&self, place: PlaceId, rows: usize) -> bool {
        self.tally(place).is_some_and(|tally| {
            tally.rows.iter().filter(|&&count| count > rows).count() * 2 > tally.rows.len()
        })
    }

    /// Its first line is always as long, and a list of any length follows.
    pub fn heads_a_list(&self, place: PlaceId) -> bool {
        let lengths = self.tally(place).map(|tally| tally.lengths);
        matches!(lengths, Some([Some(first), Some(later)]) if first.0 == first.1 && later.0 < later.1)
    }

    /// How far from the end of a reply it stands, on average.
    pub fn earliness(&self, place: PlaceId) -> f64 {
        self.tally(place).map_or(0.0, |t| t.earliness as f64 / t.rows.iter().sum::<usize>() as f64)
    }
}
