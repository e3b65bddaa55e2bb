//! What marking found, for every view of it.

use std::collections::{HashMap, HashSet};

use perim_api::{Arg, Message, Refusal, fold, msg};
use perim_judge::{OpenWordings, Program, Report, Review, Verdict};

use crate::identity::{Identity, RowMatch};
use crate::moodle::is_blind;
use crate::review::ReviewFlag;
use crate::score::{Grade, percent};

/// No more of a name is shown.
const NAME_CHARS: usize = 60;
const ERROR_BYTES: usize = 200;

pub struct ClassMarks {
    pub(crate) title: String,
    pub(crate) out_of: Grade,
    pub(crate) questions: Vec<QuestionHeading>,
    pub(crate) students: Vec<StudentMarks>,
    /// Those in the gradebook who sent nothing.
    pub(crate) absent: Vec<Identity>,
    /// The names that more than one person has, as they are shown and then folded.
    pub(crate) shared_names: HashSet<String>,
    /// The most alike first.
    pub(crate) leads: Vec<CopyLead>,
    /// How many times a program was judged, and how many an earlier verdict served.
    pub(crate) judged: usize,
    pub(crate) reused: usize,
}

pub struct QuestionHeading {
    pub name: String,
    pub title: String,
    /// Its share of the whole grade.
    pub weight: f64,
    pub is_all_or_nothing: bool,
    pub review: Review,
}

pub struct StudentMarks {
    pub who: Identity,
    pub team: Option<String>,
    pub row_match: RowMatch,
    /// One for each question.
    pub answers: Vec<QuestionMark>,
    /// The share of the whole grade that the programs earned.
    pub earned: f64,
    /// The grade that the tutor gave instead, on the class's scale.
    pub overridden: Option<Grade>,
    pub flags: Vec<ReviewFlag>,
}

#[derive(Clone)]
pub struct QuestionMark {
    pub report: Report,
    pub score: f64,
    pub program: Option<Program>,
}

pub struct CopyLead {
    /// A team's first member stands for it.
    pub students: [usize; 2],
    pub share: f64,
    /// The questions on which they are alike, the most alike first.
    pub questions: Vec<usize>,
}

impl ClassMarks {
    /// Why this machine left some work pending, if it did.
    pub fn machine_fault(&self) -> Option<&Refusal> {
        self.students.iter().flat_map(|student| &student.flags).find_map(|flag| match flag {
            ReviewFlag::MachineFault(_, refusal) => Some(refusal),
            _ => None,
        })
    }

    /// For each question, the wordings on which a grade still hangs.
    pub fn open_wordings(&self) -> Vec<OpenWordings> {
        let of = |(question, heading): (usize, &QuestionHeading)| {
            let is_waiting = |student: &&StudentMarks| {
                student
                    .open_flags()
                    .any(|flag| matches!(*flag, ReviewFlag::Unsure(it) if it == question))
            };
            let waiting = self.students.iter().filter(is_waiting);
            OpenWordings::of(&heading.review, waiting.map(|it| &it.answers[question].report))
        };
        self.questions.iter().enumerate().map(of).collect()
    }

    /// Tells of a student's feedback file that was kept, though it no longer says what was found.
    pub fn flag_stale_feedback(&mut self, student: usize, file: String) {
        self.students[student].flags.push(ReviewFlag::StaleFeedback(file));
    }

    pub(crate) fn set_absent(&mut self, absent: Vec<Identity>) {
        self.absent = absent;
        let mut counts = HashMap::<_, usize>::new();
        for who in self.students.iter().map(|student| &student.who).chain(&self.absent) {
            *counts.entry(fold(&cut(&who.name))).or_default() += 1;
        }
        counts.retain(|_, count| *count > 1);
        self.shared_names = counts.into_keys().collect();
    }

    /// The name, with Moodle's number where the name alone does not say who it is.
    pub(crate) fn label(&self, who: &Identity) -> String {
        let name = cut(&who.name);
        if is_blind(&name) || self.shared_names.contains(&fold(&name)) {
            numbered(who)
        } else {
            name
        }
    }

    /// The label, with the student's team.
    pub(crate) fn heading_of(&self, student: &StudentMarks) -> String {
        let label = self.label(&student.who);
        match &student.team {
            Some(team) => format!("{label} [{}]", cut(team)),
            None => label,
        }
    }

    /// Whose program it is: the team's, if there is one.
    pub(crate) fn author(&self, student: &StudentMarks) -> String {
        student.team.clone().unwrap_or_else(|| self.label(&student.who))
    }

    pub(crate) fn grade(&self, student: &StudentMarks) -> Grade {
        student.overridden.unwrap_or(self.out_of.times(student.earned))
    }

    pub(crate) fn shown_grade(&self, student: &StudentMarks) -> Arg {
        if student.is_pending() { "?".into() } else { self.grade(student).into() }
    }

    /// What a score on a question adds to the grade.
    pub(crate) fn points(&self, question: usize, score: f64) -> Grade {
        self.out_of.times(self.questions[question].weight * score)
    }

    /// The grades that are settled, from the lowest.
    pub(crate) fn settled_grades(&self) -> Vec<Grade> {
        let settled = self.students.iter().filter(|student| !student.is_pending());
        let mut grades: Vec<_> = settled.map(|student| self.grade(student)).collect();
        grades.sort_unstable();
        grades
    }

    pub(crate) fn overview(&self) -> Message {
        let grades = self.settled_grades();
        let mean = grades.iter().map(|grade| grade.share_of(self.out_of)).sum::<f64>();
        let mean = self.out_of.times(mean / grades.len().max(1) as f64);
        let full = grades.iter().filter(|&&grade| grade >= self.out_of).count();
        msg!("mark-overview", count = grades.len(), mean, max = self.out_of, full)
    }

    /// A question's title, with its number if there are several.
    pub fn heading(&self, question: usize) -> String {
        match &self.questions[..] {
            [only] => only.title.clone(),
            questions => format!("Q{} {}", question + 1, questions[question].title),
        }
    }

    pub(crate) fn describe(&self, lead: &CopyLead) -> Message {
        let [first, second] = lead.students.map(|student| self.author(&self.students[student]));
        let questions = Arg::list(lead.questions.iter().map(|&question| self.heading(question)));
        msg!("mark-lead", first, second, percent = percent(lead.share), questions)
    }

    pub(crate) fn explain(&self, student: &StudentMarks, flag: &ReviewFlag) -> Message {
        let program = |&question: &usize| {
            student.answers[question].report.program.as_deref().unwrap_or_default()
        };
        let result = || match student.is_held() {
            true => msg!("flag-no-result"),
            false => msg!("flag-result", grade = self.out_of.times(student.earned)),
        };
        let text = match flag {
            ReviewFlag::Unreadable(refusal)
            | ReviewFlag::MachineFault(_, refusal)
            | ReviewFlag::Unsupported(_, refusal) => refusal.cause(),
            ReviewFlag::NoSource(files) => msg!("flag-no-source", files = Arg::list(files)),
            ReviewFlag::Missing(_, files) if files.is_empty() => msg!("flag-missing"),
            ReviewFlag::Missing(_, files) => msg!("flag-missing-among", files = Arg::list(files)),
            ReviewFlag::TooManyPrograms(_) => msg!("flag-too-many-programs"),
            ReviewFlag::BuildFailed(question) => {
                msg!("flag-build-failed", program = program(question))
            }
            ReviewFlag::Unsure(question) => msg!("flag-unsure", program = program(question)),
            ReviewFlag::Guessed(question) => msg!("flag-guessed", program = program(question)),
            ReviewFlag::TimedOut(question) => msg!("flag-timeout", program = program(question)),
            ReviewFlag::NothingRight(question) => student.answers[*question].why_nothing_is_right(),
            ReviewFlag::NotInWorksheet => msg!("flag-not-in-worksheet"),
            ReviewFlag::NameMismatch(row) => msg!("flag-name-mismatch", row = numbered(row)),
            ReviewFlag::AmbiguousRow(rows) => {
                msg!("flag-ambiguous-row", rows = Arg::list(rows.iter().map(numbered)))
            }
            ReviewFlag::WhoseGrade => msg!("flag-whose-grade", result = result()),
            ReviewFlag::ChangedSinceOverride => {
                msg!("flag-changed-since-override", result = result())
            }
            ReviewFlag::StaleFeedback(file) => msg!("flag-stale-feedback", file),
        };
        match flag.question().filter(|_| self.questions.len() > 1) {
            Some(question) => msg!("flag-of-question", number = question + 1, text),
            None => text,
        }
    }
}

fn cut(name: &str) -> String {
    match name.char_indices().nth(NAME_CHARS) {
        Some((end, _)) => format!("{}…", &name[..end]),
        None => name.to_owned(),
    }
}

fn numbered(who: &Identity) -> String {
    match who.participant {
        Some(number) if !who.name.ends_with(&format!(" {number}")) => {
            format!("{} ({number})", cut(&who.name))
        }
        _ => cut(&who.name),
    }
}

impl StudentMarks {
    /// Some of the work was not judged, so perim gives no grade.
    pub fn is_held(&self) -> bool {
        self.flags.iter().any(ReviewFlag::holds_the_grade)
    }

    /// It is held, and the tutor has not graded it yet.
    pub fn is_pending(&self) -> bool {
        self.is_held() && self.overridden.is_none()
    }

    /// The grade is surely the tutor's.
    fn is_graded_by_tutor(&self) -> bool {
        self.overridden.is_some()
            && !self.flags.iter().any(|it| matches!(it, ReviewFlag::WhoseGrade))
    }

    /// For beside a grade that is not the one which perim worked out.
    pub fn grade_note(&self) -> Option<Message> {
        let key = if self.is_graded_by_tutor() { "mark-your-grade" } else { "mark-kept-grade" };
        self.overridden.map(|_| msg!(key))
    }

    pub fn open_flags(&self) -> impl Iterator<Item = &ReviewFlag> {
        self.flags.iter().filter(|flag| !self.is_graded_by_tutor() || flag.outlasts_an_override())
    }
}

impl QuestionMark {
    pub fn empty(verdict: Verdict) -> Self {
        Self { report: Report::of(verdict), score: 0.0, program: None }
    }

    /// The verdict, with the score if that is settled and partial.
    pub fn result(&self) -> Message {
        match percent(self.score) {
            percent @ 1..100 if !self.is_in_doubt() => {
                msg!("mark-partial", verdict = self.verdict(), percent)
            }
            _ => self.verdict(),
        }
    }

    pub fn is_in_doubt(&self) -> bool {
        self.report.open_doubts().next().is_some()
    }

    /// The verdict in words, where JSON has its code.
    pub fn verdict(&self) -> Message {
        msg!(format!("mark-verdict-{}", self.report.verdict.id()))
    }

    fn why_nothing_is_right(&self) -> Message {
        let program = self.report.program.as_deref().unwrap_or_default();
        // A trace is indented, and the line that names the error is not.
        let mut stderr = self.report.evidence.iter().flat_map(|evidence| evidence.stderr.lines());
        let error = stderr.rfind(|line| line.starts_with(|c: char| !c.is_whitespace()));
        match (self.report.verdict, error) {
            (Verdict::Wrong, _) => msg!("flag-nothing-right", program),
            (Verdict::Crash, Some(error)) => msg!(
                "flag-always-crashes",
                program,
                error = &error[..error.floor_char_boundary(ERROR_BYTES)]
            ),
            _ => msg!("flag-always-fails", program, verdict = self.verdict()),
        }
    }

    /// The smallest input that it fails on, in one line. A game has none: it draws a new map each run.
    pub fn failing_input(&self) -> Option<String> {
        let evidence = self.report.counterexample().filter(|it| !it.is_of_a_game)?;
        Some(evidence.input.lines().collect::<Vec<_>>().join(" / "))
    }
}
