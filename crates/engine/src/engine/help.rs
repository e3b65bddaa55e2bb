//! `help` and `modules`, drawn from the grammars and locale files.

use perim_api::host::{Catalog, CommandNode, Module, unknown};
use perim_api::{Arg, Cell, Lang, Tone, View, msg};
use serde_json::{Value, json};

use super::routing::Route;
use super::{Engine, HelpGroup};
use crate::error::Result;
use crate::reply::Reply;

/// A term and what it means, both already in the reader's language.
pub type Glossary = Vec<(String, String)>;

/// Everything that help says about one command, or about a group of them.
pub struct HelpPage {
    pub usage: String,
    pub summary: String,
    pub details: Option<String>,
    pub aliases: Vec<String>,
    pub commands: Glossary,
    pub arguments: Glossary,
    pub examples: Vec<String>,
}

impl HelpPage {
    pub fn new(node: &CommandNode, catalog: &Catalog) -> Self {
        let is_group = node.command.has_subcommands();
        let commands = if is_group { node.leaves() } else { Vec::new() };
        let describe = |argument: &clap::Arg| {
            let short = argument.get_short().map(|short| format!("-{short}, ")).unwrap_or_default();
            let mut label = catalog.text(&node.label(argument, catalog));
            let (synopsis, options) =
                (CommandNode::synopsis(argument), argument.get_possible_values());
            if options.iter().any(|option| !synopsis.contains(option.get_name())) {
                let names: Vec<_> =
                    options.iter().map(|it| catalog.choice(it.get_name())).collect();
                label = format!("{label}: {}", names.join(", "));
            }
            (short + &catalog.synopsis(&synopsis), label)
        };
        Self {
            usage: if is_group { node.name() } else { catalog.synopsis(&node.usage()) },
            summary: catalog.find(&node.summary()).unwrap_or_default(),
            details: node.details(catalog).map(|details| catalog.text(&details)),
            aliases: node.command.get_visible_aliases().map(str::to_owned).collect(),
            commands: (commands.iter())
                .map(|leaf| (catalog.synopsis(&short_usage(leaf)), catalog.text(&leaf.summary())))
                .collect(),
            arguments: node.command.get_arguments().map(describe).collect(),
            examples: node.examples(catalog),
        }
    }

    pub fn section(view: &mut View, heading: &'static str, glossary: &Glossary) {
        if !glossary.is_empty() {
            view.end_line().line(Tone::Title, msg!(heading)).glossary(glossary.iter().cloned());
        }
    }

    /// Language-neutral, like all `data`.
    pub fn data(node: &CommandNode) -> Value {
        let describe = |leaf: &CommandNode| json!({ "name": leaf.name(), "usage": leaf.usage() });
        json!({ "commands": node.leaves().iter().map(describe).collect::<Vec<_>>() })
    }

    fn draw(&self, view: &mut View) {
        view.prose(Tone::Title, &self.usage).say(self.summary.replace('\n', " "));
        for paragraph in self.details.iter().flat_map(|details| details.split("\n\n")) {
            view.end_line().prose(Tone::Plain, paragraph.replace('\n', " "));
        }
        if !self.aliases.is_empty() {
            view.say(msg!("topic-aliases", aliases = Arg::list(&self.aliases)));
        }
        Self::section(view, "heading-commands", &self.commands);
        Self::section(view, "heading-arguments", &self.arguments);
        if !self.examples.is_empty() {
            view.end_line().line(Tone::Title, msg!("heading-examples"));
            view.table(
                self.examples.iter().map(|line| [Cell::toned(Tone::Accent, format!("  {line}"))]),
            );
        }
    }
}

/// The command with its positional arguments. Flags are left to its own page.
fn short_usage(node: &CommandNode) -> String {
    let positionals = node.command.get_positionals().count();
    let parameters = node.parameters().into_iter().take(positionals);
    let words = node.path.iter().map(ToString::to_string).chain(parameters);
    words.collect::<Vec<_>>().join(" ")
}

fn summary(module: &dyn Module, lang: Lang) -> String {
    module.catalog(lang).text(&module.grammar().root().summary())
}

/// As many as fit two lines of the first page, which must fit a screen whatever is installed.
fn few(names: impl Iterator<Item = &'static str>) -> String {
    let names = names.collect::<Vec<_>>().join(" ");
    match names.get(..110).and_then(|start| start.rsplit_once(' ')) {
        Some((kept, _)) => format!("{kept} …"),
        None => names,
    }
}

impl Engine {
    pub fn help(&self, words: &[&str]) -> Result<Reply> {
        match self.route(words)? {
            Route::Module(module, topic) => self.help_of(Some(module), topic),
            Route::Host([]) => self.help_of(self.current(), &[]),
            Route::Host(topic) => self.help_of(None, topic),
        }
    }

    pub fn module_glossary(&self) -> Glossary {
        self.modules()
            .into_iter()
            .map(|module| (module.name().into(), summary(module, self.lang())))
            .collect()
    }

    pub(super) fn help_of(&self, module: Option<&dyn Module>, words: &[&str]) -> Result<Reply> {
        let (node, rest) = module.map_or_else(|| self.grammar(), Module::grammar).descend(words);
        let is_overview = module.is_none() && node.path.is_empty();
        let page = || {
            HelpPage::new(&node, module.map_or(self.host.catalog(), |it| it.catalog(self.lang())))
        };
        Ok(match rest {
            [word]
                if is_overview
                    && ["all", "tudo"].iter().any(|all| all.eq_ignore_ascii_case(word)) =>
            {
                self.reply(HelpPage::data(&node), |view| {
                    HelpPage::section(
                        view.say(page().summary),
                        "heading-modules",
                        &self.module_glossary(),
                    );
                    HelpPage::section(view, "heading-commands", &page().commands);
                })
            }
            [word, ..] if is_overview => return Err(self.unknown_command(word).into()),
            [word, ..] if node.command.has_subcommands() => {
                return Err(unknown("unknown-command", word, node.words(), &node).into());
            }
            _ if is_overview => self.reply(HelpPage::data(&node), |view| self.draw_overview(view)),
            _ => self.reply(HelpPage::data(&node), |view| {
                page().draw(view);
                if let Some(module) = module.filter(|_| node.path.is_empty()) {
                    let ways = module.player().map(|_| "play").into_iter().chain(["menu", "use"]);
                    view.end_line()
                        .next(ways.map(|command| format!("{command} {}", module.name())));
                }
            }),
        })
    }

    pub(super) fn list_modules(&self) -> Reply {
        let describe = |module: &dyn Module| {
            json!({
                "name": module.name(),
                "summary": summary(module, Lang::En),
                "play": module.player().is_some(),
                "classic": module.classic().is_some(),
                "observe": module.is_game(),
            })
        };
        let data =
            json!({ "modules": self.modules().into_iter().map(describe).collect::<Vec<_>>() });
        self.reply(data, |view| _ = view.glossary(self.module_glossary()))
    }

    fn draw_overview(&self, view: &mut View) {
        use HelpGroup::*;
        let (root, modules) = (self.grammar().root(), self.modules());
        let modules = [("group-games", true), ("group-tools", false)].map(|(group, plays)| {
            (
                msg!(group),
                few(modules.iter().filter(|it| it.player().is_some() == plays).map(|it| it.name())),
            )
        });
        let groups = [
            (Explore, "group-explore"),
            (Play, "group-play"),
            (History, "group-history"),
            (Saves, "group-saves"),
            (FrontEnd, "group-front-end"),
            (Shell, "group-shell"),
        ];
        let commands = groups.map(|(group, key)| {
            let members = root.children().map(|child| child.command);
            (
                msg!(key),
                few(members
                    .filter(|it| it.get_display_order() == group as usize)
                    .map(clap::Command::get_name)),
            )
        });
        let commands = commands.into_iter().filter(|(_, names)| !names.is_empty());
        view.say(root.summary());
        view.end_line().line(Tone::Title, msg!("heading-modules")).glossary(modules);
        view.end_line().line(Tone::Title, msg!("heading-commands")).glossary(commands);
        view.end_line().line(Tone::Dim, msg!("more-help"));
    }
}
