//! What is published, as a zip: the static site, or the content.

use crate::content::folder::File;
use crate::editor::access::OWN_FOLDER;
use crate::editor::api::{Binary, Empty};
use crate::editor::blocking::throttled;
use crate::editor::refusal::Refusal;
use crate::editor::state::Editor;
use crate::editor::workspace::Workspace;
use crate::error::Error;
use crate::export::plan::{self, Plan};
use crate::http::public_files::streamed;
use crate::import::RECORD;
use crate::render::ONE_WORKER;
use crate::site::{Site, Source};
use axum::http::header::{CONTENT_DISPOSITION, CONTENT_LENGTH, CONTENT_TYPE};
use axum::response::IntoResponse;
use jiff::civil::DateTime;
use std::fs;
use std::io::{self, Seek};
use tokio::runtime::Handle;
use zip::ZipWriter;
use zip::write::SimpleFileOptions;

pub async fn site(editor: Editor, _: Empty) -> Result<Binary, Refusal> {
    let (folder, mut zip) =
        editor.workspace.with(|it| Ok((it.published.clone(), Zip::new(it)?))).await?;
    throttled(move || {
        let source = Source { is_export: true, ..editor.source };
        let (site, _) = Site::from_folder(folder, &source, ONE_WORKER).map_err(|error| match error {
            Error::Content(_) => Refusal::because(
                "The published site has mistakes in it. Put them right and publish, then try again.",
            ),
            other => other.into(),
        })?;
        let plan = Plan::of(&site, |_| false);
        for (names, part) in &plan.parts {
            let file = File::from(Handle::current().block_on(plan::make(&site, part))?);
            names.iter().try_for_each(|name| zip.add(name, &file))?;
        }
        for file in &plan.files {
            zip.copy(&file.name, file.size()?, file.open_at(0)?)?;
        }
        Ok(zip.send("site")?)
    })
    .await
}

/// Inside the lock, so that a backup never holds half of a publication.
pub fn backup(workspace: &Workspace) -> Result<Binary, Refusal> {
    let mut zip = Zip::new(workspace)?;
    workspace.published.files().iter().try_for_each(|(name, it)| zip.add(name, it))?;
    workspace.on_disk(RECORD)?.iter().try_for_each(|record| zip.add(RECORD, record))?;
    Ok(zip.send("backup")?)
}

struct Zip {
    writer: ZipWriter<fs::File>,
    now: DateTime,
}

impl Zip {
    /// The file has no name, so it goes when it is closed. `/tmp` may be memory, and is not used.
    fn new(workspace: &Workspace) -> io::Result<Self> {
        let file = tempfile::tempfile_in(workspace.root.join(OWN_FOLDER))?;
        Ok(Self { writer: ZipWriter::new(file), now: workspace.source.clock.now() })
    }

    fn add(&mut self, name: &str, file: &File) -> io::Result<()> {
        self.copy(name, file.size()?, file.open_at(0)?)
    }

    fn copy(&mut self, name: &str, size: u64, mut bytes: impl io::Read) -> io::Result<()> {
        let now = self.now;
        let [month, day, hour, minute] =
            [now.month(), now.day(), now.hour(), now.minute()].map(i8::unsigned_abs);
        let year = now.year().unsigned_abs();
        let time = zip::DateTime::from_date_and_time(year, month, day, hour, minute, 0);
        let options = SimpleFileOptions::default()
            .last_modified_time(time.unwrap_or_default())
            .large_file(size >= u64::from(u32::MAX));
        self.writer.start_file(name, options)?;
        io::copy(&mut bytes, &mut self.writer).map(drop)
    }

    fn send(self, what: &str) -> io::Result<Binary> {
        let mut file = self.writer.finish()?;
        file.rewind()?;
        let headers = [
            (CONTENT_TYPE, "application/zip".to_owned()),
            (CONTENT_LENGTH, file.metadata()?.len().to_string()),
            (
                CONTENT_DISPOSITION,
                format!("attachment; filename=\"{what}-{}.zip\"", self.now.date()),
            ),
        ];
        Ok(Binary((headers, streamed(file)).into_response()))
    }
}
