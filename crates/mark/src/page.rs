//! The class on one page, which needs no other file and runs no script.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use minijinja::{Environment, Value, context};
use perim_api::host::{Catalog, escape_controls};
use perim_api::{Arg, Message, msg};
use perim_judge::{OpenWording, OpenWordings, Program, Verdict};

use crate::feedback::plain;
use crate::marks::{ClassMarks, CopyLead, QuestionMark, StudentMarks};
use crate::score::percent;

const POLICY: &str = "default-src 'none'; style-src 'unsafe-inline'";
const HEAD_BYTES: usize = 256;
const BANDS: usize = 5;
/// Only so many leads have their programs side by side, and only so much of each.
const SHOWN_LEADS: usize = 100;
const SHOWN_LINES: usize = 300;
const SHOWN_COLUMNS: usize = 200;
/// The messages that the template asks for by their keys.
const WORDS: [&str; 7] = [
    "mark-review",
    "review-how",
    "mark-similar",
    "page-grades",
    "mark-column-name",
    "mark-column-grade",
    "mark-absent",
];

pub fn page(marks: &ClassMarks, catalog: &Catalog) -> String {
    let page = ClassPage { marks, catalog };
    let values = context! {
        lang => catalog.lang().tag(),
        policy => POLICY,
        style => include_str!("page.css"),
        words => BTreeMap::from(WORDS.map(|key| (key, page.text(msg!(key))))),
        title => page.text(&marks.title),
        overview => page.text(marks.overview()),
        bands => page.bands(),
        students => Value::from_iter(marks.students.iter().enumerate().map(|it| page.student(it))),
        reviews => Value::from_iter(marks.open_wordings().iter().map(|open| page.review(open))),
        questions => Value::from_iter((0..marks.questions.len()).map(|it| page.question(it))),
        leads => Value::from_iter(marks.leads.iter().enumerate().map(|it| page.lead(it))),
        absent => Value::from_iter(marks.absent.iter().map(|who| page.text(marks.label(who)))),
    };
    // The name's extension is what turns escaping on. The template is fixed, and cannot fail.
    let html = Environment::new().render_named_str("page.html", include_str!("page.html"), values);
    html.unwrap_or_default() + "\n"
}

/// Whether these bytes begin and end as a page of perim's does.
pub fn is_page(bytes: &[u8]) -> bool {
    let head = String::from_utf8_lossy(&bytes[..bytes.len().min(HEAD_BYTES)]);
    head.starts_with("<!doctype html>\n")
        && head.contains(POLICY)
        && bytes.ends_with(b"</section>\n</html>\n")
}

/// Each method gives the values of one part of the template.
struct ClassPage<'a> {
    marks: &'a ClassMarks,
    catalog: &'a Catalog,
}

fn anchor(student: usize, question: usize) -> String {
    format!("s{student}q{question}")
}

impl ClassPage<'_> {
    fn text(&self, content: impl Into<Arg>) -> String {
        self.catalog.text(&Message::verbatim(content))
    }

    fn bands(&self) -> Value {
        let grades = self.marks.settled_grades();
        let edge = |band: usize| self.marks.out_of.times(band as f64 / BANDS as f64);
        let band = |band: usize| {
            let (start, end) = (edge(band), edge(band + 1));
            let holds = |&&grade: &&_| grade >= start && (band + 1 == BANDS || grade < end);
            let count = grades.iter().filter(holds).count();
            let width = 100 * count / grades.len().max(1);
            context! { start => self.text(start), end => self.text(end), width, count }
        };
        (0..BANDS).rev().map(band).collect()
    }

    fn student(&self, (index, student): (usize, &StudentMarks)) -> Value {
        let answer = |(question, answer): (usize, &QuestionMark)| {
            let class = match percent(answer.score) {
                100 => "good",
                0 if !answer.is_in_doubt() => "bad",
                _ => "partial",
            };
            context! { class, id => anchor(index, question), result => self.text(answer.result()) }
        };
        let flags = student.open_flags().map(|flag| self.text(self.marks.explain(student, flag)));
        context! {
            name => self.text(self.marks.heading_of(student)),
            grade => self.text(self.marks.shown_grade(student)),
            note => student.grade_note().map(|note| self.text(note)),
            flags => Value::from_iter(flags),
            answers => Value::from_iter(student.answers.iter().enumerate().map(answer)),
        }
    }

    fn review(&self, open: &OpenWordings) -> Value {
        let wording = |wording: &OpenWording| {
            context! {
                question => self.text(wording.question()),
                usage => self.text(wording.usage()),
                example => plain(self.catalog, |view| wording.doubt.draw(view)).trim_start(),
                entry => wording.entry(),
            }
        };
        context! {
            heading => self.text(msg!("review-open", file = &open.file)),
            wordings => Value::from_iter(open.wordings.iter().map(wording)),
        }
    }

    /// Who fails on which input, the commonest first.
    fn question(&self, question: usize) -> Value {
        let mut groups = BTreeMap::<_, Vec<_>>::new();
        let mut passed = 0;
        for (index, student) in self.marks.students.iter().enumerate() {
            let answer = &student.answers[question];
            if answer.report.verdict == Verdict::Pass {
                passed += 1;
            } else {
                let failure = answer.failing_input().ok_or_else(|| self.text(answer.verdict()));
                groups.entry(failure).or_default().push(self.report(index, question));
            }
        }
        let mut groups = Vec::from_iter(groups);
        groups.sort_by_key(|(failure, reports)| (failure.is_err(), Reverse(reports.len())));
        let group = |(failure, reports): (Result<String, String>, Vec<Value>)| {
            let count = self.text(msg!("page-students", count = reports.len()));
            let input = failure.as_ref().ok().map(|input| self.text(Arg::excerpt(input)));
            let what = failure.err().unwrap_or_else(|| self.text(msg!("page-input")));
            context! { what, input, count, reports }
        };
        context! {
            heading => self.text(self.marks.heading(question)),
            passed => self.text(msg!("page-passed", passed, total = self.marks.students.len())),
            groups => Value::from_iter(groups.into_iter().map(group)),
        }
    }

    fn report(&self, index: usize, question: usize) -> Value {
        let student = &self.marks.students[index];
        let report = &student.answers[question].report;
        let text = plain(self.catalog, |view| {
            if let Some(path) = &report.program {
                view.say(path);
            }
            report.draw(view);
        });
        let name = self.text(self.marks.heading_of(student));
        context! { name, id => anchor(index, question), text }
    }

    fn lead(&self, (place, lead): (usize, &CopyLead)) -> Value {
        let sides = lead.questions.first().filter(|_| place < SHOWN_LEADS).map(|&question| {
            let side = |index: usize| {
                let student = &self.marks.students[index];
                let code = student.answers[question].program.as_ref().map(listing);
                let author = self.text(self.marks.author(student));
                context! { author, code => code.unwrap_or_default() }
            };
            Value::from_iter(lead.students.map(side))
        });
        context! { summary => self.text(self.marks.describe(lead)), sides }
    }
}

fn listing(program: &Program) -> String {
    let files = program.sources().iter();
    let lines =
        files.flat_map(|file| [&*file.path, ""].into_iter().chain(file.text.lines()).chain([""]));
    let line = |(number, line): (usize, &str)| match number {
        SHOWN_LINES => "…".to_owned(),
        _ => {
            escape_controls(&line[..line.floor_char_boundary(SHOWN_COLUMNS)].replace('\t', "    "))
                .into_owned()
                + "\n"
        }
    };
    lines.take(SHOWN_LINES + 1).enumerate().map(line).collect()
}
