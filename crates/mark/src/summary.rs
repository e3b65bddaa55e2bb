//! The reply to `perim mark`: as text, and as JSON.

use std::collections::BTreeMap;

use perim_api::host::Catalog;
use perim_api::{Arg, Cell, Message, Tone, View, msg};
use perim_judge::{Group, OpenWordings, Verdict};
use serde::Serialize;
use serde_json::json;

use crate::marks::{ClassMarks, CopyLead, QuestionHeading, QuestionMark, StudentMarks};
use crate::review::ReviewFlag;
use crate::score::{GroupTally, percent, tallies};

#[derive(Serialize)]
struct ClassData<'a> {
    title: &'a str,
    out_of: f64,
    students: Vec<StudentData<'a>>,
    absent: Vec<&'a str>,
    absent_participants: Vec<Option<u64>>,
    similar: Vec<LeadData<'a>>,
    wordings: Vec<serde_json::Value>,
    judged: usize,
    reused: usize,
}

#[derive(Serialize)]
struct StudentData<'a> {
    name: &'a str,
    participant: Option<u64>,
    team: Option<&'a str>,
    grade: f64,
    computed: f64,
    overridden: bool,
    pending: bool,
    questions: Vec<QuestionData<'a>>,
    review: Vec<FlagData<'a>>,
}

#[derive(Serialize)]
struct QuestionData<'a> {
    exercise: &'a str,
    title: &'a str,
    verdict: Verdict,
    score: f64,
    program: Option<&'a str>,
    input: Option<&'a str>,
    groups: BTreeMap<Group, GroupTally>,
}

#[derive(Serialize)]
struct FlagData<'a> {
    code: &'a str,
    exercise: Option<&'a str>,
    message: String,
}

#[derive(Serialize)]
struct LeadData<'a> {
    names: [&'a str; 2],
    participants: [Option<u64>; 2],
    share: f64,
    exercises: Vec<&'a str>,
}

impl ClassMarks {
    /// The documented keys of `perim mark --json`.
    pub fn data<'a>(&'a self, catalog: &Catalog) -> impl Serialize + use<'a> {
        let question = |(question, answer): (&'a QuestionHeading, &'a QuestionMark)| QuestionData {
            exercise: &question.name,
            title: &question.title,
            verdict: answer.report.verdict,
            score: answer.score,
            program: answer.report.program.as_deref(),
            input: answer.report.counterexample().map(|evidence| &*evidence.input),
            groups: tallies(&answer.report),
        };
        let student = |student: &'a StudentMarks| {
            let flag = |flag: &ReviewFlag| FlagData {
                code: flag.code(),
                exercise: flag.question().map(|question| &*self.questions[question].name),
                message: catalog.text(&self.explain(student, flag)),
            };
            StudentData {
                name: &student.who.name,
                participant: student.who.participant,
                team: student.team.as_deref(),
                grade: self.grade(student).value(),
                computed: self.out_of.times(student.earned).value(),
                overridden: student.overridden.is_some(),
                pending: student.is_pending(),
                questions: self.questions.iter().zip(&student.answers).map(question).collect(),
                review: student.open_flags().map(flag).collect(),
            }
        };
        let lead = |lead: &CopyLead| LeadData {
            names: lead.students.map(|index| {
                let student = &self.students[index];
                &**student.team.as_ref().unwrap_or(&student.who.name)
            }),
            participants: lead.students.map(|index| {
                let student = &self.students[index];
                student.who.participant.filter(|_| student.team.is_none())
            }),
            share: f64::from(percent(lead.share)) / 100.0,
            exercises: lead
                .questions
                .iter()
                .map(|&question| &*self.questions[question].name)
                .collect(),
        };
        ClassData {
            title: &self.title,
            out_of: self.out_of.value(),
            students: self.students.iter().map(student).collect(),
            absent: self.absent.iter().map(|who| &*who.name).collect(),
            absent_participants: self.absent.iter().map(|who| who.participant).collect(),
            similar: self.leads.iter().map(lead).collect(),
            wordings: self
                .open_wordings()
                .iter()
                .flat_map(OpenWordings::data)
                .map(|it| json!(it))
                .collect(),
            judged: self.judged,
            reused: self.reused,
        }
    }

    pub fn draw(&self, view: &mut View) {
        view.line(Tone::Title, &self.title);
        let numbers =
            (1..=self.questions.len()).map(|number| Message::verbatim(format!("Q{number}")));
        let questions: Vec<_> = match self.questions.len() {
            1 => vec![msg!("mark-column-result")],
            count => {
                for question in 0..count {
                    view.line(Tone::Dim, self.heading(question));
                }
                numbers.collect()
            }
        };
        let headings =
            [msg!("mark-column-name"), msg!("mark-column-grade")].into_iter().chain(questions);
        view.end_line()
            .headed_table(headings, self.students.iter().map(|student| self.row(student)));
        view.end_line().say(self.overview());
        self.draw_for_the_tutor(view);
        view.end_line()
            .line(Tone::Dim, msg!("mark-effort", judged = self.judged, reused = self.reused));
    }

    fn row(&self, student: &StudentMarks) -> Vec<Cell> {
        let grade = self.shown_grade(student);
        let result = |answer: &QuestionMark| {
            let is_partial = answer.score > 0.0 && answer.report.verdict != Verdict::Pass;
            let tone = if is_partial { Tone::Warning } else { answer.report.verdict.tone() };
            Cell::toned(tone, answer.result())
        };
        let note = student.grade_note().map(|note| Cell::toned(Tone::Accent, note));
        let start = [Arg::from(self.heading_of(student)).into(), Cell::right(grade)];
        start.into_iter().chain(student.answers.iter().map(result)).chain(note).collect()
    }

    fn draw_for_the_tutor(&self, view: &mut View) {
        let mut flagged =
            self.students.iter().filter(|it| it.open_flags().next().is_some()).peekable();
        if flagged.peek().is_some() {
            view.end_line().line(Tone::Title, msg!("mark-review"));
        }
        for student in flagged {
            view.put(Tone::Plain, "  ").line(Tone::Warning, self.heading_of(student));
            for flag in student.open_flags() {
                view.put(Tone::Plain, "    ").say(self.explain(student, flag));
            }
        }
        for open in self.open_wordings() {
            open.draw(view);
        }
        if !self.absent.is_empty() {
            view.end_line().line(Tone::Title, msg!("mark-absent"));
            for who in &self.absent {
                view.put(Tone::Plain, "  ").say(self.label(who));
            }
        }
        if !self.leads.is_empty() {
            view.end_line().line(Tone::Title, msg!("mark-similar"));
            for lead in &self.leads {
                view.put(Tone::Plain, "  ").say(self.describe(lead));
            }
        }
    }
}
