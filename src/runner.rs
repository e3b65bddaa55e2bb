//! The one loop above the front ends: it takes lines from a script or the prompt, runs their
//! commands, and starts whichever front end a command asks for.

use std::ops::ControlFlow::{self, Break, Continue};
use std::path::PathBuf;

use clap::Subcommand;
use perim_api::host::borrowed;
use perim_api::{Arg, join, refuse};
use perim_engine::{
    ClassicName, ConsentRequest, Exit, Failure, HelpGroup, ModuleName, PlayableName, Result,
    expand_home, parse_seed,
};

use crate::printer::Origin;
use crate::script::{self, Script};
use crate::shell::{Next, Shell};
use crate::terminal::{check_encoding, check_length, signals};
use crate::{batch, check, manual, mark, menu, play, repl};

/// How deep `source` may go, which a file that sources itself soon reaches.
const MAX_DEPTH: usize = 16;

#[derive(clap::Parser)]
enum FrontCommand {
    #[command(display_order = HelpGroup::Play as usize)]
    Play { module: Option<PlayableName> },
    #[command(display_order = HelpGroup::Play as usize)]
    Menu { module: Option<ModuleName> },
    #[command(display_order = HelpGroup::Homework as usize)]
    Check(check::Request),
    #[command(subcommand, display_order = HelpGroup::Homework as usize)]
    Exercise(check::ExerciseCommand),
    #[command(display_order = HelpGroup::Homework as usize)]
    Mark(mark::MarkRequest),
    #[command(display_order = HelpGroup::Homework as usize)]
    Batch { module: ClassicName },
    #[command(display_order = HelpGroup::Shell as usize)]
    Source { file: PathBuf },
    #[command(display_order = HelpGroup::History as usize)]
    History {
        #[arg(value_name = "N")]
        count: Option<usize>,
    },
    #[command(display_order = HelpGroup::Shell as usize)]
    Clear,
    #[command(display_order = HelpGroup::Shell as usize)]
    Completions { shell: clap_complete::Shell },
    #[command(display_order = HelpGroup::Explore as usize)]
    Man,
}

pub fn front_commands(host: clap::Command) -> clap::Command {
    FrontCommand::augment_subcommands(host)
}

pub struct Runner {
    pub shell: Shell,
    /// The gravest failure so far.
    pub exit: Exit,
    has_quit: bool,
    depth: usize,
}

impl Runner {
    pub fn new(shell: Shell) -> Self {
        Self { shell, exit: Exit::Done, has_quit: false, depth: 0 }
    }

    pub fn run_prompt(&mut self) -> Result<()> {
        self.shell.keep_going = false;
        let mut prompt = repl::Prompt::open(&mut self.shell);
        // A person has seen each refusal, so only a failure to save is left in the exit code.
        let mut exit = self.shell.settle();
        while !self.has_quit
            && !self.shell.printer.is_closed()
            && let Some(line) = prompt.read(&mut self.shell)?
        {
            if self.run_line(&line, None).is_break() {
                self.shell.console.pasted.clear();
            }
            signals::forget_ctrl_c();
            exit = exit.max(self.shell.settle_for_reading());
        }
        self.exit = exit;
        Ok(())
    }

    pub fn run_texts(&mut self, texts: &[String]) {
        let mut lines = texts.iter().flat_map(|text| text.lines()).zip(1..);
        _ = lines
            .try_for_each(|(text, line)| self.run_line(text, Some(&Origin { file: None, line })));
    }

    pub fn run_script(&mut self, mut script: Script) -> ControlFlow<()> {
        let mut line = String::new();
        let flow = loop {
            match script.read(&mut self.shell, &mut line) {
                (origin, Ok(true)) if self.run_line(&line, Some(&origin)).is_continue() => {}
                (_, Ok(true)) => break Break(()),
                (_, Ok(false)) => break Continue(()),
                (origin, Err(failure)) => break self.fail("", &failure, Some(&origin)),
            }
        };
        self.conclude(script.exit)?;
        flow
    }

    /// One command, which may be an alias for several.
    pub fn run_words(&mut self, words: &[&str], origin: Option<&Origin>) -> ControlFlow<()> {
        let Some(line) = self.shell.engine.expand_alias(words) else {
            return self.run_command(words, origin);
        };
        self.each_command(&line, origin, Self::run_command)
    }

    fn run_line(&mut self, line: &str, origin: Option<&Origin>) -> ControlFlow<()> {
        match check_length(line.len()) {
            Ok(()) => self.each_command(line, origin, Self::run_words),
            Err(refusal) => self.fail("", &refusal.into(), origin),
        }
    }

    fn each_command(
        &mut self,
        line: &str,
        origin: Option<&Origin>,
        run: fn(&mut Self, &[&str], Option<&Origin>) -> ControlFlow<()>,
    ) -> ControlFlow<()> {
        for command in script::commands(line) {
            match command {
                Ok(words) => run(self, &borrowed(&words), origin)?,
                Err(refusal) => {
                    return self.fail(line.get(..4_096).unwrap_or(line), &refusal.into(), origin);
                }
            }
        }
        Continue(())
    }

    fn run_command(&mut self, words: &[&str], origin: Option<&Origin>) -> ControlFlow<()> {
        if signals::is_interrupted() || self.shell.printer.is_closed() {
            return Break(());
        } else if let Err(refusal) = words.iter().try_for_each(|word| check_encoding(word)) {
            return self.fail(&self.shell.engine.full_line(words), &refusal.into(), origin);
        }
        let is_attended = self.shell.engine.is_attended && self.depth == 0;
        if is_attended && let Some(request) = self.shell.engine.consent_request(words) {
            return self.run_if_agreed(words, &request, origin);
        }
        let next = match is_attended.then(|| self.shell.engine.interview(words)).flatten() {
            None => self.shell.execute(words, origin),
            Some((module, words, asks)) => {
                match menu::interview(&mut self.shell, module, words, asks) {
                    Ok(Some(words)) => self.shell.execute(&borrowed(&words), origin),
                    Ok(None) => Next::Done(Exit::Done),
                    Err(failure) => return self.fail("", &failure, origin),
                }
            }
        };
        match next {
            Next::Done(exit) => self.conclude(exit),
            Next::Quit => {
                self.has_quit = true;
                Break(())
            }
            Next::Request(request) => {
                let (line, seed) = (join(words), self.shell.seed);
                let result = self.serve(request, &line);
                self.shell.seed = seed;
                result.unwrap_or_else(|failure| self.fail(&line, &failure, origin))
            }
        }
    }

    fn run_if_agreed(
        &mut self,
        words: &[&str],
        request: &ConsentRequest,
        origin: Option<&Origin>,
    ) -> ControlFlow<()> {
        match self.shell.confirm(request.warning()) {
            Ok(true) => {
                // Whatever follows `--` is a folder's name.
                let (flags, rest) =
                    words.split_at(words.iter().take_while(|it| **it != "--").count());
                self.run_command(&[flags, &[&request.flag()], rest].concat(), origin)
            }
            Ok(false) => self.fail(&join(words), &refuse!("not-agreed").into(), origin),
            Err(failure) => self.fail(&join(words), &failure, origin),
        }
    }

    fn serve(&mut self, mut words: Vec<String>, line: &str) -> Result<ControlFlow<()>> {
        let exit = self.shell.settle();
        if self.conclude(exit).is_break() {
            return Ok(Break(()));
        }
        let shell = &mut self.shell;
        shell.seed = take_seed(&mut words)?.or(shell.seed);
        let exit = match shell.engine.grammar().parse(&borrowed(&words))? {
            FrontCommand::Play { module } => play::run(shell, module.map(|it| it.0).as_deref())?,
            FrontCommand::Menu { module } => menu::run(shell, module.map(|it| it.0).as_deref())?,
            FrontCommand::Check(request) => check::run(shell, line, &request)?,
            FrontCommand::Exercise(command) => check::author(shell, line, &command)?,
            FrontCommand::Mark(request) => mark::run(shell, line, &request)?,
            FrontCommand::Batch { module } => batch::run(shell, &module.0)?,
            FrontCommand::Source { file } => return self.source(file),
            FrontCommand::History { count } => repl::list_history(shell, line, count),
            FrontCommand::Clear => repl::clear(shell, line),
            FrontCommand::Completions { shell: target } => manual::completions(shell, line, target),
            FrontCommand::Man => manual::man_page(shell, line),
        };
        Ok(self.conclude(exit))
    }

    fn source(&mut self, file: PathBuf) -> Result<ControlFlow<()>> {
        if self.depth == MAX_DEPTH {
            // Going on would try each way down again, and there are exponentially many.
            self.shell.keep_going = false;
            let path = Arg::excerpt(&perim_engine::shown(&file));
            return Err(refuse!("source-too-deep", path, limit = MAX_DEPTH).into());
        }
        let script = Script::of_file(&expand_home(file))?;
        self.depth += 1;
        let flow = self.run_script(script);
        self.depth -= 1;
        Ok(flow)
    }

    fn fail(
        &mut self,
        command: &str,
        failure: &Failure,
        origin: Option<&Origin>,
    ) -> ControlFlow<()> {
        // This error is no command's, so it would not come back if tentative ones ran again.
        let settled =
            if self.shell.engine.is_tentative() { self.shell.settle() } else { Exit::Done };
        self.shell.printer.failure(command, failure, origin);
        self.conclude(settled.max(failure.exit))
    }

    fn conclude(&mut self, exit: Exit) -> ControlFlow<()> {
        self.exit = self.exit.max(exit);
        if exit == Exit::Done || self.shell.keep_going { Continue(()) } else { Break(()) }
    }
}

/// The commands that draw cases take the program's `--seed` in a script too.
fn take_seed(words: &mut Vec<String>) -> Result<Option<u64>> {
    let draws_cases =
        ["check", "mark", "exercise"].iter().any(|name| words[0].eq_ignore_ascii_case(name));
    let mut own = words.iter().take_while(|word| draws_cases && *word != "--");
    let Some(at) = own.position(|word| word.split('=').next() == Some("--seed")) else {
        return Ok(None);
    };
    let attached = words.remove(at).split_once('=').map(|(_, value)| value.to_owned());
    let value = attached.or_else(|| (at < words.len()).then(|| words.remove(at)));
    Ok(Some(parse_seed(&value.unwrap_or_default())?))
}
