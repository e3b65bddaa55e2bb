//! What marking found, for every view of it.

use perim_api::{Arg, Message, Refusal, msg};
use perim_judge::{Program, Report, Verdict};

use crate::roster::Identity;
use crate::score::{Grade, percent};

pub struct ClassMarks {
    pub(crate) title: String,
    pub(crate) out_of: Grade,
    pub(crate) questions: Vec<QuestionHeading>,
    pub(crate) students: Vec<StudentMarks>,
    /// Those in the gradebook who sent nothing.
    pub(crate) absent: Vec<String>,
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
}

pub struct StudentMarks {
    pub who: Identity,
    /// One for each question.
    pub answers: Vec<QuestionMark>,
    /// The share of the whole grade that the programs earned.
    pub earned: f64,
    /// The share that the tutor gave instead.
    pub overridden: Option<f64>,
    pub flags: Vec<ReviewFlag>,
}

pub struct QuestionMark {
    pub report: Report,
    pub score: f64,
    pub program: Option<Program>,
}

pub struct CopyLead {
    pub students: [usize; 2],
    pub share: f64,
    /// The questions on which they are alike, the most alike first.
    pub questions: Vec<usize>,
}

/// Why a person should look at a student's work. A question is named by its position.
pub enum ReviewFlag {
    Unreadable(Refusal),
    /// The files that came in place of a program.
    NoSource(Vec<String>),
    NoCompiler(usize, Refusal),
    /// With the files that answer no question.
    Missing(usize, Vec<String>),
    BuildFailed(usize),
    Guessed(usize),
    NothingRight(usize),
    TimedOut(usize),
    NotInWorksheet,
    ChangedSinceOverride,
}

impl ClassMarks {
    /// Why some programs could not be built, if a tool is missing.
    pub fn missing_tool(&self) -> Option<&Refusal> {
        self.students.iter().flat_map(|student| &student.flags).find_map(|flag| match flag {
            ReviewFlag::NoCompiler(_, refusal) => Some(refusal),
            _ => None,
        })
    }

    pub(crate) fn grade(&self, student: &StudentMarks) -> Grade {
        self.out_of.times(student.overridden.unwrap_or(student.earned))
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
    pub(crate) fn heading(&self, question: usize) -> String {
        match &self.questions[..] {
            [only] => only.title.clone(),
            questions => format!("Q{} {}", question + 1, questions[question].title),
        }
    }

    pub(crate) fn describe(&self, lead: &CopyLead) -> Message {
        let [first, second] = lead.students.map(|student| &self.students[student].who.name);
        let questions = Arg::list(lead.questions.iter().map(|&question| self.heading(question)));
        msg!("mark-lead", first, second, percent = percent(lead.share), questions)
    }

    pub(crate) fn explain(&self, student: &StudentMarks, flag: &ReviewFlag) -> Message {
        let about = |&question: &usize| {
            let program = student.answers[question].report.program.as_deref().unwrap_or_default();
            msg!(format!("flag-{}", flag.code()), program)
        };
        let text = match flag {
            ReviewFlag::Unreadable(refusal) | ReviewFlag::NoCompiler(_, refusal) => refusal.cause(),
            ReviewFlag::NoSource(files) => msg!("flag-no-source", files = Arg::list(files)),
            ReviewFlag::Missing(_, files) if !files.is_empty() => {
                msg!("flag-missing-among", files = Arg::list(files))
            }
            ReviewFlag::Missing(question, _)
            | ReviewFlag::BuildFailed(question)
            | ReviewFlag::Guessed(question)
            | ReviewFlag::NothingRight(question)
            | ReviewFlag::TimedOut(question) => about(question),
            ReviewFlag::NotInWorksheet => msg!("flag-not-in-worksheet"),
            ReviewFlag::ChangedSinceOverride => {
                msg!("flag-changed-since-override", grade = self.out_of.times(student.earned))
            }
        };
        match flag.question().filter(|_| self.questions.len() > 1) {
            Some(question) => msg!("flag-of-question", number = question + 1, text),
            None => text,
        }
    }
}

impl StudentMarks {
    /// Some of the work could not be judged at all, so any grade would be unfair.
    pub fn is_held(&self) -> bool {
        use ReviewFlag::*;
        self.flags.iter().any(|it| matches!(it, Unreadable(_) | NoSource(_) | NoCompiler(..)))
    }

    /// It is held, and the tutor has not graded it yet.
    pub fn is_pending(&self) -> bool {
        self.is_held() && self.overridden.is_none()
    }

    /// A grade from the tutor settles whatever was known when it was given.
    pub fn open_flags(&self) -> impl Iterator<Item = &ReviewFlag> {
        let is_news = |flag: &&ReviewFlag| matches!(flag, ReviewFlag::ChangedSinceOverride);
        self.flags.iter().filter(move |flag| self.overridden.is_none() || is_news(flag))
    }
}

impl ReviewFlag {
    pub fn code(&self) -> &'static str {
        match self {
            Self::Unreadable(_) => "unreadable",
            Self::NoSource(_) => "no-source",
            Self::NoCompiler(..) => "no-compiler",
            Self::Missing(..) => "missing",
            Self::BuildFailed(_) => "build-failed",
            Self::Guessed(_) => "guessed",
            Self::NothingRight(_) => "nothing-right",
            Self::TimedOut(_) => "timeout",
            Self::NotInWorksheet => "not-in-worksheet",
            Self::ChangedSinceOverride => "changed-since-override",
        }
    }

    pub fn question(&self) -> Option<usize> {
        match *self {
            Self::NoCompiler(question, _)
            | Self::Missing(question, _)
            | Self::BuildFailed(question)
            | Self::Guessed(question)
            | Self::NothingRight(question)
            | Self::TimedOut(question) => Some(question),
            _ => None,
        }
    }
}

impl QuestionMark {
    pub fn missing() -> Self {
        Self { report: Report::of(Verdict::NoProgram), score: 0.0, program: None }
    }

    /// The verdict in words, where JSON has its code.
    pub fn verdict(&self) -> Message {
        msg!(format!("mark-verdict-{}", self.report.verdict.id()))
    }

    /// The smallest input that it fails on, in one line. A game has none: it draws a new map each run.
    pub fn failing_input(&self) -> Option<String> {
        let evidence = self.report.evidence.as_ref().filter(|it| !it.is_of_a_game)?;
        Some(evidence.input.lines().collect::<Vec<_>>().join(" / "))
    }
}
