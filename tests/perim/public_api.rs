//! The public items of `perim` and `perim-api`, a line each, beside the committed snapshots.
//!
//! Whatever a user's code depends on as a whole, such as the variants of a closed enum or the
//! required items of a trait, shares one line, so that adding to it shows as a removal.

use std::collections::BTreeSet;
use std::fs;
use std::path::Path;

use syn::{Attribute, Fields, FnArg, ImplItem, Item, Signature, TraitItem, Visibility};

use crate::source::{Library, has_attribute, imports, text};
use crate::support::project;

const RELEASED: &str = "tests/promises/api-1.0.txt";
const ADDED: &str = "tests/promises/api-added.txt";

fn is_public(visibility: &Visibility, attributes: &[Attribute]) -> bool {
    matches!(visibility, Visibility::Public(_)) && !has_attribute(attributes, "doc(hidden)")
}

/// Without the names of parameters, which no caller sees.
fn signature(function: &Signature) -> String {
    let types = function.inputs.iter().map(|input| match input {
        FnArg::Receiver(receiver) => text(&receiver.ty),
        FnArg::Typed(typed) => text(&typed.ty),
    });
    let Signature { constness, ident, generics, output, .. } = function;
    let (types, bounds) = (types.collect::<Vec<_>>().join(", "), text(&generics.where_clause));
    let (constness, generics, output) = (text(constness), text(generics), text(output));
    format!("{constness} fn {ident}{generics}({types}) {output} {bounds}").trim().to_owned()
}

fn fields(fields: &Fields) -> Vec<String> {
    fields.iter().map(|field| format!("{} {}", text(&field.ident), text(&field.ty))).collect()
}

fn derives(attributes: &[Attribute]) -> Vec<String> {
    let lists = attributes.iter().filter(|attribute| attribute.path().is_ident("derive"));
    let lists = lists.map(|attribute| text(&attribute.meta.require_list().unwrap().tokens));
    let names = lists.collect::<Vec<_>>().join(",");
    let last = |name: &str| format!("derives {}", name.rsplit(':').next().unwrap().trim());
    names.split_terminator(',').map(last).collect()
}

fn together_unless(is_open: bool, kind: &str, parts: Vec<String>) -> Vec<String> {
    match is_open {
        true => [vec![kind.to_owned()], parts].concat(),
        false => vec![format!("{kind} {{ {} }}", parts.join(", "))],
    }
}

/// A public item's name, and what is promised of it.
fn promises(item: &Item) -> Option<(String, Vec<String>)> {
    let (name, visibility, attributes, lines) = match item {
        Item::Fn(it) => (&it.sig.ident, &it.vis, &it.attrs, vec![signature(&it.sig)]),
        Item::Const(it) => (&it.ident, &it.vis, &it.attrs, vec![text(&it.ty)]),
        Item::Type(it) => (&it.ident, &it.vis, &it.attrs, vec![text(&it.ty)]),
        Item::Struct(it) => {
            let shown = it.fields.iter().map(|field| is_public(&field.vis, &field.attrs));
            let shown = fields(&it.fields).into_iter().zip(shown).filter(|(_, shown)| *shown);
            let shown: Vec<_> = shown.map(|(field, _)| field).collect();
            let is_open =
                has_attribute(&it.attrs, "non_exhaustive") || shown.len() < it.fields.len();
            let kind = format!("struct{}", text(&it.generics));
            (&it.ident, &it.vis, &it.attrs, together_unless(is_open, &kind, shown))
        }
        Item::Enum(it) => {
            let variants = it.variants.iter();
            let variants =
                variants.map(|v| format!("{}({})", v.ident, fields(&v.fields).join(",")));
            let is_open = has_attribute(&it.attrs, "non_exhaustive");
            (&it.ident, &it.vis, &it.attrs, together_unless(is_open, "enum", variants.collect()))
        }
        Item::Trait(it) => {
            let members = it.items.iter().filter_map(|member| match member {
                TraitItem::Fn(f) => {
                    Some((f.default.is_none(), f.sig.ident.clone(), signature(&f.sig)))
                }
                TraitItem::Const(c) => Some((c.default.is_none(), c.ident.clone(), text(&c.ty))),
                TraitItem::Type(t) => Some((true, t.ident.clone(), text(&t.bounds))),
                _ => None,
            });
            let mut lines = vec![format!("trait{}: {}", text(&it.generics), text(&it.supertraits))];
            let mut required = Vec::new();
            for (is_required, name, line) in members {
                lines.push(format!("{name}: {line}"));
                required.extend(is_required.then(|| name.to_string()));
            }
            lines.push(format!("{REQUIRES}{}", required.join(" ")));
            (&it.ident, &it.vis, &it.attrs, lines)
        }
        _ => return None,
    };
    is_public(visibility, attributes)
        .then(|| (name.to_string(), [lines, derives(attributes)].concat()))
}

const REQUIRES: &str = "requires ";

/// The methods and trait implementations of the type with this name.
fn implemented(library: &Library, name: &str) -> Vec<String> {
    let mut lines = Vec::new();
    for item in library.0.values().flatten() {
        let Item::Impl(block) = item else { continue };
        if text(&block.self_ty).split('<').next() != Some(name) {
            continue;
        }
        let trait_name = block.trait_.as_ref().and_then(|(_, path, _)| path.segments.last());
        lines.extend(trait_name.map(|it| format!("implements {}", text(it))));
        lines.extend(block.items.iter().filter_map(|member| match member {
            ImplItem::Fn(it) if is_public(&it.vis, &it.attrs) => Some(signature(&it.sig)),
            ImplItem::Const(it) if is_public(&it.vis, &it.attrs) => {
                Some(format!("const {}: {}", it.ident, text(&it.ty)))
            }
            _ => None,
        }));
    }
    lines
}

fn list(library: &Library, module: &[String], prefix: &str, lines: &mut BTreeSet<String>) {
    let mut named = Vec::new();
    for item in &library.0[module] {
        match item {
            Item::Mod(child) if is_public(&child.vis, &child.attrs) => {
                let path = [module, &[child.ident.to_string()]].concat();
                list(library, &path, &format!("{prefix}::{}", child.ident), lines);
            }
            Item::Use(it) if is_public(&it.vis, &it.attrs) => {
                for (path, name) in imports(&it.tree) {
                    let (home, original) = library.resolve(module, &path).unwrap();
                    let mut found = library.0[&home].iter().filter_map(promises);
                    let found = found.find(|(defined, _)| *defined == original);
                    named.extend(found.map(|promised| (name, promised)));
                }
            }
            _ => named.extend(promises(item).map(|promised| (promised.0.clone(), promised))),
        }
    }
    for (name, (original, promised)) in named {
        let promised = promised.into_iter().chain(implemented(library, &original));
        lines.extend(promised.map(|line| format!("{prefix}::{name}  {}", line.trim())));
    }
}

fn public_api(root: &Path) -> BTreeSet<String> {
    let mut lines = BTreeSet::new();
    for (name, folder) in [("perim", ""), ("perim_api", "plugins/api")] {
        let library = Library::at(&root.join(folder));
        list(&library, &[], name, &mut lines);
        for item in library.0.values().flatten() {
            if let Item::Macro(it) = item
                && has_attribute(&it.attrs, "macro_export")
                && !has_attribute(&it.attrs, "doc(hidden)")
            {
                lines.insert(format!("{name}::{}!", text(&it.ident)));
            }
        }
    }
    lines
}

fn snapshot(file: &str) -> BTreeSet<String> {
    fs::read_to_string(project(file)).unwrap().lines().map(str::to_owned).collect()
}

/// A trait may come to require less than it did.
fn is_kept(released: &str, current: &BTreeSet<String>) -> bool {
    let Some((item, required)) = released.split_once(REQUIRES) else {
        return current.contains(released);
    };
    let now =
        current.iter().find_map(|line| line.strip_prefix(item)?.strip_prefix(REQUIRES.trim()));
    now.is_some_and(|now| now.split_whitespace().all(|it| required.split(' ').any(|old| old == it)))
}

#[test]
fn every_released_item_is_still_there() {
    let current = public_api(&project(""));
    let lost: Vec<_> = snapshot(RELEASED).into_iter().filter(|it| !is_kept(it, &current)).collect();
    assert!(lost.is_empty(), "released, and now gone or changed: {lost:#?}");
}

#[test]
fn every_new_item_was_added_on_purpose() {
    let added = &public_api(&project("")) - &snapshot(RELEASED);
    if std::env::var_os("PERIM_BLESS").is_some() {
        fs::write(project(ADDED), String::from_iter(added.iter().map(|it| format!("{it}\n"))))
            .unwrap();
    }
    let recorded = snapshot(ADDED);
    let differences: Vec<_> = added.symmetric_difference(&recorded).collect();
    assert!(differences.is_empty(), "if meant, run again with PERIM_BLESS=1: {differences:#?}");
}
