//! `add`, `link`, `list`, `rename`, `backup` and `remove`: a host's commands. None needs a restart.

use super::args::{FirmsCommand, SitesArg};
use super::print;
use crate::content::problem::Severity;
use crate::error::Error;
use crate::firms::backups::{self, Backup, Flaw};
use crate::firms::serving::{STATUS_PATH, Status};
use crate::firms::{Firm, Firms, Name};
use crate::render::ONE_WORKER;
use crate::site::snapshot::Listing;
use crate::site::{Site, Source};
use std::io::{ErrorKind, Read, Write};
use std::net::TcpStream;
use std::path::Path;
use std::time::Duration;

const SEND: &str = "Send the owner this link privately. Anyone who has it can change the site:";
const LONGEST_WAIT: Duration = Duration::from_secs(60);

pub fn run(command: FirmsCommand) -> Result<(), Error> {
    let outcome = match command {
        FirmsCommand::Add { host, backups, sites } => add(&open(sites)?, &host, &backups.backups),
        FirmsCommand::Link { host, replace, sites } => link(&open(sites)?, &host, replace),
        FirmsCommand::Rename { host, new_host, backups, sites } => {
            rename(&open(sites)?, &host, &new_host, &backups.backups)
        }
        FirmsCommand::List { server, sites } => list(&open(sites)?, &server),
        FirmsCommand::Backup { backups, sites } => back_up(&open(sites)?, &backups.backups),
        FirmsCommand::Remove { host, backups, sites } => {
            remove(&open(sites)?, &host, &backups.backups)
        }
    };
    outcome.map_err(with_remedy)
}

/// Files that were copied in as root are the usual cause, and root does not expect to be refused.
fn with_remedy(error: Error) -> Error {
    match &error {
        Error::Io { source, .. } if source.kind() == ErrorKind::PermissionDenied => {
            Error::Refused(format!(
                "{error}. A firm's files and backups must belong to whoever owns the folder of sites: see `chown -R`"
            ))
        }
        _ => error,
    }
}

fn open(SitesArg { sites }: SitesArg) -> Result<Firms, Error> {
    #[cfg(target_os = "linux")]
    act_as_owner(&sites).map_err(Error::file("use the folder of sites", &sites))?;
    Ok(Firms(sites))
}

/// Root would leave files that the editor cannot change, and follow any link that was left for it.
/// So the command starts again as the folder's owner.
#[cfg(target_os = "linux")]
fn act_as_owner(sites: &Path) -> std::io::Result<()> {
    use std::os::unix::{fs::MetadataExt, process::CommandExt};
    // The public server is another user, and must be able to read what is made.
    rustix::process::umask(rustix::fs::Mode::from_raw_mode(0o022));
    let folder = sites.metadata()?;
    if folder.uid() == 0 || !rustix::process::geteuid().is_root() {
        return Ok(());
    }
    let mut again = std::process::Command::new(std::env::current_exe()?);
    Err(again.args(std::env::args_os().skip(1)).uid(folder.uid()).gid(folder.gid()).exec())
}

fn add(firms: &Firms, name: &Name, backups: &Path) -> Result<(), Error> {
    let _turn = firms.take_turn()?;
    firms.refuse_if_taken(name, None)?;
    clear_backups(name, backups)?;
    let link = firms.access(&firms.add(name)?)?.link();
    print::line(format_args!(
        "Added {name}. {}\n\n\
         The first is the editor. If the firm has a site elsewhere, change the other two only once\n\
         the owner has gone live here: until then they show \"This site is not ready yet\".\n\n\
         {SEND}\n{link}",
        records(name)
    ));
    Ok(())
}

fn clear_backups(name: &Name, backups: &Path) -> Result<(), Error> {
    if let Some(folder) = backups::set_aside(name, backups)? {
        print::error_line(format_args!(
            "The earlier backups of {name} are now in {}.",
            folder.display()
        ));
    }
    Ok(())
}

fn rename(firms: &Firms, old: &Name, new: &Name, backups: &Path) -> Result<(), Error> {
    let _turn = firms.take_turn()?;
    let firm = firms.find(old)?;
    firms.refuse_if_taken(new, Some(&firm))?;
    // Its last good site is kept under its name.
    if !firm.makes_a_site() && !Listing::of(&firm.source(&Source::default())).stamps.is_empty() {
        return Err(Error::Refused(format!(
            "the content of {} makes no site, so the new name would have none: see `check`",
            firm.name
        )));
    }
    clear_backups(new, backups)?;
    let renamed = firms.rename(&firm, new)?;
    let moved = backups::rename(&firm.name, new, backups);
    print::line(format_args!("{} is now {new}. {}", firm.name, records(new)));
    let link = firms.access(&renamed)?.link();
    mention_set_aside(&renamed);
    print::line(format_args!("\n{SEND}\n{link}"));
    moved
}

fn records(name: &Name) -> String {
    format!(
        "Give each of these names an A record with this server's IPv4 address,\n\
         and an AAAA record only if it has IPv6:\n\n  {}\n  {name}\n  {}",
        name.editor(),
        name.other_spelling()
    )
}

fn link(firms: &Firms, name: &Name, replaces: bool) -> Result<(), Error> {
    let _turn = firms.take_turn()?;
    let firm = firms.find(name)?;
    let access = firms.access(&firm)?;
    mention_set_aside(&firm);
    if replaces {
        access.revoke(None).map_err(Error::file("write to", &firm.folder))?;
        print::error_line("Every device is signed out, and the old link no longer works.");
    }
    print::line(access.link());
    Ok(())
}

fn mention_set_aside(firm: &Firm) {
    for (folder, editor) in firm.set_aside() {
        print::error_line(format_args!(
            "{} has the draft and history of {editor}, from before this folder was copied or moved. They are not used.",
            folder.display()
        ));
    }
}

fn list(firms: &Firms, server: &str) -> Result<(), Error> {
    let (all, others) = firms.list()?;
    let width = all.iter().map(|firm| firm.name.as_str().len()).fold("HOST".len(), usize::max);
    print::line(format_args!("{:width$}  {:12}  FINDINGS", "HOST", "STATE"));
    let mut is_answered = true;
    for firm in &all {
        let (status, findings) = (ask(server, &firm.name), findings(firm));
        let state = match status {
            Some(Status { is_live: true, is_stale: true, .. }) => "live, stale",
            Some(Status { is_live: true, .. }) => "live",
            Some(_) if findings.is_none() => "not started",
            Some(Status { is_loaded: false, .. }) => "not loaded",
            Some(_) => "not live",
            None => "unknown",
        };
        is_answered &= status.is_some();
        let findings = findings.unwrap_or("-".into());
        print::line(format_args!("{:width$}  {state:12}  {findings}", firm.name));
    }
    for (firm, twin) in all.iter().filter_map(|firm| Some((firm, firms.twin_of(firm)?))) {
        print::error_line(format_args!("{} has no editor, as {twin} is here too.", firm.name));
    }
    mention_others(firms, others);
    if !is_answered {
        print::error_line(format_args!(
            "unknown: the server at {server} is not running, or has not yet seen that firm."
        ));
    }
    Ok(())
}

fn mention_others(firms: &Firms, others: Vec<String>) {
    for name in others {
        let why = match Name::exact(&name) {
            Some(_) if !firms.0.join(&name).exists() => "it is a link that leads nowhere",
            Some(_) => "it is a link to another firm, and a firm has one name",
            None => "name a folder for its host, in lower case",
        };
        print::error_line(format_args!(
            "{} is not served or backed up: {why}.",
            name.escape_debug()
        ));
    }
}

/// How many things fail `check`, short of reading every photo. `None` for an empty folder.
fn findings(firm: &Firm) -> Option<String> {
    let source = firm.source(&Source::default());
    if Listing::of(&source).stamps.is_empty() {
        return None;
    }
    Some(match Site::load(&source, ONE_WORKER) {
        Ok((_, problems)) | Err(Error::Content(problems)) => {
            problems.count_from(Severity::Doubt).to_string()
        }
        Err(error) => error.to_string(),
    })
}

/// Only the server knows whether it has an older site to fall back on.
fn ask(server: &str, name: &Name) -> Option<Status> {
    let (mut stream, mut answer) = (TcpStream::connect(server).ok()?, String::new());
    stream.set_read_timeout(Some(LONGEST_WAIT)).ok()?;
    write!(stream, "GET {STATUS_PATH}?domain={name} HTTP/1.0\r\n\r\n").ok()?;
    stream.read_to_string(&mut answer).ok()?;
    serde_json::from_str(answer.split_once("\r\n\r\n")?.1).ok()
}

/// One firm's failure does not cost the others theirs.
fn back_up(firms: &Firms, to: &Path) -> Result<(), Error> {
    let mut failures = 0;
    let (all, others) = firms.list()?;
    mention_others(firms, others);
    for folder in backups::strays(&all, to) {
        print::error_line(format_args!("{} is kept, but no firm has that name.", folder.display()));
    }
    for Firm { name, .. } in all {
        let _turn = firms.take_turn()?;
        let Ok(firm) = firms.find(&name) else {
            print::line(format_args!("{name}: has just been renamed or removed"));
            continue;
        };
        match backups::make(&firm, to) {
            Ok(Some(Backup { path, is_new, flaw })) => {
                failures += usize::from(matches!(flaw, Some(Flaw::Lacks(_))));
                let verb = if is_new { "wrote" } else { "unchanged since" };
                print::line(format_args!("{name}: {verb} {}{}", path.display(), but(flaw)));
            }
            Ok(None) => print::line(format_args!("{name}: has no content")),
            Err(error) => {
                failures += 1;
                print::error_line(format_args!("error: {}", with_remedy(error)));
            }
        }
    }
    match failures {
        0 => Ok(()),
        _ => Err(Error::Refused(format!("{failures} firm(s) were not backed up in full"))),
    }
}

fn remove(firms: &Firms, name: &Name, backups: &Path) -> Result<(), Error> {
    let _turn = firms.take_turn()?;
    let firm = firms.find(name)?;
    let backup = backups::make(&firm, backups)?;
    let kept = firms.remove(&firm)?;
    print::line(format_args!("Removed {}. Its files are kept:", firm.name));
    print::line(format_args!("  {} is its folder, with the draft and history", kept.display()));
    let Some(folder) = backups::set_aside(&firm.name, backups)? else { return Ok(()) };
    print::line(format_args!("  {} has its backups", folder.display()));
    if let Some(Backup { path, flaw, .. }) = backup {
        let zip = path.file_name().unwrap_or_default();
        print::line(format_args!("The last is {}{}.", zip.display(), but(flaw)));
    }
    Ok(())
}

fn but(flaw: Option<Flaw>) -> String {
    match flaw {
        Some(Flaw::Lacks(names)) => {
            format!(", but without what cannot be opened: {}", names.join(", ").escape_debug())
        }
        Some(Flaw::MakesNoSite) => ", but its content makes no site: see `check`".into(),
        None => String::new(),
    }
}
