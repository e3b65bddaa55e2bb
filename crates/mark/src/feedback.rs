//! What each student is told. It names no other student, and no path of the tutor's.

use std::collections::HashSet;

use perim_api::host::{Catalog, Medium};
use perim_api::{Arg, Tone, View, fold, msg};
use perim_judge::Verdict;
use perim_os::file_name::{is_device, is_reserved};

use crate::identity::Identity;
use crate::marks::{ClassMarks, StudentMarks};
use crate::review::ReviewFlag;
use crate::score::{percent, tallies};

/// In bytes, with room for a number within the 255 that file systems allow.
const MAX_FILE_STEM: usize = 200;

/// Each student's text in the class's order, after a name for its file.
pub fn feedback(marks: &ClassMarks, catalog: &Catalog) -> Vec<(String, String)> {
    let names = file_names(marks.students.iter().map(|student| &student.who));
    let texts =
        marks.students.iter().map(|student| plain(catalog, |view| draw(marks, student, view)));
    names.into_iter().zip(texts).collect()
}

pub fn plain(catalog: &Catalog, draw: impl FnOnce(&mut View)) -> String {
    let mut view = View::new(catalog, "", Medium::Page);
    draw(&mut view);
    view.finish().plain().to_owned()
}

/// Names that any system takes, and that differ even where case and accents do not count.
fn file_names<'a>(class: impl Iterator<Item = &'a Identity>) -> Vec<String> {
    let mut taken = HashSet::new();
    let name = |who: &Identity| {
        let stem = who.name.replace(|c: char| c.is_control() || is_reserved(c), "_");
        let stem = stem[..stem.floor_char_boundary(MAX_FILE_STEM)].trim_matches([' ', '.']);
        let mut name = who.participant.map_or(stem.to_owned(), |number| format!("{stem}_{number}"));
        if is_device(&name) {
            name.insert(0, '_');
        }
        while name.is_empty() || !taken.insert(fold(&name)) {
            name.push('_');
        }
        name + ".txt"
    };
    class.map(name).collect()
}

fn draw(marks: &ClassMarks, student: &StudentMarks, view: &mut View) {
    view.say(&marks.title).say(&student.who.name).end_line();
    let (grade, max) = (marks.grade(student), marks.out_of);
    match student.overridden {
        Some(_) => view.say(msg!("feedback-overridden", grade, max)),
        None if student.is_held() => view.prose(Tone::Plain, msg!("feedback-pending")),
        None => view.say(msg!("feedback-grade", grade, max)),
    };
    let nothing_to_judge = student.flags.iter().find_map(|flag| match flag {
        ReviewFlag::Unreadable(_) => Some(msg!("feedback-unreadable")),
        ReviewFlag::NoSource(files) => Some(msg!("feedback-no-source", files = Arg::list(files))),
        _ => None,
    });
    if let Some(why) = nothing_to_judge {
        view.end_line().prose(Tone::Plain, why);
        return;
    }
    for question in 0..marks.questions.len() {
        draw_question(marks, student, question, view);
    }
    if student.answers.iter().any(|answer| answer.failing_input().is_some()) {
        view.end_line().prose(Tone::Plain, msg!("feedback-advice"));
    }
}

fn draw_question(marks: &ClassMarks, student: &StudentMarks, question: usize, view: &mut View) {
    let answer = &student.answers[question];
    view.end_line();
    if marks.questions.len() > 1 && student.is_pending() {
        view.say(marks.heading(question));
    } else if marks.questions.len() > 1 {
        let (points, max) = (marks.points(question, answer.score), marks.points(question, 1.0));
        let heading =
            view.translate(msg!("feedback-question", title = marks.heading(question), points, max));
        view.say(&heading).say("-".repeat(heading.chars().count().min(View::WIDTH)));
    }
    if let Some(path) = &answer.report.program {
        view.say(msg!("feedback-program", path));
    }
    answer.report.draw(view);
    let tallies = tallies(&answer.report);
    if answer.report.verdict == Verdict::Pass
        || answer.is_in_doubt()
        || tallies.values().all(|tally| tally.passed == 0)
    {
        return;
    }
    let rule = match marks.questions[question].is_all_or_nothing {
        true => msg!("feedback-all-or-nothing"),
        false => msg!("feedback-groups", percent = percent(answer.score)),
    };
    view.end_line().prose(Tone::Plain, rule);
    view.table(tallies.into_iter().map(|(group, tally)| {
        let group = serde_json::to_value(group).unwrap_or_default();
        let name = msg!(format!("feedback-group-{}", group.as_str().unwrap_or_default()));
        [
            Arg::from(""),
            name.into(),
            msg!("feedback-tally", passed = tally.passed, total = tally.total).into(),
        ]
    }));
}

/// The results in one line, for Moodle's comment box. None of it was written by the student.
pub fn comment(marks: &ClassMarks, student: &StudentMarks, catalog: &Catalog) -> String {
    let sentences = student.answers.iter().enumerate().map(|(question, answer)| {
        let title = marks.heading(question);
        let verdict = answer.verdict();
        let percent = percent(answer.score);
        catalog.text(&match answer.failing_input() {
            Some(input) => {
                msg!("comment-fails", title, verdict, percent, input = Arg::excerpt(&input))
            }
            None => msg!("comment-result", title, verdict, percent),
        })
    });
    let results = sentences.collect::<Vec<_>>().join(" ");
    catalog.text(&msg!("comment", results))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn no_name_leaves_the_folder_or_takes_anothers_file() {
        let class = [("Zé", Some(7)), ("Zé", None), ("ze", None), ("..", None), ("a\\b:c\n", None)];
        let class = class.map(|(name, participant)| Identity { name: name.into(), participant });
        assert_eq!(
            file_names(class.iter()),
            ["Zé_7.txt", "Zé.txt", "ze_.txt", "_.txt", "a_b_c_.txt"]
        );
    }

    #[test]
    fn no_name_is_one_of_windows_devices() {
        let class = [("Con", None), ("aux. Lima", Some(3)), ("Con", Some(4)), ("Conrado", None)];
        let class = class.map(|(name, participant)| Identity { name: name.into(), participant });
        let names = ["_Con.txt", "_aux. Lima_3.txt", "Con_4.txt", "Conrado.txt"];
        assert_eq!(file_names(class.iter()), names);
    }
}
