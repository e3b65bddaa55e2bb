//! `--help`, `--version`, shell completions and the man page, generated so that they keep up.

use clap::CommandFactory;
use perim_api::host::{Catalog, CommandNode};
use perim_api::{Tone, View, msg};
use perim_engine::{Engine, Exit, Glossary, HelpPage, Reply, Result};
use perim_shell::Shell;
use roff::{Roff, bold, roman};
use serde_json::json;

use crate::flags::{self, Flags};

/// A command tree that carries its help, as clap's generators expect.
fn described(name: &str, node: &CommandNode, catalog: &Catalog) -> clap::Command {
    let arguments = node.command.get_arguments();
    let child = |child: CommandNode| described(child.command.get_name(), &child, catalog);
    clap::Command::new(name.to_owned())
        .about(catalog.find(&node.summary()).unwrap_or_default())
        .visible_aliases(node.command.get_visible_aliases().map(str::to_owned))
        .args(arguments.map(|arg| arg.clone().help(catalog.text(&node.label(arg, catalog)))))
        .subcommands(node.children().map(child))
}

fn entries(page: &mut Roff, glossary: &Glossary) {
    for (term, meaning) in glossary {
        page.control("TP", []).text([bold(term)]).text([roman(meaning)]);
    }
}

pub fn version(engine: &Engine) -> Reply {
    let version = env!("CARGO_PKG_VERSION");
    engine.reply(json!({ "version": version }), |view| _ = view.say(format!("perim {version}")))
}

/// `--help`: the ways to run the program, or the help of the command beside it.
pub fn usage(engine: &Engine, command: &[&str]) -> Result<Reply> {
    if !command.is_empty() {
        return engine.help(command);
    }
    Ok(engine.reply(HelpPage::data(&engine.grammar().root()), |view| {
        draw_usage(engine, view);
        HelpPage::section(view, "heading-modules", &engine.module_glossary());
        view.end_line().prose(Tone::Plain, msg!("exit-codes"));
    }))
}

pub fn completions(shell: &mut Shell, line: &str, target: clap_complete::Shell) -> Exit {
    let engine = &shell.engine;
    let (root, catalog) = (engine.grammar().root(), engine.host().catalog());
    let (flags, modules) = (Flags::command(), engine.modules());
    let flags = flags
        .get_arguments()
        .map(|flag| flag.clone().global(true).help(catalog.text(&root.label(flag, catalog))));
    let names: Vec<_> = modules.iter().map(|module| module.name()).collect();
    let modules =
        modules.iter().filter(|module| root.child(module.name()).is_none()).map(|module| {
            described(module.name(), &module.grammar().root(), module.catalog(engine.lang()))
        });
    let mut program = described("perim", &root, catalog)
        .disable_help_flag(true)
        .disable_help_subcommand(true)
        .mut_subcommands(|command| {
            command.mut_args(|argument| match argument.get_id().as_str() {
                "module" => argument.value_parser(names.clone()),
                _ => argument,
            })
        })
        .args(flags)
        .subcommands(modules);
    let mut script = Vec::new();
    clap_complete::generate(target, &mut program, "perim", &mut script);
    shell.printer.document(line, &String::from_utf8_lossy(&script));
    Exit::Done
}

/// In roff for `man` to show, unless a person is reading it here.
pub fn man_page(shell: &mut Shell, line: &str) -> Exit {
    let engine = &shell.engine;
    let modules = engine.modules().into_iter();
    let modules: Vec<_> =
        modules.map(|it| HelpPage::new(&it.grammar().root(), it.catalog(engine.lang()))).collect();
    if shell.printer.is_for_a_person() {
        shell.printer.page(|view| {
            draw_usage(engine, view);
            for module in &modules {
                view.end_line()
                    .put(Tone::Title, &module.usage)
                    .say(format!(": {}", module.summary));
                view.glossary(module.commands.iter().cloned());
            }
            view.end_line().prose(Tone::Plain, msg!("exit-codes"));
        });
        return Exit::Done;
    }
    let text = |key: &'static str| engine.host().translate(&msg!(key));
    let heading = |page: &mut Roff, key| _ = page.control("SH", [&*text(key).to_uppercase()]);
    let (overview, flags) = host_pages(engine);
    let page = &mut Roff::new();
    page.control("TH", ["PERIM", "1"]);
    heading(page, "heading-name");
    page.text([roman(format!("perim - {}", overview.summary))]);
    heading(page, "heading-synopsis");
    page.control("nf", []).text([roman(text("ways-to-run"))]).control("fi", []);
    heading(page, "heading-flags");
    entries(page, &flags.arguments);
    heading(page, "heading-commands");
    entries(page, &overview.commands);
    heading(page, "heading-modules");
    for module in &modules {
        page.control("SS", [module.usage.as_str()]).text([roman(&module.summary)]);
        entries(page, &module.commands);
    }
    heading(page, "heading-exit");
    page.text([roman(text("exit-codes"))]);
    shell.printer.document(line, &page.render());
    Exit::Done
}

/// Of the host's commands, and of the program's flags.
fn host_pages(engine: &Engine) -> (HelpPage, HelpPage) {
    let catalog = engine.host().catalog();
    (
        HelpPage::new(&engine.grammar().root(), catalog),
        HelpPage::new(&flags::grammar().root(), catalog),
    )
}

fn draw_usage(engine: &Engine, view: &mut View) {
    let (overview, flags) = host_pages(engine);
    view.say(&overview.summary).end_line().say(msg!("ways-to-run"));
    HelpPage::section(view, "heading-flags", &flags.arguments);
    HelpPage::section(view, "heading-commands", &overview.commands);
}
