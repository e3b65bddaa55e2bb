//! Checks on locale files and help.

use std::collections::BTreeSet;

use fluent_syntax::ast::Entry;

use crate::host::{Catalog, Grammar};
use crate::locale::SHARED;
use crate::{Lang, Locale};

fn keys(source: &str) -> BTreeSet<String> {
    let resource = fluent_syntax::parser::parse(source).map_err(|(_, errors)| errors).unwrap();
    let mut keys = BTreeSet::new();
    for entry in &resource.body {
        let Entry::Message(message) = entry else { continue };
        let id = message.id.name;
        assert!(keys.insert(id.to_owned()), "`{id}` is defined twice");
        keys.extend(message.attributes.iter().map(|attr| format!("{id}.{}", attr.id.name)));
        let has_hint = keys.contains(&format!("{id}.hint"));
        assert!(has_hint || !id.starts_with("error-"), "`{id}` has no .hint");
    }
    keys
}

/// Every language has the same keys, and every error has a hint.
pub fn check_locales(locales: &[Locale]) {
    for locale in [SHARED].iter().chain(locales) {
        let [en, pt] = [Lang::En, Lang::PtBr].map(|lang| keys(locale.source(lang)));
        let unpaired: Vec<_> = en.symmetric_difference(&pt).collect();
        assert!(unpaired.is_empty(), "keys in only one language: {unpaired:?}");
    }
}

/// Every command and argument has its help. Returns the examples.
pub fn check_help(grammar: &Grammar, catalog: &Catalog) -> Vec<String> {
    let root = grammar.root();
    catalog.text(&root.summary());
    let mut examples = root.examples(catalog);
    assert!(!examples.is_empty(), "`{}` has no example", root.name());
    for topic in root.leaves() {
        assert!(!topic.examples(catalog).is_empty(), "`{}` has no example", topic.name());
        catalog.text(&topic.summary());
        examples.extend(topic.examples(catalog));
        for argument in topic.command.get_arguments() {
            catalog.text(&topic.label(argument, catalog));
        }
    }
    let faults = catalog.take_faults();
    assert!(faults.is_empty(), "help in {}: {faults:#?}", catalog.lang().tag());
    examples
}
