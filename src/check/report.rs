//! A judgement, told so that a beginner can act on it.

use perim_api::{Arg, Lang, Message, Tone, View, msg};
use serde::Serialize;

use super::Rules;
use super::judge::{Finding, Judgement, Verdict};
use super::matching::{self, Mismatch};
use super::process::{Ending, MAX_OUTPUT_MIB};
use perim_engine::shell_line;

const SHOWN_LINES: usize = 24;
const SHOWN_COLUMNS: usize = 120;
/// Past this, even JSON gets only the part round the difference.
const WHOLE_BYTES: usize = 16 << 10;

#[derive(Serialize)]
pub struct Report {
    pub verdict: Verdict,
    pub cases: usize,
    #[serde(flatten)]
    pub evidence: Option<Evidence>,
}

#[derive(Serialize)]
pub struct Evidence {
    pub input: String,
    pub expected: String,
    pub actual: String,
    stderr: String,
    /// Checks the program again.
    pub repeat: String,
    /// Feeds it this input, without perim.
    replay: String,
    #[serde(skip)]
    page: Page,
}

struct Page {
    headline: Message,
    expected: Excerpt,
    printed: Excerpt,
    errors: Excerpt,
    notes: Vec<Message>,
}

impl Report {
    pub fn new(
        Judgement { cases, finding }: Judgement,
        program: &[String],
        rules: Rules,
        repeat: String,
        lang: Lang,
    ) -> Self {
        let Some(finding) = finding else {
            return Self { verdict: Verdict::Pass, cases, evidence: None };
        };
        let page = Page::new(&finding, rules, lang);
        let Finding { verdict, input, expected, run, .. } = finding;
        let bounded = |text: String, excerpt: &Excerpt| match text.len() {
            ..=WHOLE_BYTES => text,
            _ => excerpt.lines.join("\n"),
        };
        let typing = shell_line(["printf", "%s\\n"].into_iter().chain(input.lines()));
        let evidence = Evidence {
            expected: matching::lines(&expected, Lang::En).join("\n") + "\n",
            actual: bounded(run.stdout, &page.printed),
            stderr: bounded(run.stderr, &page.errors),
            replay: format!("{typing} | {}", shell_line(program)),
            input,
            repeat,
            page,
        };
        Self { verdict, cases, evidence: Some(evidence) }
    }

    pub fn not_started() -> Self {
        Self { verdict: Verdict::NotStarted, cases: 0, evidence: None }
    }

    pub fn draw(&self, view: &mut View) {
        let Some(Evidence { input, repeat, replay, page, .. }) = &self.evidence else {
            view.line(Tone::Good, msg!("check-pass", cases = self.cases));
            return;
        };
        view.line(Tone::Bad, page.headline.clone()).say(msg!("check-failed", case = self.cases));
        Excerpt::new(input, None, 0).draw("check-input", view);
        page.expected.draw("check-expected", view);
        page.printed.draw("check-printed", view);
        if !page.errors.lines.is_empty() {
            page.errors.draw("check-stderr", view);
        }
        for note in &page.notes {
            view.end_line().prose(Tone::Plain, note.clone());
        }
        for (heading, command) in [("check-replay", replay), ("check-repeat", repeat)] {
            view.end_line().line(Tone::Title, msg!(heading));
            view.line(Tone::Accent, format!("  {command}"));
        }
    }
}

impl Page {
    fn new(finding: &Finding, rules: Rules, lang: Lang) -> Self {
        let Finding { run, mismatch, .. } = finding;
        let expected = matching::lines(&finding.expected, lang);
        let headline = match run.ending {
            Ending::TimedOut => {
                msg!("check-timeout", seconds = Arg::decimal(rules.timeout().as_secs_f64()))
            }
            Ending::Flooded => msg!("check-output-limit", limit = MAX_OUTPUT_MIB),
            Ending::Exited(status) if !status.success() => match status.code() {
                Some(code) => msg!("check-crash", code),
                None => msg!("check-killed"),
            },
            _ => msg!("check-wrong"),
        };
        let (answer, line, note) = match *mismatch {
            Some(Mismatch::Missing { answer, line }) => {
                let key = if rules.strict { "check-differs" } else { "check-missing" };
                let text = Arg::excerpt(expected.get(answer).map_or("", String::as_str));
                (Some(answer), Some(line), Some(msg!(key, text, line = line + 1)))
            }
            Some(Mismatch::Extra { line }) => (None, Some(line), Some(msg!("check-extra"))),
            Some(Mismatch::Hedged) => (None, None, Some(msg!("check-hedged"))),
            None if run.ending == Ending::TimedOut => (None, None, Some(msg!("check-loops"))),
            None => (None, None, None),
        };
        let wanted = answer.and_then(|answer| expected.get(answer));
        let found = line.and_then(|line| run.stdout.lines().nth(line));
        let column = wanted.zip(found).map_or(0, |(wanted, found)| agreement(wanted, found));
        let two_scanners = !rules.typed && run.scanner_found_nothing();
        Self {
            headline,
            expected: Excerpt::new(&expected.join("\n"), answer, column),
            printed: Excerpt::new(&run.stdout, line, column),
            errors: Excerpt::new(&run.stderr, None, 0),
            notes: note.into_iter().chain(two_scanners.then(|| msg!("check-try-typed"))).collect(),
        }
    }
}

/// How many characters of `wanted` the line gets right, wherever in it they start.
fn agreement(wanted: &str, line: &str) -> usize {
    let start = line.find(&wanted[..wanted.floor_char_boundary(8)]).unwrap_or(0);
    wanted.chars().zip(line[start..].chars()).take_while(|(a, b)| a == b).count()
}

/// The lines round a place in a text, each cut down to the part round a column.
struct Excerpt {
    lines: Vec<String>,
    before: usize,
    after: usize,
    marked: Option<usize>,
}

impl Excerpt {
    fn new(text: &str, marked: Option<usize>, column: usize) -> Self {
        let count = text.lines().count();
        let latest_start = count.saturating_sub(SHOWN_LINES);
        let before = marked.unwrap_or(0).saturating_sub(SHOWN_LINES / 4).min(latest_start);
        let cut = |line: &str| {
            let length = line.chars().count();
            let start =
                column.saturating_sub(SHOWN_COLUMNS / 2).min(length.saturating_sub(SHOWN_COLUMNS));
            let dots = |is_cut: bool| is_cut.then_some('…');
            let shown = line.chars().skip(start).take(SHOWN_COLUMNS);
            dots(start > 0)
                .into_iter()
                .chain(shown)
                .chain(dots(start + SHOWN_COLUMNS < length))
                .collect()
        };
        let lines: Vec<String> = text.lines().skip(before).take(SHOWN_LINES).map(cut).collect();
        Self { after: count - before - lines.len(), lines, before, marked }
    }

    fn draw(&self, heading: &'static str, view: &mut View) {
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
        for (line, index) in self.lines.iter().zip(self.before..) {
            let is_marked = self.marked == Some(index);
            let (tone, margin) =
                if is_marked { (Tone::Warning, "> ") } else { (Tone::Plain, "  ") };
            view.line(tone, format!("{margin}{}", line.replace('\t', "    ")).trim_end());
        }
        omitted(self.after, view);
    }
}
