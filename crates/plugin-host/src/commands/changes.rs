//! `plugin add`, `update`, `rollback` and `remove`.

use std::path::Path;

use perim_api::host::Module;
use perim_api::{Tone, View, msg, refuse};
use perim_engine::{CommandError, Engine, Exit, ModuleSource, Reply, Result};
use perim_os::{shell_line, shown};
use serde_json::json;

use crate::archive::latest_beside;
use crate::consent::add_command;
use crate::installed::InstalledPlugins;
use crate::manifest::Manifest;
use crate::package::{Package, source_of};
use crate::record::{Record, Source};
use crate::schema::is_module_name;
use crate::upgrade::{self, Added, Installer, StateChange};

enum Update {
    Made(Box<(Manifest, Added)>),
    Current,
    Linked,
    UnknownSource,
    Failed(CommandError),
}

pub fn add(mut installer: Installer, typed: &Path, links: bool) -> Result<Reply> {
    let own = installer.plugins.real_folder();
    let source = match source_of(typed)? {
        source if !links => source,
        // An installed copy is removed by the next upgrade, so it is copied again.
        Source::Folder(path) if own.is_some_and(|own| path.starts_with(own)) => {
            Source::Folder(path)
        }
        Source::Folder(path) => Source::Link(path),
        _ => return Err(refuse!("link-needs-folder").not_understood().into()),
    };
    let package = Package::fetch(source, installer.engine.host())?;
    let added = installer.install(&package, &add_command(typed, links))?;
    let (engine, manifest, release) =
        (&*installer.engine, &package.manifest, &added.installed.release);
    let module = engine.module(Some(manifest.name))?;
    let data = json!({
        "name": manifest.name, "path": shown(&added.installed.folder),
        "upgraded": added.replaced.is_some(), "needs": manifest.schema.needs,
        "sandbox": release.approval.protections(), "version": manifest.version(),
        "migrated": added.state == StateChange::Migrated,
        "missing": added.missing.as_deref().map(shown),
    });
    Ok(engine.reply(data, |view| {
        draw_added(view, manifest, &added);
        view.prose(Tone::Plain, release.approval.reach());
        view.say(match release.source {
            Source::Link(_) => msg!("plugin-linked"),
            Source::Zip(_) | Source::Git(_) => msg!("plugin-fetched", name = manifest.name),
            Source::Folder(_) | Source::Unknown => msg!("plugin-copied"),
        });
        view.next(first_steps(engine, module));
    }))
}

fn draw_added(view: &mut View, manifest: &Manifest, added: &Added) {
    let (name, title) = (manifest.name, manifest.title());
    view.say(match added.replaced {
        None => msg!("plugin-added", name = title),
        Some(_) if added.is_unchanged => msg!("plugin-unchanged", name = title),
        Some(_) => {
            msg!("plugin-upgraded", name = title, command = format!("plugin rollback {name}"))
        }
    });
    match added.state {
        StateChange::Blank => {}
        StateChange::Kept => _ = view.say(msg!("plugin-state-kept")),
        StateChange::Migrated => _ = view.say(msg!("plugin-state-migrated")),
    }
    if let Some(old) = added.replaced.as_ref().and_then(|it| it.source.text())
        && let Some(new) = added.installed.release.source.text().filter(|new| *new != old)
    {
        view.say(msg!("plugin-moved", old, new));
    }
    if let Some(program) = &added.missing {
        view.prose(Tone::Warning, msg!("plugin-lacks-runtime", program = shown(program)));
    }
}

fn first_steps(engine: &Engine, module: &dyn Module) -> Vec<String> {
    let example =
        module.grammar().root().examples(module.catalog(engine.lang())).into_iter().next();
    let play = module.player().map(|_| format!("play {}", module.name()));
    example.into_iter().chain(play).chain([format!("help {}", module.name())]).collect()
}

/// Without a name, one that fails does not keep the others back.
pub fn update(mut installer: Installer, only: Option<String>) -> Result<Reply> {
    let mut updates = Vec::new();
    for name in only.clone().map_or_else(|| installer.plugins.names(), |name| vec![name]) {
        let update = match update_one(&mut installer, &name) {
            Ok(Update::UnknownSource) if only.is_some() => {
                return Err(refuse!("no-plugin-source").into());
            }
            Err(error) if only.is_some() => return Err(error),
            result => result.unwrap_or_else(Update::Failed),
        };
        updates.push((name, update));
    }
    let data = updates.iter().map(|(name, update)| {
        let (status, error) = match update {
            Update::Made(_) => ("updated", None),
            Update::Current => ("current", None),
            Update::Linked => ("linked", None),
            Update::UnknownSource => ("unknown-source", None),
            Update::Failed(error) => ("failed", Some(error.code())),
        };
        json!({ "name": name, "status": status, "error": error })
    });
    let (engine, mut exit) = (&*installer.engine, Exit::Done);
    for (_, update) in &updates {
        if let Update::Failed(error) = update {
            exit = exit.max(error.exit);
        }
    }
    let reply = engine.reply(json!({ "plugins": data.collect::<Vec<_>>() }), |view| {
        if updates.is_empty() {
            view.say(msg!("no-plugins"));
        }
        for (name, update) in &updates {
            match update {
                Update::Made(made) => draw_added(view, &made.0, &made.1),
                Update::Current => _ = view.say(msg!("update-current", name)),
                Update::Linked => _ = view.say(msg!("update-linked", name)),
                Update::UnknownSource => _ = view.say(msg!("update-unknown-source", name)),
                Update::Failed(error) => {
                    let (cause, hint) = error.explain(engine.host().catalog());
                    view.line(Tone::Bad, msg!("update-failed", name));
                    for line in cause.lines().chain([hint.as_str()]) {
                        view.say(format!("  {line}"));
                    }
                }
            }
        }
    });
    Ok(Reply { exit, ..reply })
}

fn update_one(installer: &mut Installer, name: &str) -> Result<Update> {
    let old = installer.plugins.require(name)?;
    let source = match old.release.source.clone() {
        Source::Link(_) => return Ok(Update::Linked),
        Source::Unknown => return Ok(Update::UnknownSource),
        Source::Zip(path) => Source::Zip(latest_beside(&path, name)),
        source => source,
    };
    let package = Package::fetch(source, installer.engine.host())?;
    if package.manifest.name != name {
        let path = package.source.text().unwrap_or_default();
        return Err(CommandError::file(refuse!("plugin-renamed", name, path)));
    }
    let contents = package.contents(installer.plugins.real_folder().as_deref())?;
    if upgrade::is_unchanged(&old, &package, Some(&contents)) {
        return Ok(Update::Current);
    }
    let added = installer.install(&package, &shell_line(["plugin", "update", name]))?;
    Ok(Update::Made(Box::new((package.manifest, added))))
}

/// The plug-in's files would change, and its state not.
fn require_saving(engine: &Engine) -> Result<()> {
    if engine.persists() { Ok(()) } else { Err(refuse!("plugin-needs-saving").into()) }
}

pub fn rollback(engine: &mut Engine, plugins: &InstalledPlugins, name: &str) -> Result<Reply> {
    require_saving(engine)?;
    let (manifest, changed) = upgrade::roll_back(engine, plugins, name)?;
    let reply = engine.reply(json!({ "name": name, "version": manifest.version() }), |view| {
        view.say(msg!("plugin-rolled-back", name = manifest.title()));
        if changed {
            view.prose(Tone::Plain, msg!("plugin-state-rolled-back", name));
        }
    });
    Ok(Reply { changed, ..reply })
}

pub fn remove(
    engine: &mut Engine,
    plugins: &InstalledPlugins,
    name: &str,
    purges: bool,
) -> Result<Reply> {
    let is_added = plugins.has(name);
    let is_purgeable = purges && is_module_name(name) && !engine.is_command(name);
    if !(is_added || is_purgeable && engine.json_state(name)?.is_some()) {
        return Err(plugins.unknown(name));
    }
    // A built-in module may since have taken the name, and the state.
    let changed = purges && {
        require_saving(engine)?;
        upgrade::refuse_in_challenge(engine, name)?;
        engine.json_state(name)?.is_some()
            && engine.purge(name, &format!("plugin remove {name} --purge"))?
    };
    let installed = plugins.current(name).ok().flatten();
    if is_added {
        plugins
            .edit(name)?
            .commit(&Record::empty(installed.as_ref().and_then(upgrade::identity)))?;
        engine.leave(name);
    }
    let reply = engine.reply(json!({ "name": name, "purged": changed }), |view| {
        view.say(match (purges, changed) {
            (false, _) => msg!("plugin-removed", name),
            (true, false) => msg!("plugin-removed-blank", name),
            (true, true) => msg!("plugin-purged", name),
        });
        if let Some(release) = installed.map(|it| it.release).filter(|_| changed)
            && let Some(source) = release.source.text()
        {
            view.say(msg!(
                "plugin-add-again",
                command = add_command(source.as_ref(), release.is_linked())
            ));
        }
    });
    Ok(Reply { changed, ..reply })
}
