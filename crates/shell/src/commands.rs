//! The commands that every front end has, and the work that a command can hand to one.

use perim_engine::{HelpGroup, ModuleName, PlayableName, Result};

use crate::menu::Dialogue;
use crate::play::Play;
use crate::shell::Shell;

#[derive(clap::Subcommand)]
pub enum ShellCommand {
    #[command(display_order = HelpGroup::Play as usize)]
    Play { module: Option<PlayableName> },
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
    pub fn start(&self, shell: &mut Shell) -> Result<Task> {
        Ok(match self {
            Self::Play { module } => Task::Play(Play::open(shell, module.as_deref())?.into()),
            Self::Menu { module } => {
                Task::Dialogue(Dialogue::menus(shell, module.as_deref())?.into())
            }
        })
    }
}
