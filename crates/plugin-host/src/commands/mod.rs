//! The commands under `plugin`.

mod authoring;
mod changes;
mod listing;

use std::path::PathBuf;

use perim_engine::{Engine, Reply, Result, word_types};

use crate::consent::{Confirm, ConsentFlags};
use crate::installed::InstalledPlugins;
use crate::scaffold::Language;
use crate::upgrade::{Installer, UpgradeFlags};

word_types!(PluginName);

#[derive(clap::Subcommand)]
pub enum PluginCommand {
    New {
        name: String,
        #[arg(long = "in", value_enum, default_value = "python")]
        language: Language,
    },
    Add {
        #[arg(value_name = "DIR|ZIP|URL")]
        source: PathBuf,
        #[arg(long)]
        link: bool,
        #[command(flatten)]
        flags: UpgradeFlags,
    },
    List,
    Info {
        name: PluginName,
    },
    Log {
        name: PluginName,
    },
    Update {
        name: Option<PluginName>,
        #[command(flatten)]
        flags: UpgradeFlags,
    },
    Rollback {
        name: PluginName,
    },
    Remove {
        name: PluginName,
        #[arg(long)]
        purge: bool,
    },
    Test {
        #[arg(value_name = "DIR|NAME")]
        target: PathBuf,
        #[command(flatten)]
        consent: ConsentFlags,
    },
    Pack {
        dir: PathBuf,
    },
}

impl PluginCommand {
    pub fn run(
        self,
        engine: &mut Engine,
        plugins: &InstalledPlugins,
        mut confirm: Confirm,
    ) -> Result<Reply> {
        let confirm = &mut confirm;
        match self {
            Self::New { name, language } => authoring::new(engine, plugins, &name, language),
            Self::Add { source, link, flags } => {
                changes::add(Installer { engine, plugins, flags: &flags, confirm }, &source, link)
            }
            Self::List => Ok(listing::list(engine, plugins)),
            Self::Info { name } => listing::info(engine, plugins, &name.to_lowercase()),
            Self::Log { name } => listing::log(engine, plugins, &name.to_lowercase()),
            Self::Update { name, flags } => {
                let installer = Installer { engine, plugins, flags: &flags, confirm };
                changes::update(installer, name.map(|name| name.to_lowercase()))
            }
            Self::Rollback { name } => changes::rollback(engine, plugins, &name.to_lowercase()),
            Self::Remove { name, purge } => {
                changes::remove(engine, plugins, &name.to_lowercase(), purge)
            }
            Self::Test { target, consent } => {
                authoring::test(engine, plugins, &target, &consent, confirm)
            }
            Self::Pack { dir } => authoring::pack(engine, plugins, &dir),
        }
    }
}
