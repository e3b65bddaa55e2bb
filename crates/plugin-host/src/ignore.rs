//! What git would ignore in a folder, as gitignore(5) has it. Git itself is not asked: it may be
//! absent, and it would run whatever a stranger's `.git/config` names.

use std::env;
use std::path::{Path, PathBuf};

use perim_os::file;

const FILE: &str = ".gitignore";
const MAX_MIB: u64 = 1;

/// In order of precedence, the last first.
#[derive(Default)]
pub struct IgnoreRules(Vec<(PathBuf, Vec<Rule>)>);

struct Rule {
    /// One for each part of a path. `None` is `**`.
    parts: Vec<Option<Vec<Token>>>,
    is_exception: bool,
    is_for_folders: bool,
}

enum Token {
    Star,
    /// A plain character is one range, and `?` is none, negated.
    Class {
        ranges: Vec<(char, char)>,
        is_negated: bool,
    },
}

impl IgnoreRules {
    /// The user's own, and those of the repository that holds this folder.
    pub fn above(folder: &Path) -> Self {
        let mut rules = Self::default();
        let top = folder.ancestors().find(|it| it.join(".git").exists()).unwrap_or(folder);
        let settings =
            env::var_os("XDG_CONFIG_HOME").filter(|it| !it.is_empty()).map(PathBuf::from);
        if let Some(settings) = settings.or_else(|| Some(env::home_dir()?.join(".config"))) {
            rules.read(top, &settings.join("git/ignore"));
        }
        rules.read(top, &top.join(".git/info/exclude"));
        let between: Vec<_> = folder.ancestors().skip(1).filter(|it| it.starts_with(top)).collect();
        for above in between.into_iter().rev() {
            rules.enter(above);
        }
        rules
    }

    /// Takes a folder's own rules, in place of those of the folders that a walk has left.
    pub fn enter(&mut self, folder: &Path) {
        self.0.retain(|(base, _)| folder.starts_with(base));
        self.read(folder, &folder.join(FILE));
    }

    pub fn ignores(&self, path: &Path, is_folder: bool) -> bool {
        let verdict = |(base, rules): &(PathBuf, Vec<Rule>)| {
            let names = path.strip_prefix(base).ok()?.iter();
            let names: Vec<Vec<_>> =
                names.map(|it| it.to_string_lossy().chars().collect()).collect();
            let rule = rules.iter().rfind(|rule| rule.applies_to(&names, is_folder))?;
            Some(!rule.is_exception)
        };
        self.0.iter().rev().find_map(verdict).unwrap_or(false)
    }

    fn read(&mut self, base: &Path, file: &Path) {
        if file.is_file()
            && let Ok(bytes) = file::read_bytes(file, MAX_MIB)
        {
            let text = String::from_utf8_lossy(&bytes);
            let rules = text.trim_start_matches('\u{feff}').lines().filter_map(Rule::parse);
            self.0.push((base.to_owned(), rules.collect()));
        }
    }
}

impl Rule {
    fn parse(line: &str) -> Option<Self> {
        let trimmed = line.trim_end_matches(' ');
        let line = if trimmed.ends_with('\\') { line.get(..=trimmed.len())? } else { trimmed };
        let pattern = line.strip_prefix('!').unwrap_or(line);
        let path = pattern.strip_suffix('/').unwrap_or(pattern);
        if path.is_empty() || line.starts_with('#') {
            return None;
        }
        let mut parts = if path.contains('/') { Vec::new() } else { vec![None] };
        for part in path.strip_prefix('/').unwrap_or(path).split('/') {
            parts.push(if part == "**" { None } else { Some(tokens(part)?) });
        }
        // `a/**` is what is inside `a`, and not `a` itself.
        if let Some(None) = parts.last() {
            parts.push(Some(vec![Token::Star]));
        }
        Some(Self { parts, is_exception: line.starts_with('!'), is_for_folders: path != pattern })
    }

    fn applies_to(&self, names: &[Vec<char>], is_folder: bool) -> bool {
        let takes = |token: &Token, c: &char| match token {
            Token::Star => None,
            Token::Class { ranges, is_negated } => {
                Some(ranges.iter().any(|(low, high)| (low..=high).contains(&c)) != *is_negated)
            }
        };
        (is_folder || !self.is_for_folders)
            && matches(&self.parts, names, |part, name| Some(matches(part.as_ref()?, name, takes)))
    }
}

/// `None` for a pattern that is not whole, which git never matches.
fn tokens(part: &str) -> Option<Vec<Token>> {
    let (mut tokens, mut rest) = (Vec::new(), part.chars().peekable());
    let only = |c: char| Token::Class { ranges: vec![(c, c)], is_negated: false };
    while let Some(c) = rest.next() {
        tokens.push(match c {
            '*' => Token::Star,
            '?' => Token::Class { ranges: Vec::new(), is_negated: true },
            '\\' => only(rest.next()?),
            '[' => {
                let is_negated = rest.next_if(|c| matches!(c, '!' | '^')).is_some();
                let mut ranges = Vec::new();
                while ranges.is_empty() || rest.next_if_eq(&']').is_none() {
                    let low = rest.next()?;
                    let is_range = rest.peek() == Some(&'-') && rest.clone().nth(1) != Some(']');
                    ranges.push((low, if is_range { rest.nth(1)? } else { low }));
                }
                Token::Class { ranges, is_negated }
            }
            c => only(c),
        });
    }
    Some(tokens)
}

/// `takes` gives `None` for a wildcard, which stands for any number of items. Only the last one is
/// ever gone back to, so no pattern takes exponential time.
fn matches<P, T>(pattern: &[P], items: &[T], takes: impl Fn(&P, &T) -> Option<bool>) -> bool {
    let (mut next, mut at, mut wildcard) = (0, 0, None);
    while let Some(item) = items.get(at) {
        match (pattern.get(next).map_or(Some(false), |piece| takes(piece, item)), wildcard) {
            (None, _) => (wildcard, next) = (Some((next + 1, at)), next + 1),
            (Some(true), _) => (next, at) = (next + 1, at + 1),
            (Some(false), Some((after, from))) => {
                (next, at, wildcard) = (after, from + 1, Some((after, from + 1)));
            }
            (Some(false), None) => return false,
        }
    }
    let is_wildcard = |piece| items.first().is_some_and(|item| takes(piece, item).is_none());
    pattern[next..].iter().all(is_wildcard)
}
