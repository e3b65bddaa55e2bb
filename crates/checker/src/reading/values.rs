//! Reads values by their places: finds the style, the places and the order that explain most replies.

use std::borrow::Cow;
use std::sync::Arc;

use super::captions::{Captions, are_worded};
use super::expected::{Fault, Layout, Reply};
use super::occurrence::{Occurrence, Value};
use super::order::Order;
use super::places::{Parsed, Places};
use super::style::Style;
use super::survey::Survey;
use super::unused_rows::UnusedRows;

/// How many other orders have their places learnt.
const ORDERS_TRIED: usize = 2;

pub struct ValueReading {
    style: Arc<Style>,
    places: Places,
    order: Option<Order>,
    unused_rows: Option<UnusedRows>,
    captions: Option<Captions>,
    /// With captions, each reply may have an order of its own.
    other_orders: Vec<Order>,
}

/// A reading, with the values that it finds in each reply, or where they go wrong.
struct Attempt {
    reading: ValueReading,
    read: Vec<Result<Vec<Value>, Fault>>,
}

impl Attempt {
    fn misread(&self) -> usize {
        self.read.iter().filter(|read| read.is_err()).count()
    }

    /// The exercise names its answers, and no caption of them is at these places.
    fn lacks_captions(&self, replies: &[Reply]) -> bool {
        let ValueReading { order: Some(order), captions: Some(captions), .. } = &self.reading
        else {
            return false;
        };
        let is_captioned = |(read, reply): (&Result<Vec<Value>, Fault>, &Reply)| {
            read.as_ref().is_ok_and(|values| order.is_captioned(reply, values, captions))
        };
        !self.read.iter().zip(replies).any(is_captioned)
    }

    /// Whether the program has one order, which is this. One that prints its input unsorted gets
    /// each order right at times.
    fn outweighs(&self, usual: &Self, replies: &[Reply]) -> bool {
        let mut ours = 0;
        let mut theirs = 0;
        let mut is_worded = false;
        for ((own, usual), reply) in self.read.iter().zip(&usual.read).zip(replies) {
            match (own, usual) {
                (Ok(values), Err(_)) => {
                    let at: Vec<_> = values.iter().map(|value| value.at.clone()).collect();
                    ours += 1;
                    is_worded = is_worded || are_worded(reply.text, &at);
                }
                (Err(_), Ok(_)) => theirs += 1,
                _ => {}
            }
        }
        let is_named = self.reading.captions.is_some() && !self.lacks_captions(replies);
        is_named || theirs == 0 || is_worded && theirs * 5 <= ours
    }
}

impl ValueReading {
    pub fn learn(replies: &[Reply]) -> Option<(Self, Vec<Option<Fault>>)> {
        let mut best: Option<Attempt> = None;
        let mut tried: Vec<Vec<Vec<Occurrence>>> = Vec::new();
        for style in Style::all(replies.first()?.expected.topic.0, replies) {
            let found: Vec<_> = replies.iter().map(|reply| style.occurrences(reply)).collect();
            // Most programs print no number that the notations read differently.
            if matches!(style, Style::Numbers(_)) && tried.contains(&found) {
                continue;
            }
            let attempt = Self::in_style(style, &found, replies);
            tried.push(found);
            if best.as_ref().is_none_or(|best| attempt.misread() < best.misread()) {
                best = Some(attempt);
            }
            if best.as_ref().is_some_and(|best| best.misread() == 0) {
                break;
            }
        }
        let mut best = best?;
        if best.misread() > 0
            && let Style::Numbers(numerals) = &*best.reading.style
        {
            let style = Style::Numbers(numerals.with_words());
            let found: Vec<_> = replies.iter().map(|reply| style.occurrences(reply)).collect();
            if !tried.contains(&found) {
                best = std::cmp::min_by_key(
                    best,
                    Self::in_style(style, &found, replies),
                    Attempt::misread,
                );
            }
        }
        let Attempt { reading, read } = best;
        let faults =
            read.into_iter().zip(replies).map(|(read, reply)| reading.fault_of(read, reply));
        let faults = faults.collect();
        Some((reading, faults))
    }

    fn in_style(style: Style, found: &[Vec<Occurrence>], replies: &[Reply]) -> Attempt {
        let style = Arc::new(style);
        let order = Order::usual(replies);
        let usual = Self::in_order(&style, order.clone(), found, replies);
        let merit = |attempt: &Attempt| (attempt.misread(), attempt.lacks_captions(replies));
        let Some(order) = order.filter(|_| merit(&usual) > (0, false)) else { return usual };
        let values = found.iter().map(|all| all.iter().flat_map(|one| &one.values).collect());
        let others = order.others(replies.iter().map(|reply| reply.expected).zip(values));
        let attempts = others.iter().take(ORDERS_TRIED);
        let attempts =
            attempts.map(|other| Self::in_order(&style, Some(other.clone()), found, replies));
        let other = attempts.filter(|other| other.outweighs(&usual, replies)).min_by_key(merit);
        let mut best = other.filter(|other| merit(other) < merit(&usual)).unwrap_or(usual);
        if best.reading.captions.is_some() {
            best.reading.other_orders = [vec![order], others].concat();
        }
        best
    }

    fn in_order(
        style: &Arc<Style>,
        order: Option<Order>,
        found: &[Vec<Occurrence>],
        replies: &[Reply],
    ) -> Attempt {
        let unused_rows = order.as_ref().and_then(|order| UnusedRows::learn(replies, order));
        let mut found = found.to_vec();
        if let Some(unused_rows) = &unused_rows {
            for (occurrences, reply) in found.iter_mut().zip(replies) {
                unused_rows.remove(occurrences, reply.text);
            }
        }
        let survey =
            Survey::take(found.iter().zip(replies).map(|(all, reply)| (&all[..], reply.typed)));
        let expected = replies.iter().map(|reply| match &order {
            Some(order) => Cow::Owned(order.applied_to(reply.expected)),
            None => style.expected(reply.expected),
        });
        let expected: Vec<_> = expected.collect();
        let parsed = expected
            .iter()
            .zip(found)
            .map(|(expected, all)| Parsed { expected, cells: survey.cells(all) });
        let parsed: Vec<_> = parsed.collect();
        let places = Places::learn(survey, &parsed);
        let read = parsed.iter().map(|parsed| places.answers(parsed)).collect();
        let captions = match replies.first().map(|reply| &reply.expected.layout) {
            Some(Layout::Named(answers)) => Some(Captions::new(answers)),
            _ => None,
        };
        let style = Arc::clone(style);
        let reading =
            Self { style, places, order, unused_rows, captions, other_orders: Vec::new() };
        Attempt { reading, read }
    }

    pub fn fault(&self, reply: &Reply) -> Option<Fault> {
        self.fault_of(self.read(reply, self.order.as_ref()), reply)
    }

    fn read(&self, reply: &Reply, order: Option<&Order>) -> Result<Vec<Value>, Fault> {
        let mut occurrences = self.style.occurrences(reply);
        if let Some(unused_rows) = &self.unused_rows {
            unused_rows.remove(&mut occurrences, reply.text);
        }
        let expected = match order {
            Some(order) => Cow::Owned(order.applied_to(reply.expected)),
            None => self.style.expected(reply.expected),
        };
        self.places
            .answers(&Parsed { expected: &expected, cells: self.places.survey.cells(occurrences) })
    }

    fn fault_of(&self, read: Result<Vec<Value>, Fault>, reply: &Reply) -> Option<Fault> {
        let values = match read {
            Ok(values) => values,
            Err(fault) => {
                let is_right = |order: &Order| {
                    let read = self.read(reply, Some(order));
                    read.is_ok_and(|values| {
                        order.fault(reply, &values, self.captions.as_ref()).is_none()
                    })
                };
                return Some(fault).filter(|_| !self.other_orders.iter().any(is_right));
            }
        };
        let of_order = self
            .order
            .as_ref()
            .and_then(|order| order.fault(reply, &values, self.captions.as_ref()));
        if of_order.is_none()
            && let Style::Labels(series) = &*self.style
            && let Some((value, wording)) = series.doubt(reply, &values)
        {
            let line = reply
                .expected
                .items
                .iter()
                .find(|item| item.text == value.text)
                .map(|item| item.line);
            return Some(Fault { line, said: Some(value.at.clone()), doubt: Some(wording) });
        }
        of_order
    }
}
