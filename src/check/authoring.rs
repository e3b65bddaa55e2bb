//! `perim exercise`: what is built in, and writing an exercise of one's own.

use std::fs;
use std::path::{Path, PathBuf};

use perim_api::host::Module;
use perim_api::{Arg, Cell, Lang, Message, Tone, View, msg, refuse};
use perim_judge::{
    Exercise, FILE_NAME, Judge, JudgeContext, JudgeOptions, Report, Result, Verdict, io_error,
};
use perim_os::shell_line;
use serde::Serialize;

use super::suggest::as_argument;
use crate::judging::{SandboxFlags, exercise_file};

const SHOWN_CASES: usize = 8;

#[derive(clap::Subcommand)]
pub enum ExerciseCommand {
    List,
    New {
        name: PathBuf,
    },
    Test {
        file: PathBuf,
        #[command(flatten)]
        sandbox: SandboxFlags,
    },
}

#[derive(Serialize)]
pub struct Coverage {
    exercises: Vec<Covered>,
}

#[derive(Serialize)]
struct Covered {
    name: &'static str,
    judged: bool,
    /// What is checked, or why nothing is.
    about: String,
}

impl Coverage {
    pub fn of(
        modules: Vec<&dyn Module>,
        lang: Lang,
        translate: impl Fn(&Message) -> String,
    ) -> Self {
        let covered = |module: &dyn Module| {
            let judged = Exercise::of_module(module).is_some();
            // The message is the module's own, if it has one.
            let about = module.catalog(lang).find(&Message::new("judging"));
            let other = || translate(&msg!(if judged { "covers-other" } else { "unjudged-other" }));
            Covered { name: module.name(), judged, about: about.unwrap_or_else(other) }
        };
        Self { exercises: modules.into_iter().map(covered).collect() }
    }

    pub fn draw(&self, view: &mut View) {
        for (judged, heading) in
            [(true, msg!("exercise-judged")), (false, msg!("exercise-unjudged"))]
        {
            let rows = self.exercises.iter().filter(|covered| covered.judged == judged);
            let row = |c: &Covered| [Cell::toned(Tone::Accent, c.name), (&c.about).into()];
            view.line(Tone::Title, heading).table(rows.map(row)).end_line();
        }
        view.say(msg!("exercise-own"));
    }
}

#[derive(Serialize)]
pub struct Starter {
    path: String,
    solution: String,
}

impl Starter {
    pub fn write(name: &Path, translate: impl Fn(&Message) -> String) -> Result<Self> {
        let (file, solution) = match name.extension().is_some_and(|end| end == "toml") {
            true => (name.to_owned(), name.with_extension("py")),
            false => (name.join(FILE_NAME), name.join("solution.py")),
        };
        if let Some(taken) =
            [&file, &solution].into_iter().find(|path| path.symlink_metadata().is_ok())
        {
            return Err(refuse!("exercise-exists", path = as_argument(taken)).into());
        }
        let [title, about, input, samples, labels, answers, tolerance] =
            ["title", "solution", "input", "samples", "labels", "answers", "tolerance"]
                .map(|key| translate(&msg!(format!("starter-{key}"))));
        let source = serde_json::json!(solution.file_name().unwrap_or_default().to_string_lossy());
        let text = format!(
            r#"title = "{title}"

# {about}
solution = {source}

# {input}
input = '''
{{% set n = integer(1, 6) %}}{{{{ n }}}}
{{% for _ in range(n) %}}{{{{ integer(-100, 100) }}}}
{{% endfor %}}'''

# {samples}
samples = ["3\n10\n20\n12"]

# {labels}
# labels = [["even", "par"], ["odd", "ímpar"]]

# {answers}
# answers = [["sum", "soma"]]

# {tolerance}
# tolerance = 0.01
"#
        );
        let code = "import sys\n\ncount, *numbers = map(int, sys.stdin.read().split())\nprint(sum(numbers))\n";
        for (path, text) in [(&solution, code), (&file, &*text)] {
            let written =
                fs::create_dir_all(path.with_file_name("")).and_then(|()| fs::write(path, text));
            written.map_err(|error| io_error("exercise-not-written", path, &error))?;
        }
        Ok(Self { path: as_argument(&file), solution: as_argument(&solution) })
    }

    pub fn draw(&self, view: &mut View) {
        view.say(msg!("exercise-written", path = &self.path, solution = &self.solution));
        let command = shell_line(["perim", "exercise", "test", &self.path]);
        view.say(msg!("exercise-next")).line(Tone::Accent, format!("  {command}"));
    }
}

/// An exercise's first cases, and how its own solution fares.
pub struct SelfTest {
    title: String,
    examples: Vec<(String, String)>,
    report: Report,
}

impl SelfTest {
    pub fn of(file: &Path, seed: Option<u64>, context: &JudgeContext) -> Result<Self> {
        let exercise = Exercise::load(&exercise_file(file).unwrap_or(file.to_owned()), context)?;
        let options = JudgeOptions { seed: seed.unwrap_or_default(), ..JudgeOptions::default() };
        let judge = Judge::new(&exercise, options, context)?;
        let report =
            exercise.solution().map(|solution| judge.run(solution, &|_| ())).transpose()?;
        let report = report.unwrap_or(Report::of(Verdict::NoProgram));
        Ok(Self {
            title: exercise.title().to_owned(),
            examples: judge.examples(SHOWN_CASES)?,
            report,
        })
    }

    pub fn holds(&self) -> bool {
        self.report.verdict == Verdict::Pass
    }

    pub fn data(&self) -> impl Serialize {
        let sample =
            |(input, expected): &_| serde_json::json!({ "input": input, "expected": expected });
        let mut data = serde_json::json!(self.report.summary());
        data["title"] = self.title.clone().into();
        data["samples"] = self.examples.iter().map(sample).collect();
        data
    }

    pub fn draw(&self, view: &mut View) {
        let cell =
            |text: &String| Cell::from(Arg::excerpt(&text.lines().collect::<Vec<_>>().join(" / ")));
        let rows = self.examples.iter().map(|(input, expected)| [cell(input), cell(expected)]);
        view.line(Tone::Title, &self.title).end_line();
        view.headed_table([msg!("exercise-input"), msg!("exercise-answer")], rows);
        view.end_line().say(msg!("exercise-solution"));
        self.report.draw(view);
    }
}
