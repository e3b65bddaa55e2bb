//! What can come next on a line, from the same tokenizer and grammars that run it.

use std::borrow::Cow;

use perim_api::host::{Module, Token, TokenKind, Topic, borrowed, tokens};
use perim_api::{Lang, fold};

use crate::shell::Shell;

/// The last command of a line, as far as it has been typed.
pub struct Typing<'a> {
    pub before: Vec<Cow<'a, str>>,
    /// The word under the cursor, which may be empty, and where it starts.
    pub partial: Cow<'a, str>,
    pub start: usize,
}

impl<'a> Typing<'a> {
    /// `None` inside a comment.
    pub fn at_end_of(line: &'a str) -> Option<Self> {
        let mut typing = Self { before: Vec::new(), partial: "".into(), start: line.len() };
        for Token { kind, span } in tokens(line) {
            match kind {
                TokenKind::Comment => return None,
                TokenKind::Separator => typing.before.clear(),
                TokenKind::Word(word) if span.end < line.len() => typing.before.push(word),
                TokenKind::Word(word) | TokenKind::Unclosed(word) => {
                    (typing.partial, typing.start) = (word, span.start);
                }
            }
        }
        Some(typing)
    }
}

/// A command in a grammar, and the words typed after it.
pub struct Spot<'a, 'r, 'w> {
    pub module: Option<&'r dyn Module>,
    pub topic: Topic<'a>,
    pub arguments: &'w [&'w str],
}

pub fn locate<'a, 'r: 'a, 'w>(shell: &'a Shell<'r>, words: &'w [&'w str]) -> Spot<'a, 'r, 'w> {
    let routed = shell.route(words);
    let (topic, arguments) = match routed {
        Some((module, rest)) => module.grammar().descend(rest),
        None => shell.grammar.descend(words),
    };
    Spot { module: routed.map(|(module, _)| module), topic, arguments }
}

/// The command words that may follow `before`.
pub fn command_words(shell: &Shell, before: &[&str]) -> Vec<String> {
    let Spot { module, topic, arguments } = locate(shell, before);
    let words = if before.is_empty() {
        let own = shell.current.map(|module| module.grammar().root().words());
        [own.unwrap_or_default(), shell.registry.names(), topic.words()].concat()
    } else if module.is_none() && topic.path == ["help"] {
        return command_words(shell, arguments);
    } else if arguments.is_empty() {
        topic.words()
    } else {
        Vec::new()
    };
    words.into_iter().map(str::to_owned).collect()
}

pub enum Candidates {
    Words(Vec<String>),
    /// These words, and the names of files.
    WordsOrFiles(Vec<String>),
}

pub fn candidates(shell: &mut Shell, typing: &Typing) -> Candidates {
    let before = borrowed(&typing.before);
    let mut words = command_words(shell, &before);
    let Spot { module, topic, arguments } = locate(shell, &before);
    let next = topic.next_argument(arguments);
    if typing.partial.starts_with('-') || next.is_none() {
        let unused = |flag: &String| !arguments.contains(&flag.as_str());
        words.extend(topic.flags().map(|(flag, _)| flag).filter(unused));
    }
    let options = next.map(clap::Arg::get_possible_values).unwrap_or_default();
    words.extend(options.iter().map(|option| option.get_name().to_owned()));
    let id = next.map(|argument| argument.get_id().to_string()).unwrap_or_default();
    let suits = |module: &&dyn Module| match topic.path[..] {
        ["play"] => module.player().is_some(),
        ["batch" | "check"] => module.classic().is_some(),
        _ => true,
    };
    let modules: Vec<_> = shell.registry.modules().filter(suits).map(Module::name).collect();
    match (module, id.as_str()) {
        (_, "") => {}
        (Some(module), id) => {
            words.extend(shell.session.instance(module).into_iter().flat_map(|i| i.complete(id)));
        }
        (None, "module") => words.extend(modules.into_iter().map(str::to_owned)),
        (None, "lang") => words.extend(Lang::ALL.iter().map(|lang| lang.tag().to_owned())),
        (None, "snapshot") => {
            words.extend(shell.session.folder.snapshots().into_iter().map(|(name, _)| name));
        }
        (None, _) => {}
    }
    let prefix = fold(&typing.partial);
    words.retain(|word| fold(word).starts_with(&prefix));
    words.sort();
    words.dedup();
    let takes_file = module.is_none() && ["snapshot", "program", "each", "report"].contains(&&*id);
    if takes_file { Candidates::WordsOrFiles(words) } else { Candidates::Words(words) }
}
