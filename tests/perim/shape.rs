//! Arrows point down: between crates, and between the files of each.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::Path;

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

/// The code of a crate, without its comments and its tests.
fn product_code(folder: &Path) -> String {
    Library::at(folder).0.values().flatten().map(text).collect()
}

#[test]
fn only_the_front_ends_touch_a_terminal() {
    for folder in crate_folders().into_iter().filter(|folder| *folder != project("")) {
        let manifest = fs::read_to_string(folder.join("Cargo.toml")).unwrap();
        let (needs, code) =
            (manifest.split("[dev-dependencies]").next().unwrap(), product_code(&folder));
        for terminal in ["rustyline", "crossterm", "ratatui", "anstream", "indicatif"] {
            assert!(!needs.contains(terminal), "{}: {terminal}", folder.display());
        }
        for output in ["println !", "print !", "io::stdout", "io::stderr", "io::stdin"] {
            assert!(!code.contains(output), "{}: {output}", folder.display());
        }
    }
}

#[test]
fn a_module_has_no_files_clock_environment_or_dice_of_its_own() {
    for module in perim::Registry::builtin().modules() {
        let code = product_code(&project(&format!("plugins/{}", module.name())));
        for impure in
            ["std::fs", "std::env", "std::net", "std::process", "Instant", "SystemTime", "rand::"]
        {
            assert!(!code.contains(impure), "{}: {impure}", module.name());
        }
    }
}

#[test]
fn the_host_names_modules_in_one_file_and_no_front_end_imports_another() {
    let (front, engine) = (Library::at(&project("")), product_code(&project("crates/engine")));
    let elsewhere =
        front.0.iter().filter(|(file, _)| **file != ["builtin"]).flat_map(|(_, items)| items);
    let code = engine + &String::from_iter(elsewhere.map(text));
    for name in perim::Registry::builtin().modules().map(|module| module.name()) {
        assert!(
            !code.contains(&format!("perim_{name}")) && !code.contains(&format!("\"{name}\"")),
            "{name}"
        );
    }
    let front_ends = ["repl", "script", "menu", "play", "batch", "check", "mark", "manual"];
    for (from, to) in
        arrows(&front).iter().filter(|(from, _)| !["app", "runner"].contains(&from.as_str()))
    {
        assert!(!to.iter().any(|to| front_ends.contains(&to.as_str())), "{from} imports {to:?}");
    }
}
