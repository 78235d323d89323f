//! `/sitemap.xml` and `/robots.txt`.

use super::manifest::ListedPage;

pub const SITEMAP: &str = "/sitemap.xml";
pub const ROBOTS: &str = "/robots.txt";

/// `lastmod` counts only when accurate, so it never comes from a file's time on disk.
pub fn sitemap<'a>(base_url: &str, pages: impl Iterator<Item = &'a ListedPage>) -> String {
    let entry = |page: &ListedPage| {
        let url = format!("{base_url}{}", page.address).replace('&', "&amp;");
        let lastmod = page.last_modified.as_ref().map(|day| format!("<lastmod>{day}</lastmod>"));
        format!("<url><loc>{url}</loc>{}</url>\n", lastmod.unwrap_or_default())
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
