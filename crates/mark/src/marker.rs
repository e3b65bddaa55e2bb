//! Marks every student, in parallel, judging only the programs that it has not met before.

use std::collections::{HashMap, HashSet};
use std::path::PathBuf;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::sync::{Mutex, OnceLock, PoisonError};

use perim_judge::{
    Judge, JudgeContext, JudgeError, JudgeOptions, Program, Report, Result, Review, Toolchain,
    Verdict,
};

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

pub struct MarkOptions {
    pub judging: JudgeOptions,
    pub out_of: Grade,
    /// Judges even what an earlier run has met.
    pub is_afresh: bool,
}

pub struct Marker<'a> {
    assignment: &'a Assignment,
    options: MarkOptions,
    context: &'a JudgeContext,
    cache: &'a ResultCache,
    graders: Vec<QuestionGrader<'a>>,
    /// By their files, since two questions may have one exercise.
    reviews: HashMap<PathBuf, Review>,
    /// What this run has found or recalled, by upload, so that a ruling needs no second judging.
    reports: Mutex<HashMap<(usize, Digest), Report>>,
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
    /// Stops if a review file has a fault.
    pub fn new(
        assignment: &'a Assignment,
        options: MarkOptions,
        context: &'a JudgeContext,
        cache: &'a ResultCache,
    ) -> Result<Self> {
        let (graders, reviews, reports) = Default::default();
        let mut marker = Self { assignment, options, context, cache, graders, reviews, reports };
        for question in &assignment.questions {
            let grader = marker.grader(question)?;
            let path = question.exercise.review_path();
            let review = match path.exists() {
                true => marker.judge(&grader)?.review().clone(),
                false => Review::empty(path.clone()),
            };
            marker.reviews.insert(path, review);
            marker.graders.push(grader);
        }
        Ok(marker)
    }

    /// The rulings on a question. The next marking follows any that are added.
    pub fn review(&mut self, question: usize) -> &mut Review {
        let path = self.assignment.questions[question].exercise.review_path();
        self.reviews.entry(path.clone()).or_insert(Review::empty(path))
    }

    /// `on_upload` is called as each is done.
    pub fn mark(&self, roster: &Roster, on_upload: &(dyn Fn() + Sync)) -> Result<ClassMarks> {
        let questions = &self.assignment.questions;
        let graders = &self.graders;
        let points: f64 = questions.iter().map(|question| question.points).sum();
        let marked = self.context.each(roster.uploads.len(), |index| {
            let marks = self.upload(index, &roster.uploads[index])?;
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
                row_match: student.row_match.clone(),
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
            review: self.reviews[&question.exercise.review_path()].clone(),
        };
        let mut marks = ClassMarks {
            title: self.assignment.title.clone(),
            out_of: self.options.out_of,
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
        let options = format!("{} {:?}", env!("CARGO_PKG_VERSION"), self.options.judging);
        let digest = Digest::of((question.exercise.title(), definition, options));
        let (judge, judged, reused) = Default::default();
        Ok(QuestionGrader { question, digest, judge, judged, reused })
    }

    fn recall<T: serde::de::DeserializeOwned>(&self, key: Digest) -> Option<T> {
        if self.options.is_afresh { None } else { self.cache.recall(key) }
    }

    fn judge<'g>(&self, grader: &'g QuestionGrader<'a>) -> Result<&'g Judge<'a>> {
        let judge = grader.judge.get_or_init(|| {
            grader.question.exercise.recall_answers(self.recall(grader.digest).unwrap_or_default());
            let mut options = JudgeOptions { every_case: true, ..self.options.judging.clone() };
            // In a list, the keys are for those questions that have a menu.
            options.menu.retain(|_| !grader.question.exercise.menu().is_empty());
            Judge::new(&grader.question.exercise, options, self.context)
        });
        judge.as_ref().map_err(JudgeError::clone)
    }

    fn report(
        &self,
        upload: usize,
        grader: &QuestionGrader<'a>,
        program: &Program,
    ) -> Result<Report> {
        let key = Digest::of((grader.digest, self.digest(program)?));
        let reports = || self.reports.lock().unwrap_or_else(PoisonError::into_inner);
        let known = reports().get(&(upload, key)).cloned();
        let mut report = if let Some(report) = known {
            report
        } else if let Some(report) = self.recall(key) {
            grader.reused.fetch_add(1, Relaxed);
            report
        } else {
            let report = self.judge(grader)?.program(program, &|_| ())?;
            grader.judged.fetch_add(1, Relaxed);
            self.cache.keep(key, &report);
            report
        };
        reports().insert((upload, key), report.clone());
        self.reviews[&grader.question.exercise.review_path()].apply(&mut report);
        Ok(report)
    }

    /// Stops only if the exercise is at fault, or the run is called off.
    fn upload(&self, index: usize, files: &UploadedFiles) -> Result<UploadMarks> {
        let upload = match files.open() {
            Err(JudgeError::Machine(fault)) => {
                return Ok(UploadMarks {
                    answers: vec![QuestionMark::empty(Verdict::NotStarted); self.graders.len()],
                    flags: vec![ReviewFlag::MachineFault(None, fault)],
                });
            }
            upload => upload?,
        };
        let mut marks = self.answers(index, &upload)?;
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

    fn answers(&self, index: usize, upload: &Upload) -> Result<UploadMarks> {
        let graders = &self.graders;
        let patterns: Vec<_> = graders.iter().map(|grader| &grader.question.files).collect();
        let paths: Vec<_> = upload.programs.iter().map(Program::path).collect();
        let mut faults = vec![None; graders.len()];
        let pairings = pair(&patterns, &paths, |question, program| {
            let fault = match self.report(index, &graders[question], &upload.programs[program]) {
                Err(JudgeError::Machine(fault)) => ReviewFlag::MachineFault(Some(question), fault),
                Err(JudgeError::Unsupported(lack)) => ReviewFlag::Unsupported(question, lack),
                report => return report,
            };
            faults[question].get_or_insert(fault);
            Ok(Report { program: Some(paths[program].into()), ..Report::of(Verdict::NotStarted) })
        })?;
        let used = pairings.iter().flatten().map(|pairing| &upload.programs[pairing.program]);
        let left_over = upload.left_over(used);
        let mut answers = Vec::new();
        let mut flags = Vec::new();
        for (question, (pairing, fault)) in pairings.into_iter().zip(faults).enumerate() {
            flags.extend(match (&pairing, fault) {
                (Some(pairing), _) if pairing.report.verdict == Verdict::Pass => None,
                // The program that this machine could not try may be the right one.
                (_, Some(fault)) => Some(fault),
                (Some(pairing), None) if graders[question].awaits_a_ruling(&pairing.report) => {
                    Some(ReviewFlag::Unsure(question))
                }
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
        Ok(Digest::of((files, Toolchain(program.language()).conditions(self.context)?)))
    }
}

impl QuestionGrader<'_> {
    /// Whether a ruling could change the score.
    fn awaits_a_ruling(&self, report: &Report) -> bool {
        report.verdict == Verdict::Unsure
            || !self.question.is_all_or_nothing && report.open_doubts().next().is_some()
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
