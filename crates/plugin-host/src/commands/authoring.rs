//! `plugin new`, `test` and `pack`.

use std::path::Path;
use std::rc::Rc;

use perim_api::{Arg, Lang, Tone, command, msg, refuse};
use perim_engine::{CommandError, Engine, Exit, Reply, Result};
use perim_os::file::{self, canonical, expand_home};
use perim_os::{shell_line, shown};
use serde_json::json;

use crate::archive::{self, Archive};
use crate::conformance::{self, ConformanceRun, OldState, Violation};
use crate::consent::{Approval, Confirm, ConsentFlags};
use crate::error::{unreadable, unwritable};
use crate::installed::{Installed, InstalledPlugins};
use crate::manifest::Manifest;
use crate::migration;
use crate::package::{Package, source_of};
use crate::protocol::Connection;
use crate::record::Source;
use crate::scaffold::{Language, scaffold};
use crate::schema::{FILE, is_module_name};
use crate::upgrade::check_name_is_free;

pub fn new(
    engine: &Engine,
    plugins: &InstalledPlugins,
    name: &str,
    language: Language,
) -> Result<Reply> {
    if !is_module_name(name) {
        return Err(refuse!("bad-plugin-name", name = Arg::excerpt(name)).not_understood().into());
    }
    check_name_is_free(engine, plugins, name)?;
    let files = scaffold(name, language)?;
    Ok(engine.reply(json!({ "name": name, "path": name, "files": files }), |view| {
        if let [rules, .., manifest] = &files[..] {
            view.prose(Tone::Plain, msg!("plugin-written", name, rules, manifest));
        }
        view.next([
            command!["plugin", "add", name, "--link"],
            format!("{name} add 5"),
            command!["plugin", "test", name],
        ]);
    }))
}

pub fn pack(engine: &Engine, plugins: &InstalledPlugins, folder: &Path) -> Result<Reply> {
    let folder = expand_home(folder);
    let name = Manifest::read(&folder)?.name;
    let real = canonical(&folder).map_err(|error| unreadable(&folder, &error))?;
    let package = Package::fetch(Source::Folder(real), engine.host())?;
    let version = package
        .manifest
        .version()
        .ok_or(refuse!("no-version", path = shown(&folder.join(FILE))))?;
    let contents = package.contents(plugins.real_folder().as_deref())?;
    let written = archive::file_name(name, version);
    let path = Path::new(&written);
    if path.exists() && Archive::open(path).is_err() {
        return Err(CommandError::file(refuse!("not-a-pack", path = &written)));
    }
    file::replace(path, &archive::pack(&contents, path)?)
        .map_err(|error| unwritable(path, &error))?;
    let files: Vec<_> = contents.items.keys().map(|path| shown(path)).collect();
    let data = json!({ "name": name, "version": version, "path": written, "files": files });
    let command = command!["plugin", "add", &written];
    Ok(engine.say(data, msg!("plugin-packed", path = &written, count = files.len(), command)))
}

/// A folder of that name comes before a plug-in that was added.
fn subject(engine: &Engine, plugins: &InstalledPlugins, target: &Path) -> Result<Package> {
    let by_name = |error| -> Result<Source> {
        Ok(Source::Link(plugins.current(&shown(target).to_lowercase())?.ok_or(error)?.folder))
    };
    Package::fetch(source_of(target).or_else(by_name)?, engine.host())
}

/// The states that a plug-in would have to migrate: the player's, and some of an earlier release's.
fn old_states(
    engine: &mut Engine,
    manifest: &Manifest,
    earlier: Option<Installed>,
) -> Result<Vec<OldState>> {
    let (mut states, version) = (Vec::new(), manifest.state_version());
    if version == 1 {
        return Ok(states);
    }
    if let Some(earlier) = earlier
        && let Ok(old) = Manifest::read(&earlier.folder)
        && old.state_version() < version
        && let Ok(launcher) = earlier.launcher(&old, None)
    {
        states =
            conformance::sample_states(&Connection::new(old, launcher, Rc::clone(engine.host())));
    }
    if let Some(own) = engine.json_state(manifest.name)?.filter(|it| it.version < version) {
        states.push(OldState {
            version: own.version,
            state: migration::raw(Some(&own)),
            played: Vec::new(),
        });
    }
    Ok(states)
}

pub fn test(
    engine: &mut Engine,
    plugins: &InstalledPlugins,
    target: &Path,
    consent: &ConsentFlags,
    confirm: &mut Confirm,
) -> Result<Reply> {
    let package = subject(engine, plugins, target)?;
    let name = package.manifest.name;
    let installed = plugins.current(name).ok().flatten();
    // What was allowed to one folder does not pass to another that takes its name.
    let real = |folder: &Path| canonical(folder).ok();
    let (allowed, earlier) = match installed {
        Some(it) if real(&it.folder) == real(&package.folder) => {
            (it.release.approval, plugins.previous(name)?)
        }
        other => (Approval::Unrecorded, other),
    };
    let again = shell_line(["plugin", "test", &shown(target)]);
    let approval = consent.approve(&package.manifest, &allowed, &again, confirm)?;
    let protections = approval.protections();
    let old = old_states(engine, &package.manifest, earlier)?;
    let ConformanceRun { examples, moves, finding } =
        conformance::check(package.manifest, &package.folder, approval, &old, engine.host())?;
    let lines = finding.iter().flat_map(|found| &found.commands);
    let commands: Vec<_> = lines.map(|line| format!("{name} {line}")).collect();
    let (violation, seed) = finding.as_ref().map(|it| (json!(it.violation), it.seed)).unzip();
    let data = json!({
        "name": name, "passed": finding.is_none(), "examples": examples, "moves": moves,
        "fault": violation, "seed": seed, "commands": commands, "sandbox": protections,
        "migrations": old.len(), "lang": finding.as_ref().map(|it| it.lang.tag()),
    });
    let reply = engine.reply(data, |view| {
        let (Some(found), Some(violation)) =
            (&finding, violation.as_ref().and_then(|it| it.as_str()))
        else {
            view.line(Tone::Good, msg!("conformance-passed", name, examples, moves));
            if !old.is_empty() {
                view.line(Tone::Good, msg!("conformance-migrated", count = old.len()));
            }
            return;
        };
        view.line(Tone::Bad, msg!(format!("conformance-{violation}"), name));
        for command in &commands {
            view.line(Tone::Accent, format!("  {command}"));
        }
        view.say(found.detail.clone());
        if found.violation != Violation::Migration {
            let (seed, script) = (found.seed.to_string(), commands.join("; "));
            let lang = ["--lang", found.lang.tag()].into_iter();
            let lang = lang.filter(|_| found.lang != Lang::En || engine.lang() != Lang::En);
            let words = ["perim", "--no-save"].into_iter().chain(lang);
            let command = shell_line(words.chain(["--seed", &seed, "--exec", &script]));
            view.line(Tone::Dim, msg!("conformance-repeat", command));
        }
    });
    Ok(Reply { exit: if finding.is_some() { Exit::Refused } else { Exit::Done }, ..reply })
}
