//! Takes lines from a script or the prompt to the shell, and carries out the tasks that come back.

use std::cell::RefCell;
use std::ops::ControlFlow::{self, Break, Continue};
use std::path::Path;
use std::rc::Rc;

use perim_api::host::borrowed;
use perim_api::{Arg, refuse};
use perim_engine::{Exit, Result, Work};
use perim_os::file::expand_home;
use perim_plugin_host::{Confirm, PluginCommand};
use perim_shell::{Line, Origin, Shell, Task};

use crate::environment::Environment;
use crate::front_commands::{FrontCommand, take_seed};
use crate::script::Script;
use crate::terminal::{screen, signals};
use crate::{batch, check, manual, mark, repl};

/// How deep `source` may go, which a file that sources itself soon reaches.
const MAX_DEPTH: usize = 16;

pub struct TaskRunner<'a> {
    shell: &'a mut Shell,
    environment: &'a mut Environment,
    depth: usize,
}

pub fn run_prompt(shared: &Rc<RefCell<Shell>>, environment: &mut Environment) -> Result<()> {
    let mut prompt = repl::Prompt::open(&mut shared.borrow_mut(), environment);
    shared.borrow_mut().keep_going = false;
    // A person has seen each refusal, so only a failure to save is left in the exit code.
    let mut exit = shared.borrow_mut().commit_and_print();
    while let Some(text) = prompt.read(shared, &mut environment.console)? {
        let shell = &mut *shared.borrow_mut();
        if TaskRunner::new(shell, environment).run_line(Line::new(text, None)).is_break() {
            environment.console.pasted.clear();
        }
        signals::forget_ctrl_c();
        exit = exit.max(shell.commit_and_page());
        if shell.has_quit || shell.printer.is_closed() {
            break;
        }
    }
    shared.borrow_mut().exit = exit;
    Ok(())
}

impl<'a> TaskRunner<'a> {
    pub fn new(shell: &'a mut Shell, environment: &'a mut Environment) -> Self {
        Self { shell, environment, depth: 0 }
    }

    pub fn run_texts(&mut self, texts: &[String]) -> ControlFlow<()> {
        for (text, line) in texts.iter().flat_map(|text| text.lines()).zip(1..) {
            self.run_line(Line::new(text, Some(Origin { file: None, line })))?;
        }
        Continue(())
    }

    pub fn run_script(&mut self, mut script: Script) -> ControlFlow<()> {
        let mut text = String::new();
        let flow = loop {
            match script.read(self.shell, &mut self.environment.console, &mut text) {
                (origin, Ok(true)) => {
                    if self.run_line(Line::new(&text, Some(origin))).is_break() {
                        break Break(());
                    }
                }
                (_, Ok(false)) => break Continue(()),
                (origin, Err(error)) => break self.shell.fail("", &error, Some(&origin)),
            }
        };
        self.shell.conclude(script.exit)?;
        flow
    }

    pub fn run_line(&mut self, mut line: Line) -> ControlFlow<()> {
        while let Some(task) = self.shell.run(&mut line)? {
            let seed = self.environment.seed;
            let result = self.carry_out(task, line.command());
            self.environment.seed = seed;
            result
                .unwrap_or_else(|error| self.shell.fail(line.command(), &error, line.origin()))?;
        }
        Continue(())
    }

    fn carry_out(&mut self, task: Task, line: &str) -> Result<ControlFlow<()>> {
        let exit = match task {
            Task::Command(words) => return self.run_command(words, line),
            Task::Play(play) => screen::play(self.shell, *play).map(|()| Exit::Done)?,
            Task::Dialogue(mut dialogue) => {
                while let Some(prompt) = dialogue.prompt(self.shell) {
                    dialogue.answer(self.shell, self.environment.console.ask(&prompt)?)?;
                }
                dialogue.exit()
            }
        };
        Ok(self.shell.conclude(exit))
    }

    fn run_command(&mut self, mut words: Vec<String>, line: &str) -> Result<ControlFlow<()>> {
        let Self { shell, environment, .. } = self;
        environment.seed = take_seed(&mut words)?.or(environment.seed);
        let exit = match shell.engine.grammar().parse(&borrowed(&words))? {
            FrontCommand::Shell(command) => match command.start(shell, line)? {
                Some(task) => return self.carry_out(task, line),
                None => Exit::Done,
            },
            FrontCommand::Source { file } => return self.source(&file),
            FrontCommand::Plugin(command) => self.plugin(command, line)?,
            FrontCommand::Check(request) => check::run(shell, environment, line, &request)?,
            FrontCommand::Exercise(command) => check::author(shell, environment, line, &command)?,
            FrontCommand::Mark(request) => mark::run(shell, environment, line, &request)?,
            FrontCommand::Batch { module } => batch::run(shell, &mut environment.console, &module)?,
            FrontCommand::History { count } => repl::list_history(shell, environment, line, count),
            FrontCommand::Clear => repl::clear(shell, line),
            FrontCommand::Completions { shell: target } => manual::completions(shell, line, target),
            FrontCommand::Man => manual::man_page(shell, line),
        };
        Ok(self.shell.conclude(exit))
    }

    fn plugin(&mut self, command: PluginCommand, line: &str) -> Result<Exit> {
        let Environment { console, plugins, .. } = self.environment;
        let engine = &mut self.shell.engine;
        let host = Rc::clone(engine.host());
        let ask = &mut |warning| console.confirm(&host, warning);
        let confirm: Confirm = if engine.is_attended { Some(ask) } else { None };
        let reply = command.run(engine, plugins, confirm)?;
        // It counts as a command that has succeeded, which saves `--seed`.
        self.shell.commit_one(Work::Quick, |_| Ok(()))?;
        self.shell.printer.show(line, &reply);
        Ok(reply.exit)
    }

    fn source(&mut self, file: &Path) -> Result<ControlFlow<()>> {
        if self.depth == MAX_DEPTH {
            // Going on would try each way down again, and there are exponentially many.
            self.shell.keep_going = false;
            let path = Arg::excerpt(&perim_os::shown(file));
            return Err(refuse!("source-too-deep", path, limit = MAX_DEPTH).into());
        }
        let script = Script::of_file(&expand_home(file))?;
        self.depth += 1;
        let flow = self.run_script(script);
        self.depth -= 1;
        Ok(flow)
    }
}
