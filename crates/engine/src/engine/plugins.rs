//! `plugin new`, `add`, `list`, `remove` and `test`.

use std::path::Path;

use perim_api::host::Module;
use perim_api::{Arg, Cell, Tone, command, msg, refuse, suggestion};
use serde_json::json;

use super::Engine;
use super::commands::{HostCommand, PluginCommand};
use super::routing::Route;
use crate::external::{
    Approval, ConsentFlags, ConsentRequest, Language, Manifest, Trial, add_command, described,
    is_module_name, scaffold, try_out,
};
use crate::failure::{Exit, Result, shell_line, shown};
use crate::reply::Reply;
use crate::store::expand_home;

/// A plug-in, with what it may have or what is still to be asked.
type Reviewed = (Manifest, Result<Approval, ConsentRequest>);

impl Engine {
    pub(super) fn plugin(&mut self, command: PluginCommand) -> Result<Reply> {
        let shelf = &self.modules.shelf;
        match command {
            PluginCommand::New { name, language } => self.new_plugin(&name, language),
            PluginCommand::Add { dir, link, consent } => {
                self.add_plugin(&expand_home(dir), link, &consent)
            }
            PluginCommand::List => Ok(self.list_plugins()),
            PluginCommand::Remove { name } => {
                let name = name.0.to_lowercase();
                if shelf.place(&name).is_none() {
                    let advice =
                        suggestion(&name, shelf.names(), msg!("see-help", command = "plugin list"));
                    return Err(refuse!("no-plugin", name = Arg::excerpt(&name), advice).into());
                }
                shelf.remove(&name)?;
                self.current.take_if(|current| *current == name);
                Ok(self.reply(json!({ "name": name }), |view| {
                    _ = view.say(msg!("plugin-removed", name = &name))
                }))
            }
            PluginCommand::Test { dir, consent } => self.test_plugin(&expand_home(dir), &consent),
        }
    }

    /// What a person must agree to before this command can run, if anything.
    pub fn consent_request(&self, words: &[&str]) -> Option<ConsentRequest> {
        let Ok(Route::Host(words @ [first, ..])) = self.route(words) else { return None };
        if !first.eq_ignore_ascii_case("plugin") {
            return None;
        }
        let reviewed = match self.grammar().parse(words).ok()? {
            HostCommand::Plugin(PluginCommand::Add { dir, consent, .. }) => {
                self.review_add(&expand_home(dir), &consent)
            }
            HostCommand::Plugin(PluginCommand::Test { dir, consent }) => {
                self.review_test(&expand_home(dir), &consent)
            }
            _ => return None,
        };
        reviewed.ok()?.1.err()
    }

    fn review_add(&self, folder: &Path, consent: &ConsentFlags) -> Result<Reviewed> {
        let (manifest, shelf) = (Manifest::read(folder)?, &self.modules.shelf);
        if shelf.place(manifest.name).is_none() && self.is_command(manifest.name) {
            return Err(refuse!("name-taken", name = manifest.name).into());
        }
        let approval = consent.approve(&manifest, &shelf.approval(manifest.name))?;
        Ok((manifest, approval))
    }

    fn review_test(&self, folder: &Path, consent: &ConsentFlags) -> Result<Reviewed> {
        let (manifest, shelf) = (Manifest::read(folder)?, &self.modules.shelf);
        // What was allowed to one folder does not pass to another that takes its name.
        let added = shelf.place(manifest.name).map(|(added, _)| added);
        let is_added = added.is_some() && added == folder.canonicalize().ok();
        let earlier = if is_added { shelf.approval(manifest.name) } else { Approval::Unrecorded };
        let approval = consent.approve(&manifest, &earlier)?;
        Ok((manifest, approval))
    }

    fn add_plugin(&self, folder: &Path, links: bool, consent: &ConsentFlags) -> Result<Reply> {
        let (Manifest { name, schema, .. }, approval) = self.review_add(folder, consent)?;
        let approval = approval.map_err(|request| request.failure(&add_command(folder, links)))?;
        let added = self.modules.shelf.add(name, folder, links, &approval)?;
        let module = self.module(Some(name))?;
        let data = json!({
            "name": name, "path": shown(&added.path), "upgraded": added.is_upgrade,
            "needs": schema.needs, "sandbox": approval.walls(),
        });
        Ok(self.reply(data, |view| {
            view.say(msg!(if added.is_upgrade { "plugin-upgraded" } else { "plugin-added" }, name));
            view.prose(
                Tone::Plain,
                match &approval {
                    Approval::Unconfined => msg!("plugin-unconfined"),
                    _ if schema.needs.is_empty() => msg!("plugin-sandboxed"),
                    _ => msg!("plugin-allowed", needs = described(&schema.needs)),
                },
            );
            view.say(msg!(if links { "plugin-linked" } else { "plugin-copied" }));
            view.next(self.first_steps(module));
        }))
    }

    fn first_steps(&self, module: &dyn Module) -> Vec<String> {
        let example =
            module.grammar().root().examples(module.catalog(self.lang())).into_iter().next();
        let play = module.player().map(|_| format!("play {}", module.name()));
        example.into_iter().chain(play).chain([format!("help {}", module.name())]).collect()
    }

    fn new_plugin(&self, name: &str, language: Language) -> Result<Reply> {
        if !is_module_name(name) {
            return Err(refuse!("bad-plugin-name", name = Arg::excerpt(name))
                .not_understood()
                .into());
        } else if self.modules.shelf.place(name).is_none() && self.is_command(name) {
            return Err(refuse!("name-taken", name).into());
        }
        let files = scaffold(name, language)?;
        Ok(self.reply(json!({ "name": name, "path": name, "files": files }), |view| {
            let (rules, manifest) =
                (files.first().map_or("", |it| it), files.last().map_or("", |it| it));
            view.prose(Tone::Plain, msg!("plugin-written", name, rules, manifest));
            view.next([
                command!["plugin", "add", name, "--link"],
                format!("{name} add 5"),
                command!["plugin", "test", name],
            ]);
        }))
    }

    fn list_plugins(&self) -> Reply {
        let shelf = &self.modules.shelf;
        let inspect = |name: String| {
            let (path, is_linked) = shelf.place(&name)?;
            // A later release may have brought a module of the same name.
            let shadowed =
                self.modules.compiled(&name).map(|_| refuse!("name-taken", name = &name).into());
            let failure = shadowed.or_else(|| shelf.find(&name).err());
            Some((name, shown(&path), is_linked, failure))
        };
        let plugins: Vec<_> = shelf.names().into_iter().filter_map(inspect).collect();
        let data = plugins.iter().map(|(name, path, is_linked, failure)| {
            let approval = shelf.approval(name);
            json!({
                "name": name, "path": path, "linked": is_linked,
                "allowed": approval.permissions(), "unconfined": approval == Approval::Unconfined,
                "error": failure.as_ref().map(|it| it.code()),
            })
        });
        self.reply(json!({ "plugins": data.collect::<Vec<_>>() }), |view| {
            if plugins.is_empty() {
                view.say(msg!("no-plugins"));
            }
            view.table(plugins.iter().map(|(name, path, ..)| {
                let reach = Cell::toned(Tone::Warning, shelf.approval(name).summary());
                [Cell::toned(Tone::Accent, name), path.into(), reach]
            }));
            for failure in plugins.iter().filter_map(|(.., failure)| failure.as_ref()) {
                view.line(Tone::Bad, failure.explain(self.surroundings.catalog()).0);
            }
        })
    }

    fn test_plugin(&self, folder: &Path, consent: &ConsentFlags) -> Result<Reply> {
        let (manifest, approval) = self.review_test(folder, consent)?;
        let again = shell_line(["plugin", "test", &shown(folder)]);
        let approval = approval.map_err(|request| request.failure(&again))?;
        let walls = approval.walls();
        let Trial { name, examples, moves, finding } =
            try_out(manifest, folder, approval, &self.surroundings)?;
        let lines = finding.iter().flat_map(|found| &found.commands);
        let commands: Vec<_> = lines.map(|line| format!("{name} {line}")).collect();
        let (flaw, seed) = finding.as_ref().map(|found| (json!(found.flaw), found.seed)).unzip();
        let data = json!({
            "name": name, "passed": finding.is_none(), "examples": examples, "moves": moves,
            "fault": flaw, "seed": seed, "commands": commands, "sandbox": walls,
        });
        let reply = self.reply(data, |view| {
            let Some((found, flaw)) =
                finding.as_ref().zip(flaw.as_ref().and_then(|it| it.as_str()))
            else {
                view.line(Tone::Good, msg!("trial-passed", name, examples, moves));
                return;
            };
            view.line(Tone::Bad, msg!(format!("trial-{flaw}"), name));
            commands.iter().for_each(|command| _ = view.line(Tone::Accent, format!("  {command}")));
            view.say(found.detail.clone());
            let (seed, script) = (found.seed.to_string(), commands.join("; "));
            view.line(
                Tone::Dim,
                msg!(
                    "trial-repeat",
                    command =
                        shell_line(["perim", "--no-save", "--seed", &seed, "--exec", &script])
                ),
            );
        });
        Ok(Reply { exit: if finding.is_some() { Exit::Refused } else { Exit::Done }, ..reply })
    }
}
