//! Works out which places of a program's output hold its answers.
//!
//! One choice of places has to give exactly the right answers in every reply. So a right value that
//! turns up in a prompt, an echo or a trace is worth nothing.

use std::collections::{BTreeMap, BTreeSet};

use super::expected::{AnswerKind, Expected, Fault};
use super::occurrence::{PlaceId, Value};
use super::survey::{Cell, Survey};

/// Each round learns one wording of the answer. Rarer ones are taken on trust as they come.
const MAX_ROUNDS: usize = 24;
/// How many replies propose places in a round, and how many proposals each may make.
const PROPOSERS: usize = 12;
const PROPOSALS: usize = 16;
const MAX_SEARCH_STEPS: usize = 5_000;
const MAX_NEW_PLACES: usize = 256;
/// More bare lines than this before an answer are a flood of guesses, and no working.
const MAX_WORKING: usize = 500;

/// Which lines of a place are answers.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Take {
    Nothing,
    All,
    Last(usize),
    First,
}

type Takes = BTreeMap<PlaceId, Take>;

impl Take {
    fn includes(self, cell: &Cell) -> bool {
        match self {
            Self::Nothing => false,
            Self::All => true,
            Self::Last(rows) => {
                cell.rows - cell.row <= rows || cell.is_bare && cell.rows > MAX_WORKING
            }
            Self::First => cell.row == 0,
        }
    }
}

pub struct Parsed<'a> {
    pub expected: &'a Expected,
    pub cells: Vec<Cell>,
}

pub struct Places {
    pub survey: Survey,
    takes: Takes,
    /// The number of answers varies from reply to reply.
    is_list: bool,
}

impl Places {
    pub fn learn(survey: Survey, replies: &[Parsed]) -> Self {
        let is_list = replies
            .windows(2)
            .any(|two| two[0].expected.items.len() != two[1].expected.items.len());
        let mut places = Self { survey, takes: Takes::new(), is_list };
        let mut solved = places.solved(replies, &Takes::new());
        for _ in 0..MAX_ROUNDS {
            let Some((more, now_solved)) = places.best_addition(replies, &solved) else { break };
            places.takes.extend(more);
            solved = now_solved;
        }
        let in_solved = replies.iter().zip(solved).filter(|(_, is_solved)| *is_solved);
        for cell in in_solved.flat_map(|(reply, _)| &reply.cells) {
            places.takes.entry(cell.place).or_insert(Take::Nothing);
        }
        places
    }

    /// The values that make the reply right, or else where it goes wrong.
    pub fn answers(&self, reply: &Parsed) -> Result<Vec<Value>, Fault> {
        let said = self.read(reply, &Takes::new());
        let Some(index) = self.first_fault(reply, &said) else {
            return Ok(said.into_iter().cloned().collect());
        };
        // A wording that has not been met may be the program's way to give a rare answer.
        let is_news = |more: &&Takes| !self.passes_over_news(reply, more);
        if let Some(more) = self.proposals(reply).iter().find(is_news) {
            return Ok(self.read(reply, more).into_iter().cloned().collect());
        }
        let count = reply.expected.items.len();
        if said.is_empty()
            && let Some(value) = self.said_once_for_all(reply)
        {
            return Ok(vec![value.clone(); count]);
        }
        let item = (index < count || !self.is_list && count > 0).then(|| index % count);
        let is_unread = |cell: &&Cell| !self.takes.contains_key(&cell.place);
        let guess = || {
            let mut unread = reply.cells.iter().rev().filter(is_unread);
            let cell = unread.clone().find(|cell| !self.survey.is_wording(cell.place));
            let values = &cell.or_else(|| unread.find(|_| self.takes.is_empty()))?.values;
            let misfit =
                values.iter().enumerate().find(|(at, said)| !reply.expected.fits(*at, &said.text));
            misfit.map(|(_, said)| said).or(values.last())
        };
        let said = if said.is_empty() { guess() } else { said.get(index).copied() };
        let line = item.map(|item| reply.expected.items[item].line);
        Err(Fault::sure(line, said.map(|said| said.at.clone())))
    }

    /// Where the answers are all equal, a wording of its own may give them as one, as in "all
    /// weigh 30".
    fn said_once_for_all<'a>(&self, reply: &'a Parsed) -> Option<&'a Value> {
        let unread = reply.cells.iter().filter(|cell| !self.takes.contains_key(&cell.place));
        let mut values = unread.flat_map(|cell| &cell.values);
        let value = values.next()?;
        let items = &reply.expected.items;
        let is_all = items.len() > 1 && items.iter().all(|item| item.is(&value.text));
        let is_known = !self.is_list && !self.takes.is_empty();
        (is_all && is_known && values.next().is_none()).then_some(value)
    }

    fn take(&self, place: PlaceId, more: &Takes) -> Option<Take> {
        self.takes.get(&place).or_else(|| more.get(&place)).copied()
    }

    fn read<'a>(&self, reply: &'a Parsed, more: &Takes) -> Vec<&'a Value> {
        let is_taken = |cell: &&Cell| self.take(cell.place, more).is_some_and(|t| t.includes(cell));
        reply.cells.iter().filter(is_taken).flat_map(|cell| &cell.values).collect()
    }

    fn first_fault(&self, reply: &Parsed, said: &[&Value]) -> Option<usize> {
        let texts: Vec<_> = said.iter().map(|said| &*said.text).collect();
        reply.expected.first_fault(&texts, self.is_list)
    }

    fn solved(&self, replies: &[Parsed], more: &Takes) -> Vec<bool> {
        replies
            .iter()
            .map(|reply| self.first_fault(reply, &self.read(reply, more)).is_none())
            .collect()
    }

    fn has_wording(&self, takes: &Takes) -> bool {
        takes.keys().any(|&place| self.survey.is_wording(place))
    }

    /// These places read a constant or an echo, and leave out something that was worked out.
    fn passes_over_news(&self, reply: &Parsed, more: &Takes) -> bool {
        let is_left =
            |c: &Cell| self.take(c.place, more).is_none() && !self.survey.is_wording(c.place);
        self.has_wording(more) && reply.cells.iter().any(is_left)
    }

    /// The places to add that solve the most replies, and which replies are solved with them.
    fn best_addition(&self, replies: &[Parsed], solved: &[bool]) -> Option<(Takes, Vec<bool>)> {
        let count = |solved: &[bool]| solved.iter().filter(|&&is_solved| is_solved).count();
        let distinct = |is_in: &dyn Fn(usize) -> bool| {
            let expected =
                (0..replies.len()).filter(|&at| is_in(at)).map(|at| &replies[at].expected.items);
            let texts =
                expected.map(|items| items.iter().map(|item| &item.text).collect::<Vec<_>>());
            texts.collect::<BTreeSet<_>>().len()
        };
        let unsolved = replies.iter().zip(solved).filter(|(_, is_solved)| !**is_solved);
        let proposed = unsolved.map(|(reply, _)| (reply, self.proposals(reply)));
        let mut tried = BTreeSet::new();
        let mut options = Vec::new();
        for (index, (reply, proposals)) in proposed.filter(|(_, all)| !all.is_empty()).enumerate() {
            if index >= PROPOSERS && !options.is_empty() || index >= PROPOSERS * 8 {
                break;
            }
            for more in proposals.into_iter().filter(|more| tried.insert(more.clone())) {
                let now_solved = self.solved(replies, &more);
                let is_there =
                    |reply: &&Parsed| reply.cells.iter().any(|c| more.contains_key(&c.place));
                let gain = count(&now_solved).saturating_sub(count(solved));
                // One answer may be the typed number by chance, however often its case is drawn.
                let is_chance = || {
                    gain * 10 < replies.iter().filter(is_there).count() * 9
                        || distinct(&|at| now_solved[at] && !solved[at]) == 1
                            && distinct(&|_| true) > 1
                };
                if gain > 0 && !(self.passes_over_news(reply, &more) && is_chance()) {
                    options.push((more, now_solved));
                }
            }
        }
        let earliness =
            |takes: &Takes| takes.keys().map(|&p| self.survey.earliness(p)).sum::<f64>();
        let merit =
            |(takes, solved): &(Takes, Vec<bool>)| (count(solved), !self.has_wording(takes));
        let by_merit = |a: &&_, b: &&_| {
            merit(a).cmp(&merit(b)).then(earliness(&b.0).total_cmp(&earliness(&a.0)))
        };
        let best = options.iter().max_by(by_merit)?;
        // A later place that mostly gives the same answers is the program's last word, even where
        // it is wrong, and the earlier one is only a trace.
        let is_last_word = |(takes, with): &&(Takes, Vec<bool>)| {
            takes.len() == best.0.len()
                && earliness(takes) < earliness(&best.0)
                && !self.has_wording(takes)
                && distinct(&|at| with[at] && best.1[at] && !solved[at]) * 2
                    > distinct(&|_| true).max(10)
        };
        Some(options.iter().filter(is_last_word).max_by(by_merit).unwrap_or(best).clone())
    }

    /// Ways to make the reply right by adding places that are still open.
    fn proposals(&self, reply: &Parsed) -> Vec<Takes> {
        let steps = MAX_SEARCH_STEPS + 8 * reply.cells.len();
        let mut search =
            Search { places: self, reply, chosen: Takes::new(), found: Vec::new(), steps };
        search.search_from(0, 0, 0);
        search.found
    }

    fn options(&self, cell: &Cell, expected: &Expected) -> Vec<Take> {
        let mut options = vec![Take::All];
        // A label has no working: of two in one place, neither is the answer.
        if expected.topic.0 != AnswerKind::Label && !self.survey.is_wording(cell.place) {
            let most = if self.is_list { 1 } else { expected.items.len() }.min(cell.rows);
            let lasts = (1..=most).filter(|&rows| self.survey.usually_exceeds(cell.place, rows));
            options.extend(lasts.take(8).map(Take::Last));
            if !self.is_list && self.survey.heads_a_list(cell.place) {
                options.push(Take::First);
            }
        }
        options
    }
}

struct Search<'a> {
    places: &'a Places,
    reply: &'a Parsed<'a>,
    chosen: Takes,
    found: Vec<Takes>,
    steps: usize,
}

impl Search<'_> {
    /// How many values have been read after this cell, if its own fit.
    fn advance(&self, cell: &Cell, take: Take, read: usize) -> Option<usize> {
        let count = self.reply.expected.items.len().max(1);
        let values = if take.includes(cell) { &cell.values[..] } else { &[] };
        let fits = |(index, said): (usize, &Value)| {
            self.reply
                .expected
                .fits(if self.places.is_list { index } else { index % count }, &said.text)
        };
        (read..).zip(values).all(fits).then_some(read + values.len())
    }

    fn search_from(&mut self, from: usize, mut read: usize, depth: usize) {
        let places = self.places;
        let reply = self.reply;
        let mut skipped = Vec::new();
        let mut is_whole = true;
        for (index, cell) in reply.cells.iter().enumerate().skip(from) {
            self.steps = self.steps.saturating_sub(1);
            let take = places.take(cell.place, &self.chosen).unwrap_or_else(|| {
                let is_open = read < reply.expected.items.len() && depth < MAX_NEW_PLACES;
                for take in places.options(cell, reply.expected).into_iter().filter(|_| is_open) {
                    if let Some(read) = self.advance(cell, take, read) {
                        self.chosen.insert(cell.place, take);
                        self.search_from(index + 1, read, depth + 1);
                    }
                }
                self.chosen.insert(cell.place, Take::Nothing);
                skipped.push(cell.place);
                Take::Nothing
            });
            match self.advance(cell, take, read) {
                Some(now) if self.steps > 0 && self.found.len() < PROPOSALS => read = now,
                _ => {
                    is_whole = false;
                    break;
                }
            }
        }
        for place in &skipped {
            self.chosen.remove(place);
        }
        if is_whole && places.first_fault(reply, &places.read(reply, &self.chosen)).is_none() {
            let taken = self.chosen.iter().filter(|(_, take)| **take != Take::Nothing);
            self.found.push(taken.map(|(&place, &take)| (place, take)).collect());
        }
    }
}
