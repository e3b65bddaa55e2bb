//! Marks every student, side by side, judging only the programs that it has not met before.

use std::collections::BTreeMap;
use std::sync::OnceLock;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

use perim_judge::{Judge, Program, Report, Result, Rules, Stop, Verdict, Workshop};

use crate::assignment::{Assignment, Question};
use crate::copies::{self, Fingerprint};
use crate::marks::{ClassMarks, CopyLead, QuestionHeading, QuestionMark, ReviewFlag, StudentMarks};
use crate::memory::{Digest, ResultCache};
use crate::pairing::{Pairing, pair};
use crate::roster::{Roster, Student, Upload};
use crate::score::{Grade, share_passed};

const NAMED_PROGRAMS: usize = 5;

pub struct Marker<'a> {
    pub assignment: &'a Assignment,
    pub rules: Rules,
    pub out_of: Grade,
    pub workshop: &'a Workshop,
    pub memory: &'a ResultCache,
    /// Judges even what it has met before.
    pub is_afresh: bool,
}

/// A question, and its judge once a program needs one.
struct QuestionGrader<'a> {
    question: &'a Question,
    /// Of all that a verdict depends on, but the program.
    digest: Digest,
    judge: OnceLock<Result<Judge<'a>>>,
    judged: AtomicUsize,
    reused: AtomicUsize,
}

impl<'a> Marker<'a> {
    /// `on_student` is called as each is done.
    pub fn mark(&self, roster: &Roster, on_student: &(dyn Fn() + Sync)) -> Result<ClassMarks> {
        let graders: Vec<_> =
            self.assignment.questions.iter().map(|question| self.grader(question)).collect();
        let points: f64 = graders.iter().map(|grader| grader.question.points).sum();
        let marked = self.workshop.each(roster.students.len(), |index| {
            let student = self.student(&roster.students[index], &graders, points)?;
            let print = |answer: &QuestionMark| {
                Fingerprint::of(answer.program.as_ref().map_or(&[], Program::sources))
            };
            let prints: Vec<_> = student.answers.iter().map(print).collect();
            on_student();
            Ok((student, prints))
        });
        for grader in graders.iter().filter(|grader| grader.judge.get().is_some()) {
            self.memory.keep(grader.digest, &grader.question.exercise.known_answers());
        }
        let (students, prints): (_, Vec<_>) = marked?.into_iter().unzip();
        let heading = |QuestionGrader { question, .. }: &QuestionGrader| QuestionHeading {
            name: question.name.clone(),
            title: question.title.clone(),
            weight: question.points / points,
            is_all_or_nothing: question.is_all_or_nothing,
        };
        Ok(ClassMarks {
            title: self.assignment.title.clone(),
            out_of: self.out_of,
            questions: graders.iter().map(heading).collect(),
            students,
            absent: Vec::new(),
            leads: leads(&prints, graders.len()),
            judged: graders.iter().map(|grader| grader.judged.load(Relaxed)).sum(),
            reused: graders.iter().map(|grader| grader.reused.load(Relaxed)).sum(),
        })
    }

    fn grader(&self, question: &'a Question) -> QuestionGrader<'a> {
        let definition =
            question.exercise.definition().map(|(text, solution)| (text, digest(solution)));
        let rules = format!("{} {:?}", env!("CARGO_PKG_VERSION"), self.rules);
        let digest = Digest::of((question.exercise.title(), definition, rules));
        let (judge, judged, reused) = Default::default();
        QuestionGrader { question, digest, judge, judged, reused }
    }

    fn recall<T: serde::de::DeserializeOwned>(&self, key: Digest) -> Option<T> {
        if self.is_afresh { None } else { self.memory.recall(key) }
    }

    fn report(&self, grader: &QuestionGrader<'a>, program: &Program) -> Result<Report> {
        let key = Digest::of((grader.digest, digest(program)));
        if let Some(report) = self.recall(key) {
            grader.reused.fetch_add(1, Relaxed);
            return Ok(report);
        }
        let judge = grader.judge.get_or_init(|| {
            grader.question.exercise.recall_answers(self.recall(grader.digest).unwrap_or_default());
            let mut rules = Rules { every_case: true, ..self.rules.clone() };
            // In a list, the keys are for those questions that have a menu.
            rules.menu.retain(|_| !grader.question.exercise.menu().is_empty());
            Judge::new(&grader.question.exercise, rules, self.workshop)
        });
        let report = judge.as_ref().map_err(Stop::clone)?.program(program, &|_| ())?;
        grader.judged.fetch_add(1, Relaxed);
        self.memory.keep(key, &report);
        Ok(report)
    }

    /// Stops only for a fault that is not the student's.
    fn student(
        &self,
        student: &Student,
        graders: &[QuestionGrader<'a>],
        points: f64,
    ) -> Result<StudentMarks> {
        let (answers, flags) = match student.open() {
            Ok(upload) if upload.programs.is_empty() && !upload.other_files.is_empty() => {
                (Vec::new(), vec![ReviewFlag::NoSource(upload.other_files)])
            }
            Ok(upload) => self.answers(&upload, graders)?,
            Err(Stop::Refused(refusal) | Stop::Unavailable(refusal))
                if refusal.code() != "scratch-failed" =>
            {
                (Vec::new(), vec![ReviewFlag::Unreadable(refusal)])
            }
            Err(stop) => return Err(stop),
        };
        let missing = std::iter::repeat_with(QuestionMark::missing);
        let answers: Vec<_> = answers.into_iter().chain(missing).take(graders.len()).collect();
        let earned = answers
            .iter()
            .zip(graders)
            .map(|(answer, grader)| answer.score * grader.question.points);
        let earned = earned.sum::<f64>() / points;
        Ok(StudentMarks { who: student.who.clone(), answers, earned, overridden: None, flags })
    }

    fn answers(
        &self,
        upload: &Upload,
        graders: &[QuestionGrader<'a>],
    ) -> Result<(Vec<QuestionMark>, Vec<ReviewFlag>)> {
        let patterns: Vec<_> = graders.iter().map(|grader| &grader.question.files).collect();
        let paths: Vec<_> = upload.programs.iter().map(Program::path).collect();
        let mut missing_tool = None;
        let pairings = pair(&patterns, &paths, |question, program| {
            match self.report(&graders[question], &upload.programs[program]) {
                Err(Stop::Machine(refusal)) => {
                    missing_tool = Some(refusal);
                    Ok(Report {
                        program: Some(paths[program].into()),
                        ..Report::of(Verdict::NotStarted)
                    })
                }
                report => report,
            }
        })?;
        let is_unused = |&index: &usize| pairings.iter().flatten().all(|it| it.program != index);
        let unused = (0..paths.len()).filter(is_unused).map(|index| paths[index].to_owned());
        let unused: Vec<_> = unused.take(NAMED_PROGRAMS).chain(upload.unopened_files()).collect();
        let (mut answers, mut flags) = (Vec::new(), Vec::new());
        for (question, pairing) in pairings.into_iter().enumerate() {
            let Some(Pairing { program, report, is_guess }) = pairing else {
                answers.push(QuestionMark::missing());
                flags.push(ReviewFlag::Missing(question, unused.clone()));
                continue;
            };
            let share = share_passed(&report);
            flags.extend(match report.verdict {
                Verdict::Pass => None,
                Verdict::NotStarted => {
                    missing_tool.clone().map(|why| ReviewFlag::NoCompiler(question, why))
                }
                Verdict::BuildFailed => Some(ReviewFlag::BuildFailed(question)),
                _ if is_guess => Some(ReviewFlag::Guessed(question)),
                Verdict::Timeout => Some(ReviewFlag::TimedOut(question)),
                _ => (share == 0.0).then_some(ReviewFlag::NothingRight(question)),
            });
            let is_void =
                graders[question].question.is_all_or_nothing && report.verdict != Verdict::Pass;
            let program = Some(upload.programs[program].clone());
            answers.push(QuestionMark {
                report,
                score: if is_void { 0.0 } else { share },
                program,
            });
        }
        Ok((answers, flags))
    }
}

fn digest(program: &Program) -> Digest {
    let sources = program.sources().iter().map(|file| (&file.path, file.text.as_bytes()));
    let data = program.data_files().iter().map(|file| (&file.path, &*file.bytes));
    Digest::of(sources.chain(data).collect::<Vec<_>>())
}

/// `prints` has each student's fingerprint for each question.
fn leads(prints: &[Vec<Fingerprint>], question_count: usize) -> Vec<CopyLead> {
    let mut found = Vec::new();
    for question in 0..question_count {
        let prints: Vec<_> = prints.iter().map(|student| &student[question]).collect();
        found.extend(
            copies::alike(&prints).into_iter().map(|(pair, share)| (pair, share, question)),
        );
    }
    found.sort_by(|a, b| b.1.total_cmp(&a.1));
    let (mut leads, mut places) = (Vec::new(), BTreeMap::new());
    for (students, share, question) in found {
        let place = *places.entry(students).or_insert_with(|| {
            leads.push(CopyLead { students, share, questions: Vec::new() });
            leads.len() - 1
        });
        leads[place].questions.push(question);
    }
    leads
}
