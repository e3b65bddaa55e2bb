//! The invariants of `docs/architecture.md` that the compiler does not check.

use std::collections::{BTreeMap, BTreeSet};

use syn::visit::Visit;

use crate::source::{Library, ModulePath, crate_folders, imports, text};
use crate::support::project;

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

/// Each file of each crate, without its comments and its tests.
fn product_code() -> impl Iterator<Item = (String, String, Paths)> {
    crate_folders().into_iter().flat_map(|folder| {
        let name = folder.strip_prefix(project("")).unwrap().join("src");
        Library::at(&folder).0.into_iter().map(move |(module, items)| {
            let mut paths = Paths::default();
            items.iter().for_each(|item| paths.visit_item(item));
            let file = format!("{}/{}", name.display(), module.join("/"));
            (file, items.iter().map(text).collect(), paths)
        })
    })
}

#[test]
fn only_the_terminal_code_touches_a_terminal() {
    for (file, code, Paths(paths)) in product_code() {
        let is_terminal = |path: &&ModulePath| match &path[..] {
            [.., io, stream] if io == "io" => stream.starts_with("std"),
            _ => path.iter().any(|name| ["rustyline", "crossterm"].contains(&name.as_str())),
        };
        let prints = code.contains("print !") || code.contains("println !");
        let found = paths.iter().find(is_terminal);
        assert!(
            file.starts_with("src/terminal/") || found.is_none() && !prints,
            "{file}: {found:?}"
        );
    }
}

#[test]
fn only_the_os_layer_and_the_terminal_code_ask_which_system_this_is() {
    for (file, code, _) in product_code() {
        let code = code.replace(' ', "");
        let conditions =
            code.split("cfg").skip(1).filter_map(|rest| rest.split([']', '{', ';']).next());
        for condition in conditions {
            let asks = ["unix", "windows", "target_"].iter().any(|word| condition.contains(word));
            let may = file.starts_with("crates/os/") || file.starts_with("src/terminal");
            assert!(may || !asks, "{file}: cfg{condition}");
        }
    }
}

#[test]
fn the_host_names_modules_in_one_file() {
    let host = product_code().filter(|(file, ..)| !file.starts_with("plugins/"));
    let registry = perim::Registry::builtin();
    for (file, code, _) in host.filter(|(file, ..)| file != "crates/registry/src/builtin") {
        for name in registry.modules().map(|module| module.name()) {
            let is_named =
                code.contains(&format!("perim_{name}")) || code.contains(&format!("\"{name}\""));
            assert!(!is_named, "{file}: {name}");
        }
    }
}
