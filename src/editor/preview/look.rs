//! The draft's home page in any theme. A site is loaded for one render and then dropped, so
//! comparing themes holds no more memory.

use crate::content::folder::Folder;
use crate::content::kind::SETTINGS;
use crate::content::look::Theme;
use crate::editor::findings::LIMITS;
use crate::editor::parsed::Parsed;
use crate::editor::room;
use crate::site::{Site, Source};
use axum::Router;
use axum::body::{Body, to_bytes};
use axum::http::{Request, Response, header::HOST};
use bytes::Bytes;
use tokio::runtime::Handle;
use tower::ServiceExt;

pub fn site_in(theme: Theme, folder: &Folder, source: &Source) -> Option<Site> {
    room::claim_for_site(folder);
    let mut settings = Parsed::of(SETTINGS, folder)?;
    settings.value.get_mut("firm")?.as_object_mut()?.insert("theme".into(), theme.name().into());
    let folder = folder.clone().overlaid(settings.written().ok()?);
    Some(Site::preview(folder, source, LIMITS).ok()?.0)
}

/// An answer that no longer needs its site.
pub type Kept = Response<Bytes>;

/// It blocks.
pub fn fetch(router: &Router, path: &str) -> Option<Kept> {
    let request = Request::get(path).header(HOST, "localhost").body(Body::empty()).ok()?;
    Handle::current().block_on(async {
        let Ok(response) = router.clone().oneshot(request).await;
        let (head, body) = response.into_parts();
        Some(Response::from_parts(head, to_bytes(body, usize::MAX).await.ok()?))
    })
}

/// A site serves only its own theme's, which the page asks for once the site has gone.
pub fn fonts(site: &Site) -> impl Iterator<Item = &String> {
    site.resources.keys().filter(|path| path.starts_with("/assets/") && path.ends_with(".woff2"))
}
