//! Builds a program once, in a scratch folder.

use std::ffi::OsString;
use std::path::Path;
use std::time::Duration;
use std::{fs, io};

use perim_api::refuse;
use tempfile::TempDir;

use super::java::Outline;
use super::program::{Program, includes};
use super::source::{Language, SourceFile};
use crate::process::{Ending, Folder, JAVA_LOCALE, Launch, Piped, pipe};
use crate::stop::{Result, Stop};
use crate::workshop::Workshop;

const BUILD_TIME: Duration = Duration::from_secs(60);
const ERROR_LINES: usize = 4;
const ERROR_COLUMNS: usize = 300;
/// A short run is over before the optimising compiler and a parallel collector would pay.
const JAVA_QUICK_START: [&str; 3] =
    ["-XX:TieredStopAtLevel=1", "-XX:+UseSerialGC", "-XX:-UsePerfData"];
const PYTHON_SYNTAX: &str = "import sys, traceback
for path in sys.argv[1:]:
    try: compile(open(path, encoding='utf-8').read(), path, 'exec')
    except (SyntaxError, ValueError) as e: sys.exit(''.join(traceback.format_exception_only(type(e), e)))";

/// A program that is ready to run.
pub struct Executable {
    pub(crate) launch: Launch,
    /// What perim built it from.
    pub(crate) language: Option<Language>,
    folder: Option<TempDir>,
}

/// The compiler's first error, with paths inside the submission.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct BuildError(pub String);

impl Executable {
    /// A command that runs as given, with no shell, in the current folder.
    pub fn command<T: Into<OsString>>(words: impl IntoIterator<Item = T>) -> Self {
        Self { launch: Launch::new(words, Folder::Current), language: None, folder: None }
    }

    /// Text that the program printed, without the path of the folder in which it was built.
    pub(crate) fn without_paths(&self, text: &str) -> String {
        let folder =
            self.folder.as_ref().map(|folder| folder.path().join("").display().to_string());
        folder.map_or(text.to_owned(), |folder| text.replace(&folder, ""))
    }
}

impl Program {
    /// Stops only if a tool is missing. A program that does not compile is the inner error.
    pub fn build(&self, workshop: &Workshop) -> Result<Result<Executable, BuildError>> {
        let folder = workshop.warden.scratch().map_err(Stop::scratch)?;
        let (root, language) = (folder.path(), self.language());
        let mut paths = Vec::new();
        for source in self.sources() {
            let path = match language {
                Language::Java => Outline::of(source).proper_path(),
                _ => source.path.clone(),
            };
            if let Err(error) = write(&root.join(&path), &source.text) {
                return match error.kind() {
                    io::ErrorKind::StorageFull => Err(Stop::scratch(error)),
                    _ => Ok(Err(BuildError(format!("{path}: {error}")))),
                };
            }
            // The dot keeps a name such as `-o.c` or `@x.c` from being read as an option.
            paths.push(format!("./{path}"));
        }
        let words = |text: &str| text.split(' ').map(str::to_owned).collect::<Vec<_>>();
        let inside = |path: &str| root.join(path.trim_start_matches("./")).into_os_string();
        let (compile, run): (Vec<String>, Vec<OsString>) = match language {
            Language::C | Language::Cpp => {
                let compiler = match language {
                    Language::C => "gcc -w -std=gnu11 -fcommon -fpermissive -x c",
                    _ => "g++ -w -std=gnu++17 -x c++",
                };
                let is_unit = |source: &SourceFile| {
                    source.language().is_some()
                        && !self.sources().iter().any(|s| includes(s, source))
                };
                let mut compile = words(compiler);
                for (source, path) in self.sources().iter().zip(paths) {
                    let folder = format!("-I./{}", source.folder());
                    compile.push(if is_unit(source) { path } else { folder });
                }
                compile.extend(words("-pipe -o program.exe -lm"));
                (compile, vec![inside("program.exe")])
            }
            Language::Java => {
                let mut compile = words("javac -encoding UTF-8 -nowarn -proc:none -cp . -d .");
                compile
                    .extend(JAVA_QUICK_START.iter().chain(&JAVA_LOCALE).map(|o| format!("-J{o}")));
                let outline = Outline::of(&self.sources()[0]);
                let options = ["java"].iter().chain(&JAVA_QUICK_START).chain(&JAVA_LOCALE);
                let class =
                    ["-cp".into(), inside(""), outline.main_class().unwrap_or("Main").into()];
                ([compile, paths].concat(), options.map(OsString::from).chain(class).collect())
            }
            Language::Python => {
                let python = python(workshop)?;
                let run = vec![python.into(), "-B".into(), inside(&paths[0])];
                let check = [python, "-I", "-S", "-c", PYTHON_SYNTAX].map(str::to_owned);
                ([&check[..], &paths].concat(), run)
            }
        };
        let launch = Launch::new(&compile, Folder::At(root.to_owned()));
        let built = pipe(&launch, "", Duration::ZERO, workshop.limits(BUILD_TIME));
        let built = built.map_err(|_| missing(&compile[0], language))?;
        workshop.go_on()?;
        if !built.succeeded() {
            return Ok(Err(first_error(&built)));
        }
        let launch = Launch::new(run, Folder::Scratch);
        Ok(Ok(Executable { launch, language: Some(language), folder: Some(folder) }))
    }
}

fn write(path: &Path, text: &str) -> io::Result<()> {
    fs::create_dir_all(path.parent().unwrap_or(path))?;
    // The text is UTF-8 by now, whatever a Python file's first lines declare.
    let declared =
        text.lines().take(2).find(|line| line.starts_with('#') && line.contains("coding"));
    let declared =
        declared.filter(|_| path.extension().is_some_and(|e| e.eq_ignore_ascii_case("py")));
    fs::write(path, declared.map_or(text.to_owned(), |line| text.replacen(line, "#", 1)))
}

fn python(workshop: &Workshop) -> Result<&str> {
    let locate = |name| {
        let words = [name, "-I", "-S", "-c", "import sys; print(sys.executable)"];
        let launch = Launch::new(words, Folder::Current);
        let asked = pipe(&launch, "", Duration::ZERO, workshop.limits(BUILD_TIME)).ok()?;
        asked.succeeded().then(|| asked.out.trim().to_owned())
    };
    let python = workshop.python.get_or_init(|| ["python3", "python"].into_iter().find_map(locate));
    workshop.go_on()?;
    python.as_deref().ok_or_else(|| missing("python3", Language::Python))
}

fn missing(tool: &str, language: Language) -> Stop {
    let package = match language {
        Language::C => "gcc",
        Language::Cpp => "g++",
        Language::Java => "default-jdk",
        Language::Python => "python3",
    };
    Stop::Unavailable(refuse!("no-compiler", tool, package))
}

fn first_error(built: &Piped) -> BuildError {
    let lines: Vec<_> = built.err.lines().filter(|line| !line.starts_with("Picked up ")).collect();
    let is_error = |line: &&str| line.contains("error: ") || line.contains("undefined reference");
    let start = lines.iter().position(is_error).unwrap_or(0);
    let is_python = lines.first().is_some_and(|line| line.starts_with("  File "));
    let goes_on =
        |(index, line): &(usize, &&str)| *index == 0 || is_python || line.starts_with(' ');
    let error = lines[start..].iter().enumerate().take_while(goes_on).take(ERROR_LINES);
    let error: Vec<String> = error
        .map(|(_, line)| line.replacen("./", "", 1).chars().take(ERROR_COLUMNS).collect())
        .collect();
    match built.ending {
        Ending::TimedOut => BuildError(format!("> {} s", BUILD_TIME.as_secs())),
        _ => BuildError(error.join("\n")),
    }
}
