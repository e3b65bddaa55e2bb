//! Each language's tools on this machine.

use std::sync::PoisonError;
use std::time::Duration;

use perim_api::{Arg, Message, msg, refuse};
use perim_os::{Command, System, Tool};
use perim_sources::source::Language;

use crate::context::JudgeContext;
use crate::error::{JudgeError, Result};
use crate::submission::executable::for_a_case;

const VERSION_TIME: Duration = Duration::from_secs(60);
/// Outside the sandbox, these would still change how a language builds and runs.
const STEERING_VARIABLES: [&str; 8] = [
    "JAVA_TOOL_OPTIONS",
    "_JAVA_OPTIONS",
    "JDK_JAVA_OPTIONS",
    "JDK_JAVAC_OPTIONS",
    "CLASSPATH",
    "PYTHONPATH",
    "PYTHONHOME",
    "PYTHONWARNINGS",
];

#[derive(Clone, Copy)]
pub struct Toolchain(pub Language);

impl Toolchain {
    pub(super) fn compiler(self) -> &'static str {
        match self.0 {
            Language::C => "gcc",
            Language::Cpp => "g++",
            Language::Java => "javac",
            Language::Python => "python3",
        }
    }

    /// How to get its tools on this system.
    fn way_to_install(self) -> Message {
        let tool = self.compiler();
        match System::HERE {
            System::Linux if self.0 == Language::Java => {
                msg!("install-on-linux", package = "default-jdk")
            }
            System::Linux => msg!("install-on-linux", package = tool),
            System::MacOs => msg!("install-on-macos", tool),
            System::Windows => msg!("install-on-windows", tool),
        }
    }

    pub(super) fn tool(self, name: &str, context: &JudgeContext) -> Result<Tool> {
        let found = context.tool(name).or_else(|missing| match self.0 {
            Language::C => context.tool("clang"),
            Language::Cpp => context.tool("clang++"),
            Language::Java | Language::Python => Err(missing),
        });
        context.check_cancelled()?;
        let missing = || refuse!("no-compiler", tool = name, way = self.way_to_install());
        found.map_err(|_| JudgeError::Machine(missing()))
    }

    pub(super) fn broken(self, cause: Arg) -> JudgeError {
        let (tool, way) = (self.compiler(), self.way_to_install());
        JudgeError::Machine(refuse!("broken-compiler", tool, cause, way))
    }

    /// A file's name and text. It multiplies a number by seven.
    pub(super) fn known_program(self) -> (&'static str, &'static str) {
        match self.0 {
            Language::C => (
                "main.c",
                "#include <stdio.h>\nint main(void) { int n; scanf(\"%d\", &n); printf(\"%d\", n * 7); }",
            ),
            Language::Cpp => (
                "main.cpp",
                "#include <iostream>\nint main() { int n; std::cin >> n; std::cout << n * 7; }",
            ),
            Language::Java => (
                "Main.java",
                "class Main { public static void main(String[] words) {\n\
                 System.out.println(new java.util.Scanner(System.in).nextInt() * 7); } }",
            ),
            Language::Python => ("main.py", "import decimal\nprint(decimal.Decimal(input()) * 7)"),
        }
    }

    /// All on this machine that a verdict in this language depends on: the compiler's place and
    /// version, the sandbox and the limits.
    pub fn conditions(self, context: &JudgeContext) -> Result<String> {
        let tool = self.tool(self.compiler(), context)?;
        let version = self.version(context)?;
        Ok(format!("{:?} {version} {:?} {:?}", tool.path, context.protections(), context.limits))
    }

    /// What its compiler says that it is, such as `javac 17.0.2`.
    pub(super) fn version(self, context: &JudgeContext) -> Result<String> {
        let tool = self.tool(self.compiler(), context)?;
        let mut versions = context.versions.lock().unwrap_or_else(PoisonError::into_inner);
        let version = versions.entry(self.compiler()).or_insert_with(|| {
            let flag = if self.0 == Language::Java { "-version" } else { "--version" };
            let ask = prepared(tool.command().args([flag]), context);
            let ask = Command { limits: perim_os::Limits::WIDE, ..ask };
            let budget = context.budget(VERSION_TIME);
            let said = context.runner(&ask).run("", Duration::ZERO, budget);
            said.map(|said| (said.out + &said.err).trim().to_owned()).unwrap_or_default()
        });
        context.check_cancelled()?;
        Ok(version.clone())
    }
}

/// For a language's own tools and what they have built.
pub fn prepared(mut command: Command, context: &JudgeContext) -> Command {
    command.variables.splice(..0, STEERING_VARIABLES.map(|name| (name, None)));
    for_a_case(command, context)
}
