//! Turning the answers to an entry's questions into a command line.

use perim_api::host::{Module, split};
use perim_api::menu::{Ask, Blank, Form, Lead};
use perim_api::{fold, join, msg, quote};

use super::dialogue::Dialogue;
use crate::failure::Result;

impl Dialogue<'_, '_, '_> {
    pub fn complete(
        &mut self,
        module: &dyn Module,
        mut line: String,
        asks: &[Ask],
    ) -> Result<Option<String>> {
        for ask in asks {
            let Some(answer) = self.answer(module, ask)? else { return Ok(None) };
            line = match ask.lead {
                _ if answer.is_empty() => line,
                Lead::Flag(flag) => format!("{line} {flag} {answer}"),
                Lead::Glue(glue) => {
                    let mut words: Vec<_> = split(&line).into_iter().map(String::from).collect();
                    let last = words.pop().unwrap_or_default();
                    words.push(format!("{last}{glue}{}", split(&answer).join(" ")));
                    join(words)
                }
                _ => format!("{line} {answer}"),
            };
        }
        Ok(Some(line))
    }

    /// The answer as part of a command line: empty if skipped, and `None` if given up.
    fn answer(&mut self, module: &dyn Module, ask: &Ask) -> Result<Option<String>> {
        let mut prompt = self.text(module, &ask.prompt);
        let (options, separator) = match &ask.form {
            Form::Pick(options) => (&options[..], None),
            Form::PickMany { options, separator } => (&options[..], Some(*separator)),
            _ => (&[][..], None),
        };
        let labels: Vec<_> = options.iter().map(|(label, _)| self.text(module, label)).collect();
        if !options.is_empty() {
            self.list(&prompt, labels.clone(), false);
            let key = if separator.is_some() { "menu-numbers" } else { "menu-number" };
            prompt = self.shell.printer.translate(&msg!(key));
        }
        let prompt = match &ask.blank {
            Blank::Means(default) => {
                let listed = options.iter().position(|(_, value)| value == default);
                format!("{prompt} [{}]: ", listed.map_or(default, |index| &labels[index]))
            }
            Blank::Skips => {
                format!("{} ", self.shell.printer.translate(&msg!("menu-skip", prompt)))
            }
            _ => format!("{prompt}: "),
        };
        while let Some(typed) = self.read(&prompt)? {
            let typed = match (&ask.blank, typed.as_str()) {
                (Blank::Means(default), "") if !options.is_empty() => {
                    return Ok(Some(default.clone()));
                }
                (Blank::Means(default), "") => default,
                (Blank::Skips, "") => return Ok(Some(String::new())),
                (_, "") => break,
                (_, "0") if !options.is_empty() => break,
                (_, typed) => typed,
            };
            let option = |word: &str| {
                let numbered = word.parse::<usize>().ok().and_then(|n| n.checked_sub(1));
                let named = || labels.iter().position(|label| fold(label) == fold(word));
                Some(options.get(numbered.or_else(named)?)?.1.clone())
            };
            let answer = match (&ask.form, separator) {
                (Form::Text, _) => Some(quote(typed).into_owned()),
                (Form::Words, _) => Some(join(split(typed))),
                (_, None) => option(typed),
                (_, Some(separator)) => (typed.split([' ', ',']).filter(|word| !word.is_empty()))
                    .map(option)
                    .collect::<Option<Vec<_>>>()
                    .map(|picked| picked.join(&separator.to_string())),
            };
            if answer.is_some() {
                return Ok(answer);
            }
            self.not_listed(typed, options.len());
        }
        Ok(None)
    }
}
