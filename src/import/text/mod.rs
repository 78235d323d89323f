//! An old page's body as Markdown that an owner can edit, and that stays text.

use super::found::Body;

/// Where links and pictures lead on the new site.
pub trait Targets {
    /// `href` is an address on the web, a relative one or a fragment. `None` keeps only the words.
    fn link(&mut self, href: &str) -> Option<String>;
    /// The file's name inside `images/`. `None` leaves the picture out.
    fn picture(&mut self, src: &str) -> Option<String>;
}

pub struct Converted {
    /// Empty if there was nothing to show.
    pub markdown: String,
    /// The words of the first paragraphs, not escaped, for an excerpt.
    pub opening: String,
    /// What was left out and needs a human eye, such as a form or a video.
    pub notes: Vec<String>,
}

/// Fails, with the reason, on a body past a limit.
pub fn convert(_body: &Body, _targets: &mut dyn Targets) -> Result<Converted, String> {
    todo!()
}

/// For a title or another plain field: on one line, loadable, and with no `{{` taken for a placeholder.
pub fn plain(_text: &str) -> String {
    todo!()
}
