//! Yes and no, in any words. Every line is a candidate, and a line says yes unless it denies.

use std::collections::HashMap;

use perim_api::fold;

use super::expected::Reply;
use super::occurrence::{Echoes, Occurrence, PlaceId, Value, has_letter, lines, words};

const YES: [&str; 4] = ["yes", "sim", "true", "verdadeiro"];
/// The starts of words that deny. A space ends a word.
const NO: [&str; 8] = ["not ", "cannot ", "none ", "nao ", "nenhum", "fals", "impossi", "inexist"];

#[derive(Clone, Copy, PartialEq, Eq)]
enum Polarity {
    Yes,
    No,
    /// A "no" inside a sentence, which in Portuguese means "in the".
    WeakNo,
    Both,
    Neutral,
}

/// That of the last clause which has one, so that a question before the answer does not count.
fn polarity(line: &str) -> Polarity {
    let line = fold(line).replace("n't", " not");
    let clauses = line.rsplit([':', '?', '=', '>']).filter(|clause| has_letter(clause));
    let of_clause = |(index, clause): (usize, &str)| {
        let words: Vec<_> = words(clause, char::is_alphabetic).map(|(_, word)| word).collect();
        let is_only = |letter| index == 0 && words == [letter];
        let yes = is_only("s") || is_only("y") || words.iter().any(|word| YES.contains(word));
        let denies = |word: &&str| NO.iter().any(|no| format!("{word} ").starts_with(no));
        let no = is_only("n") || words.last() == Some(&"no") || words.iter().any(denies);
        match (yes, no) {
            (true, true) => Some(Polarity::Both),
            (true, false) => Some(Polarity::Yes),
            (false, true) => Some(Polarity::No),
            _ if words.first() == Some(&"no") => Some(Polarity::No),
            _ => words.contains(&"no").then_some(Polarity::WeakNo),
        }
    };
    clauses.enumerate().find_map(of_clause).unwrap_or(Polarity::Neutral)
}

/// The two labels, if exactly one of them denies: the one for yes, then the one for no.
pub fn poles(labels: &[Vec<String>]) -> Option<[String; 2]> {
    let [first, second] = labels else { return None };
    let denies = |group: &[String]| group.iter().any(|word| polarity(word) == Polarity::No);
    let (yes, no) = if denies(first) { (second, first) } else { (first, second) };
    (denies(no) && !denies(yes)).then(|| [yes[0].clone(), no[0].clone()])
}

/// How one program says yes and no.
pub struct Phrasing {
    poles: [String; 2],
    /// The firmest denial among the lines that it prints only sometimes.
    denial: Option<Polarity>,
    /// For each line, how much more often it came with a yes than with a no.
    leanings: HashMap<PlaceId, i32>,
}

impl Phrasing {
    pub fn learn(poles: [String; 2], replies: &[Reply]) -> Self {
        let mut seen: HashMap<PlaceId, (Polarity, usize, i32)> = HashMap::new();
        for reply in replies {
            let echoes = Echoes::of(reply.typed);
            let vote = |text: &str| if text == poles[0] { 1 } else { -1 };
            let votes: i32 = reply.expected.items.iter().map(|item| vote(&item.text)).sum();
            let own = reply.text.lines().map(|line| (PlaceId::of(echoes.wording(line)), line));
            for (place, line) in own.collect::<HashMap<_, _>>() {
                let entry = seen.entry(place).or_insert_with(|| (polarity(line), 0, 0));
                (entry.1, entry.2) = (entry.1 + 1, entry.2 + votes);
            }
        }
        let is_used =
            |wanted: &Polarity| seen.values().any(|s| s.0 == *wanted && s.1 < replies.len());
        let denial = [Polarity::No, Polarity::WeakNo].into_iter().find(is_used);
        Self { poles, denial, leanings: seen.into_iter().map(|(place, s)| (place, s.2)).collect() }
    }

    pub fn occurrences(&self, text: &str, typed: &str) -> Vec<Occurrence> {
        let echoes = Echoes::of(typed);
        let occurrence = |(start, line): (usize, &str)| {
            let place = PlaceId::of(echoes.wording(line));
            let says_no = match (polarity(line), self.denial) {
                (Polarity::Both, _) => return None,
                (Polarity::Yes, _) | (Polarity::WeakNo, Some(Polarity::No)) => false,
                (Polarity::No | Polarity::WeakNo, _) => true,
                (Polarity::Neutral, Some(_)) => false,
                // It denies in words that are not known here, so go by how it uses them.
                (Polarity::Neutral, None) => {
                    self.leanings.get(&place).is_some_and(|&lean| lean < -1)
                }
            };
            let at = start + line.len() - line.trim_start().len()..start + line.trim_end().len();
            let said = Value { text: self.poles[usize::from(says_no)].clone(), at };
            Some(Occurrence { place, values: vec![said], is_bare: false })
        };
        lines(text).filter(|(_, line)| has_letter(line)).filter_map(occurrence).collect()
    }
}
