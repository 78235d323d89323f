//! What every request to the editor can reach.

use super::access::Access;
use super::inbox::Inbox;
use super::preview::Previews;
use super::workspace::{SharedWorkspace, Workspace};
use crate::error::Error;
use crate::site::Source;
use std::sync::Arc;

#[derive(Clone)]
pub struct Editor {
    pub source: Source,
    pub workspace: SharedWorkspace,
    pub previews: Arc<Previews>,
    pub inbox: Arc<Inbox>,
    pub access: Arc<Access>,
}

impl Editor {
    pub fn open(source: Source, access: Arc<Access>) -> Result<Self, Error> {
        let workspace = Workspace::open(source.clone())?;
        let inbox = Inbox::open(&workspace.root).into();
        let workspace = SharedWorkspace::new(workspace);
        let previews = Previews::new(workspace.clone(), source.clone()).into();
        Ok(Self { source, workspace, previews, inbox, access })
    }
}
