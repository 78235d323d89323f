//! Whether a link's `#fragment` is on its page. Only the rendered page can say: the app has ids too.

use super::Site;
use super::address::{Address, read_query, split, tidy};
use crate::compress::Encoding;
use crate::content::Loaded;
use crate::content::links::{Link, path_of};
use crate::content::message::{Part, msg};
use crate::content::problem::{Code, Fault, Owner, nearest};
use crate::render::Job;
use percent_encoding::percent_decode_str;
use std::collections::{HashMap, HashSet};
use std::sync::mpsc;

pub struct Fragments<'a> {
    site: &'a Site,
    /// The ids at each address, or `None` where the render failed.
    rendered: HashMap<String, Option<Vec<String>>>,
}

impl<'a> Fragments<'a> {
    pub fn of(site: &'a Site) -> Self {
        Self { site, rendered: HashMap::new() }
    }

    pub fn fault(&mut self, target: &str) -> Option<Fault> {
        let (address, fragment) = target.split_once('#')?;
        // Browsers understand these on any page: the top, and words to scroll to.
        let fragment = fragment.split(":~:").next()?;
        if fragment.is_empty() || fragment.eq_ignore_ascii_case("top") {
            return None;
        }
        let (site, fragment) = (self.site, percent_decode_str(fragment).decode_utf8_lossy());
        let address = page_at(site, address)?;
        let ids = self.rendered.entry(address.to_string()).or_insert_with(|| ids(site, &address));
        let ids = ids.as_ref().filter(|ids| !ids.iter().any(|id| *id == fragment))?;
        let fix = match nearest(&fragment, ids.iter().map(String::as_str)) {
            Some(near) => format!("did you mean `#{near}`?"),
            None => "name a heading there, as `#night-rates` names `## Night rates`".to_owned(),
        };
        let cause = format!("broken link to `#{fragment}`, which is not on {address}");
        let heading = msg!["a link leads to the heading ", Part::typed(&fragment)];
        let missing = msg![heading, ", which is not on that page"];
        let fault = Fault::new(cause, fix, Owner::both(missing, "correct the link, or remove it"));
        Some(fault.with_code(Code::BrokenLink { target: format!("#{fragment}") }))
    }
}

/// Once read, an article's text matters to the checks only if a link names a part of it.
pub fn forget_other_bodies(loaded: &mut Loaded) {
    let with_fragments = loaded.links.iter().filter(|link| link.target.contains('#'));
    let named: HashSet<String> = with_fragments.map(|link| tidy(path_of(&link.target))).collect();
    // A link that is redirected may end at any article.
    let is_named = |from: &str| named.contains(&tidy(path_of(from))) && !from.contains('?');
    let has_query = |link: &Link| link.target.contains('#') && link.target.contains('?');
    if loaded.redirects.iter().any(|row| is_named(&row.from)) || loaded.links.iter().any(has_query)
    {
        return;
    }
    for post in &mut loaded.content.posts {
        if !named.contains(&format!("/blog/{}", post.slug)) {
            post.forget_body();
        }
    }
}

/// The page that a link ends at, after any redirect. `None` for a file, or another site.
fn page_at(site: &Site, link: &str) -> Option<Address> {
    let page = |(path, query): (&str, &str)| {
        let path = tidy(path);
        let page = site.pages.iter().find(|page| page.address.path == path)?;
        Some(Address { path, query: read_query(query, &page.params) })
    };
    let (path, query) = split(link);
    page((path, query)).or_else(|| page(split(&site.redirects.find(path, query)?.to)))
}

fn ids(site: &Site, address: &Address) -> Option<Vec<String>> {
    // Loading is not async, so the page comes back by the route that the cache uses.
    let (sender, finished) = mpsc::channel();
    let on_finish = Box::new(move |_, page| drop(sender.send(page)));
    let Address { path, query } = address.clone();
    let job = Job { path, query, encoding: Encoding::Identity, on_finish: Some(on_finish) };
    let _events = site.pool.submit(job).ok()?;
    let page = finished.recv().ok()?;
    // In text, `<` is always escaped, and so is `"` in an attribute.
    let id = |tag: &str| {
        let (_, rest) = tag.split('>').next()?.split_once(" id=\"")?;
        Some(rest.split('"').next()?.to_owned())
    };
    Some(String::from_utf8_lossy(&page).split('<').filter_map(id).collect())
}
