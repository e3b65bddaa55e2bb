//! One tab's engine: takes its requests to the shell, and carries out the tasks that come back.

use std::collections::VecDeque;
use std::ops::ControlFlow::{Break, Continue};
use std::rc::Rc;

use perim_api::host::{Medium, borrowed, escape_controls};
use perim_api::{Tone, command, join, msg, refuse};
use perim_engine::store::Store;
use perim_engine::{CommandError, Engine, Exit, Notation, Result, Setup};
use perim_registry::Registry;
use perim_shell::{Dialogue, Line, Play, Shell, Task, Typed, editing, paint};
use wasm_bindgen::prelude::{JsError, wasm_bindgen};

use crate::catalogue::Catalogue;
use crate::commands::{Declarations, INSTALLED_ONLY, PageCommand};
use crate::files::{Campaign, Files};
use crate::output::{MAX_LINES, Output};
use crate::request::{Action, Answer, Completion, Request, Suggestion};
use crate::screen::{Frame, Gesture, Size};
use crate::snapshots::Snapshots;
use crate::system;

#[wasm_bindgen]
pub struct Session {
    shell: Shell,
    output: Rc<Output>,
    files: Files,
    /// The one whose task is under way.
    line: Option<Line<'static>>,
    /// Pasted, and still to be run.
    waiting: VecDeque<String>,
    /// With its prompt.
    dialogue: Option<(Box<Dialogue>, String)>,
    play: Option<Box<Play>>,
    answer: Answer,
}

#[wasm_bindgen]
impl Session {
    /// `address` is the page's own, without a fragment.
    #[wasm_bindgen(constructor)]
    pub fn new(files: Files, lang: &str, address: String) -> Self {
        let output = Rc::default();
        let mut engine = Engine::new(Setup {
            modules: Registry::builtin().into_modules(),
            more_modules: None,
            front_commands: Box::new(Declarations),
            store: Store {
                campaign: Box::new(Campaign::new(files.clone())),
                snapshots: Box::new(Snapshots(files.clone())),
                config: Box::new(files.clone()),
            },
            host: system::host(lang, &output),
            lang_is_given: false,
            notation: Notation::Text(Medium::Page),
            seed: None,
        });
        (engine.is_attended, engine.page_address) = (true, Some(address));
        let shell = Shell::new(engine, output.clone(), None);
        let (line, waiting, dialogue, play, answer) = Default::default();
        Self { shell, output, files, line, waiting, dialogue, play, answer }
    }

    pub fn handle(&mut self, request: &str) -> Result<String, JsError> {
        let request = serde_json::from_str(request)?;
        // A game looks for itself whether another tab has changed it.
        if !matches!(request, Request::Frame { .. }) {
            _ = self.shell.engine.commit();
        }
        if let Err(error) = self.serve(request) {
            self.fail(&error);
        }
        self.run_lines();
        let exit = self.shell.commit_and_print().max(self.shell.exit);
        self.shell.exit = Exit::Done;
        if std::mem::take(&mut self.shell.has_quit) {
            self.answer.actions.push(Action::Quit);
        }
        let (output, is_cut) = self.output.take();
        Ok(serde_json::to_string(&Answer {
            lang: self.shell.engine.lang().tag(),
            prompt: self.prompt(),
            output,
            is_cut,
            has_failed: exit != Exit::Done,
            is_playing: self.play.is_some(),
            ..std::mem::take(&mut self.answer)
        })?)
    }
}

impl Session {
    fn serve(&mut self, request: Request) -> Result<()> {
        let Self { shell, answer, .. } = self;
        match request {
            Request::Welcome => shell.welcome(None),
            Request::Catalogue => {
                let catalogue = Catalogue::of_exercises(&shell.engine);
                answer.catalogue.insert(catalogue).add_games(&mut shell.engine)?;
            }
            Request::Lines { text } => self.waiting.extend(text.split('\n').map(String::from)),
            Request::Cancel => self.answer_dialogue(Typed::Cancelled)?,
            Request::Suggest { .. } | Request::Complete { .. } if self.dialogue.is_some() => {}
            Request::Suggest { text } => {
                answer.suggestion = editing::suggest(&shell.engine, &text).map(|it| match it {
                    editing::Suggestion::Text(text) => Suggestion { text, is_usage: false },
                    editing::Suggestion::Usage(text) => Suggestion { text, is_usage: true },
                });
            }
            Request::Complete { text } => {
                let (start, found) = editing::complete(&mut shell.engine, &text, |_| Vec::new());
                let candidates = found.into_iter().map(|it| (it.display, it.replacement)).collect();
                answer.completion = Some(Completion { before: text[..start].into(), candidates });
            }
            Request::Command { words } => {
                self.drop_tasks();
                self.line = Some(Line::new(format!("perim {}", join(borrowed(&words))), None));
            }
            Request::Play { game, shelf } => {
                self.drop_tasks();
                let play = Play::open(&mut self.shell, Some(&game), shelf)?;
                self.start(Task::Play(play.into()), "")?;
            }
            Request::Frame { size, gesture } => self.advance(size, gesture)?,
            Request::Leave => self.drop_tasks(),
            Request::Share { record } => answer.link = shell.engine.link(record)?,
            Request::Adopt { name } => self.adopt(&name)?,
        }
        Ok(())
    }

    fn prompt(&self) -> String {
        self.dialogue.as_ref().map_or_else(|| self.shell.prompt(), |(_, prompt)| prompt.clone())
    }

    /// Until they are done, or one waits for the person.
    fn run_lines(&mut self) {
        while self.play.is_none() {
            let done = match self.line.take_if(|_| self.dialogue.is_none()) {
                Some(line) => self.run(line),
                None => match self.waiting.pop_front() {
                    Some(text) => self.enter(text),
                    None => return,
                },
            };
            if let Err(error) = done {
                self.fail(&error);
            }
        }
    }

    fn enter(&mut self, text: String) -> Result<()> {
        // An earlier line's echo would only be cut.
        if self.waiting.len() < MAX_LINES {
            let mut echo = String::new();
            paint(Tone::Dim, &self.prompt(), &mut echo);
            paint(Tone::Title, &escape_controls(text.trim_end()), &mut echo);
            self.shell.printer.write(&(echo + "\n"));
        }
        if self.dialogue.is_some() {
            return self.answer_dialogue(Typed::Line(text));
        }
        self.line = Some(Line::new(text, None));
        Ok(())
    }

    fn run(&mut self, mut line: Line<'static>) -> Result<()> {
        match self.shell.run(&mut line) {
            Break(()) => self.waiting.clear(),
            Continue(None) => {}
            Continue(Some(task)) => {
                let command = self.line.insert(line).command().to_owned();
                self.start(task, &command)?;
            }
        }
        Ok(())
    }

    fn start(&mut self, task: Task, line: &str) -> Result<()> {
        match task {
            Task::Play(play) => self.play.insert(play).use_buttons(),
            Task::Dialogue(dialogue) => self.ask(dialogue),
            Task::Command(words) => self.run_command(&borrowed(&words), line)?,
        }
        Ok(())
    }

    fn run_command(&mut self, words: &[&str], line: &str) -> Result<()> {
        let first = words.first().unwrap_or(&"");
        if let Some(&command) = INSTALLED_ONLY.iter().find(|it| it.eq_ignore_ascii_case(first)) {
            return Err(refuse!("needs-install", command).into());
        }
        self.answer.actions.push(match self.shell.engine.grammar().parse(words)? {
            PageCommand::Shell(command) => {
                let task = command.start(&mut self.shell, line)?;
                return task.map_or(Ok(()), |task| self.start(task, line));
            }
            PageCommand::Check { words } => Action::Check { exercise: words.into_iter().next() },
            PageCommand::History { count } => Action::History { count },
            PageCommand::Clear => Action::Clear,
        });
        Ok(())
    }

    fn ask(&mut self, mut dialogue: Box<Dialogue>) {
        match dialogue.prompt(&mut self.shell) {
            Some(prompt) => self.dialogue = Some((dialogue, prompt)),
            None if self.shell.conclude(dialogue.exit()).is_break() => self.drop_tasks(),
            None => {}
        }
    }

    fn answer_dialogue(&mut self, typed: Typed) -> Result<()> {
        if let Some((mut dialogue, _)) = self.dialogue.take() {
            dialogue.answer(&mut self.shell, typed)?;
            self.ask(dialogue);
        }
        Ok(())
    }

    fn advance(&mut self, size: Size, gesture: Option<Gesture>) -> Result<()> {
        let Some(play) = &mut self.play else { return Ok(()) };
        let inputs = gesture.map_or(vec![None], |it| it.inputs().into_iter().map(Some).collect());
        for input in inputs {
            if play.update(&mut self.shell, input)?.is_break() {
                self.end_play();
                return Ok(());
            }
        }
        self.answer.frame = Some(Frame::draw(play, &mut self.shell, size)?);
        Ok(())
    }

    fn adopt(&mut self, name: &str) -> Result<()> {
        self.drop_tasks();
        let Shell { engine, printer, .. } = &mut self.shell;
        let kept = Snapshots(self.files.clone()).adopt(name, &|saved| engine.validate(saved))?;
        printer.page(|view| {
            view.say(msg!("adopted", name));
            if let Some(kept) = kept {
                view.say(msg!("adopted-over", command = command!["restore", kept]));
            }
        });
        Ok(())
    }

    fn end_play(&mut self) {
        if let Some(play) = self.play.take() {
            play.close(&mut self.shell);
        }
    }

    fn drop_tasks(&mut self) {
        self.end_play();
        (self.line, self.waiting, self.dialogue) = Default::default();
    }

    fn fail(&mut self, error: &CommandError) {
        self.drop_tasks();
        _ = self.shell.fail("", error, None);
    }
}
