//! The commands that need a terminal, files or other programs, as they are typed.

use std::path::PathBuf;
use std::rc::Rc;

use clap::Subcommand;
use perim_engine::{
    ClassicName, Engine, FrontCommands, HelpGroup, ModuleSource, Result, parse_seed, takes,
};
use perim_plugin_host::{InstalledPlugins, PluginCommand, PluginName};
use perim_shell::ShellCommand;

use crate::judging::ExerciseName;
use crate::{check, mark};

#[derive(clap::Parser)]
pub enum FrontCommand {
    #[command(subcommand, display_order = HelpGroup::Shell as usize)]
    Plugin(PluginCommand),
    #[command(flatten)]
    Shell(ShellCommand),
    #[command(display_order = HelpGroup::FrontEnd as usize)]
    Check(check::Request),
    #[command(subcommand, display_order = HelpGroup::FrontEnd as usize)]
    Exercise(check::ExerciseCommand),
    #[command(display_order = HelpGroup::FrontEnd as usize)]
    Mark(mark::MarkRequest),
    #[command(display_order = HelpGroup::FrontEnd as usize)]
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

pub struct Declarations(pub Rc<InstalledPlugins>);

impl FrontCommands for Declarations {
    fn declare(&self, host: clap::Command) -> clap::Command {
        FrontCommand::augment_subcommands(host)
    }

    fn values(&self, engine: &Engine, argument: &clap::Arg) -> Vec<String> {
        if takes::<ExerciseName>(argument) {
            engine.names_of_modules(|module| perim_judge::Exercise::of_module(module).is_some())
        } else if takes::<PluginName>(argument) {
            self.0.names()
        } else {
            Vec::new()
        }
    }
}

/// The commands that draw cases take the program's `--seed` in a script too.
pub fn take_seed(words: &mut Vec<String>) -> Result<Option<u64>> {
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
