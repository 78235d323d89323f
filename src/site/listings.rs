//! `/sitemap.xml` and `/robots.txt`.

use super::manifest::ListedPage;

pub const SITEMAP: &str = "/sitemap.xml";
pub const ROBOTS: &str = "/robots.txt";

/// With no `lastmod`, which counts only when accurate: content files do not record their edits.
pub fn sitemap<'a>(base_url: &str, pages: impl Iterator<Item = &'a ListedPage>) -> String {
    let entry = |page: &ListedPage| {
        let url = format!("{base_url}{}", page.address).replace('&', "&amp;");
        format!("<url><loc>{url}</loc></url>\n")
    };
    let entries: String = pages.filter(|page| page.indexable).map(entry).collect();
    format!(
        "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<urlset xmlns=\"http://www.sitemaps.org/schemas/sitemap/0.9\">\n{entries}</urlset>\n"
    )
}

/// A staging site stays crawlable, since a crawler must fetch a page to see its `noindex`.
pub fn robots(base_url: &str, indexable: bool) -> String {
    let sitemap =
        if indexable { format!("\nSitemap: {base_url}{SITEMAP}\n") } else { String::new() };
    format!("User-agent: *\nAllow: /\n{sitemap}")
}
