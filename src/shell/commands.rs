//! The host's own commands.

use perim_api::{Lang, Tone, msg};
use serde_json::json;

use super::{Flow, Shell};
use crate::console::Console;
use crate::failure::Result;
use crate::flags::parse_lang;
use crate::{batch, check, menu, play};

#[derive(clap::Parser)]
pub enum HostCommand {
    Help {
        #[arg(value_name = "TOPIC")]
        topic: Vec<String>,
    },
    Modules,
    Menu {
        module: Option<String>,
    },
    Play {
        module: Option<String>,
    },
    Use {
        module: String,
    },
    Back,
    Choices {
        module: Option<String>,
    },
    Undo,
    Redo,
    Reset {
        module: String,
    },
    Save {
        #[arg(value_name = "NAME|FILE")]
        snapshot: String,
    },
    #[command(visible_alias = "load")]
    Restore {
        #[arg(value_name = "NAME|FILE")]
        snapshot: String,
    },
    Saves,
    Recover,
    Batch {
        module: String,
    },
    Check(check::Request),
    Lang {
        #[arg(value_name = "en|pt-BR", value_parser = parse_lang)]
        lang: Lang,
    },
    Completions {
        shell: clap_complete::Shell,
    },
    Man,
    #[command(visible_alias = "exit")]
    Quit,
}

/// These leave the campaign alone, so `--seed` must not touch it for them.
pub fn is_stateless(command: &str) -> bool {
    ["batch", "check"].iter().any(|name| name.eq_ignore_ascii_case(command))
}

impl Shell<'_> {
    pub(super) fn run_host(
        &mut self,
        command: HostCommand,
        line: &str,
        console: &mut Console,
    ) -> Result<Flow> {
        let registry = self.registry;
        match command {
            HostCommand::Help { topic } => self.help(line, &perim_api::host::borrowed(&topic))?,
            HostCommand::Modules => self.list_modules(line),
            HostCommand::Menu { module } => return menu::run(self, console, module.as_deref()),
            HostCommand::Play { module } => play::run(self, module.as_deref())?,
            HostCommand::Use { module } => {
                let module = self.current.insert(self.module(Some(&module))?).name();
                self.printer.reply(line, json!({ "module": module }), |view| {
                    view.say(msg!("using", module));
                });
            }
            HostCommand::Back => {
                self.current = None;
                self.printer.reply(line, json!({ "module": null }), |_| ());
            }
            HostCommand::Choices { module } => self.list_choices(line, module.as_deref())?,
            HostCommand::Undo => {
                let command = self.session.transact(|campaign| campaign.undo(registry))?;
                self.printer.reply(line, json!({ "undone": command }), |view| {
                    view.say(msg!("undone", command = perim_api::Arg::excerpt(&command)));
                });
            }
            HostCommand::Redo => {
                let command = self.session.transact(|campaign| campaign.redo(registry))?;
                self.printer.reply(line, json!({ "redone": command }), |view| {
                    view.say(msg!("redone", command = perim_api::Arg::excerpt(&command)));
                });
            }
            HostCommand::Reset { module } => {
                let module = self.module(Some(&module))?;
                self.session.transact(|campaign| campaign.reset(module, line))?;
                self.printer.reply(line, json!({ "module": module.name() }), |view| {
                    view.say(msg!("reset-done", module = module.name()));
                });
            }
            HostCommand::Save { snapshot } => self.save(line, &snapshot)?,
            HostCommand::Restore { snapshot } => self.restore(line, &snapshot)?,
            HostCommand::Saves => self.list_saves(line),
            HostCommand::Recover => self.recover(line)?,
            HostCommand::Batch { module } => return batch::run(self, console, &module),
            HostCommand::Check(request) => return check::run(self, line, &request),
            HostCommand::Lang { lang } => {
                self.printer.lang = lang;
                self.printer.reply(line, json!({ "lang": lang.tag() }), |view| {
                    view.say(msg!("lang-set"));
                });
            }
            HostCommand::Completions { shell } => self.completions(line, shell),
            HostCommand::Man => self.man_page(line),
            HostCommand::Quit => {
                self.printer.reply(line, json!({}), |_| ());
                return Ok(Flow::Quit);
            }
        }
        Ok(Flow::Go)
    }

    fn list_choices(&mut self, line: &str, module: Option<&str>) -> Result<()> {
        let module = self.module(module)?;
        let choices = self.session.instance(module)?.choices();
        let whole = |choice: &String| format!("{} {choice}", module.name());
        let choices: Vec<_> = choices.iter().map(whole).collect();
        self.printer.reply(line, json!({ "choices": choices }), |view| {
            choices.iter().for_each(|choice| _ = view.line(Tone::Accent, choice));
        });
        Ok(())
    }
}
