//! The class on one page, which needs no other file and runs no script.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use perim_api::host::{Catalog, escape_controls};
use perim_api::{Arg, Message, msg};
use perim_judge::{OpenWording, OpenWordings, Program, Verdict};

use crate::escape::escape_html;
use crate::feedback::plain;
use crate::marks::{ClassMarks, CopyLead, StudentMarks};
use crate::score::percent;

const STYLE: &str = include_str!("page.css");
const POLICY: &str = "default-src 'none'; style-src 'unsafe-inline'";
const HEAD_BYTES: usize = 256;
const BANDS: usize = 5;
/// Only so many leads have their programs side by side, and only so much of each.
const SHOWN_LEADS: usize = 100;
const SHOWN_LINES: usize = 300;
const SHOWN_COLUMNS: usize = 200;

pub fn page(marks: &ClassMarks, catalog: &Catalog) -> String {
    let page = ClassPage { marks, catalog };
    let (lang, title) = (catalog.lang().tag(), page.text(&marks.title));
    let questions = (0..marks.questions.len()).map(|question| page.question(question)).collect();
    let sections = [
        page.overview(),
        page.review(),
        page.wordings(),
        questions,
        page.leads(),
        page.grades(),
        page.absent(),
    ];
    format!(
        r#"<!doctype html>
<html lang="{lang}">
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="{POLICY}">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>{title}</title>
<style>
{STYLE}</style>
<h1>{title}</h1>
{}</html>
"#,
        sections.concat()
    )
}

/// Whether these bytes begin and end as a page of perim's does.
pub fn is_page(bytes: &[u8]) -> bool {
    let head = String::from_utf8_lossy(&bytes[..bytes.len().min(HEAD_BYTES)]);
    head.starts_with("<!doctype html>\n")
        && head.contains(POLICY)
        && bytes.ends_with(b"</section>\n</html>\n")
}

/// Each method gives markup. Text gets into it only through `text`, `say` and `block`, and never
/// into an attribute.
struct ClassPage<'a> {
    marks: &'a ClassMarks,
    catalog: &'a Catalog,
}

fn block(text: &str) -> String {
    format!("<pre>\n{}</pre>", escape_html(text))
}

/// Nothing, if there is nothing to put under the heading.
fn section(heading: &str, (opening, closing): (&str, &str), body: &str) -> String {
    if body.is_empty() {
        return String::new();
    }
    format!("<section>\n<h2>{heading}</h2>\n{opening}{body}{closing}\n</section>\n")
}

impl ClassPage<'_> {
    fn text(&self, content: impl Into<Arg>) -> String {
        self.say(Message::verbatim(content))
    }

    fn say(&self, message: Message) -> String {
        escape_html(&self.catalog.text(&message))
    }

    fn overview(&self) -> String {
        let (grades, out_of) = (self.marks.settled_grades(), self.marks.out_of);
        let edge = |band: usize| out_of.times(band as f64 / BANDS as f64);
        let band = |band: usize| {
            let holds = |grade: &&_| {
                **grade >= edge(band) && (band + 1 == BANDS || **grade < edge(band + 1))
            };
            let count = grades.iter().filter(holds).count();
            let (from, to) = (self.text(edge(band)), self.text(edge(band + 1)));
            let width = 100 * count / grades.len().max(1);
            format!("<tr><th>{from}–{to}<td><span style=\"width:{width}%\"></span> {count}\n")
        };
        let bands: String = (0..BANDS).rev().map(band).collect();
        format!(
            "<p>{}</p>\n<table class=\"bands\">\n{bands}</table>\n",
            self.say(self.marks.overview())
        )
    }

    fn review(&self) -> String {
        let row = |student: &StudentMarks| {
            let flags = student.open_flags().map(|it| self.say(self.marks.explain(student, it)));
            let flags = flags.collect::<Vec<_>>().join("<br>");
            (!flags.is_empty()).then(|| {
                format!("<tr><th>{}<td>{flags}\n", self.text(self.marks.heading_of(student)))
            })
        };
        let rows: String = self.marks.students.iter().filter_map(row).collect();
        section(&self.say(msg!("mark-review")), ("<table>\n", "</table>"), &rows)
    }

    fn wordings(&self) -> String {
        let exercise = |open: &OpenWordings| {
            let wording = |wording: &OpenWording| {
                let (question, usage) = (self.say(wording.question()), self.say(wording.usage()));
                let example =
                    block(plain(self.catalog, |view| wording.doubt.draw(view)).trim_start());
                let entry = block(&wording.entry());
                format!(
                    "<div class=\"group\">\n<h3>{question} <small>{usage}</small></h3>\n<div class=\"sides\">{example}{entry}</div></div>\n"
                )
            };
            let how = format!("<p>{}</p>\n", self.say(msg!("review-how")));
            let wordings: String = open.wordings.iter().map(wording).collect();
            section(&self.say(msg!("review-open", file = &open.file)), (&how, ""), &wordings)
        };
        self.marks.open_wordings().iter().map(exercise).collect()
    }

    /// Who fails on which input, the commonest first.
    fn question(&self, question: usize) -> String {
        let (mut groups, mut passed) = (BTreeMap::<_, Vec<_>>::new(), 0);
        for (index, student) in self.marks.students.iter().enumerate() {
            let answer = &student.answers[question];
            match answer.failing_input() {
                _ if answer.report.verdict == Verdict::Pass => passed += 1,
                Some(input) => groups.entry(Ok(input)).or_default().push(index),
                None => groups.entry(Err(self.say(answer.verdict()))).or_default().push(index),
            }
        }
        let mut groups: Vec<_> = groups.into_iter().collect();
        groups.sort_by_key(|(input, students)| (input.is_err(), Reverse(students.len())));
        let total = self.marks.students.len();
        let mut body = format!("<p>{}</p>\n", self.say(msg!("page-passed", passed, total)));
        for (input, students) in groups {
            let what = match input {
                Ok(input) => format!(
                    "{} <code>{}</code>",
                    self.say(msg!("page-input")),
                    self.text(Arg::excerpt(&input))
                ),
                Err(verdict) => verdict,
            };
            let count = self.say(msg!("page-students", count = students.len()));
            let reports: String =
                students.into_iter().map(|index| self.report(index, question)).collect();
            body += &format!(
                "<div class=\"group\">\n<h3>{what} <small>{count}</small></h3>\n{reports}</div>\n"
            );
        }
        section(&self.text(self.marks.heading(question)), ("", ""), &body)
    }

    fn report(&self, index: usize, question: usize) -> String {
        let student = &self.marks.students[index];
        let report = &student.answers[question].report;
        let text = block(&plain(self.catalog, |view| {
            if let Some(path) = &report.program {
                view.say(path);
            }
            report.draw(view);
        }));
        let name = self.text(self.marks.heading_of(student));
        format!(
            "<details><summary>{name}</summary><div id=\"s{index}q{question}\">{text}</div></details>\n"
        )
    }

    fn leads(&self) -> String {
        let lead = |(place, lead): (usize, &CopyLead)| {
            let summary = self.say(self.marks.describe(lead));
            let Some(&question) = lead.questions.first().filter(|_| place < SHOWN_LEADS) else {
                return format!("<p>{summary}</p>\n");
            };
            let side = |index: usize| {
                let student = &self.marks.students[index];
                let code =
                    student.answers[question].program.as_ref().map(listing).unwrap_or_default();
                format!(
                    "<div><h3>{}</h3>{}</div>",
                    self.text(self.marks.author(student)),
                    block(&code)
                )
            };
            let sides = lead.students.map(side).concat();
            format!(
                "<details><summary>{summary}</summary><div class=\"sides\">{sides}</div></details>\n"
            )
        };
        let leads: String = self.marks.leads.iter().enumerate().map(lead).collect();
        section(&self.say(msg!("mark-similar")), ("", ""), &leads)
    }

    fn grades(&self) -> String {
        let row = |(index, student): (usize, &StudentMarks)| {
            let grade = if student.is_pending() {
                "?".into()
            } else {
                self.text(self.marks.grade(student))
            };
            let note =
                student.grade_note().map(|note| format!("<small>{}</small> ", self.say(note)));
            let (name, note) =
                (self.text(self.marks.heading_of(student)), note.unwrap_or_default());
            let mut row = format!("<tr><th>{name}<td class=\"grade\">{note}{grade}");
            for (question, answer) in student.answers.iter().enumerate() {
                let (verdict, percent) = (answer.verdict(), percent(answer.score));
                let link =
                    |text| format!("<a href=\"#s{index}q{question}\">{}</a>", self.say(text));
                row += &match percent {
                    100 => format!("<td class=\"good\">{}", self.say(verdict)),
                    0 if !answer.is_in_doubt() => format!("<td class=\"bad\">{}", link(verdict)),
                    _ => format!("<td class=\"partial\">{}", link(answer.result())),
                };
            }
            row + "\n"
        };
        let [name, grade] =
            [msg!("mark-column-name"), msg!("mark-column-grade")].map(|it| self.say(it));
        let heading = |question| format!("<th>{}", self.text(self.marks.heading(question)));
        let questions: String = (0..self.marks.questions.len()).map(heading).collect();
        let opening = format!(
            "<table>\n<thead><tr><th>{name}<th class=\"grade\">{grade}{questions}</thead>\n"
        );
        let rows: String = self.marks.students.iter().enumerate().map(row).collect();
        section(&self.say(msg!("page-grades")), (&opening, "</table>"), &rows)
    }

    fn absent(&self) -> String {
        let names: String = self
            .marks
            .absent
            .iter()
            .map(|who| format!("<li>{}\n", self.text(self.marks.label(who))))
            .collect();
        section(&self.say(msg!("mark-absent")), ("<ul>\n", "</ul>"), &names)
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
