//! A plug-in's numbered menu: an entry for each command, which asks for every argument.

use perim_api::host::Catalog;
use perim_api::menu::{Ask, Entry, Menu};
use perim_api::{Message, msg, quote};
use perim_engine::Host;

use crate::arguments;
use crate::manifest::Manifest;
use crate::schema::{Argument, Kind};

pub fn menu(manifest: &Manifest, catalog: &Catalog, host: &Host) -> Menu {
    let menu = Menu::new(manifest.schema.commands.iter().map(|command| {
        let name = command.name.get_ref();
        let (flags, positionals): (Vec<_>, Vec<_>) =
            command.args.iter().partition(|it| it.is_flag());
        let asks = positionals.into_iter().chain(flags).map(|it| question(it, catalog, host));
        Entry::asking(Message::new(format!("help-{name}")), name, asks)
    }));
    match &manifest.schema.look {
        Some(look) => menu.opening(look.get_ref()),
        None => menu,
    }
}

fn question(argument: &Argument, catalog: &Catalog, host: &Host) -> Ask {
    // The module's own catalog has none of the host's messages.
    let say = |message: Message| Message::verbatim(host.translate(&message));
    let help = argument.help(catalog.lang());
    let prompt = match arguments::range(argument) {
        Some(note) => say(msg!("argument-noted", help, note)),
        None => Message::verbatim(help),
    };
    let flag = format!("--{}", argument.name.get_ref());
    if argument.kind == Kind::Switch {
        let answers = [(say(msg!("switch-on")), flag), (say(msg!("switch-off")), String::new())];
        return Ask::pick(prompt, answers).or("");
    }
    let is_listed = argument.one_of.is_some();
    let is_split = argument.many && !argument.is_flag();
    let ask = if is_listed {
        let option = |name: String| (Message::verbatim(catalog.choice(&name)), quote(&name).into());
        Ask::pick(prompt, argument.options().into_iter().map(option))
    } else if is_split {
        Ask::words(prompt)
    } else {
        Ask::text(prompt)
    };
    let ask = if argument.is_flag() { ask.flag(&flag) } else { ask };
    match &argument.default {
        Some(default) if is_listed || is_split => ask.or(quote(&default.text())),
        Some(default) => ask.or(default.text()),
        None if argument.is_optional() => ask.optional(),
        None => ask,
    }
}
