//! `export`: the whole site as files for a static host.

mod host_rules;
mod ledger;

use super::print;
use crate::error::Error;
use crate::render;
use crate::site::address::Address;
use crate::site::resources::Resource;
use crate::site::{Site, Source, listings};
use bytes::Bytes;
use ledger::Ledger;
use std::collections::BTreeSet;
use std::path::Path;

/// What goes into one or more files.
enum Part<'a> {
    Resource(&'a str, &'a Resource),
    NotFound,
    Text(String),
}

pub fn run(source: Source, out: &Path) -> Result<(), Error> {
    super::logging::start(super::args::LogFormat::Text, tracing::Level::WARN);
    let (site, warnings) = Site::load(&Source { is_export: true, ..source }, super::ONE_WORKER)?;
    print::problems(&warnings);
    host_rules::warn_of_unexportable(&site);
    let (plan, mut ledger) = (plan(&site), Ledger::open(out)?);
    let mut names: BTreeSet<String> = plan.iter().flat_map(|(names, _)| names.clone()).collect();
    // Owners have copied `files/` to their host by hand, so a name that is taken stops nothing.
    let (files, left_out): (Vec<_>, Vec<_>) = site
        .files
        .all()
        .partition(|file| !names.contains(&file.name) && !ledger.is_foreign(&file.name));
    for file in left_out {
        print::error_line(format_args!(
            "warning: {} is left out, as a page or a file that no export wrote has its place",
            file.name
        ));
    }
    names.extend(files.iter().map(|file| file.name.clone()));
    ledger.begin(names)?;
    let runtime = tokio::runtime::Builder::new_current_thread()
        .build()
        .map_err(Error::io("start rendering"))?;

    let step = plan.len().div_ceil(10);
    for (done, (names, part)) in (1..).zip(&plan) {
        let bytes = runtime.block_on(make(&site, part))?;
        names.iter().try_for_each(|name| ledger.write(name, &bytes))?;
        if done % step == 0 || done == plan.len() {
            print::line(format_args!("[{done}/{}] {}", plan.len(), names[0]));
        }
    }
    files.iter().try_for_each(|file| ledger.copy(&file.name, &file.file))?;
    let count = ledger.finish()?;
    print::line(format_args!("Exported {count} files to {}, for {}", out.display(), site.base_url));
    Ok(())
}

fn plan(site: &Site) -> Vec<(Vec<String>, Part<'_>)> {
    let mut plan = vec![
        (vec!["404.html".into()], Part::NotFound),
        (vec!["_headers".into()], Part::Text(host_rules::headers(site))),
        (vec!["_redirects".into()], Part::Text(host_rules::redirects(site))),
    ];
    for (path, resource) in &site.resources {
        let name = path.trim_start_matches('/');
        let names = match resource {
            Resource::Page(_) if name.is_empty() => vec!["index.html".into()],
            // CDNs serve `/about` from the first. Plain file servers need the second.
            Resource::Page(_) => vec![format!("{name}.html"), format!("{name}/index.html")],
            _ => vec![name.to_owned()],
        };
        let part = match path.as_str() {
            // A static host ignores queries, so `?page=2` is no page of its own there.
            listings::SITEMAP => Part::Text(listings::sitemap(
                &site.base_url,
                site.pages.iter().filter(|page| page.address.query.is_empty()),
            )),
            _ => Part::Resource(path, resource),
        };
        plan.push((names, part));
    }
    plan.sort_by(|a, b| a.0.cmp(&b.0));
    plan
}

async fn make(site: &Site, part: &Part<'_>) -> Result<Bytes, Error> {
    match part {
        Part::Text(text) => Ok(text.clone().into()),
        Part::NotFound => render(site, &site.not_found.general.address.path, 404).await,
        Part::Resource(path, Resource::Page(_) | Resource::Data(_)) => {
            render(site, path, 200).await
        }
        Part::Resource(_, Resource::Asset(stored) | Resource::Listing(stored)) => {
            Ok(stored.plain())
        }
        Part::Resource(path, Resource::Image(image)) => match image.make() {
            Ok(stored) => Ok(stored.plain()),
            Err(fault) => {
                Err(Error::Refused(format!("cannot make {path}: {}; {}", fault.cause, fault.fix)))
            }
        },
    }
}

async fn render(site: &Site, path: &str, expected: u16) -> Result<Bytes, Error> {
    match site.render_whole(Address::of_path(path)).await {
        Some((status, body)) if status == expected => Ok(body.into()),
        _ => Err(render::Error::Bundle(format!("{path} did not render")).into()),
    }
}
