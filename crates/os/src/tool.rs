//! Finds a program, and the installation that it must be able to read, wherever that is.

use std::ffi::OsStr;
use std::io::{self, BufRead, BufReader, Read};
use std::path::{self, Path, PathBuf};
use std::time::Duration;
use std::{env, fs};

use perim_run::{Budget, IsWanted};

use crate::command::{Command, Confinement, Directory};
use crate::runner::Runner;
use crate::runtime::Runtime;
use crate::scratch::is_executable;
use crate::supervisor::Supervisor;

const QUESTION_TIME: Duration = Duration::from_secs(60);
/// Python has no one name. On Windows, the first two may only open the Microsoft Store.
const PYTHONS: &[&str] =
    if cfg!(windows) { &["python3", "python", "py"] } else { &["python3", "python"] };
/// The parts of an installation. Its root is never readable whole: people make a virtual
/// environment in the folder of their own work.
const PARTS: [&str; 12] = [
    "bin",
    "lib",
    "lib64",
    "libexec",
    "include",
    "conf",
    "jre",
    "release",
    "pyvenv.cfg",
    "ssl/openssl.cnf",
    "ssl/cacert.pem",
    "share/zoneinfo",
];

#[derive(Clone, Debug)]
pub struct Tool {
    pub path: PathBuf,
    readable: Vec<PathBuf>,
    search_path: Vec<PathBuf>,
}

impl Tool {
    /// A name is looked for on the user's `PATH`, and a path is taken from `folder`.
    pub fn find(
        name: impl AsRef<Path>,
        folder: &Path,
        supervisor: &Supervisor,
        is_wanted: IsWanted,
    ) -> io::Result<Self> {
        let finder = Finder { supervisor, is_wanted };
        let mut tool = finder.find(name.as_ref(), folder)?;
        let mut runtime = Runtime::of(&tool.path);
        // The script's author chose its first line, so it opens only a language's installation.
        if let Some(interpreter) = interpreter(&tool.path)
            && (Runtime::of(&interpreter).is_some() || is_name(&interpreter))
            && let Ok(interpreter) = finder.find(&interpreter, folder)
        {
            tool.readable.extend(interpreter.readable);
            tool.search_path.extend(interpreter.search_path);
            runtime = runtime.or(Runtime::of(&interpreter.path));
        }
        if let Some(runtime) = runtime {
            tool.readable.extend(runtime.also_reads(&path::absolute(folder)?));
        }
        Ok(tool)
    }

    pub fn command(&self) -> Command {
        let mut command = Command::new(&self.path);
        self.lend_to(&mut command);
        command
    }

    /// Lets a command start this tool by its name.
    pub fn lend_to(&self, command: &mut Command) {
        command.readable.extend(self.readable.iter().cloned());
        command.search_path.extend(self.search_path.iter().cloned());
    }
}

struct Finder<'a> {
    supervisor: &'a Supervisor,
    is_wanted: IsWanted<'a>,
}

impl Finder<'_> {
    fn find(&self, name: &Path, folder: &Path) -> io::Result<Tool> {
        if !is_name(name) {
            // It may be a link of anyone's making, so its target is readable only as part of an
            // installation, or if whoever starts it says so.
            let path = path::absolute(folder.join(name))?;
            return Ok(Tool { readable: installation(&path), search_path: Vec::new(), path });
        }
        let mut found = candidates(name);
        let path = if cfg!(windows) && is_python(name) {
            found.find_map(|found| self.ask(&found, Runtime::Python))
        } else {
            found.next().map(|found| self.behind_launcher(&found).unwrap_or(found))
        };
        let path = path.ok_or(io::ErrorKind::NotFound)?;
        let mut readable = installation(&path);
        readable.push(path.clone());
        Ok(Tool {
            readable,
            search_path: path.parent().into_iter().map(Into::into).collect(),
            path,
        })
    }

    /// A version manager's launcher reads the user's settings, so it cannot run in the sandbox.
    /// It is the user's own program, and is asked once which one it would start.
    fn behind_launcher(&self, found: &Path) -> Option<PathBuf> {
        let (runtime, target) = (Runtime::of(found)?, found.canonicalize().ok()?);
        let is_launcher = interpreter(&target).is_some()
            || Runtime::of(&target) != Some(runtime)
            || runtime == Runtime::Rust && rustup_beside(found).is_file();
        is_launcher.then(|| self.ask(found, runtime))?
    }

    /// Where the program is that `found` starts.
    fn ask(&self, found: &Path, runtime: Runtime) -> Option<PathBuf> {
        let (name, rustup) = (found.file_name()?, rustup_beside(found));
        let (program, arguments): (_, &[&str]) = match runtime {
            Runtime::Python => {
                (found, &["-I", "-X", "utf8", "-c", "import sys; print(sys.executable)"])
            }
            Runtime::Java => (found, &["-XshowSettings:properties", "-version"]),
            Runtime::Javac => (found, &["-J-XshowSettings:properties", "-version"]),
            Runtime::Node => (found, &["-p", "process.execPath"]),
            Runtime::Rust => (&rustup, &["which", found.file_stem()?.to_str()?]),
        };
        let mut command = Command::new(program).args(arguments);
        (command.confinement, command.directory) = (Confinement::Unconfined, Directory::Current);
        let budget = Budget { time: QUESTION_TIME, is_wanted: self.is_wanted };
        let said = Runner::new(self.supervisor, &command).run("", Duration::ZERO, budget).ok()?;
        let path = match runtime {
            Runtime::Java | Runtime::Javac => {
                let home =
                    said.err.lines().find_map(|it| it.trim().strip_prefix("java.home = "))?;
                Path::new(home).join("bin").join(name)
            }
            _ => said.out.lines().last()?.into(),
        };
        is_executable(&path).then_some(path)
    }
}

fn rustup_beside(tool: &Path) -> PathBuf {
    tool.with_file_name("rustup").with_extension(env::consts::EXE_EXTENSION)
}

/// What this machine lacks to start a program from `folder`: the program, or its interpreter.
pub fn missing_program(name: &Path, folder: &Path) -> Option<PathBuf> {
    let find = |name: &Path| {
        let inside = || Some(folder.join(name)).filter(|it| it.exists());
        if is_name(name) { candidates(name).next() } else { inside() }
    };
    let Some(program) = find(name) else { return Some(name.to_owned()) };
    interpreter(&program).filter(|interpreter| find(interpreter).is_none())
}

fn is_name(program: &Path) -> bool {
    program.file_name() == Some(program.as_os_str())
}

fn is_python(name: &Path) -> bool {
    ["python3", "python"].iter().any(|python| name == Path::new(python))
}

/// What is on the `PATH` by this name, and then by the program's other names.
fn candidates(name: &Path) -> impl Iterator<Item = PathBuf> {
    let others = PYTHONS.iter().map(Path::new).filter(move |&it| is_python(name) && it != name);
    [name].into_iter().chain(others).filter_map(on_path)
}

/// A relative entry of `PATH` would find whatever lies in the current folder.
fn on_path(name: &Path) -> Option<PathBuf> {
    let folders = env::var_os("PATH")?;
    let folders = env::split_paths(&folders).filter(|folder| folder.is_absolute());
    which::which_in_global(name, env::join_paths(folders).ok()).ok()?.next()
}

/// What a script's first line names, past any `env`.
fn interpreter(script: &Path) -> Option<PathBuf> {
    let mut line = String::new();
    let file = fs::File::open(Some(script).filter(|it| it.is_file())?).ok()?;
    BufReader::new(file.take(256)).read_line(&mut line).ok()?;
    let is_program = |word: &&str| {
        !matches!(*word, "/usr/bin/env" | "/bin/env")
            && !word.starts_with('-')
            && !word.contains('=')
    };
    line.strip_prefix("#!")?.split_whitespace().find(is_program).map(PathBuf::from)
}

/// The readable parts of the installation that holds a program, and of any that it links to.
fn installation(program: &Path) -> Vec<PathBuf> {
    let mut roots: Vec<_> = [Some(program.to_owned()), program.canonicalize().ok()]
        .iter()
        .flatten()
        .filter(|program| is_executable(program))
        .filter_map(|program| root_of(program.parent()?))
        .collect();
    // A virtual environment names the folder of the Python that it was made from.
    if let Some(settings) =
        roots.first().and_then(|it| fs::read_to_string(it.join("pyvenv.cfg")).ok())
        && let Some(home) = settings.lines().find_map(|line| line.strip_prefix("home = "))
        && is_executable(&Path::new(home).join("python3"))
    {
        roots.extend(root_of(Path::new(home)));
    }
    roots.dedup();
    roots.iter().flat_map(|root| parts(root)).collect()
}

/// The user's own `~/bin` and `~/.local/bin` belong to no installation.
fn root_of(bin: &Path) -> Option<PathBuf> {
    let bin = bin.canonicalize().ok().filter(|bin| bin.file_name() == Some(OsStr::new("bin")))?;
    let root = bin.parent()?;
    let home = env::home_dir().and_then(|home| home.canonicalize().ok());
    let is_home = home.is_some_and(|home| home.starts_with(root) || root == home.join(".local"));
    let is_system = ["/", "/usr", "/usr/local"].iter().any(|system| root == Path::new(system));
    (root.join("lib").is_dir() && !is_home && !is_system).then(|| root.to_owned())
}

fn parts(root: &Path) -> Vec<PathBuf> {
    // A compiler keeps its headers and libraries under the name of its target.
    let targets = fs::read_dir(root).into_iter().flatten().flatten().filter(|entry| {
        entry.file_name().to_string_lossy().starts_with(&format!("{}-", env::consts::ARCH))
    });
    let parts = PARTS.iter().map(|part| root.join(part)).chain(targets.map(|entry| entry.path()));
    // One that is a link could lead anywhere.
    parts.filter(|part| part.canonicalize().is_ok_and(|real| real.starts_with(root))).collect()
}
