//! The commands that every front end has, and the work that a command can hand to one.

use perim_engine::{HelpGroup, ModuleName, PlayableName, Result};

use crate::games;
use crate::menu::Dialogue;
use crate::play::Play;
use crate::shell::Shell;

#[derive(clap::Subcommand)]
pub enum ShellCommand {
    #[command(display_order = HelpGroup::Play as usize)]
    Play { module: Option<PlayableName> },
    #[command(display_order = HelpGroup::Play as usize)]
    Games,
    #[command(display_order = HelpGroup::Play as usize)]
    Menu { module: Option<ModuleName> },
}

/// What a command needs the front end for.
pub enum Task {
    /// Lines are to be asked for, until it ends.
    Dialogue(Box<Dialogue>),
    /// Keys are to be passed on and frames drawn, until it ends.
    Play(Box<Play>),
    /// The words of one of its own commands.
    Command(Vec<String>),
}

impl ShellCommand {
    /// `None` if it has only printed its reply, as the answer to `line`.
    pub fn start(&self, shell: &mut Shell, line: &str) -> Result<Option<Task>> {
        Ok(Some(match self {
            Self::Play { module } => Task::Play(Play::open(shell, module.as_deref(), None)?.into()),
            Self::Games if shell.engine.is_attended && shell.is_interactive() => {
                Task::Play(Play::of_picker(shell)?.into())
            }
            Self::Games => {
                let reply = games::list(&mut shell.engine)?;
                shell.printer.show(line, &reply);
                return Ok(None);
            }
            Self::Menu { module } => {
                Task::Dialogue(Dialogue::menus(shell, module.as_deref())?.into())
            }
        }))
    }
}
