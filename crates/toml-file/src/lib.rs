//! Reads TOML that a person typed: bytes in, and a typed value or a line and a cause out.
//!
//! A slip that has only one meaning is read as it was meant, such as `2,5` or curly quotes.

mod mend;
mod syntax;
#[cfg(test)]
mod tests;
mod typed;

use perim_api::{Locale, Message, locale, msg};
use serde::de::DeserializeOwned;
pub use serde_spanned::Spanned;
use toml::de::{DeTable, DeValue};

/// The messages of every [`TomlError`].
pub const LOCALE: Locale = locale!();

pub struct TomlFile {
    text: String,
    /// Where the first byte that is not UTF-8 was.
    bad_byte: Option<usize>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct TomlError {
    /// From 1.
    pub line: usize,
    /// A clause, with no full stop.
    pub cause: Message,
}

/// A value at the top of the file, or in a table there, whose key is then `TABLE.KEY`.
pub struct Setting {
    pub key: String,
    pub value: SettingValue,
    pub line: usize,
}

pub enum SettingValue {
    Text(String),
    Switch(bool),
    Other,
}

impl TomlFile {
    /// In UTF-8, or whatever its byte-order mark says, with any kind of line end.
    pub fn decode(bytes: &[u8]) -> Self {
        let (text, _, is_damaged) = encoding_rs::UTF_8.decode(bytes);
        let text = mend::mended(text.replace("\r\n", "\n").replace('\r', "\n"));
        let bad_byte = text.find(char::REPLACEMENT_CHARACTER).filter(|_| is_damaged);
        Self { text, bad_byte }
    }

    /// What every [`Spanned`] points into. Its lines are the file's own.
    pub fn text(&self) -> &str {
        &self.text
    }

    /// The line, from 1, that holds a byte of the text.
    pub fn line_at(&self, offset: usize) -> usize {
        1 + self.text.bytes().take(offset).filter(|&byte| byte == b'\n').count()
    }

    /// For a value that reads well and breaks a rule of the caller's.
    pub fn error_at<T>(&self, value: &Spanned<T>, cause: Message) -> TomlError {
        TomlError { line: self.line_at(value.span().start), cause }
    }

    pub fn parse<T: DeserializeOwned>(&self) -> Result<T, TomlError> {
        let (table, errors) = self.table();
        if let Some(error) = errors.into_iter().next() {
            return Err(error);
        }
        typed::read(table, &self.text)
            .map_err(|(offset, cause)| TomlError { line: self.line_at(offset), cause })
    }

    /// All that can be read, in spite of the errors beside it.
    pub fn settings(&self) -> (Vec<Setting>, Vec<TomlError>) {
        let (table, errors) = self.table();
        let mut settings = Vec::new();
        for (key, value) in table.get_ref() {
            match value.get_ref() {
                DeValue::Table(inner) => {
                    let setting = |(name, value)| self.setting(format!("{key}.{name}"), value);
                    settings.extend(inner.iter().filter_map(setting));
                }
                _ => settings.extend(self.setting(key.to_string(), value)),
            }
        }
        // What the parser makes of a line that it rejects is not worth a second error.
        settings.retain(|setting| {
            !matches!(setting.value, SettingValue::Other)
                || errors.iter().all(|error| error.line != setting.line)
        });
        (settings, errors)
    }

    fn setting(&self, key: String, value: &Spanned<DeValue>) -> Option<Setting> {
        let is_damaged =
            |text: &str| self.bad_byte.is_some() && text.contains(char::REPLACEMENT_CHARACTER);
        let line = self.line_at(value.span().start);
        let value = match value.get_ref() {
            _ if is_damaged(&key) => return None,
            DeValue::String(text) if is_damaged(text) => return None,
            DeValue::String(text) => SettingValue::Text(text.to_string()),
            DeValue::Boolean(is_on) => SettingValue::Switch(*is_on),
            _ => SettingValue::Other,
        };
        Some(Setting { key, value, line })
    }

    /// Of the errors of syntax only the first is told, since the rest often follow from it.
    fn table(&self) -> (Spanned<DeTable<'_>>, Vec<TomlError>) {
        let (table, syntax_errors) = DeTable::parse_recoverable(&self.text);
        let mut errors = Vec::new();
        if let Some(offset) = self.bad_byte {
            errors.push(TomlError { line: self.line_at(offset), cause: msg!("toml-not-utf8") });
        }
        if let Some(error) = syntax_errors.iter().min_by_key(|error| syntax::offset(error)) {
            let offset = syntax::offset(error).min(self.text.trim_end().len());
            let line = self.line_at(offset);
            let text = self.text.lines().nth(line - 1).unwrap_or_default();
            errors.push(TomlError { line, cause: syntax::explain(error, text) });
        }
        (table, errors)
    }
}

/// A path with `/` for each `\`, even where TOML took the `\` and a letter for an escape, as in
/// `"sum\test.toml"`.
pub fn as_path(text: &str) -> String {
    let mut path = String::new();
    for c in text.chars() {
        match c {
            '\\' => path.push('/'),
            '\u{8}' => path.push_str("/b"),
            '\u{1b}' => path.push_str("/e"),
            '\u{c}' => path.push_str("/f"),
            '\n' => path.push_str("/n"),
            '\r' => path.push_str("/r"),
            '\t' => path.push_str("/t"),
            _ => path.push(c),
        }
    }
    path
}
