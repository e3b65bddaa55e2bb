//! Sets the judge on one program, or on each entry of a folder.

use std::path::Path;

use perim_api::{Message, msg, refuse};
use perim_judge::{
    Executable, Exercise, Judge, Milestone, Report, Result, Review, Stop, Submission, Submissions,
    Verdict, Workshop,
};

use super::request::{Request, Target};
use super::ruling::Ruling;
use super::suggest::{Platform, as_argument};
use crate::terminal::progress::Progress;

const PLACEHOLDER: &str = "{}";

pub struct Job<'a> {
    pub request: &'a Request,
    pub seed: Option<u64>,
    pub workshop: &'a Workshop,
    pub translate: &'a dyn Fn(&Message) -> String,
}

pub struct Judged {
    pub rulings: Vec<Ruling>,
    /// Why this machine left some of a class unjudged.
    pub fault: Option<Stop>,
    pub review: Review,
}

impl Job<'_> {
    pub fn run(&self, exercise: &Exercise) -> Result<Judged> {
        let (request, target) = (self.request, self.request.target());
        let class =
            request.each.as_deref().map(|folder| self.class(folder, target.as_ref(), exercise));
        let class = class.transpose()?;
        let judge = Judge::new(exercise, request.flags.rules(self.seed), self.workshop)?;
        let review = judge.review().clone();
        let check = ["perim", "check", &request.exercise.0].map(str::to_owned);
        let check = [&check[..], &request.flags.words(self.seed)].concat();
        let Some(class) = class else {
            let ruling = |target: &Target| {
                let name = match target {
                    Target::Sources(path) => as_argument(path),
                    Target::Command(words) => Platform::HERE.line(words),
                };
                Ok(Ruling::new(name, self.judge(&judge, None, target)?, &check, Some(target)))
            };
            let rulings = target.iter().map(ruling).collect::<Result<_>>()?;
            return Ok(Judged { rulings, fault: None, review });
        };
        let (mut rulings, mut unstarted, mut fault) = (Vec::new(), Vec::new(), None);
        for (name, path) in &class.entries {
            let fill = |word: &String| word.replace(PLACEHOLDER, &path.display().to_string());
            let target = match &target {
                Some(Target::Command(words)) => Target::Command(words.iter().map(fill).collect()),
                _ => Target::Sources(path.clone()),
            };
            let mut report = match self.judge(&judge, Some((name, path)), &target) {
                Err(stop @ Stop::NotStarted(_)) => {
                    unstarted.push(stop);
                    Report::of(Verdict::NotStarted)
                }
                Err(Stop::Machine(refusal)) => {
                    let error = Some((self.translate)(&refusal.cause()));
                    fault.get_or_insert(Stop::Machine(refusal));
                    Report { error, ..Report::of(Verdict::NotStarted) }
                }
                Err(Stop::Unsupported(refusal)) => {
                    let error = Some((self.translate)(&refusal.cause()));
                    Report { error, ..Report::of(Verdict::NotStarted) }
                }
                report => report?,
            };
            if let Some(fault) = class.fault(path).filter(|_| report.verdict != Verdict::Pass) {
                let error = Some((self.translate)(&fault.cause()));
                report = Report { error, ..Report::of(Verdict::NoProgram) };
            }
            // What came out of a zip is gone by the time that anyone could try it.
            let is_lasting = request.each.as_deref().is_some_and(Path::is_dir);
            rulings.push(Ruling::new(name.clone(), report, &check, is_lasting.then_some(&target)));
        }
        // When none starts, the fault is in the command, not in the class.
        let none_started = unstarted.len() == rulings.len();
        unstarted.pop().filter(|_| none_started).map_or(Ok(Judged { rulings, fault, review }), Err)
    }

    fn class(
        &self,
        folder: &Path,
        target: Option<&Target>,
        exercise: &Exercise,
    ) -> Result<Submissions> {
        if matches!(target, Some(Target::Command(words)) if !words.iter().any(|w| w.contains(PLACEHOLDER)))
        {
            return Err(refuse!("no-placeholder").not_understood().into());
        }
        let mut class = Submissions::open(folder, self.workshop)?;
        let own_files = self.request.report.iter().cloned().chain([exercise.review_path()]);
        let own_files: Vec<_> = own_files.flat_map(|path| path.canonicalize()).collect();
        class
            .entries
            .retain(|(_, path)| !path.canonicalize().is_ok_and(|it| own_files.contains(&it)));
        if class.entries.is_empty() {
            return Err(refuse!("no-submissions", path = folder.display().to_string()).into());
        }
        Ok(class)
    }

    /// `entry` is a student's name and place, in a class.
    fn judge(
        &self,
        judge: &Judge,
        entry: Option<(&str, &Path)>,
        target: &Target,
    ) -> Result<Report> {
        let (name, entry) = entry.unzip();
        let progress = Progress::new(name.unwrap_or_default(), judge.case_count());
        let shrinking = (self.translate)(&msg!("check-shrinking"));
        let tell = |milestone| match milestone {
            Milestone::CaseTried => progress.advance(),
            Milestone::Shrinking => progress.say(&shrinking),
        };
        let submission = match target {
            Target::Command(words) => {
                return judge.run(&Executable::command(words, entry, self.workshop)?, &tell);
            }
            Target::Sources(path) if self.request.each.is_none() => {
                Submission::open_among_neighbours(path)?
            }
            // One student's bad zip must not stop the class.
            Target::Sources(path) => match Submission::open(path) {
                Err(Stop::Refused(refusal) | Stop::Unavailable(refusal)) => {
                    let error = Some((self.translate)(&refusal.cause()));
                    return Ok(Report { error, ..Report::of(Verdict::NoProgram) });
                }
                submission => submission?,
            },
        };
        judge.best_of(&submission.programs, &tell)
    }
}
