//! `help`, `modules`, `--help` and `--version`, all drawn from the grammars and locale files.

use perim_api::host::{Catalog, Module, Topic, unknown};
use perim_api::{Arg, Cell, Lang, Tone, View, msg};
use serde_json::{Value, json};

use super::Shell;
use crate::failure::Result;
use crate::flags;

/// A term and what it means, both already in the reader's language.
pub type Glossary = Vec<(String, String)>;

/// Everything that help says about one command, or about a group of them.
pub struct Page {
    pub usage: String,
    pub summary: String,
    pub details: Option<String>,
    pub aliases: Vec<String>,
    pub commands: Glossary,
    pub arguments: Glossary,
    pub examples: Vec<String>,
}

impl Page {
    pub fn new(topic: &Topic, catalog: &Catalog) -> Self {
        let is_group = topic.command.has_subcommands();
        let commands = if is_group { topic.leaves() } else { Vec::new() };
        let describe = |argument: &clap::Arg| {
            let short = argument.get_short().map(|short| format!("-{short}, ")).unwrap_or_default();
            let mut label = catalog.text(&topic.label(argument, catalog));
            let (synopsis, options) = (Topic::synopsis(argument), argument.get_possible_values());
            if options.iter().any(|option| !synopsis.contains(option.get_name())) {
                let names: Vec<_> = options.iter().map(|option| option.get_name()).collect();
                label = format!("{label}: {}", names.join(", "));
            }
            (short + &synopsis, label)
        };
        Self {
            usage: if is_group { topic.name() } else { topic.usage() },
            summary: catalog.find(&topic.summary()).unwrap_or_default(),
            details: topic.details(catalog).map(|details| catalog.text(&details)),
            aliases: topic.command.get_visible_aliases().map(str::to_owned).collect(),
            commands: (commands.iter())
                .map(|leaf| (short_usage(leaf), catalog.text(&leaf.summary())))
                .collect(),
            arguments: topic.command.get_arguments().map(describe).collect(),
            examples: topic.examples(catalog),
        }
    }

    fn draw(&self, view: &mut View) {
        view.prose(Tone::Title, &self.usage).say(&self.summary);
        if let Some(details) = &self.details {
            for paragraph in details.split("\n\n") {
                view.end_line().prose(Tone::Plain, paragraph.replace('\n', " "));
            }
        }
        if !self.aliases.is_empty() {
            view.say(msg!("topic-aliases", aliases = Arg::list(&self.aliases)));
        }
        section(view, "heading-commands", &self.commands);
        section(view, "heading-arguments", &self.arguments);
        examples(view, &self.examples);
    }
}

/// The command with its positional arguments. Flags are left to its own page.
fn short_usage(topic: &Topic) -> String {
    let positionals = topic.command.get_positionals().count();
    let parameters = topic.parameters().into_iter().take(positionals);
    let words = topic.path.iter().map(ToString::to_string).chain(parameters);
    words.collect::<Vec<_>>().join(" ")
}

fn section(view: &mut View, heading: &'static str, glossary: &Glossary) {
    if !glossary.is_empty() {
        view.end_line().line(Tone::Title, msg!(heading)).glossary(glossary.iter().cloned());
    }
}

fn examples(view: &mut View, examples: &[String]) {
    if !examples.is_empty() {
        view.end_line().line(Tone::Title, msg!("heading-examples"));
        view.table(examples.iter().map(|line| [Cell::toned(Tone::Accent, format!("  {line}"))]));
    }
}

/// Language-neutral, like all `data`.
fn usages(topic: &Topic) -> Value {
    let describe = |leaf: &Topic| json!({ "name": leaf.name(), "usage": leaf.usage() });
    json!({ "commands": topic.leaves().iter().map(describe).collect::<Vec<_>>() })
}

impl Shell<'_> {
    pub fn version(&mut self) {
        let version = env!("CARGO_PKG_VERSION");
        self.printer.reply("--version", json!({ "version": version }), |view| {
            view.say(format!("perim {version}"));
        });
    }

    /// `--help`: the ways to run the program, or the help of the command beside it.
    pub fn usage(&mut self, command: &[&str]) -> Result<()> {
        if !command.is_empty() {
            return self.help("--help", command);
        }
        let (flags, catalog) = (self.flag_glossary(), self.printer.catalog(None));
        let (page, modules) = (Page::new(&self.grammar.root(), catalog), self.module_glossary());
        self.printer.reply("--help", usages(&self.grammar.root()), |view| {
            view.say(&page.summary).end_line().say(msg!("ways-to-run"));
            section(view, "heading-flags", &flags);
            section(view, "heading-modules", &modules);
            section(view, "heading-commands", &page.commands);
            view.end_line().prose(Tone::Plain, msg!("exit-codes"));
        });
        Ok(())
    }

    pub(super) fn help(&mut self, line: &str, words: &[&str]) -> Result<()> {
        let (module, words) = match (self.route(words), self.current) {
            (Some((module, rest)), _) => (Some(module), rest),
            (None, Some(current)) if words.is_empty() => (Some(current), words),
            (None, _) => (None, words),
        };
        let grammar = std::rc::Rc::clone(&self.grammar);
        let (topic, rest) = module.map_or_else(|| &**grammar, Module::grammar).descend(words);
        match rest.first() {
            Some(word) if module.is_none() && topic.path.is_empty() => {
                return Err(self.unknown_command(word).into());
            }
            Some(word) if topic.command.has_subcommands() => {
                return Err(unknown("unknown-command", word, topic.words(), &topic).into());
            }
            _ => {}
        }
        let page = Page::new(&topic, self.printer.catalog(module));
        let is_overview = module.is_none() && topic.path.is_empty();
        let modules = if is_overview { self.module_glossary() } else { Vec::new() };
        self.printer.reply(line, usages(&topic), |view| {
            if is_overview {
                view.say(&page.summary);
                section(view, "heading-modules", &modules);
                section(view, "heading-commands", &page.commands);
                view.end_line().line(Tone::Dim, msg!("more-help"));
                return;
            }
            page.draw(view);
            if let Some(module) = module.filter(|_| topic.path.is_empty()) {
                view.end_line().next(ways_in(module));
            }
        });
        Ok(())
    }

    pub(super) fn list_modules(&mut self, line: &str) {
        let describe = |module: &dyn Module| {
            json!({
                "name": module.name(),
                "summary": summary(module, Lang::En),
                "play": module.player().is_some(),
                "classic": module.classic().is_some(),
            })
        };
        let data = json!({ "modules": self.registry.modules().map(describe).collect::<Vec<_>>() });
        let modules = self.module_glossary();
        self.printer.reply(line, data, |view| _ = view.glossary(modules));
    }

    pub fn module_glossary(&self) -> Glossary {
        let entry =
            |module: &dyn Module| (module.name().into(), summary(module, self.printer.lang));
        self.registry.modules().map(entry).collect()
    }

    pub(super) fn flag_glossary(&self) -> Glossary {
        Page::new(&flags::grammar().root(), self.printer.catalog(None)).arguments
    }
}

fn summary(module: &dyn Module, lang: Lang) -> String {
    module.catalog(lang).text(&module.grammar().root().summary())
}

fn ways_in(module: &dyn Module) -> Vec<String> {
    let ways = [("play", module.player().is_some()), ("menu", true), ("use", true)];
    let ways = ways.into_iter().filter(|(_, offered)| *offered);
    ways.map(|(command, _)| format!("{command} {}", module.name())).collect()
}
