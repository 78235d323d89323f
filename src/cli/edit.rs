//! `edit`: runs the owner's editor.

use super::args::{EditArgs, LogFormat};
use super::serve::{listen, stop_signal};
use super::{logging, print};
use crate::editor::access::{self, Access};
use crate::editor::{self, screens};
use crate::error::Error;
use crate::firms::{Firms, editing};
use crate::http;
use crate::memory::give_back_freed_memory;
use crate::render::share_isolates;
use crate::site::Source;
use std::time::Duration;

/// Long enough for a phone to pass through a tunnel.
const CLIENT_TIMEOUT: Duration = Duration::from_secs(120);

/// For all firms' previews together.
const SHARED_ISOLATES: usize = 3;

pub fn run(args: EditArgs) -> Result<(), Error> {
    let source = Source::from(args.content);
    logging::start(LogFormat::Text, tracing::Level::WARN);
    give_back_freed_memory();
    let runtime = tokio::runtime::Runtime::new().map_err(Error::io("start the editor"))?;
    runtime.block_on(async {
        let (listener, address) = listen(args.listen).await?;
        let stop = stop_signal().map_err(Error::io("listen for signals"))?;
        let screens = screens::routes(args.editor_bundle)?;
        let (router, _only_editor) = match (args.sites, source.data.clone()) {
            // This goes to a service's log, so it has no link.
            (Some(sites), _) => {
                share_isolates(SHARED_ISOLATES);
                let router = editing::router(Firms(sites), source, screens)?;
                print::line(format_args!("Serving on http://{address}"));
                (router, None)
            }
            (None, Some(root)) => {
                std::fs::create_dir_all(&root).map_err(Error::file("write to", &root))?;
                let only_editor = access::only_editor(&root)?;
                let access = Access::open(&root, address, args.url)?;
                if args.revoke {
                    access.revoke(None).map_err(Error::file("write to", &root))?;
                }
                let link = access.link();
                let router = editor::router(source, access, screens)?;
                print::line(format_args!(
                    "Open the editor with this link. Anyone who has it can change your site:\n{link}"
                ));
                (router, Some(only_editor))
            }
            (None, None) => return Err(Error::Refused("edit needs --data, the content folder".into())),
        };
        http::server::serve(listener, router, CLIENT_TIMEOUT, stop).await;
        Ok(())
    })
}
