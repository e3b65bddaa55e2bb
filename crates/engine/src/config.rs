//! `config.toml`: the user's lasting choices.

use std::collections::BTreeMap;

use clap::ValueEnum;
use perim_api::play::Key;
use perim_api::{Arg, Lang, Message, Refusal, msg, refuse, suggestion};
use perim_toml_file::{Setting, SettingValue, TomlFile};

use crate::host::parse_lang;
use crate::keys;

pub(crate) const KEYS: [&str; 7] =
    ["lang", "color", "animation", "edit_mode", "pager", "aliases.", "keys."];

#[derive(ValueEnum, Clone, Copy, Default, PartialEq, Eq)]
pub enum ColourWhen {
    #[default]
    Auto,
    Always,
    Never,
}

#[derive(ValueEnum, Clone, Copy, Default, PartialEq, Eq)]
pub enum EditMode {
    #[default]
    Emacs,
    Vi,
}

#[derive(ValueEnum, Clone, Copy, Default, PartialEq, Eq)]
pub enum Animation {
    #[default]
    #[value(name = "true", alias = "on")]
    On,
    #[value(name = "false", alias = "off")]
    Off,
}

#[derive(Clone, Default)]
pub struct Config {
    pub lang: Option<Lang>,
    pub color: ColourWhen,
    pub animation: Animation,
    pub edit_mode: EditMode,
    /// A command for the shell, or `off`.
    pub pager: Option<String>,
    pub aliases: BTreeMap<String, String>,
    /// A key in `play`, and the key that it stands for.
    pub keys: Vec<(Key, Key)>,
}

pub(crate) fn name_of(value: &impl ValueEnum) -> String {
    value.to_possible_value().map(|value| value.get_name().to_owned()).unwrap_or_default()
}

/// The values of a key that has only a few.
pub(crate) fn values_of(key: &str) -> Vec<String> {
    match key {
        "lang" => Lang::ALL.iter().map(|lang| lang.tag().to_owned()).collect(),
        "color" => ColourWhen::value_variants().iter().map(name_of).collect(),
        "edit_mode" => EditMode::value_variants().iter().map(name_of).collect(),
        "animation" => Animation::value_variants().iter().map(name_of).collect(),
        "pager" => vec!["off".to_owned()],
        _ if key.starts_with("keys.") => keys::NAMES.map(|(name, _)| name.to_owned()).into(),
        _ => Vec::new(),
    }
}

impl Config {
    /// With each mistake and its line. The rest of the file still counts.
    pub(crate) fn parse(bytes: &[u8]) -> (Self, Vec<(usize, Message)>) {
        let mut config = Self::default();
        let (settings, errors) = TomlFile::decode(bytes).settings();
        let mut faults = Vec::new();
        for error in errors {
            faults.push((error.line, msg!("full-stop", clause = error.cause)));
        }
        for Setting { key, value, line } in settings {
            let written = match &value {
                SettingValue::Text(text) => text,
                SettingValue::Switch(false) if key == "pager" => "off",
                SettingValue::Switch(is_on) if key == "animation" => &is_on.to_string(),
                _ => {
                    faults.push((line, msg!("config-not-text", key)));
                    continue;
                }
            };
            if let Err(refusal) = config.set(&key, written) {
                let why = msg!("cause-and-hint", cause = refusal.cause(), hint = refusal.hint());
                faults.push((line, why));
            }
        }
        (config, faults)
    }

    pub(crate) fn set(&mut self, key: &str, value: &str) -> Result<(), Refusal> {
        let bad_value = |value: &str| {
            let options = values_of(key);
            let advice = suggestion(value, &options, msg!("one-of", options = Arg::list(&options)));
            refuse!("bad-value", value = Arg::excerpt(value), argument = key, advice)
                .not_understood()
        };
        let named = |name: &str| keys::named(name).ok_or_else(|| bad_value(name));
        match key.split_once('.') {
            None if key == "lang" => self.lang = Some(parse_lang(value)?),
            None if key == "color" => {
                self.color = ValueEnum::from_str(value, true).map_err(|_| bad_value(value))?
            }
            None if key == "edit_mode" => {
                self.edit_mode = ValueEnum::from_str(value, true).map_err(|_| bad_value(value))?;
            }
            None if key == "animation" => {
                self.animation = ValueEnum::from_str(value, true).map_err(|_| bad_value(value))?;
            }
            None if key == "pager" => self.pager = Some(value.to_owned()),
            Some(("aliases", name)) if !name.is_empty() && perim_api::quote(name) == name => {
                self.aliases.insert(name.to_lowercase(), value.to_owned());
                self.aliases.retain(|_, command| !command.trim().is_empty());
            }
            Some(("keys", name)) => {
                let pressed = named(name)?;
                let meant = if value.is_empty() { None } else { Some(named(value)?) };
                self.keys.retain(|(known, _)| *known != pressed);
                self.keys.extend(meant.map(|meant| (pressed, meant)));
            }
            _ => {
                let advice = suggestion(key, KEYS, msg!("see-help", command = "help config set"));
                return Err(
                    refuse!("unknown-setting", word = Arg::excerpt(key), advice).not_understood()
                );
            }
        }
        Ok(())
    }
}

/// The file with one value set, or removed if it is empty, and all else as it was. Fails with the
/// line of a mistake, since writing the file back would lose what could not be read.
pub(crate) fn edited(bytes: &[u8], key: &str, value: &str) -> Result<String, usize> {
    let file = TomlFile::decode(bytes);
    let text = file.text();
    let broken = |offset| file.line_at(offset);
    if let Some(error) = file.settings().1.first() {
        return Err(error.line);
    }
    let mut document: toml_edit::DocumentMut = text
        .parse()
        .map_err(|error: toml_edit::TomlError| broken(error.span().map_or(0, |it| it.start)))?;
    // A file of nothing but comments would otherwise end up below its first setting.
    let opening =
        if document.is_empty() { std::mem::take(&mut document).to_string() } else { String::new() };
    let (table, name) = match key.split_once('.') {
        Some((group, name)) => {
            (document.entry(group).or_insert(toml_edit::table()).as_table_like_mut(), name)
        }
        None => (document.as_item_mut().as_table_like_mut(), key),
    };
    let table = table
        .ok_or_else(|| broken(text.find(key.split('.').next().unwrap_or(key)).unwrap_or(0)))?;
    let written = match value.parse::<bool>() {
        Ok(is_on) if key == "animation" => toml_edit::Value::from(is_on),
        _ => value.into(),
    };
    match table.get_mut(name).and_then(toml_edit::Item::as_value_mut) {
        _ if value.is_empty() => drop(table.remove(name)),
        Some(old) => {
            let comments = old.decor().clone();
            *old = written;
            *old.decor_mut() = comments;
        }
        None => drop(table.insert(name, toml_edit::value(written))),
    }
    let joint = if opening.is_empty() || opening.ends_with('\n') { "" } else { "\n" };
    Ok(format!("{opening}{joint}{document}"))
}
