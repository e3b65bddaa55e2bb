//! A report, told so that a beginner can act on it.

use perim_api::{Arg, Lang, Message, Tone, View, msg};

use super::{Cause, Evidence, Excerpt, Remark, Report, Verdict};
use crate::reading::{Meaning, Wording};

impl Verdict {
    pub fn tone(self) -> Tone {
        match self {
            Self::Pass => Tone::Good,
            Self::Unsure => Tone::Warning,
            _ => Tone::Bad,
        }
    }
}

impl Report {
    /// The view's catalog must include [`LOCALE`](crate::LOCALE).
    pub fn draw(&self, view: &mut View) {
        view.line(self.verdict.tone(), self.headline());
        if let Some(error) = &self.error {
            view.end_line();
            for line in error.lines() {
                view.say(format!("  {}", line.replace('\t', " ")));
            }
        } else if self.verdict == Verdict::NoProgram {
            view.prose(Tone::Plain, msg!("check-send-sources"));
        }
        if let Some(evidence) = &self.evidence {
            view.say(match self.verdict {
                Verdict::Unsure => msg!("check-unsure-example"),
                _ if evidence.is_of_a_game => msg!("check-failed-game", case = self.cases),
                _ => msg!("check-failed", case = self.cases),
            });
            evidence.draw(self.verdict, view);
        }
        for remark in &self.remarks {
            let text = match remark {
                Remark::StrayExitCode => msg!("remark-stray-exit-code"),
                Remark::WaitsAfterQuit => msg!("remark-waits-after-quit"),
                Remark::Unsteady => msg!("remark-unsteady"),
                Remark::NoTerminal => msg!("remark-no-terminal"),
            };
            view.end_line().prose(Tone::Warning, text);
        }
    }

    fn headline(&self) -> Message {
        match (self.verdict, self.evidence.as_ref().map(|evidence| &evidence.cause)) {
            (Verdict::Pass, _) => msg!("check-pass", cases = self.cases),
            (Verdict::Unsure, _) => msg!("check-unsure"),
            (Verdict::BuildFailed, _) => msg!("check-build-failed"),
            (Verdict::NoProgram, _) => msg!("check-no-program"),
            (Verdict::NotStarted, _) => msg!("check-not-started"),
            (_, Some(&Cause::ExitCode(code))) => msg!("check-crash", code),
            (_, Some(Cause::Signal)) => msg!("check-killed"),
            (_, Some(&Cause::Flood { limit_mib })) => msg!("check-output-limit", limit = limit_mib),
            (_, Some(&Cause::Memory { limit_mib })) => {
                msg!("check-memory-limit", limit = limit_mib)
            }
            (_, Some(&Cause::Disk { limit_mib })) => msg!("check-disk-limit", limit = limit_mib),
            (_, Some(&Cause::Processes { limit })) => msg!("check-process-limit", limit),
            (_, Some(Cause::Timeout(limit))) => {
                msg!("check-timeout", seconds = Arg::decimal(limit.as_secs_f64()))
            }
            _ => msg!("check-wrong"),
        }
    }
}

impl Evidence {
    fn answers_for(&self, view: &View) -> &Excerpt {
        let answers = self.answers_in_portuguese.as_ref().filter(|_| view.lang() == Lang::PtBr);
        answers.unwrap_or(&self.answers)
    }

    pub(super) fn draw_case(&self, view: &mut View) {
        let answers = self.answers_for(view);
        if !self.is_of_a_game {
            Excerpt::of_text(self.input.lines(), None, 0).draw("check-input", false, view);
            answers.draw("check-expected", false, view);
        }
        self.conversation.draw("check-conversation", true, view);
    }

    fn draw(&self, verdict: Verdict, view: &mut View) {
        self.draw_case(view);
        let answers = self.answers_for(view);
        let [wanted, said] =
            [answers, &self.conversation].map(|e| Arg::excerpt(e.marked().unwrap_or("")));
        let note = match &self.cause {
            _ if self.ignored_quit => {
                msg!(
                    "check-ignored-quit",
                    line = Arg::excerpt(self.input.lines().last().unwrap_or(""))
                )
            }
            Cause::WrongAnswer => msg!("check-wrong-answer", said, wanted),
            Cause::NoAnswer => msg!("check-missing", wanted),
            Cause::Wording(wording) if verdict == Verdict::Unsure => in_doubt(wording, wanted),
            Cause::Wording(wording) => rejected(wording, wanted),
            Cause::TooMuch => msg!("check-extra", said),
            Cause::Differs => msg!("check-differs", wanted),
            Cause::Violation { english, portuguese } => Message::verbatim(match view.lang() {
                Lang::En => english,
                Lang::PtBr => portuguese,
            }),
            Cause::Timeout(_) | Cause::Flood { .. } => msg!("check-loops"),
            Cause::ExitCode(_)
            | Cause::Signal
            | Cause::Memory { .. }
            | Cause::Disk { .. }
            | Cause::Processes { .. } => return,
        };
        view.end_line().prose(Tone::Plain, note);
    }
}

fn in_doubt(wording: &Wording, wanted: Arg) -> Message {
    match wording.meaning {
        Meaning::Order(_) => msg!("check-unsure-order"),
        Meaning::Means(_) if wording.is_silence() => msg!("check-unsure-silence", wanted),
        Meaning::Means(_) => msg!("check-unsure-label", said = &wording.says, wanted),
    }
}

fn rejected(wording: &Wording, wanted: Arg) -> Message {
    match wording.meaning {
        Meaning::Order(_) => msg!("check-wrong-order"),
        Meaning::Means(_) if wording.is_silence() => msg!("check-missing", wanted),
        Meaning::Means(_) => msg!("check-wrong-answer", said = &wording.says, wanted),
    }
}
