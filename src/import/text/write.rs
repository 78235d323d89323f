//! Tidy HTML as Markdown, spelt so that the loader takes all of it as meant.

use super::Notes;
use super::characters::mend;
use crate::content::markdown::{SYNTAX, slips};
use crate::content::placeholders::BRACES;
use crate::import::report::Cause;
use htmd::element_handler::Handlers;
use htmd::options::{BrStyle, BulletListMarker, HrStyle, Options};
use htmd::{Element, HtmlToMarkdown, node::Tree};
use pulldown_cmark::{Event, Parser, Tag, TagEnd, TextMergeWithOffset};
use std::sync::LazyLock;

static CONVERTER: LazyLock<HtmlToMarkdown> = LazyLock::new(|| {
    let options = Options {
        br_style: BrStyle::Backslash,
        hr_style: HrStyle::Underscores,
        bullet_list_marker: BulletListMarker::Dash,
        ul_bullet_spacing: 1,
        ol_number_spacing: 1,
        ..Options::default()
    };
    let struck = |handlers: &dyn Handlers, element: &Element| {
        Some(
            format!("~~{}~~", handlers.walk_children(element.node, element.context).content).into(),
        )
    };
    let footnote = |_: &dyn Handlers, element: &Element| {
        Some(format!("[^{}]", element.node.attr("title")?).into())
    };
    let bare = |_: &dyn Handlers, element: &Element| {
        Some(format!("<{}>", element.node.attr("title")?).into())
    };
    let builder = HtmlToMarkdown::builder().options(options);
    builder
        .add_handler(vec!["del"], struck)
        .add_handler(vec!["sup"], footnote)
        .add_handler(vec!["bare-link"], bare)
        .build()
});

pub fn parse(html: &str) -> Result<Tree, Cause> {
    CONVERTER.html_to_tree(html).map_err(Cause::system)
}

pub fn markdown(tidy_html: &str) -> Result<String, Cause> {
    let markdown = CONVERTER.convert(tidy_html).map_err(Cause::system)?;
    // Where emphasis was dropped, two halves of a garbled sequence may have met.
    Ok(mend(&markdown, &mut Notes::default()).replace("{{", BRACES))
}

/// The loader warns of text that looks like mistyped Markdown, unless it holds a backslash.
pub fn escape_slips(markdown: &str) -> String {
    let (mut escaped, mut done, mut exempt) = (String::new(), 0, 0);
    let events = Parser::new_ext(markdown, SYNTAX).into_offset_iter();
    for (event, range) in TextMergeWithOffset::new(events) {
        match event {
            Event::Start(Tag::CodeBlock(_) | Tag::Link { .. } | Tag::Image { .. }) => exempt += 1,
            Event::End(TagEnd::CodeBlock | TagEnd::Link | TagEnd::Image) => exempt -= 1,
            Event::Text(text) if exempt == 0 && range.start >= done => {
                let (before, source) = (&markdown[..range.start], &markdown[range.clone()]);
                if !before.ends_with('\\')
                    && !source.contains('\\')
                    && let Some((slip, _)) =
                        slips::find(&text, before.is_empty() || before.ends_with('\n'))
                    && let start = source.rfind(slip).unwrap_or(0)
                    && let Some(mark) = source[start..].find(|c| "[]*~=|:{#".contains(c))
                {
                    escaped.extend([&markdown[done..range.start + start + mark], "\\"]);
                    done = range.start + start + mark;
                }
            }
            _ => {}
        }
    }
    escaped + &markdown[done..]
}
