//! What a plug-in asks for beyond the sandbox, and what its user has agreed to.

use std::io;
use std::path::Path;

use perim_api::{Arg, Message, Refusal, msg, refuse};
use perim_engine::{CommandError, Result};
use perim_os::{
    Confinement, Permission, Permissions, Protection, Protections, Supervisor, cause, no_sandbox,
    shell_line, shown,
};
use serde::{Deserialize, Serialize};

use crate::manifest::Manifest;

/// As it is stored, in JSON.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Approval {
    /// With these permissions, and only where the sandbox holds.
    Sandboxed(Permissions),
    Unconfined,
    /// It was added before there was a sandbox, and runs in whatever holds here, with no permission.
    Unrecorded,
}

/// The answers that a command line gives in advance.
#[derive(clap::Args)]
pub struct ConsentFlags {
    #[arg(long, value_name = "NEEDS", value_delimiter = ',', value_parser = parse_permission)]
    allow: Vec<Permission>,
    #[arg(long)]
    unconfined: bool,
}

/// Gives a warning, and asks whether to go on. It is absent where there is nobody to ask.
pub type Confirm<'a> = Option<&'a mut dyn FnMut(Message) -> Result<bool>>;

fn parse_permission(word: &str) -> Result<Permission, Refusal> {
    let known = Permission::ALL.into_iter().find(|it| it.id().eq_ignore_ascii_case(word.trim()));
    let options = Arg::list(Permission::ALL.map(Permission::id));
    known.ok_or_else(|| refuse!("bad-need", word = Arg::excerpt(word), options).not_understood())
}

impl Approval {
    pub fn confinement(&self) -> Confinement {
        match self {
            Self::Sandboxed(permissions) => Confinement::Sandbox(permissions.clone()),
            Self::Unconfined => Confinement::Unconfined,
            Self::Unrecorded => Confinement::STRICT,
        }
    }

    pub fn permissions(&self) -> Permissions {
        let confinement = self.confinement();
        Permission::ALL.into_iter().filter(|&permission| confinement.allows(permission)).collect()
    }

    /// In the words of the flags that gave it. Empty for one that has nothing.
    pub fn summary(&self) -> String {
        if *self == Self::Unconfined { "unconfined".to_owned() } else { ids(&self.permissions()) }
    }

    /// In a sentence.
    pub fn reach(&self) -> Message {
        match self.permissions() {
            _ if *self == Self::Unconfined => msg!("plugin-unconfined"),
            needs if needs.is_empty() => msg!("plugin-sandboxed"),
            needs => msg!("plugin-allowed", needs = described(&needs)),
        }
    }

    /// Those that the probe found to hold, less those that its permissions take away.
    pub fn protections(&self) -> Protections {
        Protections::probed().applying_to(&self.confinement())
    }

    /// Cut down to what the manifest asks for today. Fails if that is more than was allowed.
    pub fn applied_to(&self, manifest: &Manifest, folder: &Path, is_linked: bool) -> Result<Self> {
        let needs = &manifest.schema.needs;
        if !needs.iter().all(|&need| self.confinement().allows(need)) {
            let command = add_command(folder, is_linked);
            return Err(needs_consent(manifest.name, needs, &command).into());
        }
        Ok(if let Self::Sandboxed(_) = self {
            Self::Sandboxed(needs.clone())
        } else {
            self.clone()
        })
    }
}

impl ConsentFlags {
    /// What the plug-in may have. `earlier` is what it had, and `command` the one that was given.
    pub fn approve(
        &self,
        manifest: &Manifest,
        earlier: &Approval,
        command: &str,
        confirm: &mut Confirm,
    ) -> Result<Approval> {
        if self.unconfined {
            return Ok(Approval::Unconfined);
        }
        let needs = manifest.schema.needs.clone();
        let supervisor =
            Supervisor::new().map_err(|error| CommandError::file(sandbox_failed(&error)))?;
        let gaps = gaps(&needs, &supervisor).map_err(CommandError::file)?;
        let had = |need| matches!(earlier, Approval::Sandboxed(had) if had.contains(need));
        if !gaps.is_empty() {
            require_yes(no_sandbox(&gaps), CommandError::file, confirm)?;
            return Ok(Approval::Unconfined);
        } else if !needs.iter().all(|need| self.allow.contains(need) || had(need)) {
            require_yes(needs_consent(manifest.name, &needs, command), Into::into, confirm)?;
        }
        Ok(Approval::Sandboxed(needs))
    }
}

pub fn require_yes(
    refusal: Refusal,
    unasked: fn(Refusal) -> CommandError,
    confirm: &mut Confirm,
) -> Result<()> {
    let Some(confirm) = confirm else { return Err(unasked(refusal)) };
    if confirm(refusal.cause())? { Ok(()) } else { Err(refuse!("not-agreed").into()) }
}

/// The protections that a plug-in should run under, and that do not hold here.
pub fn gaps(needs: &Permissions, supervisor: &Supervisor) -> Result<Vec<Protection>, Refusal> {
    let protections = supervisor.protections().map_err(|error| sandbox_failed(&error))?;
    Ok(protections.gaps(&Confinement::Sandbox(needs.clone())))
}

fn sandbox_failed(error: &io::Error) -> Refusal {
    refuse!("plugin-sandbox-failed", cause = cause(error))
}

fn needs_consent(name: &str, needs: &Permissions, command: &str) -> Refusal {
    refuse!("needs-consent", name, needs = described(needs), command, allow = ids(needs))
}

pub fn add_command(folder: &Path, links: bool) -> String {
    shell_line(["plugin", "add", &shown(folder)].into_iter().chain(links.then_some("--link")))
}

fn ids(needs: &Permissions) -> String {
    needs.iter().map(|need| need.id()).collect::<Vec<_>>().join(",")
}

fn described(needs: &Permissions) -> Message {
    let mut each = needs.iter().map(|need| msg!(format!("need-{}", need.id())));
    let first = each.next().unwrap_or(Message::verbatim(""));
    each.fold(first, |before, need| msg!("need-and", before, need))
}
