//! Decides which of a student's programs answers which question.

use std::cmp::Ordering;

use perim_api::fold;
use perim_judge::{JudgeError, Program, Report, Result, Verdict};

use crate::assignment::FilePatterns;
use crate::score::share_passed;

/// How many programs are tried for one question.
const MAX_TRIES: usize = 12;

pub struct Pairing {
    pub program: usize,
    pub report: Report,
    /// Nothing but its results ties the program to the question, and they are not perfect.
    pub is_guess: bool,
    /// It is not right, and other programs that could be were never tried.
    pub leaves_some_untried: bool,
}

/// The report of whichever program does best on one exercise. Those named after it go first.
pub fn best_of(
    title: &str,
    programs: &[Program],
    judge: impl Fn(&Program) -> Result<Report>,
) -> Result<Report> {
    let mut programs: Vec<_> = programs.iter().collect();
    programs.sort_by_key(|program| !fold(program.path()).contains(&fold(title)));
    let paths: Vec<_> = programs.iter().map(|program| program.path()).collect();
    let mut untried = None;
    let pairings = pair(&[&FilePatterns::default()], &paths, |_, at| match judge(programs[at]) {
        Err(error @ JudgeError::Unsupported(_)) => {
            untried.get_or_insert(error);
            Ok(Report::of(Verdict::NotStarted))
        }
        report => report,
    })?;
    let best = pairings.into_iter().flatten().next();
    let best = best.map_or(Report::of(Verdict::NoProgram), |pairing| pairing.report);
    // The one that could not be tried may be the right one.
    untried.filter(|_| best.verdict != Verdict::Pass).map_or(Ok(best), Err)
}

/// For each question, the best of the programs whose names fit it, or else of those that fit none.
/// `judge` takes a question and a program, by position.
pub fn pair(
    patterns: &[&FilePatterns],
    paths: &[&str],
    mut judge: impl FnMut(usize, usize) -> Result<Report>,
) -> Result<Vec<Option<Pairing>>> {
    // In `list1/q2.c`, the file's own name says more than its folder's.
    let named_for = |path: &&str| {
        let distances: Vec<_> = patterns.iter().map(|files| files.distance(path)).collect();
        let nearest = distances.iter().flatten().min().copied();
        (0..patterns.len())
            .filter(|&question| nearest.is_some() && distances[question] == nearest)
            .collect()
    };
    let named_for: Vec<Vec<usize>> = paths.iter().map(named_for).collect();
    let mut is_taken = vec![false; paths.len()];
    let mut tried = Vec::new();
    for question in 0..patterns.len() {
        let is_named = named_for.iter().any(|questions| questions.contains(&question));
        let fits = |&program: &usize| match is_named {
            true => named_for[program].contains(&question),
            false => named_for[program].is_empty(),
        };
        let mut programs: Vec<_> = (0..paths.len()).filter(fits).collect();
        programs.retain(|&program| !is_taken[program]);
        let is_crowded = programs.len() > MAX_TRIES;
        for program in programs.into_iter().take(MAX_TRIES) {
            let report = judge(question, program)?;
            let passes = report.verdict == Verdict::Pass;
            let is_certain = is_named && named_for[program].len() == 1 || patterns.len() == 1;
            let is_guess = !passes && !is_certain;
            // A stray file that gets nothing right is no answer to a question with a name of its own.
            let is_misnamed = is_guess && !is_named && !patterns[question].is_empty();
            let is_stray = is_misnamed && matches!(merit(&report), (0.0, false, _));
            if !is_stray {
                let leaves_some_untried = is_crowded && !passes;
                tried.push((question, Pairing { program, report, is_guess, leaves_some_untried }));
            }
            if passes {
                is_taken[program] = true;
                break;
            }
        }
    }
    tried.sort_by(|(_, a), (_, b)| {
        merit(&b.report).partial_cmp(&merit(&a.report)).unwrap_or(Ordering::Equal)
    });
    let mut pairings: Vec<Option<Pairing>> = patterns.iter().map(|_| None).collect();
    for (question, pairing) in tried {
        let is_free = pairings.iter().flatten().all(|other| other.program != pairing.program);
        if is_free && pairings[question].is_none() {
            pairings[question] = Some(pairing);
        }
    }
    Ok(pairings)
}

/// A program that does not build may be the one that was meant, so it beats one with nothing right.
fn merit(report: &Report) -> (f64, bool, bool) {
    let did_not_run = matches!(report.verdict, Verdict::BuildFailed | Verdict::NotStarted);
    // It may yet be ruled right, so only a pass beats it.
    let share =
        if report.verdict == Verdict::Unsure { 1.0f64.next_down() } else { share_passed(report) };
    (share, did_not_run, report.verdict == Verdict::Wrong)
}

#[cfg(test)]
mod tests {
    use perim_judge::{CaseOutcome, Group};

    use super::*;

    /// `right[program][question]` is how many of four cases pass. Gives each question's program,
    /// with `?` after a guess.
    fn paired(patterns: [&[&str]; 2], paths: &[&str], right: &[[usize; 2]]) -> [String; 2] {
        let patterns = patterns.map(FilePatterns::new);
        let judge = |question: usize, program: usize| {
            let verdict =
                |case| if case < right[program][question] { Verdict::Pass } else { Verdict::Wrong };
            let outcome = |case| CaseOutcome { group: Group::Ordinary, verdict: verdict(case) };
            Ok(Report { outcomes: (0..4).map(outcome).collect(), ..Report::of(verdict(3)) })
        };
        let pairings = pair(&patterns.each_ref(), paths, judge).unwrap();
        let show = |it: &Pairing| paths[it.program].to_owned() + if it.is_guess { "?" } else { "" };
        [0, 1].map(|question| pairings[question].as_ref().map_or(String::new(), show))
    }

    const NUMBERED: [&[&str]; 2] = [&["*1*"], &["*2*"]];

    #[test]
    fn a_files_own_name_decides_before_its_folders_or_its_results() {
        let paths = ["list2/q1.c", "list2/q2.c"];
        assert_eq!(paired(NUMBERED, &paths, &[[0, 4], [4, 1]]), paths);
        assert_eq!(paired(NUMBERED, &paths[..1], &[[2, 4]]), ["list2/q1.c", ""]);
    }

    #[test]
    fn a_program_with_another_name_is_tried_and_a_stray_one_is_left_out() {
        assert_eq!(paired(NUMBERED, &["a.c", "q1.c"], &[[0, 4], [4, 0]]), ["q1.c", "a.c"]);
        assert_eq!(paired(NUMBERED, &["a.c", "q1.c"], &[[0, 3], [4, 0]]), ["q1.c", "a.c?"]);
        assert_eq!(paired(NUMBERED, &["a.c", "q1.c"], &[[0, 0], [4, 0]]), ["q1.c", ""]);
    }

    #[test]
    fn one_program_earns_marks_on_one_question_only() {
        assert_eq!(paired([&[], &[]], &["a.c"], &[[2, 4]]), ["", "a.c"]);
        assert_eq!(paired([&[], &[]], &["a.c", "b.c"], &[[2, 3], [1, 0]]), ["b.c?", "a.c?"]);
    }
}
