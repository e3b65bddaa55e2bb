//! A report, with the commands that show it again.

use perim_api::{Tone, View, msg};
use perim_judge::{Report, Review, Verdict};
use perim_os::{Syntax, shell_line};
use serde::Serialize;

use super::request::Target;
use super::suggest::{as_argument, replay};

pub struct CheckResult {
    pub name: String,
    pub report: Report,
    /// Checks the program again.
    pub repeat: Option<String>,
    /// Feeds it the failing input, without perim.
    replay: Option<String>,
}

impl CheckResult {
    /// `check` is the command so far, without what it judges.
    pub fn new(name: String, report: Report, check: &[String], target: Option<&Target>) -> Self {
        let target =
            target.filter(|_| !matches!(report.verdict, Verdict::Pass | Verdict::NotStarted));
        let repeat = target.map(|target| match target {
            Target::Sources(path) => [check, &[as_argument(path)]].concat(),
            Target::Command(words) => [check, &["--".to_owned()], words].concat(),
        });
        let failure =
            report.evidence.as_ref().filter(|evidence| !evidence.is_of_a_game).zip(target);
        let replay =
            failure.and_then(|(evidence, target)| replay(Syntax::HERE, &evidence.input, target));
        Self { name, report, repeat: repeat.map(shell_line), replay }
    }

    pub fn apply(&mut self, review: &Review) {
        let before = self.report.evidence.clone();
        review.apply(&mut self.report);
        if self.report.evidence != before {
            self.replay = None;
        }
        if self.passed() {
            self.repeat = None;
        }
    }

    pub fn passed(&self) -> bool {
        self.report.verdict == Verdict::Pass
    }

    pub fn data(&self, is_named: bool) -> impl Serialize {
        #[derive(Serialize)]
        struct Data<'a, T> {
            #[serde(skip_serializing_if = "Option::is_none")]
            name: Option<&'a str>,
            #[serde(flatten)]
            summary: T,
            #[serde(skip_serializing_if = "Option::is_none")]
            repeat: Option<&'a str>,
            #[serde(skip_serializing_if = "Option::is_none")]
            replay: Option<&'a str>,
        }
        let name = is_named.then_some(&*self.name);
        let summary = self.report.summary();
        Data { name, summary, repeat: self.repeat.as_deref(), replay: self.replay.as_deref() }
    }

    pub fn draw(&self, view: &mut View) {
        self.report.draw(view);
        for (heading, command) in [("check-replay", &self.replay), ("check-repeat", &self.repeat)] {
            if let Some(command) = command {
                view.end_line().line(Tone::Title, msg!(heading));
                view.line(Tone::Accent, format!("  {command}"));
            }
        }
    }
}
