//! The commands that the page adds to the engine's.

use clap::Subcommand;
use perim_engine::{Engine, FrontCommands, HelpGroup};
use perim_shell::ShellCommand;

/// They need files or other programs.
pub const INSTALLED_ONLY: [&str; 7] =
    ["batch", "completions", "exercise", "man", "mark", "plugin", "source"];

#[derive(clap::Parser)]
pub enum PageCommand {
    #[command(flatten)]
    Shell(ShellCommand),
    #[command(display_order = HelpGroup::FrontEnd as usize)]
    Check {
        #[arg(value_name = "MODULE", allow_hyphen_values = true)]
        words: Vec<String>,
    },
    #[command(display_order = HelpGroup::History as usize)]
    History {
        #[arg(value_name = "N", default_value_t = 20)]
        count: usize,
    },
    #[command(display_order = HelpGroup::Shell as usize)]
    Clear,
}

pub struct Declarations;

impl FrontCommands for Declarations {
    fn declare(&self, host: clap::Command) -> clap::Command {
        let absent = INSTALLED_ONLY.map(|name| clap::Command::new(name).hide(true));
        PageCommand::augment_subcommands(host).subcommands(absent)
    }

    fn values(&self, _: &Engine, _: &clap::Arg) -> Vec<String> {
        Vec::new()
    }
}
