//! Arrows point down: between crates, and between the files of each.

use std::collections::{BTreeMap, BTreeSet};

use syn::visit::Visit;

use crate::source::{Library, ModulePath, crate_folders, imports};

#[derive(Default)]
struct Paths(Vec<ModulePath>);

impl Visit<'_> for Paths {
    fn visit_item_use(&mut self, item: &syn::ItemUse) {
        self.0.extend(imports(&item.tree).into_iter().map(|(path, _)| path));
    }

    fn visit_path(&mut self, path: &syn::Path) {
        let words = path.segments.iter().map(|segment| segment.ident.to_string());
        self.0.extend((path.segments.len() > 1).then(|| words.collect()));
        syn::visit::visit_path(self, path);
    }
}

/// Which file or folder imports which of its siblings.
fn arrows(library: &Library) -> BTreeMap<String, BTreeSet<String>> {
    let mut arrows: BTreeMap<_, BTreeSet<_>> = BTreeMap::new();
    for (from, items) in &library.0 {
        let mut paths = Paths::default();
        items.iter().for_each(|item| paths.visit_item(item));
        for (to, _) in paths.0.iter().filter_map(|path| library.resolve(from, path)) {
            if let Some(fork) = from.iter().zip(&to).position(|(a, b)| a != b) {
                arrows.entry(from[..=fork].join("/")).or_default().insert(to[..=fork].join("/"));
            }
        }
    }
    arrows
}

#[test]
fn no_files_or_folders_import_each_other() {
    let mut circles = Vec::new();
    for folder in crate_folders() {
        let mut arrows = arrows(&Library::at(&folder));
        // Peeling off whatever imports nothing, or is imported by nothing, leaves the circles.
        loop {
            let before = arrows.clone();
            arrows.values_mut().for_each(|to| to.retain(|file| before.contains_key(file)));
            arrows.retain(|from, to| !to.is_empty() && before.values().any(|to| to.contains(from)));
            if arrows == before {
                break;
            }
        }
        circles.extend((!arrows.is_empty()).then(|| format!("{}: {arrows:?}", folder.display())));
    }
    assert!(circles.is_empty(), "{}", circles.join("\n"));
}
