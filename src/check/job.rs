//! Sets the judge on one program, or on each entry of a folder.

use std::path::Path;

use perim_api::{Message, msg, refuse};
use perim_judge::{
    Executable, Exercise, Judge, JudgeContext, JudgeError, JudgeEvent, Report, Result, Review,
    Submission, Submissions, Verdict,
};
use perim_mark::best_of;
use perim_os::shell_line;

use super::request::{Request, Target};
use super::result::CheckResult;
use super::suggest::as_argument;
use crate::terminal::progress::Progress;

const PLACEHOLDER: &str = "{}";

pub struct CheckJob<'a> {
    pub request: &'a Request,
    pub exercise: &'a Exercise,
    pub seed: Option<u64>,
    pub context: &'a JudgeContext,
    pub translate: &'a dyn Fn(&Message) -> String,
}

pub struct Judged {
    pub results: Vec<CheckResult>,
    /// Why this machine left some of a class unjudged.
    pub fault: Option<JudgeError>,
    pub review: Review,
}

impl CheckJob<'_> {
    pub fn run(&self) -> Result<Judged> {
        let request = self.request;
        let target = self.request.target();
        let class = request.each.as_deref().map(|folder| self.class(folder, target.as_ref()));
        let class = class.transpose()?;
        let judge = Judge::new(self.exercise, request.flags.options(self.seed), self.context)?;
        let review = judge.review().clone();
        let check = ["perim", "check", &request.exercise.0].map(str::to_owned);
        let check = [&check[..], &request.flags.words(self.seed)].concat();
        let Some(class) = class else {
            let result = |target: &Target| {
                let name = match target {
                    Target::Sources(path) => as_argument(path),
                    Target::Command(words) => shell_line(words),
                };
                Ok(CheckResult::new(name, self.judge(&judge, None, target)?, &check, Some(target)))
            };
            let results = target.iter().map(result).collect::<Result<_>>()?;
            return Ok(Judged { results, fault: None, review });
        };
        let mut results = Vec::new();
        let mut unstarted = Vec::new();
        let mut fault = None;
        for (name, path) in &class.entries {
            let fill = |word: &String| word.replace(PLACEHOLDER, &path.display().to_string());
            let target = match &target {
                Some(Target::Command(words)) => Target::Command(words.iter().map(fill).collect()),
                _ => Target::Sources(path.clone()),
            };
            let mut report = match self.judge(&judge, Some((name, path)), &target) {
                Err(error @ JudgeError::NotStarted(_)) => {
                    unstarted.push(error);
                    Report::of(Verdict::NotStarted)
                }
                Err(JudgeError::Machine(refusal)) => {
                    let error = Some((self.translate)(&refusal.cause()));
                    fault.get_or_insert(JudgeError::Machine(refusal));
                    Report { error, ..Report::of(Verdict::NotStarted) }
                }
                Err(JudgeError::Unsupported(refusal)) => {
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
            results.push(CheckResult::new(
                name.clone(),
                report,
                &check,
                is_lasting.then_some(&target),
            ));
        }
        // When none starts, the fault is in the command, not in the class.
        let none_started = unstarted.len() == results.len();
        unstarted.pop().filter(|_| none_started).map_or(Ok(Judged { results, fault, review }), Err)
    }

    fn class(&self, folder: &Path, target: Option<&Target>) -> Result<Submissions> {
        if matches!(target, Some(Target::Command(words)) if !words.iter().any(|w| w.contains(PLACEHOLDER)))
        {
            return Err(refuse!("no-placeholder").not_understood().into());
        }
        let own_files: Vec<_> =
            self.request.report.iter().cloned().chain([self.exercise.review_path()]).collect();
        Submissions::open(folder, &own_files, self.context)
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
        let on_event = |event| match event {
            JudgeEvent::CaseTried => progress.advance(),
            JudgeEvent::Shrinking => progress.say(&shrinking),
        };
        let submission = match target {
            Target::Command(words) => {
                return judge.run(&Executable::command(words, entry, self.context)?, &on_event);
            }
            Target::Sources(path) if self.request.each.is_none() => {
                Submission::open_among_neighbours(path)?
            }
            // One student's bad zip must not stop the class.
            Target::Sources(path) => match Submission::open(path) {
                Err(JudgeError::Refused(refusal) | JudgeError::Unavailable(refusal)) => {
                    let error = Some((self.translate)(&refusal.cause()));
                    return Ok(Report { error, ..Report::of(Verdict::NoProgram) });
                }
                submission => submission?,
            },
        };
        best_of(self.exercise.title(), &submission.programs, |it| judge.program(it, &on_event))
    }
}
