//! The order in which a program prints its values, and whether their captions bear it out.

use std::collections::BTreeMap;
use std::ops::Range;

use super::captions::{Captions, Mention, Weight, are_worded, outline};
use super::expected::{AnswerKind, Expected, Fault, Item, Layout, Reply};
use super::occurrence::Value;
use super::wording::{Meaning, Wording};

/// More values than this are a list, whose order is its answer.
const MAX_VALUES: usize = 12;
const MAX_ROW_VALUES: usize = 4;
const MAX_ORDERS: usize = 6;

/// For each value that the program prints, which of the solution's it is. In a table, it is the
/// order of each row.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Order(Vec<usize>);

/// The items of each value: a line of text, or else one item.
fn slots(expected: &Expected) -> Vec<&[Item]> {
    expected
        .items
        .chunk_by(|a, b| expected.topic.0 == AnswerKind::Text && a.line == b.line)
        .collect()
}

/// How many numbers each line has, if the answers are a table with any number of rows.
pub fn row_width(replies: &[Reply]) -> Option<usize> {
    let rows =
        replies.iter().flat_map(|reply| reply.expected.items.chunk_by(|a, b| a.line == b.line));
    let mut widths = rows.map(<[Item]>::len);
    let width = widths.next().filter(|width| (2..=MAX_ROW_VALUES).contains(width))?;
    let is_table = replies.iter().any(|reply| reply.expected.items.len() > width);
    (is_table && widths.all(|other| other == width)).then_some(width)
}

impl Order {
    /// The solution's own, if the exercise has values that could come in another.
    pub fn usual(replies: &[Reply]) -> Option<Self> {
        let first = replies.first()?.expected;
        let mut counts =
            replies.iter().map(|reply| slots(reply.expected).len()).filter(|&count| count > 1);
        let count = counts.next().filter(|_| !matches!(first.layout, Layout::Fixed))?;
        let count = if count <= MAX_VALUES && counts.all(|other| other == count) {
            count
        } else {
            row_width(replies).filter(|_| first.topic.0 == AnswerKind::Number)?
        };
        Some(Self((0..count).collect()))
    }

    pub fn is_usual(&self) -> bool {
        self.0.is_sorted()
    }

    /// Where the value that the solution prints in this position stands.
    pub fn position(&self, of: usize) -> usize {
        self.0.iter().position(|&own| own == of).unwrap_or(of)
    }

    /// The other orders in which the right values stand in the replies, the most frequent first.
    pub fn others<'a>(
        &self,
        replies: impl Iterator<Item = (&'a Expected, Vec<&'a Value>)>,
    ) -> Vec<Self> {
        let mut counts: BTreeMap<Self, usize> = BTreeMap::new();
        for (expected, values) in replies {
            let slots = slots(expected);
            let Some(slots) = slots.get(..self.0.len()) else { continue };
            let starts = |slot: &[Item]| -> Vec<usize> {
                let is_it =
                    |run: &[&Value]| slot.iter().zip(run).all(|(item, value)| item.is(&value.text));
                values
                    .windows(slot.len())
                    .enumerate()
                    .filter(|(_, run)| is_it(run))
                    .map(|(at, _)| at)
                    .collect()
            };
            let starts: Vec<_> = slots.iter().map(|slot| starts(slot)).collect();
            // A value may also be in an echo before the answer, or in a remark after it.
            for end in [<[usize]>::first, <[usize]>::last] {
                let Some(at) = starts.iter().map(|all| end(all)).collect::<Option<Vec<_>>>() else {
                    break;
                };
                let mut order = self.0.clone();
                order.sort_by_key(|&slot| at[slot]);
                if order.windows(2).all(|pair| at[pair[0]] != at[pair[1]]) {
                    *counts.entry(Self(order)).or_default() += 1;
                }
            }
        }
        let mut orders: Vec<_> =
            counts.into_iter().filter(|(order, _)| !order.is_usual()).collect();
        orders.sort_by_key(|(_, count)| usize::MAX - count);
        orders.into_iter().take(MAX_ORDERS).map(|(order, _)| order).collect()
    }

    pub fn applied_to(&self, expected: &Expected) -> Expected {
        let mut items = Vec::new();
        for row in slots(expected).chunks(self.0.len()) {
            if row.len() == self.0.len() {
                items.extend(self.0.iter().flat_map(|&slot| row[slot].iter().cloned()));
            } else {
                items.extend(row.concat());
            }
        }
        Expected { items, ..expected.clone() }
    }

    /// What is wrong or in doubt about values that are right when they are taken in this order.
    pub fn fault(
        &self,
        reply: &Reply,
        read: &[Value],
        captions: Option<&Captions>,
    ) -> Option<Fault> {
        let slots = slots(reply.expected);
        let mut doubt = None;
        // A program may say it all twice. Only the first row of a table has to be looked at.
        for values in read.chunks(reply.expected.items.len().max(1)) {
            let row = Row::new(self, slots.get(..self.0.len())?, values, reply.text)?;
            match row.fault(captions) {
                Some(fault) if fault.is_sure() => return Some(fault),
                fault => doubt = doubt.or(fault),
            }
        }
        doubt
    }

    /// Whether any of the values has a caption that the exercise names.
    pub fn is_captioned(&self, reply: &Reply, read: &[Value], captions: &Captions) -> bool {
        let slots = slots(reply.expected);
        let row =
            slots.get(..self.0.len()).and_then(|slots| Row::new(self, slots, read, reply.text));
        row.is_some_and(|row| captions.of(reply.text, &row.at).iter().any(|all| !all.is_empty()))
    }
}

/// The values of a reply, in the order in which they were printed.
struct Row<'a> {
    order: &'a [usize],
    slots: &'a [&'a [Item]],
    text: &'a str,
    at: Vec<Range<usize>>,
}

impl<'a> Row<'a> {
    fn new(
        order: &'a Order,
        slots: &'a [&'a [Item]],
        mut values: &[Value],
        text: &'a str,
    ) -> Option<Self> {
        let mut at = Vec::new();
        for &slot in &order.0 {
            let own = values.split_off(..slots[slot].len())?;
            at.push(own.first()?.at.start..own.last()?.at.end);
        }
        Some(Self { order: &order.0, slots, text, at })
    }

    /// Whether the values in these two positions could change places unseen.
    fn are_equal(&self, a: usize, b: usize) -> bool {
        let [a, b] = [a, b].map(|position| self.slots[self.order[position]]);
        a.len() == b.len() && a.iter().zip(b).all(|(a, b)| a.is(&b.text))
    }

    fn fault(&self, captions: Option<&Captions>) -> Option<Fault> {
        let count = self.order.len();
        let mentions = captions.map_or(vec![Vec::new(); count], |all| all.of(self.text, &self.at));
        let weight = |position: usize, answer: usize| {
            let own = mentions[position].iter().filter(|mention| mention.answer == answer);
            own.map(|mention| mention.weight as usize).max().unwrap_or(0)
        };
        let mut doubt = None;
        for (a, b) in (0..count).flat_map(|a| (0..count).map(move |b| (a, b))) {
            if self.are_equal(a, b) {
                continue;
            }
            // The value in position `a` is the answer `own`, and may be captioned as `other`.
            let (own, other) = (self.order[a], self.order[b]);
            let as_printed = weight(a, own) + weight(b, other);
            let swapped = weight(a, other) + weight(b, own);
            let is_miscaptioned = weight(a, other) > weight(a, own).max(Weight::Slight as usize);
            let is_direct =
                |mention: &&Mention| mention.answer == other && mention.weight >= Weight::Direct;
            let is_repeated =
                mentions[a].iter().filter(is_direct).any(|mention| mentions[b].contains(mention));
            let is_out_of_order = a < b && own > other && swapped == as_printed;
            let is_bare = || captions.is_some() && !are_worded(self.text, &self.at);
            let fault = Fault::sure(
                self.slots[other].first().map(|item| item.line),
                Some(self.at[a].clone()),
            );
            if is_miscaptioned && (swapped > as_printed || is_repeated && weight(a, own) == 0)
                || is_out_of_order && is_bare()
            {
                return Some(fault);
            }
            let is_ambiguous = is_miscaptioned && (weight(a, own) == 0 || swapped == as_printed);
            if is_out_of_order || is_ambiguous || swapped > as_printed {
                doubt.get_or_insert(a);
            }
        }
        let meaning = Meaning::Order(self.order.iter().map(|slot| slot + 1).collect());
        let said = Some(self.at[doubt?].clone());
        Some(Fault {
            line: None,
            said,
            doubt: Some(Wording::new(&outline(self.text, &self.at), meaning)),
        })
    }
}
