//! Shell completions and the man page, generated so that they cannot fall behind.

use clap::CommandFactory;
use perim_api::host::{Catalog, Topic};
use perim_api::msg;
use roff::{Roff, bold, roman};
use serde_json::json;

use super::Shell;
use super::help::{Glossary, Page};
use crate::flags::Flags;

/// A command tree that carries its help, as clap's generators expect.
fn described(name: &str, topic: &Topic, catalog: &Catalog) -> clap::Command {
    let arguments = topic.command.get_arguments();
    let child = |child: Topic| described(child.command.get_name(), &child, catalog);
    clap::Command::new(name.to_owned())
        .about(catalog.find(&topic.summary()).unwrap_or_default())
        .visible_aliases(topic.command.get_visible_aliases().map(str::to_owned))
        .args(arguments.map(|arg| arg.clone().help(catalog.text(&topic.label(arg, catalog)))))
        .subcommands(topic.children().map(child))
}

fn entries(page: &mut Roff, glossary: &Glossary) {
    for (term, meaning) in glossary {
        page.control("TP", []).text([bold(term)]).text([roman(meaning)]);
    }
}

impl Shell<'_> {
    pub(super) fn completions(&mut self, line: &str, shell: clap_complete::Shell) {
        let (root, catalog) = (self.grammar.root(), self.printer.catalog(None));
        let flags = Flags::command();
        let flags = flags
            .get_arguments()
            .map(|flag| flag.clone().global(true).help(catalog.text(&root.label(flag, catalog))));
        let modules = self.registry.modules().map(|module| {
            described(module.name(), &module.grammar().root(), module.catalog(self.printer.lang))
        });
        let mut program = described("perim", &root, catalog)
            .disable_help_flag(true)
            .disable_help_subcommand(true)
            .mut_subcommands(|command| {
                command.mut_args(|argument| match argument.get_id().as_str() {
                    "module" => argument.value_parser(self.registry.names()),
                    _ => argument,
                })
            })
            .args(flags)
            .subcommands(modules);
        let mut script = Vec::new();
        clap_complete::generate(shell, &mut program, "perim", &mut script);
        self.print_document(line, &String::from_utf8_lossy(&script));
    }

    pub(super) fn man_page(&mut self, line: &str) {
        let text = |key: &'static str| self.printer.translate(&msg!(key));
        let heading = |page: &mut Roff, key| _ = page.control("SH", [&*text(key).to_uppercase()]);
        let overview = Page::new(&self.grammar.root(), self.printer.catalog(None));
        let page = &mut Roff::new();
        page.control("TH", ["PERIM", "1"]);
        heading(page, "heading-name");
        page.text([roman(format!("perim - {}", overview.summary))]);
        heading(page, "heading-synopsis");
        page.control("nf", []).text([roman(text("ways-to-run"))]).control("fi", []);
        heading(page, "heading-flags");
        entries(page, &self.flag_glossary());
        heading(page, "heading-commands");
        entries(page, &overview.commands);
        heading(page, "heading-modules");
        for module in self.registry.modules() {
            let help = Page::new(&module.grammar().root(), module.catalog(self.printer.lang));
            page.control("SS", [help.usage.as_str()]).text([roman(&help.summary)]);
            entries(page, &help.commands);
        }
        heading(page, "heading-exit");
        page.text([roman(text("exit-codes"))]);
        self.print_document(line, &page.render());
    }

    fn print_document(&mut self, line: &str, document: &str) {
        if self.printer.json {
            self.printer.reply(line, json!({ "text": document }), |_| ());
        } else {
            self.printer.write(document);
        }
    }
}
