//! The workspace's own code, parsed, for the tests of its shape .

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};

use quote::ToTokens;
use syn::{Item, UseTree};

use crate::support::project;

pub type ModulePath = Vec<String>;

/// The files of one library, without its tests.
pub struct Library(pub BTreeMap<ModulePath, Vec<Item>>);

pub fn crate_folders() -> Vec<PathBuf> {
    let within = |group| fs::read_dir(project(group)).unwrap().map(|entry| entry.unwrap().path());
    within("crates").chain(within("plugins")).chain([project("")]).collect()
}

pub fn text(code: &impl ToTokens) -> String {
    let tight =
        [(" :: ", "::"), (" < ", "<"), (" >", ">"), ("& ", "&"), (" ,", ","), (" : ", ": ")];
    tight.iter().fold(code.to_token_stream().to_string(), |text, (from, to)| text.replace(from, to))
}

/// Each path that a `use` brings in, with the name that it goes by.
pub fn imports(tree: &UseTree) -> Vec<(ModulePath, String)> {
    match tree {
        UseTree::Path(path) => (imports(&path.tree).into_iter())
            .map(|(rest, name)| ([vec![path.ident.to_string()], rest].concat(), name))
            .collect(),
        UseTree::Name(name) => vec![(vec![name.ident.to_string()], name.ident.to_string())],
        UseTree::Rename(it) => vec![(vec![it.ident.to_string()], it.rename.to_string())],
        UseTree::Glob(_) => vec![(Vec::new(), "*".into())],
        UseTree::Group(group) => group.items.iter().flat_map(imports).collect(),
    }
}

impl Library {
    pub fn at(folder: &Path) -> Self {
        let mut library = Self(BTreeMap::new());
        library.read(&folder.join("src"), Vec::new());
        library
    }

    fn read(&mut self, source: &Path, module: ModulePath) {
        let base = source.join(module.join("/"));
        let names = [base.join("lib.rs"), base.join("mod.rs"), base.with_extension("rs")];
        let file = names.iter().find(|file| file.is_file()).unwrap();
        let mut items = syn::parse_file(&fs::read_to_string(file).unwrap()).unwrap().items;
        items.retain(|item| !matches!(item, Item::Mod(child) if child.ident == "tests"));
        for item in &items {
            if let Item::Mod(child @ syn::ItemMod { content: None, .. }) = item {
                self.read(source, [module.clone(), vec![child.ident.to_string()]].concat());
            }
        }
        self.0.insert(module, items);
    }

    /// The file that defines what `path` names in `from`, and the item's name there. It follows
    /// imports and re-exports, and gives `None` for another crate's item.
    pub fn resolve(&self, from: &[String], path: &[String]) -> Option<(ModulePath, String)> {
        let Some((first, rest)) = path.split_first() else { return Some((from.into(), "".into())) };
        let child = [from, std::slice::from_ref(first)].concat();
        match first.as_str() {
            "crate" => self.resolve(&[], rest),
            "self" => self.resolve(from, rest),
            "super" => self.resolve(from.split_last()?.1, rest),
            _ if self.0.contains_key(&child) => self.resolve(&child, rest),
            _ => {
                let uses = self.0[from].iter().flat_map(|item| match item {
                    Item::Use(it) => imports(&it.tree),
                    _ => Vec::new(),
                });
                match uses.into_iter().find(|(source, name)| name == first && source[0] != *first) {
                    Some((source, _)) if self.is_inside(from, &source[0]) => {
                        self.resolve(from, &[&source, rest].concat())
                    }
                    Some(_) => None,
                    None => Some((from.into(), first.clone())),
                }
            }
        }
    }

    pub fn is_inside(&self, from: &[String], first: &str) -> bool {
        ["crate", "self", "super"].contains(&first)
            || self.0.contains_key(&[from, &[first.to_owned()]].concat())
    }
}
