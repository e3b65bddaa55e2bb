//! Marks every student, side by side, judging only the programs that it has not met before.

use std::collections::HashSet;
use std::sync::OnceLock;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

use perim_judge::{Judge, Program, Report, Result, Rules, Stop, Verdict, Workshop};

use crate::assignment::{Assignment, Question};
use crate::cache::{Digest, ResultCache};
use crate::copies::Fingerprint;
use crate::leads::leads;
use crate::marks::{ClassMarks, QuestionHeading, QuestionMark, StudentMarks};
use crate::pairing::{Pairing, pair};
use crate::review::ReviewFlag;
use crate::roster::{Roster, Student};
use crate::score::{Grade, share_passed};
use crate::upload::{Upload, UploadedFiles};

pub struct Marker<'a> {
    pub assignment: &'a Assignment,
    pub rules: Rules,
    pub out_of: Grade,
    pub workshop: &'a Workshop,
    pub cache: &'a ResultCache,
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

/// What was found in one upload.
struct UploadMarks {
    /// One for each question.
    answers: Vec<QuestionMark>,
    flags: Vec<ReviewFlag>,
}

impl<'a> Marker<'a> {
    /// `on_upload` is called as each is done.
    pub fn mark(&self, roster: &Roster, on_upload: &(dyn Fn() + Sync)) -> Result<ClassMarks> {
        let questions = &self.assignment.questions;
        let graders = questions.iter().map(|it| self.grader(it)).collect::<Result<Vec<_>>>()?;
        let points: f64 = questions.iter().map(|question| question.points).sum();
        let marked = self.workshop.each(roster.uploads.len(), |index| {
            let marks = self.upload(&roster.uploads[index], &graders)?;
            let print = |(answer, question): (&QuestionMark, &Question)| {
                let sources = answer.program.as_ref().map_or(&[][..], Program::sources);
                Fingerprint::of(sources).without(&question.template)
            };
            let prints: Vec<_> = marks.answers.iter().zip(questions).map(print).collect();
            on_upload();
            Ok((marks, prints))
        });
        for grader in graders.iter().filter(|grader| grader.judge.get().is_some()) {
            self.cache.keep(grader.digest, &grader.question.exercise.known_answers());
        }
        let (uploads, prints): (Vec<_>, Vec<_>) = marked?.into_iter().unzip();
        let student = |student: &Student| {
            let UploadMarks { answers, flags } = &uploads[student.upload];
            let earned = answers.iter().zip(questions).map(|(answer, it)| answer.score * it.points);
            StudentMarks {
                who: student.who.clone(),
                team: student.team.clone(),
                seat: student.seat.clone(),
                answers: answers.clone(),
                earned: earned.sum::<f64>() / points,
                overridden: None,
                flags: flags.clone(),
            }
        };
        let heading = |QuestionGrader { question, .. }: &QuestionGrader| QuestionHeading {
            name: question.name.clone(),
            title: question.title.clone(),
            weight: question.points / points,
            is_all_or_nothing: question.is_all_or_nothing,
        };
        let mut marks = ClassMarks {
            title: self.assignment.title.clone(),
            out_of: self.out_of,
            questions: graders.iter().map(heading).collect(),
            students: roster.students.iter().map(student).collect(),
            absent: Vec::new(),
            shared_names: HashSet::new(),
            leads: leads(&roster.students, &prints, graders.len()),
            judged: graders.iter().map(|grader| grader.judged.load(Relaxed)).sum(),
            reused: graders.iter().map(|grader| grader.reused.load(Relaxed)).sum(),
        };
        marks.set_absent(Vec::new());
        Ok(marks)
    }

    fn grader(&self, question: &'a Question) -> Result<QuestionGrader<'a>> {
        let definition = match question.exercise.definition() {
            Some((text, solution)) => Some((text, self.digest(solution)?)),
            None => None,
        };
        let rules = format!("{} {:?}", env!("CARGO_PKG_VERSION"), self.rules);
        let digest = Digest::of((question.exercise.title(), definition, rules));
        let (judge, judged, reused) = Default::default();
        Ok(QuestionGrader { question, digest, judge, judged, reused })
    }

    fn recall<T: serde::de::DeserializeOwned>(&self, key: Digest) -> Option<T> {
        if self.is_afresh { None } else { self.cache.recall(key) }
    }

    fn report(&self, grader: &QuestionGrader<'a>, program: &Program) -> Result<Report> {
        let key = Digest::of((grader.digest, self.digest(program)?));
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
        self.cache.keep(key, &report);
        Ok(report)
    }

    /// Stops only if the exercise is at fault, or the run is called off.
    fn upload(&self, files: &UploadedFiles, graders: &[QuestionGrader<'a>]) -> Result<UploadMarks> {
        let upload = match files.open() {
            Err(Stop::Machine(fault)) => {
                return Ok(UploadMarks {
                    answers: vec![QuestionMark::empty(Verdict::NotStarted); graders.len()],
                    flags: vec![ReviewFlag::MachineFault(None, fault)],
                });
            }
            upload => upload?,
        };
        let mut marks = self.answers(&upload, graders)?;
        // What could not be read might have done better, unless nothing could.
        let is_perfect = marks.answers.iter().all(|answer| answer.report.verdict == Verdict::Pass);
        if let Some(fault) = upload.faults.first().filter(|_| !is_perfect) {
            marks.flags.retain(|flag| matches!(flag, ReviewFlag::MachineFault(..)));
            marks.flags.insert(0, ReviewFlag::Unreadable(fault.clone()));
        } else if let Some(files) = upload.instead_of_a_program() {
            marks.flags = vec![ReviewFlag::NoSource(files)];
        }
        Ok(marks)
    }

    fn answers(&self, upload: &Upload, graders: &[QuestionGrader<'a>]) -> Result<UploadMarks> {
        let patterns: Vec<_> = graders.iter().map(|grader| &grader.question.files).collect();
        let paths: Vec<_> = upload.programs.iter().map(Program::path).collect();
        let mut faults = vec![None; graders.len()];
        let pairings = pair(&patterns, &paths, |question, program| {
            let fault = match self.report(&graders[question], &upload.programs[program]) {
                Err(Stop::Machine(fault)) => ReviewFlag::MachineFault(Some(question), fault),
                Err(Stop::Unsupported(lack)) => ReviewFlag::Unsupported(question, lack),
                report => return report,
            };
            faults[question].get_or_insert(fault);
            Ok(Report { program: Some(paths[program].into()), ..Report::of(Verdict::NotStarted) })
        })?;
        let used = pairings.iter().flatten().map(|pairing| &upload.programs[pairing.program]);
        let left_over = upload.left_over(used);
        let (mut answers, mut flags) = (Vec::new(), Vec::new());
        for (question, (pairing, fault)) in pairings.into_iter().zip(faults).enumerate() {
            flags.extend(match (&pairing, fault) {
                (Some(pairing), _) if pairing.report.verdict == Verdict::Pass => None,
                // The program that this machine could not try may be the right one.
                (_, Some(fault)) => Some(fault),
                (Some(pairing), None) => flag_for_failure(question, pairing),
                (None, None) => Some(ReviewFlag::Missing(question, left_over.clone())),
            });
            let Some(Pairing { program, report, .. }) = pairing else {
                answers.push(QuestionMark::empty(Verdict::NoProgram));
                continue;
            };
            let is_void =
                graders[question].question.is_all_or_nothing && report.verdict != Verdict::Pass;
            let score = if is_void { 0.0 } else { share_passed(&report) };
            let program = Some(upload.programs[program].clone());
            answers.push(QuestionMark { report, score, program });
        }
        Ok(UploadMarks { answers, flags })
    }

    /// Of all that the program's behaviour depends on: its files, and this machine.
    fn digest(&self, program: &Program) -> Result<Digest> {
        let sources = program.sources().iter().map(|file| (&file.path, file.text.as_bytes()));
        let data = program.data_files().iter().map(|file| (&file.path, &*file.bytes));
        let files: Vec<_> = sources.chain(data).collect();
        Ok(Digest::of((files, program.language().conditions(self.workshop)?)))
    }
}

fn flag_for_failure(question: usize, pairing: &Pairing) -> Option<ReviewFlag> {
    match pairing.report.verdict {
        _ if pairing.leaves_some_untried => Some(ReviewFlag::TooManyPrograms(question)),
        Verdict::BuildFailed => Some(ReviewFlag::BuildFailed(question)),
        _ if pairing.is_guess => Some(ReviewFlag::Guessed(question)),
        Verdict::Timeout => Some(ReviewFlag::TimedOut(question)),
        _ if share_passed(&pairing.report) == 0.0 => Some(ReviewFlag::NothingRight(question)),
        _ => None,
    }
}
