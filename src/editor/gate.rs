//! The layer that every request to the editor passes, previews and pictures included.

use super::access::Access;
use super::api::{Empty, Link, Pass};
use super::refusal::Refusal;
use super::state::Editor;
use axum::extract::{Request, State};
use axum::http::{HeaderMap, HeaderValue, Method, StatusCode, header};
use axum::middleware::Next;
use axum::response::{IntoResponse, Redirect, Response};
use std::sync::Arc;

const HOME: &str = "/_editor/";
/// The cookie that tells a tab its firm, and the header in which the tab says it back.
const FIRM: &str = "editor-firm";
const SIGN_IN: &str = "Open the editor with its own link. Whoever set it up can give you that.";
/// The text editor writes styles of its own, and the first screen asks the public site one thing.
/// A preview has the site's policy instead.
const POLICY: &str = "default-src 'self'; style-src 'self' 'unsafe-inline'; img-src 'self' blob: data:; \
     connect-src 'self' https://*:*/_data/right-now http://*:*/_data/right-now; \
     object-src 'none'; base-uri 'none'; form-action 'self'; frame-ancestors 'none'";

#[derive(Clone)]
pub struct Origin(pub String);

pub async fn admit(
    State(access): State<Arc<Access>>,
    mut request: Request,
    next: Next,
) -> Response {
    let mut response = match check(&access, &request) {
        Ok(Admitted::ByKey { cookie }) => {
            ([(header::SET_COOKIE, cookie)], Redirect::to(HOME)).into_response()
        }
        Ok(Admitted::WithOldLink) => Redirect::to(HOME).into_response(),
        Ok(Admitted::ByCookie(origin)) => {
            request.extensions_mut().insert(Origin(origin));
            let firm = access.firm().filter(|_| request.uri().path() == HOME);
            let cookie = firm
                .map(|firm| [(header::SET_COOKIE, format!("{FIRM}={firm}; Path={HOME}; Secure"))]);
            (cookie, next.run(request).await).into_response()
        }
        Err(refusal) => refusal.in_answer_to(&request),
    };
    protect(response.headers_mut());
    response
}

/// A device that first takes a cookie of its own stays in, even if the answer to `revoke` is lost.
pub async fn pass(editor: Editor, _: Empty) -> Result<Pass, Refusal> {
    Ok(Pass { pass: editor.access.new_pass()? })
}

pub async fn revoke(editor: Editor, own: Option<Pass>) -> Result<Link, Refusal> {
    editor.access.revoke(own.map(|own| own.pass))?;
    Ok(Link { link: editor.access.link() })
}

enum Admitted {
    ByKey {
        cookie: String,
    },
    ByCookie(String),
    /// Signed in, and opening a link whose key has been revoked.
    WithOldLink,
}

fn check(access: &Access, request: &Request) -> Result<Admitted, Refusal> {
    let forbidden = |message| Refusal::new(StatusCode::FORBIDDEN, message);
    let all = |name| {
        request.headers().get_all(name).iter().map(|value| value.to_str().unwrap_or_default())
    };
    let origin = match Vec::from_iter(all("host"))[..] {
        [host] => access.origin_at(host),
        _ => None,
    };
    let origin = origin.ok_or(forbidden(
        "The editor does not answer at this name. Start it with --url to give it one.",
    ))?;

    let only_reads = matches!(*request.method(), Method::GET | Method::HEAD);
    // A link to the editor may be followed from anywhere. Nothing else may come from another site.
    let is_link = only_reads && request.uri().path() == HOME;
    let is_foreign = all("origin").any(|from| from != origin)
        || (!only_reads && all("origin").next().is_none())
        || (!is_link && all("sec-fetch-site").any(|from| !["same-origin", "none"].contains(&from)));
    if is_foreign {
        return Err(forbidden("This request did not come from the editor."));
    }

    let query = request.uri().query().filter(|_| is_link).unwrap_or_default();
    let key = form_urlencoded::parse(query.as_bytes()).find(|(name, _)| name == "key");
    let cookie = key.map(|(_, key)| access.cookie_for(&key, &origin));
    // A tab that was left open may hold unsent work for this name's last firm.
    let is_signed_in = all("cookie").any(|cookies| access.is_signed_in(cookies))
        && all(FIRM).all(|firm| access.firm().as_deref() == Some(firm));
    match (cookie, is_signed_in) {
        (Some(Some(cookie)), _) => Ok(Admitted::ByKey { cookie }),
        (Some(None), true) => Ok(Admitted::WithOldLink),
        (None, true) => Ok(Admitted::ByCookie(origin)),
        (_, false) => Err(Refusal::new(StatusCode::UNAUTHORIZED, SIGN_IN)),
    }
}

fn protect(headers: &mut HeaderMap) {
    let lasts =
        headers.get(header::CACHE_CONTROL).is_some_and(|it| it == crate::site::headers::IMMUTABLE);
    let caching = if lasts { "private, max-age=31536000, immutable" } else { "no-store" };
    headers.entry(header::CONTENT_SECURITY_POLICY).or_insert(HeaderValue::from_static(POLICY));
    for (name, value) in [
        ("cache-control", caching),
        ("cross-origin-opener-policy", "same-origin"),
        ("cross-origin-resource-policy", "same-origin"),
        ("referrer-policy", "same-origin"),
        ("x-content-type-options", "nosniff"),
        ("x-robots-tag", "noindex"),
    ] {
        headers.insert(name, HeaderValue::from_static(value));
    }
}
