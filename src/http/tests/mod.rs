//! The router, called in process with real V8. `tests/server/` has what needs a socket or a process.

mod addresses;
mod any_address;
mod caching;
mod encodings;
mod headers;
mod limits;
mod listings;
mod panics;
mod redirects;

use super::{AppState, router};
use crate::site::reload::CurrentSite;
use crate::site::{Site, Source};
use crate::testing::{Response, html, load, sample};
use axum::Router;
use axum::body::{Body, to_bytes};
use axum::http::Request;
use std::sync::{Arc, LazyLock};
use tokio::runtime::Runtime;
use tower::ServiceExt;

static RUNTIME: LazyLock<Runtime> = LazyLock::new(|| Runtime::new().unwrap());
static SHARED: LazyLock<Arc<Site>> = LazyLock::new(|| Arc::new(load(&sample()).unwrap()));

struct App {
    router: Router,
    site: CurrentSite,
}

impl App {
    /// The sample site, with whatever other tests have left in its cache.
    fn shared() -> Self {
        Self::over(SHARED.clone(), true)
    }

    fn uncached() -> Self {
        Self::over(SHARED.clone(), false)
    }

    /// A site of the test's own, with an empty cache.
    fn of(source: &Source) -> Self {
        Self::over(Arc::new(load(source).unwrap()), true)
    }

    fn over(site: Arc<Site>, caches_pages: bool) -> Self {
        let site = CurrentSite::new(site);
        Self { router: router(AppState { site: site.clone(), caches_pages }), site }
    }

    fn send(&self, request: Request<Body>) -> Response {
        RUNTIME.block_on(async {
            let (head, body) = self.router.clone().oneshot(request).await.unwrap().into_parts();
            let headers = head.headers.iter();
            let headers = headers.map(|(n, v)| (n.to_string(), v.to_str().unwrap().into()));
            let chunks = vec![to_bytes(body, usize::MAX).await.unwrap().to_vec()];
            let status = head.status.as_u16();
            Response { status, headers: headers.collect(), chunks, is_complete: true }
        })
    }

    fn request(&self, method: &str, target: &str, headers: &[&str]) -> Response {
        let mut request = Request::builder().method(method).uri(target);
        if !headers.iter().any(|header| header.starts_with("Host:")) {
            request = request.header("host", "localhost");
        }
        for (name, value) in headers.iter().map(|header| header.split_once(": ").unwrap()) {
            request = request.header(name, value);
        }
        self.send(request.body(Body::empty()).unwrap())
    }

    fn get(&self, target: &str) -> Response {
        self.request("GET", target, &[])
    }

    /// The body of a 200 response.
    #[track_caller]
    fn page(&self, target: &str) -> String {
        let response = self.get(target);
        assert_eq!(response.status, 200, "{target}");
        response.text()
    }

    /// The paths in the sitemap.
    fn paths(&self) -> Vec<String> {
        html::all(&self.page("/sitemap.xml"), "<loc>https://[^/]+(.*?)</loc>")
    }

    fn data_address(&self, path: &str) -> String {
        format!("/_data/{}/pages{path}.json", self.site.get().version)
    }
}
