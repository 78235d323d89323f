//! `_redirects` and `_headers`, in the form that Netlify and Cloudflare Pages read.

use crate::site::Site;
use crate::site::redirects::Hop;
use crate::site::resources::KEEP_FOR_EVER;

/// The format has no portable way to match a query.
fn is_exportable(hop: &Hop) -> bool {
    !hop.from.contains('?')
}

pub fn warn_of_unexportable(site: &Site) {
    for Hop { from, .. } in site.redirects.all().filter(|hop| !is_exportable(hop)) {
        eprintln!(
            "warning: the redirect from {from} matches a query, which _redirects cannot: set it up at your host"
        );
    }
}

pub fn redirects(site: &Site) -> String {
    let hops = site.redirects.all().filter(|hop| is_exportable(hop));
    hops.map(|Hop { from, to }| format!("{from} {to} 301\n")).collect()
}

pub fn headers(site: &Site) -> String {
    let security = site.security_headers.iter();
    let security: String = security
        .map(|(name, value)| format!("  {name}: {}\n", value.to_str().unwrap_or_default()))
        .collect();
    let immutable = ["assets", "images", "_data"]
        .map(|folder| format!("/{folder}/*\n  cache-control: {KEEP_FOR_EVER}\n"));
    format!("/*\n{security}{}", immutable.concat())
}
