//! "I can't take calls" and "Running late". Neither uses the workspace, so no mistake in the
//! draft, and no long job that holds its lock, can delay them.

use crate::content::folder::{File, Folder};
use crate::content::right_now::{FOLDER, Record};
use crate::content::values::web;
use crate::content::{firm, kind};
use crate::editor::api::{Availability, AvailabilityChange, Empty, NewAvailability};
use crate::editor::blocking::blocking;
use crate::editor::parsed::{Parsed, is_given, is_hidden};
use crate::editor::refusal::Refusal;
use crate::editor::state::Editor;
use crate::site::{RIGHT_NOW_PATH, Source};
use std::path::Path;
use std::sync::{Mutex, PoisonError};
use std::{fs, io};

const MINUTE: i64 = 60_000;
/// A request that took longer to arrive may no longer be what the owner wants.
const LONGEST_JOURNEY: i64 = MINUTE;
const LONGEST_SPELL: i64 = 48 * 60 * MINUTE;
const MOST_MINUTES_LATE: u16 = 8 * 60;

pub async fn show(editor: Editor, _: Empty) -> Result<Availability, Refusal> {
    blocking(move || availability(&editor.source)).await
}

pub async fn change(editor: Editor, asked: NewAvailability) -> Result<Availability, Refusal> {
    static WRITING: Mutex<()> = Mutex::new(());
    blocking(move || {
        let _writing = WRITING.lock().unwrap_or_else(PoisonError::into_inner);
        let folder = root(&editor.source)?.join(FOLDER);
        let now = editor.source.clock.instant().as_millisecond();
        let record = changed(Record::read(&folder).unwrap_or_default(), asked, now)?;
        prepare(&folder)?;
        record.write(&folder)?;
        availability(&editor.source)
    })
    .await
}

fn changed(record: Record, asked: NewAvailability, now: i64) -> Result<Record, Refusal> {
    let Record { mut state, changed_at } = record;
    if !(now - LONGEST_JOURNEY..=now + LONGEST_JOURNEY).contains(&asked.asked_at) {
        return Err(Refusal::because(
            "That took too long to arrive, so nothing changed. Try again.",
        ));
    }
    // A change that seems to be in the future was made before the clock was put right.
    if asked.asked_at < changed_at && changed_at <= now {
        return Err(Refusal::because("This has just been changed. Check it, and try again."));
    }
    let end = |time: i64| match (now + 1..=now + LONGEST_SPELL).contains(&time) {
        true => Ok(time),
        false => Err(Refusal::because(
            "Choose a time in the next two days. For longer, close for a holiday.",
        )),
    };
    match asked.change {
        AvailabilityChange::CloseUntil(time) => state.closed_until = Some(end(time)?),
        AvailabilityChange::Reopen => state.closed_until = None,
        AvailabilityChange::Late(late) if (1..=MOST_MINUTES_LATE).contains(&late.minutes) => {
            end(late.until)?;
            state.late = Some(late);
        }
        AvailabilityChange::Late(_) => {
            return Err(Refusal::because("Choose a delay of up to eight hours."));
        }
        AvailabilityChange::OnTime => state.late = None,
    }
    Ok(Record { state, changed_at: asked.asked_at.min(now) })
}

/// The server may run as another user, and git is to ignore the folder.
fn prepare(folder: &Path) -> io::Result<()> {
    if folder.is_dir() {
        return Ok(());
    }
    fs::create_dir(folder)?;
    #[cfg(unix)]
    fs::set_permissions(folder, std::os::unix::fs::PermissionsExt::from_mode(0o755))?;
    fs::write(folder.join(".gitignore"), "*\n")
}

fn root(source: &Source) -> Result<&Path, Refusal> {
    source.data.as_deref().ok_or_else(Refusal::gone)
}

fn availability(source: &Source) -> Result<Availability, Refusal> {
    let root = root(source)?;
    let record = Record::read(&root.join(FOLDER)).unwrap_or_default();
    let published = Folder::open(root).unwrap_or_default();
    let settings = published.files().get(kind::SETTINGS);
    let firm = settings.and_then(firm::alone);
    let typed = firm.as_ref().map(|firm| firm.base_url.clone()).filter(|url| !url.is_empty());
    let address = source.base_url.clone().or(typed).or_else(|| address_in(settings?));
    let now = source.clock.instant();
    let state = record.state.at(now);
    let response_time = firm.as_ref().and_then(|firm| firm.response_time).map(|mut time| {
        time.late = state.late.map_or(0, |late| late.minutes);
        time.shown().to_string()
    });
    let has_arrival_time = firm.is_none() || response_time.is_some() || has_own_time(&published);
    let has_shop = firm.as_ref().is_some_and(|firm| firm.shop.is_some());
    let (hours, notices) = firm.map(|firm| (firm.hours, firm.notices)).unzip();
    Ok(Availability {
        now: now.as_millisecond(),
        state,
        changed_at: record.changed_at,
        check_url: address.filter(|it| !web::is_example(it)).map(|it| it + RIGHT_NOW_PATH),
        hours,
        notices: notices.unwrap_or_default(),
        response_time,
        has_arrival_time,
        has_shop,
    })
}

/// Whether a town or a service promises a time, though the firm does not.
fn has_own_time(site: &Folder) -> bool {
    let kinds = [kind::Kind::City, kind::Kind::Service];
    kinds.into_iter().flat_map(|kind| Parsed::all_of(kind, site)).any(|Parsed { value, .. }| {
        let mut parts = value["service_page"].as_array().into_iter().flatten().chain([&value]);
        !is_hidden(&value) && parts.any(|part| is_given(&part["response_minutes"]))
    })
}

/// Read from its own line, for when the rest of the file is broken.
fn address_in(settings: &File) -> Option<String> {
    let bytes = settings.read(1).ok()?;
    String::from_utf8_lossy(&bytes).lines().filter(|line| line.contains("base_url")).find_map(
        |line| {
            let line: toml::Table = line.trim_start_matches('\u{feff}').parse().ok()?;
            web::origin(line.get("base_url")?.as_str()?).ok()
        },
    )
}
