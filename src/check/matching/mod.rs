//! Decides whether an output gives the expected answers.
//!
//! Failing honest homework is the worse mistake, so each rule here is generous. A wrong program
//! that slips through one case is caught by another.

mod numbers;
#[cfg(test)]
mod tests;
mod words;

use std::collections::HashSet;
use std::ops::Range;

use perim_api::classic::Answer;
use perim_api::{Lang, fold};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mismatch {
    /// Expected answer number `answer` is not there, from line `line` on. Both count from 0.
    Missing { answer: usize, line: usize },
    /// In strict mode, the output goes on after the last answer.
    Extra { line: usize },
    /// The right answer is there, but so are its rivals.
    Hedged,
}

pub fn lines(answers: &[Answer], lang: Lang) -> Vec<String> {
    let line = |answer: &Answer| {
        let mut line = String::new();
        answer.write(lang, &mut line);
        line
    };
    answers.iter().map(line).collect()
}

/// The lines of `perim batch`, in either language, give or take white space at their ends.
pub fn exactly(expected: &[Answer], printed: &str) -> Result<(), Mismatch> {
    let printed: Vec<_> = printed.trim_end().lines().map(str::trim_end).collect();
    let agreeing = |&lang: &Lang| {
        let expected = lines(expected, lang);
        let line = |index: usize| printed.get(index).copied().unwrap_or_default();
        (0..expected.len()).take_while(|&index| expected[index].trim_end() == line(index)).count()
    };
    match Lang::ALL.iter().map(agreeing).max().unwrap_or(0) {
        line if line < expected.len() => Err(Mismatch::Missing { answer: line, line }),
        line if line < printed.len() => Err(Mismatch::Extra { line }),
        _ => Ok(()),
    }
}

/// A line without colour codes, case, accents or uneven spacing.
fn normalized(line: &str) -> String {
    let plain = anstream::adapter::strip_str(line).to_string().replace('\0', "");
    fold(&plain).split_whitespace().collect::<Vec<_>>().join(" ")
}

/// What a program prints when it is asked nothing: its greetings, menus and prompts.
#[derive(Default)]
pub struct Chatter {
    lines: HashSet<String>,
    prompts: HashSet<String>,
}

impl Chatter {
    const PROMPT_ENDS: [char; 3] = [':', '?', '>'];
    const MAX_PROMPT_BYTES: usize = 200;

    pub fn new(idle_output: &str) -> Self {
        // A lone word or number could be an answer as well, so it is never chatter.
        let is_phrase = |line: &String| line.contains(' ') && line.contains(char::is_alphabetic);
        let lines: HashSet<_> = idle_output.lines().map(normalized).filter(is_phrase).collect();
        let prompts =
            lines.iter().flat_map(|line| Self::openings(line)).map(str::to_owned).collect();
        Self { lines, prompts }
    }

    /// Each start of the line that could be a prompt, the shortest first.
    fn openings(line: &str) -> impl Iterator<Item = &str> {
        let ends = line.match_indices(Self::PROMPT_ENDS).map(|(at, _)| at);
        ends.take_while(|&at| at < Self::MAX_PROMPT_BYTES).map(|at| &line[..=at])
    }

    fn strip<'a>(&self, mut line: &'a str) -> &'a str {
        while let Some(prompt) = Self::openings(line).filter(|p| self.prompts.contains(*p)).last() {
            line = line[prompt.len()..].trim_start();
        }
        if self.lines.contains(line) { "" } else { line }
    }
}

/// An output, normalized and without its chatter. It keeps its line numbers.
pub struct Output(String);

impl Output {
    pub fn new(printed: &str, chatter: &Chatter) -> Self {
        let mut text = String::new();
        for line in printed.lines().map(normalized) {
            text.push_str(if chatter.lines.contains(&line) { "" } else { chatter.strip(&line) });
            text.push('\n');
        }
        Self(text)
    }

    /// Looks for the answers in order.
    pub fn answers(&self, expected: &[Answer], input: &str) -> Result<(), Mismatch> {
        let mut from = 0;
        for (index, answer) in expected.iter().enumerate() {
            from = self.find(answer, from).ok_or_else(|| self.missing(index, from))?;
        }
        let known = fold(&format!("{input}\n{}", lines(expected, Lang::En).join("\n")));
        let is_hedged = words::contradicts(&self.0, expected)
            || numbers::is_flood(&self.0, &known)
            || expected.iter().any(|answer| match answer {
                Answer::Text(text) => words::lists_anagrams(&self.0, &fold(text), &known),
                Answer::Labelled { labels, numbers, .. } => {
                    words::lists_labels(&self.0, labels, numbers)
                }
                _ => false,
            });
        if is_hedged { Err(Mismatch::Hedged) } else { Ok(()) }
    }

    pub fn holds_most_of(&self, answers: &[Answer]) -> bool {
        let held = answers.iter().filter(|answer| self.find(answer, 0).is_some()).count();
        held * 4 > answers.len() * 3
    }

    /// Where the answer's first appearance at or after `from` ends.
    fn find(&self, answer: &Answer, from: usize) -> Option<usize> {
        let text = &self.0[from..];
        let end = match answer {
            Answer::Number(number) => numbers::find(text, number),
            Answer::Sequence(numbers) => numbers::sequences(text, numbers).next().map(|at| at.end),
            Answer::YesNo(yes) => words::find_verdict(text, *yes),
            Answer::Labelled { labels, chosen, numbers } => {
                words::find_labelled(text, labels.get(*chosen)?, numbers)
            }
            other => {
                words::find_text(text, &fold(&lines(std::slice::from_ref(other), Lang::En)[0]))
            }
        };
        Some(from + end?)
    }

    fn missing(&self, answer: usize, from: usize) -> Mismatch {
        let start = if answer == 0 { 0 } else { line_around(&self.0, from..from).end };
        let start = self.0[start..].find(|c| c != '\n').map_or(self.0.len(), |at| start + at);
        Mismatch::Missing { answer, line: self.0[..start].matches('\n').count() }
    }
}

/// The whole lines that a part of the text touches, without the last line end.
fn line_around(text: &str, part: Range<usize>) -> Range<usize> {
    let start = text[..part.start].rfind('\n').map_or(0, |at| at + 1);
    start..text[part.end..].find('\n').map_or(text.len(), |at| part.end + at)
}
