//! The words that may come next in a module's command.

use super::grammar::Grammar;
use super::module::Instance;
use crate::locale::Catalog;

/// Commands, unused flags, fixed values and live values. `wants_flag` is for a word that has begun
/// with a hyphen; without one, flags are offered only when no value is due. Values are spelt as
/// in `catalog`.
pub fn next_words(
    grammar: &Grammar,
    catalog: &Catalog,
    instance: Option<&dyn Instance>,
    before: &[&str],
    wants_flag: bool,
) -> Vec<String> {
    let (node, arguments) = grammar.descend(before);
    let commands = if arguments.is_empty() { node.words() } else { Vec::new() };
    let mut words: Vec<_> = commands.into_iter().map(str::to_owned).collect();
    let next = node.next_argument(arguments);
    if wants_flag || next.is_none() {
        let unused = |flag: &String| !arguments.contains(&flag.as_str());
        words.extend(node.flags().map(|(flag, _)| flag).filter(unused));
    }
    if let Some(argument) = next {
        let fixed = argument.get_possible_values().into_iter().map(|it| it.get_name().to_owned());
        let live = instance.into_iter().flat_map(|it| it.complete(argument.get_id().as_str()));
        words.extend(fixed.chain(live).map(|value| catalog.choice(&value)));
    }
    words
}
