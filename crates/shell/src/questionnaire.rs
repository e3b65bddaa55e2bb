//! Turning the answers to a module's questions into a command, for any front end that asks them.

use std::collections::VecDeque;

use perim_api::host::{Module, borrowed, split_owned};
use perim_api::menu::{Ask, Blank, Form, Lead};
use perim_api::{Arg, Lang, fold, refuse};
use perim_engine::{CommandError, Result};

pub struct Questionnaire {
    module: &'static dyn Module,
    lang: Lang,
    words: Vec<String>,
    asks: VecDeque<Ask>,
    answers: Vec<String>,
}

impl Questionnaire {
    pub fn new(module: &'static dyn Module, lang: Lang, words: &[&str], asks: Vec<Ask>) -> Self {
        let words = words.iter().map(ToString::to_string).collect();
        let mut new = Self { module, lang, words, asks: asks.into(), answers: Vec::new() };
        new.adapt();
        new
    }

    pub fn module(&self) -> &'static dyn Module {
        self.module
    }

    /// The next question, until the command is whole.
    pub fn prompt(&self) -> Option<String> {
        Some(self.module.catalog(self.lang).text(&self.asks.front()?.prompt))
    }

    /// The labels of its numbered list, if it has one.
    pub fn labels(&self) -> Vec<String> {
        self.options().iter().map(|(label, _)| self.module.catalog(self.lang).text(label)).collect()
    }

    pub fn takes_many(&self) -> bool {
        matches!(self.asks.front(), Some(Ask { form: Form::PickMany { .. }, .. }))
    }

    /// What a blank answer does, with a default as a person would know it.
    pub fn blank(&self) -> Blank {
        match self.asks.front().map(|ask| &ask.blank) {
            Some(Blank::Means(default)) => {
                let listed = self.options().iter().position(|(_, value)| value == default);
                Blank::Means(
                    listed.map_or(default.clone(), |index| self.labels().swap_remove(index)),
                )
            }
            blank => blank.cloned().unwrap_or(Blank::Cancels),
        }
    }

    /// Whether this is the way to back out.
    pub fn is_cancelled_by(&self, typed: &str) -> bool {
        typed.is_empty() && self.blank() == Blank::Cancels
            || typed == "0" && !self.options().is_empty()
    }

    /// Takes an answer. After a refusal the same question stands, and the earlier answers are kept.
    pub fn answer(&mut self, typed: &str) -> Result<()> {
        let Some(ask) = self.asks.front() else { return Ok(()) };
        let given = self.read(ask, typed)?;
        let answer = given.join(" ");
        let mut words = self.words.clone();
        if !given.is_empty() {
            match (&ask.lead, words.last_mut()) {
                (Lead::Glue(glue), Some(last)) => *last = format!("{last}{glue}{answer}"),
                (Lead::Flag(flag), _) => words.extend([flag.to_owned()].into_iter().chain(given)),
                _ => words.extend(given),
            }
            self.check(ask, &answer, &words)
                .map_err(|it| CommandError::of_module(self.module, it))?;
        }
        self.words = words;
        self.answers.push(answer);
        self.asks.pop_front();
        self.adapt();
        Ok(())
    }

    pub fn into_words(self) -> Vec<String> {
        self.words
    }

    fn check(&self, ask: &Ask, answer: &str, words: &[String]) -> Result<(), perim_api::Refusal> {
        ask.check.as_ref().map_or(Ok(()), |check| check(answer, &self.answers))?;
        // The grammar finds a bad value too, once no more is to be glued to the word.
        if self.asks.iter().take(2).any(|ask| matches!(ask.lead, Lead::Glue(_))) {
            return Ok(());
        }
        let (grammar, words) = (self.module.grammar(), borrowed(words));
        if self.lang == Lang::PtBr {
            grammar.refuse_thousands_points(&words)?;
        }
        grammar.check_start(&words)
    }

    /// The words that an answer stands for.
    fn read(&self, ask: &Ask, typed: &str) -> Result<Vec<String>> {
        let typed = match &ask.blank {
            Blank::Means(default) if typed.is_empty() && !self.options().is_empty() => {
                return Ok(split_owned(default));
            }
            Blank::Means(default) if typed.is_empty() => default,
            _ if typed.is_empty() => return Ok(Vec::new()),
            _ => typed,
        };
        let (options, labels) = (self.options(), self.labels());
        let option = |word: &str| {
            let numbered = word.parse::<usize>().ok().and_then(|number| number.checked_sub(1));
            let named = || labels.iter().position(|label| fold(label) == fold(word));
            let found = numbered.or_else(named).and_then(|index| options.get(index));
            let not_listed =
                || refuse!("not-listed", typed = Arg::excerpt(word), count = options.len());
            found.map(|(_, value)| value.as_str()).ok_or_else(not_listed)
        };
        Ok(match ask.form {
            Form::Pick(_) => split_owned(option(typed)?),
            Form::PickMany { separator, .. } => {
                let picked = typed.split([' ', ',']).filter(|word| !word.is_empty()).map(option);
                split_owned(&picked.collect::<Result<Vec<_>, _>>()?.join(&separator.to_string()))
            }
            Form::Words => split_owned(typed),
            Form::Text => vec![typed.to_owned()],
        })
    }

    fn options(&self) -> &[(perim_api::Message, String)] {
        match self.asks.front().map(|ask| &ask.form) {
            Some(Form::Pick(options) | Form::PickMany { options, .. }) => options,
            _ => &[],
        }
    }

    fn adapt(&mut self) {
        while let Some(ask) = self.asks.pop_front() {
            match ask.adapt.map_or(Some(ask.clone()), |adapt| adapt(ask, &self.answers)) {
                Some(ask) => return self.asks.push_front(ask),
                None => self.answers.push(String::new()),
            }
        }
    }
}
