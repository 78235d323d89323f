//! `edit`: runs the owner's editor.

use super::args::{EditArgs, LogFormat};
use super::serve::{listen, stop_signal};
use super::{logging, print};
use crate::editor::{self, access::Access};
use crate::error::Error;
use crate::http;
use crate::site::Source;
use std::time::Duration;

/// Long enough for a phone to pass through a tunnel.
const CLIENT_TIMEOUT: Duration = Duration::from_secs(120);

pub fn run(args: EditArgs) -> Result<(), Error> {
    let source = Source::from(args.content);
    let Some(root) = source.data.clone() else {
        return Err(Error::Refused("edit needs --data, the content folder".into()));
    };
    logging::start(LogFormat::Text, tracing::Level::WARN);
    let runtime = tokio::runtime::Runtime::new().map_err(Error::io("start the editor"))?;
    runtime.block_on(async {
        let (listener, address) = listen(args.listen).await?;
        let stop = stop_signal().map_err(Error::io("listen for signals"))?;
        let access = Access::open(&root, address, args.url, args.revoke)?;
        let link = access.link();
        let router = editor::router(source, access, args.editor_bundle)?;
        print::line(format_args!(
            "Open the editor with this link. Anyone who has it can change your site:\n{link}"
        ));
        http::server::serve(listener, router, CLIENT_TIMEOUT, stop).await;
        Ok(())
    })
}
