//! Marks every student, side by side, judging only the programs that it has not met before.

use std::collections::BTreeMap;
use std::sync::OnceLock;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

use perim_judge::{Judge, Program, Report, Result, Rules, Stop, Verdict, Workshop};

use crate::assignment::{Assignment, Task};
use crate::copies::{self, Fingerprint};
use crate::marks::{ClassMarks, Concern, CopyLead, StudentMarks, TaskHeading, TaskMark};
use crate::memory::{Digest, MarkMemory};
use crate::pairing::{Pairing, pair};
use crate::roster::{Delivery, Roster, Sender};
use crate::score::{Grade, share_passed};

const NAMED_PROGRAMS: usize = 5;

pub struct Marker<'a> {
    pub assignment: &'a Assignment,
    pub rules: Rules,
    pub out_of: Grade,
    pub workshop: &'a Workshop,
    pub memory: &'a MarkMemory,
    /// Judges even what it has met before.
    pub is_afresh: bool,
}

/// A question, and its judge once a program needs one.
struct Desk<'a> {
    task: &'a Task,
    /// Of all that a verdict depends on, but the program.
    digest: Digest,
    judge: OnceLock<Result<Judge<'a>>>,
    judged: AtomicUsize,
    reused: AtomicUsize,
}

impl<'a> Marker<'a> {
    /// `on_student` is called as each is done.
    pub fn mark(&self, roster: &Roster, on_student: &(dyn Fn() + Sync)) -> Result<ClassMarks> {
        let desks: Vec<_> = self.assignment.tasks.iter().map(|task| self.desk(task)).collect();
        let points: f64 = desks.iter().map(|desk| desk.task.points).sum();
        let marked = self.workshop.each(roster.senders.len(), |index| {
            let student = self.student(&roster.senders[index], &desks, points)?;
            let print = |answer: &TaskMark| {
                Fingerprint::of(answer.program.as_ref().map_or(&[], Program::sources))
            };
            let prints: Vec<_> = student.answers.iter().map(print).collect();
            on_student();
            Ok((student, prints))
        });
        for desk in desks.iter().filter(|desk| desk.judge.get().is_some()) {
            self.memory.keep(desk.digest, &desk.task.exercise.known_answers());
        }
        let (students, prints): (_, Vec<_>) = marked?.into_iter().unzip();
        let heading = |Desk { task, .. }: &Desk| TaskHeading {
            name: task.name.clone(),
            title: task.title.clone(),
            weight: task.points / points,
            is_all_or_nothing: task.is_all_or_nothing,
        };
        Ok(ClassMarks {
            title: self.assignment.title.clone(),
            out_of: self.out_of,
            tasks: desks.iter().map(heading).collect(),
            students,
            absent: Vec::new(),
            leads: leads(&prints, desks.len()),
            judged: desks.iter().map(|desk| desk.judged.load(Relaxed)).sum(),
            reused: desks.iter().map(|desk| desk.reused.load(Relaxed)).sum(),
        })
    }

    fn desk(&self, task: &'a Task) -> Desk<'a> {
        let definition =
            task.exercise.definition().map(|(text, solution)| (text, digest(solution)));
        let rules = format!("{} {:?}", env!("CARGO_PKG_VERSION"), self.rules);
        let digest = Digest::of((task.exercise.title(), definition, rules));
        let (judge, judged, reused) = Default::default();
        Desk { task, digest, judge, judged, reused }
    }

    fn recall<T: serde::de::DeserializeOwned>(&self, key: Digest) -> Option<T> {
        if self.is_afresh { None } else { self.memory.recall(key) }
    }

    fn report(&self, desk: &Desk<'a>, program: &Program) -> Result<Report> {
        let key = Digest::of((desk.digest, digest(program)));
        if let Some(report) = self.recall(key) {
            desk.reused.fetch_add(1, Relaxed);
            return Ok(report);
        }
        let judge = desk.judge.get_or_init(|| {
            desk.task.exercise.recall_answers(self.recall(desk.digest).unwrap_or_default());
            let mut rules = Rules { every_case: true, ..self.rules.clone() };
            // In a list, the keys are for those questions that have a menu.
            rules.menu.retain(|_| !desk.task.exercise.menu().is_empty());
            Judge::new(&desk.task.exercise, rules, self.workshop)
        });
        let report = judge.as_ref().map_err(Stop::clone)?.program(program, &|_| ())?;
        desk.judged.fetch_add(1, Relaxed);
        self.memory.keep(key, &report);
        Ok(report)
    }

    /// Stops only for a fault that is not the student's.
    fn student(&self, sender: &Sender, desks: &[Desk<'a>], points: f64) -> Result<StudentMarks> {
        let (answers, concerns) = match sender.open() {
            Ok(delivery) if delivery.programs.is_empty() && !delivery.other_files.is_empty() => {
                (Vec::new(), vec![Concern::NoSource(delivery.other_files)])
            }
            Ok(delivery) => self.answers(&delivery, desks)?,
            Err(Stop::Refused(refusal) | Stop::Unavailable(refusal))
                if refusal.code() != "scratch-failed" =>
            {
                (Vec::new(), vec![Concern::Unreadable(refusal)])
            }
            Err(stop) => return Err(stop),
        };
        let missing = std::iter::repeat_with(TaskMark::missing);
        let answers: Vec<_> = answers.into_iter().chain(missing).take(desks.len()).collect();
        let earned =
            answers.iter().zip(desks).map(|(answer, desk)| answer.score * desk.task.points);
        let earned = earned.sum::<f64>() / points;
        Ok(StudentMarks { who: sender.who.clone(), answers, earned, overridden: None, concerns })
    }

    fn answers(
        &self,
        delivery: &Delivery,
        desks: &[Desk<'a>],
    ) -> Result<(Vec<TaskMark>, Vec<Concern>)> {
        let patterns: Vec<_> = desks.iter().map(|desk| &desk.task.files).collect();
        let paths: Vec<_> = delivery.programs.iter().map(Program::path).collect();
        let mut missing_tool = None;
        let pairings = pair(&patterns, &paths, |task, program| {
            match self.report(&desks[task], &delivery.programs[program]) {
                Err(Stop::Unavailable(refusal)) if refusal.code() == "no-compiler" => {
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
        let unused: Vec<_> = unused.take(NAMED_PROGRAMS).chain(delivery.unopened_files()).collect();
        let (mut answers, mut concerns) = (Vec::new(), Vec::new());
        for (task, pairing) in pairings.into_iter().enumerate() {
            let Some(Pairing { program, report, is_guess }) = pairing else {
                answers.push(TaskMark::missing());
                concerns.push(Concern::Missing(task, unused.clone()));
                continue;
            };
            let share = share_passed(&report);
            concerns.extend(match report.verdict {
                Verdict::Pass => None,
                Verdict::NotStarted => {
                    missing_tool.clone().map(|why| Concern::NoCompiler(task, why))
                }
                Verdict::BuildFailed => Some(Concern::BuildFailed(task)),
                _ if is_guess => Some(Concern::Guessed(task)),
                Verdict::Timeout => Some(Concern::TimedOut(task)),
                _ => (share == 0.0).then_some(Concern::NothingRight(task)),
            });
            let is_void = desks[task].task.is_all_or_nothing && report.verdict != Verdict::Pass;
            let program = Some(delivery.programs[program].clone());
            answers.push(TaskMark { report, score: if is_void { 0.0 } else { share }, program });
        }
        Ok((answers, concerns))
    }
}

fn digest(program: &Program) -> Digest {
    Digest::of(program.sources().iter().map(|file| (&file.path, &file.text)).collect::<Vec<_>>())
}

/// `prints` has each student's fingerprint for each question.
fn leads(prints: &[Vec<Fingerprint>], task_count: usize) -> Vec<CopyLead> {
    let mut found = Vec::new();
    for task in 0..task_count {
        let prints: Vec<_> = prints.iter().map(|student| &student[task]).collect();
        found.extend(copies::alike(&prints).into_iter().map(|(pair, share)| (pair, share, task)));
    }
    found.sort_by(|a, b| b.1.total_cmp(&a.1));
    let (mut leads, mut places) = (Vec::new(), BTreeMap::new());
    for (students, share, task) in found {
        let place = *places.entry(students).or_insert_with(|| {
            leads.push(CopyLead { students, share, tasks: Vec::new() });
            leads.len() - 1
        });
        leads[place].tasks.push(task);
    }
    leads
}
