//! `_redirects` and `_headers`, in the form that Netlify and Cloudflare Pages read.

use crate::cli::print;
use crate::http::KEEP_FOR_EVER;
use crate::http::layers::security_headers;
use crate::site::Site;
use crate::site::redirects::Redirect;

/// The format has no portable way to match a query.
fn is_exportable(redirect: &Redirect) -> bool {
    !redirect.from.contains('?')
}

pub fn warn_of_unexportable(site: &Site) {
    for Redirect { from, .. } in site.redirects.all().filter(|redirect| !is_exportable(redirect)) {
        print::error_line(format_args!(
            "warning: the redirect from {from} matches a query, which _redirects cannot: set it up at your host"
        ));
    }
}

pub fn redirects(site: &Site) -> String {
    let redirects = site.redirects.all().filter(|redirect| is_exportable(redirect));
    redirects.map(|Redirect { from, to }| format!("{from} {to} 301\n")).collect()
}

pub fn headers(site: &Site) -> String {
    let security: String = security_headers::of(site)
        .map(|(name, value)| format!("  {name}: {}\n", value.to_str().unwrap_or_default()))
        .collect();
    let immutable = ["assets", "images", "_data"]
        .map(|folder| format!("/{folder}/*\n  cache-control: {KEEP_FOR_EVER}\n"));
    format!("/*\n{security}{}", immutable.concat())
}
