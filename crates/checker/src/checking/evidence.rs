//! Turns a failed run into what a report keeps of it.

use perim_api::Lang;
use perim_run::Typed;

use super::checker::Mismatch;
use super::escapes::visible;
use super::failed_case::FailedCase;
use super::transcript::{Span, Transcript};
use crate::report::{Cause, Evidence, Excerpt, ScreenLine, Verdict};

/// Past this, even JSON gets only the part round the difference.
const WHOLE_BYTES: usize = 16 << 10;

impl FailedCase {
    pub fn evidence(&self, mismatch: Option<&Mismatch>, is_strict: bool) -> Evidence {
        let Self { played, verdict, .. } = self;
        let run = &played.run;
        let said = mismatch.and_then(|mismatch| mismatch.said.as_ref());
        let line = mismatch.and_then(|mismatch| mismatch.expected);
        let cause = match (mismatch, line) {
            (Some(Mismatch { doubt: Some(wording), .. }), _) => Cause::Wording(wording.clone()),
            _ if *verdict != Verdict::Wrong => {
                run.breakdown.clone().unwrap_or(Cause::ExitCode(run.stray_code.unwrap_or_default()))
            }
            (_, Some(_)) if is_strict => Cause::Differs,
            (_, Some(_)) if said.is_some() => Cause::WrongAnswer,
            (_, Some(_)) => Cause::NoAnswer,
            (_, None) => Cause::TooMuch,
        };
        let lines = |lang| played.case.expected_lines(lang);
        let (english, portuguese) = (lines(Lang::En), lines(Lang::PtBr));
        let mut said = said.cloned();
        let wanted = line.map_or("", |line| &english[line]);
        let column =
            said.as_mut().map_or(0, |said| narrow(said, wanted, &shown(run, said.turn, is_strict)));
        let due = mismatch.map(|mismatch| mismatch.turn);
        let mut evidence = of_run(run, cause, said.as_ref(), due, is_strict);
        let excerpt =
            |lines: &[String]| Excerpt::of_text(lines.iter().map(String::as_str), line, column);
        evidence.answers = excerpt(&english);
        evidence.answers_in_portuguese = (english != portuguese).then(|| excerpt(&portuguese));
        evidence.expected = english.iter().flat_map(|line| [line, "\n"]).collect();
        evidence
    }
}

impl Transcript {
    /// The evidence of a game that was lost for this cause.
    pub fn game_evidence(&self, cause: Cause, at: Option<&Span>) -> Evidence {
        Evidence { is_of_a_game: true, ..of_run(self, cause, at, None, false) }
    }
}

fn shown(run: &Transcript, turn: usize, is_strict: bool) -> String {
    if is_strict { run.turns[turn].out.clone() } else { visible(&run.turns[turn].out) }
}

/// In a long answer, moves the mark on to where it differs. Gives that place in the wanted line.
fn narrow(said: &mut Span, wanted: &str, printed: &str) -> usize {
    let line_start =
        printed.get(..said.at.start).and_then(|text| text.rfind('\n')).map_or(0, |at| at + 1);
    let opening = &wanted[..wanted.floor_char_boundary(8)];
    let start = printed[line_start..].find(opening).map(|at| line_start + at);
    let Some(start) = start.filter(|&at| at <= said.at.start && wanted.len() > Excerpt::COLUMNS)
    else {
        return 0;
    };
    let agreeing = wanted.chars().zip(printed[start..].chars()).take_while(|(a, b)| a == b);
    let column: usize = agreeing.map(|(c, _)| c.len_utf8()).sum();
    said.at.start = (start + column).clamp(said.at.start, said.at.end.max(said.at.start));
    column
}

fn of_run(
    run: &Transcript,
    cause: Cause,
    said: Option<&Span>,
    due: Option<usize>,
    is_strict: bool,
) -> Evidence {
    let mut lines = Vec::<ScreenLine>::new();
    let mut is_open = false;
    let mut focus = None;
    let mut count = 0;
    for (index, turn) in run.turns.iter().enumerate() {
        if let Typed::Line(text) = &turn.typed {
            if !std::mem::take(&mut is_open) {
                lines.push(ScreenLine::default());
            }
            if let Some(line) = lines.last_mut() {
                line.typed = Some(text.clone());
            }
        }
        if said.is_none() && due == Some(index) {
            focus = Some(lines.len().saturating_sub(1));
        }
        let out = shown(run, index, is_strict);
        let mark = said.filter(|said| said.turn == index).map(|said| said.at.clone());
        for (text, mark) in [(out, mark), (visible(&turn.err), None)] {
            let mut start = 0;
            for piece in text.split_inclusive('\n') {
                let at = start;
                start += piece.len();
                let mark = mark.clone().filter(|mark| (at..start).contains(&mark.start));
                // A flood is only counted, unless the mark is near.
                let is_near = mark.is_some()
                    || focus.is_some_and(|focus| lines.len() < focus + Excerpt::LINES);
                if lines.len() > 20_000 && !is_near {
                    count += 1;
                    continue;
                }
                if !is_open {
                    lines.push(ScreenLine::default());
                }
                is_open = !piece.ends_with('\n');
                let last = lines.len() - 1;
                let line = &mut lines[last];
                let piece = piece.trim_end_matches(['\r', '\n']);
                if let Some(mark) = mark {
                    let shift = |offset: usize| line.printed.len() + (offset - at).min(piece.len());
                    (line.mark, focus) = (Some(shift(mark.start)..shift(mark.end)), Some(last));
                }
                line.printed += piece;
            }
        }
    }
    // A crash says why at the end, and a flood is all alike.
    let focus = focus.unwrap_or(if matches!(cause, Cause::Flood { .. }) { 0 } else { lines.len() });
    let mut conversation = Excerpt::around(lines, focus);
    conversation.after += count;
    let bounded = |text: String| match text.len() {
        ..=WHOLE_BYTES => text,
        _ => conversation.lines.iter().flat_map(|line| [&line.printed, "\n"]).collect(),
    };
    let stderr: String = run.turns.iter().map(|turn| &*turn.err).collect();
    Evidence {
        input: run.input.clone(),
        expected: String::new(),
        actual: bounded(run.stdout()),
        stderr: stderr[..stderr.floor_char_boundary(WHOLE_BYTES)].to_owned(),
        conversation,
        answers: Excerpt::default(),
        answers_in_portuguese: None,
        cause,
        is_of_a_game: false,
        ignored_quit: run.waited_after_quit && run.breakdown.is_some(),
    }
}
