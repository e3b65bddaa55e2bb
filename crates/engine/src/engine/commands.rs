//! The host's own commands, as they are typed.

use std::path::PathBuf;

use clap::ValueHint;
use perim_api::{Lang, Name, Refusal, number};

use crate::host::{parse_lang, parse_seed};

/// Words whose type tells Tab what to offer for them.
#[macro_export]
macro_rules! word_types {
    ($($(#[$meaning:meta])* $name:ident),* $(,)?) => {$(
        $(#[$meaning])*
        #[derive(Clone)]
        pub struct $name(pub String);

        impl From<String> for $name {
            fn from(word: String) -> Self {
                Self(word)
            }
        }

        impl std::ops::Deref for $name {
            type Target = str;

            fn deref(&self) -> &str {
                &self.0
            }
        }
    )*};
}

word_types! {
    ModuleName,
    /// A module with full-screen play.
    PlayableName,
    /// A module with a classic mode.
    ClassicName,
    /// A module that can be observed.
    GameName,
    SnapshotName,
    SettingName,
    SettingValue,
}

/// The rows of commands in the first page of help. A command names its own as `display_order`.
#[derive(Clone, Copy)]
pub enum HelpGroup {
    Explore = 100,
    Play,
    History,
    Saves,
    /// Its heading, `group-front-end`, is among the front end's messages.
    FrontEnd,
    Shell,
}

fn parse_count(text: &str) -> Result<usize, Refusal> {
    number::within(number::integer(text)?, 1..=u32::MAX as usize, "N")
        .map_err(Refusal::not_understood)
}

#[derive(clap::Args)]
pub struct UndoArgs {
    #[arg(value_name = "N", value_parser = parse_count)]
    pub steps: Option<usize>,
    #[arg(long = "in", value_name = "MODULE")]
    pub module: Option<ModuleName>,
}

#[derive(clap::Parser)]
pub enum HostCommand {
    #[command(display_order = HelpGroup::Explore as usize)]
    Help {
        #[arg(value_name = "TOPIC")]
        topic: Vec<String>,
    },
    #[command(display_order = HelpGroup::Explore as usize)]
    Modules,
    #[command(display_order = HelpGroup::Explore as usize)]
    Use { module: ModuleName },
    #[command(display_order = HelpGroup::Explore as usize)]
    Back,
    #[command(display_order = HelpGroup::Explore as usize)]
    Choices { module: Option<ModuleName> },
    #[command(display_order = HelpGroup::Explore as usize)]
    Status,
    #[command(display_order = HelpGroup::Play as usize)]
    Observe { module: Option<GameName> },
    #[command(subcommand, display_order = HelpGroup::Play as usize)]
    Challenge(ChallengeCommand),
    #[command(display_order = HelpGroup::Play as usize)]
    Seed {
        #[arg(value_name = "N", value_parser = parse_seed)]
        seed: u64,
    },
    #[command(display_order = HelpGroup::History as usize)]
    Undo(UndoArgs),
    #[command(display_order = HelpGroup::History as usize)]
    Redo(UndoArgs),
    #[command(display_order = HelpGroup::History as usize)]
    Log {
        #[arg(value_name = "N", value_parser = parse_count)]
        count: Option<usize>,
    },
    #[command(display_order = HelpGroup::History as usize)]
    Reset { module: ModuleName },
    #[command(display_order = HelpGroup::Saves as usize)]
    Save {
        #[arg(value_name = "NAME|FILE", value_hint = ValueHint::FilePath)]
        snapshot: SnapshotName,
    },
    #[command(visible_alias = "load", display_order = HelpGroup::Saves as usize)]
    Restore {
        #[arg(value_name = "NAME|FILE", value_hint = ValueHint::FilePath)]
        snapshot: SnapshotName,
    },
    #[command(display_order = HelpGroup::Saves as usize)]
    Saves {
        #[command(subcommand)]
        command: Option<SavesCommand>,
    },
    #[command(display_order = HelpGroup::Saves as usize)]
    Export { file: PathBuf },
    #[command(display_order = HelpGroup::Saves as usize)]
    Import { file: PathBuf },
    #[command(display_order = HelpGroup::Saves as usize)]
    Recover,
    #[command(display_order = HelpGroup::Shell as usize)]
    Config {
        #[command(subcommand)]
        command: Option<ConfigCommand>,
    },
    #[command(display_order = HelpGroup::Shell as usize)]
    Lang {
        #[arg(value_name = "en|pt-BR", value_parser = parse_lang)]
        lang: Lang,
    },
    #[command(visible_alias = "exit", display_order = HelpGroup::Shell as usize)]
    Quit,
}

#[derive(clap::Subcommand)]
pub enum ChallengeCommand {
    Start {
        game: GameName,
        code: Option<Name>,
    },
    Quit,
    Records,
    Replay {
        #[arg(value_name = "N", value_parser = parse_count)]
        number: usize,
    },
    Share {
        #[arg(value_name = "N", value_parser = parse_count)]
        number: Option<usize>,
    },
    Watch {
        // Several words, since a chat may have wrapped it.
        #[arg(value_name = "TOKEN", required = true)]
        token: Vec<String>,
    },
}

#[derive(clap::Subcommand)]
pub enum SavesCommand {
    Delete { name: SnapshotName },
    Rename { old: SnapshotName, new: Name },
}

#[derive(clap::Subcommand)]
pub enum ConfigCommand {
    Set {
        key: SettingName,
        #[arg(required = true, trailing_var_arg = true)]
        value: Vec<SettingValue>,
    },
}
