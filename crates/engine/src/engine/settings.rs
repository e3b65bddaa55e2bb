//! `config` and `lang`.

use std::collections::BTreeMap;

use perim_api::{Cell, Lang, Message, Tone, join, msg, refuse};
use serde_json::json;

use super::Engine;
use super::commands::ConfigCommand;
use crate::config::{self, Animation, Config, name_of};
use crate::error::{CommandError, Result};
use crate::keys;
use crate::reply::Reply;

impl Engine {
    /// Whatever is wrong with the config is a warning.
    pub(super) fn read_config(&mut self, lang_is_given: bool) {
        let bytes = match self.config_store.read() {
            Ok(bytes) if bytes.is_empty() => return,
            Ok(bytes) => bytes,
            Err(error) => return self.host.warn(Message::verbatim(self.host.cause(&error))),
        };
        let (config, mistakes) = Config::parse(&bytes);
        if let Some(lang) = config.lang.filter(|_| !lang_is_given) {
            self.host.lang.set(lang);
        }
        for (line, why) in mistakes {
            let path = self.config_store.location().unwrap_or_default();
            self.host.warn(msg!("config-fault", path, line, why));
        }
        self.config = config;
    }

    pub(super) fn configure(&mut self, command: Option<&ConfigCommand>) -> Result<Reply> {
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
            self.host.lang.set(lang);
        }
        let done = if value.is_empty() { "config-unset" } else { "config-set" };
        Ok(self.say(json!({ "key": key, "value": value, "path": path }), msg!(done, key, value)))
    }

    /// A script's choice lasts for the script, and a person's until the next.
    pub(super) fn set_lang(&mut self, lang: Lang) -> Reply {
        self.host.lang.set(lang);
        if self.is_attended
            && self.persists()
            && let Err(error) = self.remember("lang", lang.tag())
        {
            self.host.warn(Message::verbatim(self.host.cause(&error)));
        }
        self.say(json!({ "lang": lang.tag() }), msg!("lang-set"))
    }

    /// Returns the file's path.
    fn remember(&mut self, key: &str, value: &str) -> Result<String> {
        let path = self.config_store.location()?;
        let mut changed = self.config.clone();
        changed.set(key, value)?;
        let text = config::edited(&self.config_store.read()?, key, value)
            .map_err(|line| CommandError::file(refuse!("config-broken", path = &path, line)))?;
        self.config_store.write(&text)?;
        self.config = changed;
        Ok(path)
    }

    fn show_config(&self) -> Result<Reply> {
        let path = self.config_store.location()?;
        let Config { lang, color, animation, edit_mode, pager, aliases, keys } = &self.config;
        let keys: BTreeMap<_, _> = keys
            .iter()
            .map(|(pressed, meant)| (keys::name(*pressed), keys::name(*meant)))
            .collect();
        let (lang, color, edit_mode) = (lang.map(Lang::tag), name_of(color), name_of(edit_mode));
        let data = json!({
            "path": path, "lang": lang, "color": color, "edit_mode": edit_mode, "pager": pager,
            "animation": *animation == Animation::On, "aliases": aliases, "keys": keys,
        });
        let animation = name_of(animation);
        Ok(self.reply(data, |view| {
            let or_system = |value: Option<&str>| {
                value.map_or(Cell::toned(Tone::Dim, msg!("config-system")), Cell::from)
            };
            let plain = [
                ("lang", lang),
                ("color", Some(&*color)),
                ("animation", Some(&*animation)),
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
