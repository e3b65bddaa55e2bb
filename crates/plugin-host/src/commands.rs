//! `plugin new`, `add`, `list`, `remove` and `test`.

use std::path::{Path, PathBuf};

use perim_api::host::Module;
use perim_api::{Arg, Cell, Tone, command, msg, refuse, suggestion};
use perim_engine::{Engine, Exit, ModuleSource, Reply, Result, word_types};
use perim_os::file::expand_home;
use perim_os::{shell_line, shown};
use serde_json::json;

use crate::conformance::{self, ConformanceRun};
use crate::consent::{Approval, Confirm, ConsentFlags, add_command, described};
use crate::installed::InstalledPlugins;
use crate::manifest::Manifest;
use crate::scaffold::{Language, scaffold};
use crate::schema::is_module_name;

word_types!(PluginName);

#[derive(clap::Subcommand)]
pub enum PluginCommand {
    New {
        name: String,
        #[arg(long = "in", value_enum, default_value = "python")]
        language: Language,
    },
    Add {
        dir: PathBuf,
        #[arg(long)]
        link: bool,
        #[command(flatten)]
        consent: ConsentFlags,
    },
    List,
    Remove {
        name: PluginName,
    },
    Test {
        dir: PathBuf,
        #[command(flatten)]
        consent: ConsentFlags,
    },
}

impl PluginCommand {
    pub fn run(
        self,
        engine: &mut Engine,
        plugins: &InstalledPlugins,
        confirm: Confirm,
    ) -> Result<Reply> {
        match self {
            Self::New { name, language } => new(engine, plugins, &name, language),
            Self::Add { dir, link, consent } => {
                add(engine, plugins, &expand_home(dir), link, &consent, confirm)
            }
            Self::List => Ok(list(engine, plugins)),
            Self::Remove { name } => remove(engine, plugins, &name.to_lowercase()),
            Self::Test { dir, consent } => {
                test(engine, plugins, &expand_home(dir), &consent, confirm)
            }
        }
    }
}

fn check_name_is_free(engine: &Engine, plugins: &InstalledPlugins, name: &str) -> Result<()> {
    if plugins.place(name).is_none() && engine.is_command(name) {
        return Err(refuse!("name-taken", name).into());
    }
    Ok(())
}

fn new(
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

fn add(
    engine: &Engine,
    plugins: &InstalledPlugins,
    folder: &Path,
    links: bool,
    consent: &ConsentFlags,
    confirm: Confirm,
) -> Result<Reply> {
    let manifest = Manifest::read(folder)?;
    let (name, needs) = (manifest.name, &manifest.schema.needs);
    check_name_is_free(engine, plugins, name)?;
    let again = add_command(folder, links);
    let approval = consent.approve(&manifest, &plugins.approval(name), &again, confirm)?;
    let added = plugins.add(name, folder, links, &approval)?;
    let module = engine.module(Some(name))?;
    let data = json!({
        "name": name, "path": shown(&added.path), "upgraded": added.is_upgrade,
        "needs": needs, "sandbox": approval.walls(),
    });
    let reach = match &approval {
        Approval::Unconfined => msg!("plugin-unconfined"),
        _ if needs.is_empty() => msg!("plugin-sandboxed"),
        _ => msg!("plugin-allowed", needs = described(needs)),
    };
    Ok(engine.reply(data, |view| {
        view.say(msg!(if added.is_upgrade { "plugin-upgraded" } else { "plugin-added" }, name));
        view.prose(Tone::Plain, reach);
        view.say(msg!(if links { "plugin-linked" } else { "plugin-copied" }));
        view.next(first_steps(engine, module));
    }))
}

fn first_steps(engine: &Engine, module: &dyn Module) -> Vec<String> {
    let example =
        module.grammar().root().examples(module.catalog(engine.lang())).into_iter().next();
    let play = module.player().map(|_| format!("play {}", module.name()));
    example.into_iter().chain(play).chain([format!("help {}", module.name())]).collect()
}

fn list(engine: &Engine, plugins: &InstalledPlugins) -> Reply {
    let inspect = |name: String| {
        let (path, is_linked) = plugins.place(&name)?;
        let error = match (engine.module(Some(&name)), plugins.find(&name)) {
            (Ok(reached), Ok(Some(own))) if std::ptr::addr_eq(reached, own) => None,
            // A later release has brought a module of the same name.
            (Ok(_), _) => Some(refuse!("name-taken", name = &name).into()),
            (Err(error), _) => Some(error),
        };
        Some((name, shown(&path), is_linked, error))
    };
    let listed: Vec<_> = plugins.names().into_iter().filter_map(inspect).collect();
    let data = listed.iter().map(|(name, path, is_linked, error)| {
        let approval = plugins.approval(name);
        json!({
            "name": name, "path": path, "linked": is_linked,
            "allowed": approval.permissions(), "unconfined": approval == Approval::Unconfined,
            "error": error.as_ref().map(|it| it.code()),
        })
    });
    engine.reply(json!({ "plugins": data.collect::<Vec<_>>() }), |view| {
        if listed.is_empty() {
            view.say(msg!("no-plugins"));
        }
        view.table(listed.iter().map(|(name, path, ..)| {
            let reach = Cell::toned(Tone::Warning, plugins.approval(name).summary());
            [Cell::toned(Tone::Accent, name), path.into(), reach]
        }));
        for error in listed.iter().filter_map(|(.., error)| error.as_ref()) {
            view.line(Tone::Bad, engine.host().cause(error));
        }
    })
}

fn remove(engine: &mut Engine, plugins: &InstalledPlugins, name: &str) -> Result<Reply> {
    if plugins.place(name).is_none() {
        let advice = suggestion(name, plugins.names(), msg!("see-help", command = "plugin list"));
        return Err(refuse!("no-plugin", name = Arg::excerpt(name), advice).into());
    }
    plugins.remove(name)?;
    engine.leave(name);
    Ok(engine.say(json!({ "name": name }), msg!("plugin-removed", name)))
}

fn test(
    engine: &Engine,
    plugins: &InstalledPlugins,
    folder: &Path,
    consent: &ConsentFlags,
    confirm: Confirm,
) -> Result<Reply> {
    let manifest = Manifest::read(folder)?;
    // What was allowed to one folder does not pass to another that takes its name.
    let added = plugins.place(manifest.name).map(|(added, _)| added);
    let is_added = added.is_some() && added == folder.canonicalize().ok();
    let earlier = if is_added { plugins.approval(manifest.name) } else { Approval::Unrecorded };
    let again = shell_line(["plugin", "test", &shown(folder)]);
    let approval = consent.approve(&manifest, &earlier, &again, confirm)?;
    let walls = approval.walls();
    let ConformanceRun { name, examples, moves, finding } =
        conformance::check(manifest, folder, approval, engine.host())?;
    let lines = finding.iter().flat_map(|found| &found.commands);
    let commands: Vec<_> = lines.map(|line| format!("{name} {line}")).collect();
    let (violation, seed) = finding.as_ref().map(|it| (json!(it.violation), it.seed)).unzip();
    let data = json!({
        "name": name, "passed": finding.is_none(), "examples": examples, "moves": moves,
        "fault": violation, "seed": seed, "commands": commands, "sandbox": walls,
    });
    let reply = engine.reply(data, |view| {
        let (Some(found), Some(violation)) =
            (&finding, violation.as_ref().and_then(|it| it.as_str()))
        else {
            view.line(Tone::Good, msg!("conformance-passed", name, examples, moves));
            return;
        };
        view.line(Tone::Bad, msg!(format!("conformance-{violation}"), name));
        for command in &commands {
            view.line(Tone::Accent, format!("  {command}"));
        }
        let (seed, script) = (found.seed.to_string(), commands.join("; "));
        let command = shell_line(["perim", "--no-save", "--seed", &seed, "--exec", &script]);
        view.say(found.detail.clone()).line(Tone::Dim, msg!("conformance-repeat", command));
    });
    Ok(Reply { exit: if finding.is_some() { Exit::Refused } else { Exit::Done }, ..reply })
}
