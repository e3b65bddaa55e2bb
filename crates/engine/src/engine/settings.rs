//! `config` and `lang`.

use std::collections::BTreeMap;

use perim_api::{Cell, Lang, Message, Tone, join, msg, refuse};
use serde_json::json;

use super::Engine;
use super::commands::ConfigCommand;
use crate::config::{self, Config, name_of};
use crate::failure::{Result, shown};
use crate::keys;
use crate::reply::Reply;

impl Engine {
    pub(super) fn configure(&mut self, command: Option<ConfigCommand>) -> Result<Reply> {
        let Some(ConfigCommand::Set { key, value }) = command else { return self.show_config() };
        let key = key.0.to_lowercase();
        let value = match &value[..] {
            [only] => only.0.clone(),
            words => join(words.iter().map(|word| &word.0)),
        };
        if let Some(name) =
            key.strip_prefix("aliases.").filter(|name| !value.is_empty() && self.is_command(name))
        {
            return Err(refuse!("name-taken", name).into());
        }
        let path = self.remember(&key, &value)?;
        if let Some(lang) = self.config.lang.filter(|_| key == "lang") {
            self.surroundings.lang.set(lang);
        }
        Ok(self.reply(json!({ "key": key, "value": value, "path": path }), |view| {
            view.say(msg!(
                if value.is_empty() { "config-unset" } else { "config-set" },
                key = &key,
                value = &value
            ));
        }))
    }

    /// A script's choice lasts for the script, and a person's until the next.
    pub(super) fn set_lang(&mut self, lang: Lang) -> Reply {
        self.surroundings.lang.set(lang);
        if self.is_attended
            && self.persists()
            && let Err(failure) = self.remember("lang", lang.tag())
        {
            self.surroundings
                .warn(Message::verbatim(failure.explain(self.surroundings.catalog()).0));
        }
        self.reply(json!({ "lang": lang.tag() }), |view| _ = view.say(msg!("lang-set")))
    }

    /// Returns the file's path.
    fn remember(&mut self, key: &str, value: &str) -> Result<String> {
        let (path, mut changed) = (self.session.folder.config()?, self.config.clone());
        changed.set(key, value)?;
        config::write(&path, key, value)?;
        self.config = changed;
        Ok(shown(&path))
    }

    fn show_config(&self) -> Result<Reply> {
        let path = shown(&self.session.folder.config()?);
        let Config { lang, color, edit_mode, pager, aliases, keys } = &self.config;
        let keys: BTreeMap<_, _> = keys
            .iter()
            .map(|(pressed, meant)| (keys::name(*pressed), keys::name(*meant)))
            .collect();
        let (lang, color, edit_mode) = (lang.map(Lang::tag), name_of(color), name_of(edit_mode));
        let data = json!({
            "path": path, "lang": lang, "color": color, "edit_mode": edit_mode, "pager": pager,
            "aliases": aliases, "keys": keys,
        });
        Ok(self.reply(data, |view| {
            let or_system = |value: Option<&str>| {
                value.map_or(Cell::toned(Tone::Dim, msg!("config-system")), Cell::from)
            };
            let plain = [
                ("lang", lang),
                ("color", Some(&*color)),
                ("edit_mode", Some(&*edit_mode)),
                ("pager", pager.as_deref()),
            ];
            let plain = plain.map(|(key, value)| (key.to_owned(), value));
            let grouped =
                [("aliases", aliases), ("keys", &keys)].into_iter().flat_map(|(group, entries)| {
                    entries
                        .iter()
                        .map(move |(name, value)| (format!("{group}.{name}"), Some(value.as_str())))
                });
            view.line(Tone::Title, &path);
            view.table(
                plain
                    .into_iter()
                    .chain(grouped)
                    .map(|(key, value)| [Cell::toned(Tone::Accent, key), or_system(value)]),
            );
            view.next(["help config set"]);
        }))
    }
}
