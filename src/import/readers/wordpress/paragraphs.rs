//! In the classic editor, a blank line starts a paragraph and a line end is a break.

use crate::import::html::tag_name;

/// These hold a line of text, which needs no paragraph around it.
const LINES: &str = "p li td th dt dd h1 h2 h3 h4 h5 h6 caption figcaption summary legend";
const BOXES: &str = "div ul ol dl table thead tbody tfoot tr col colgroup blockquote figure hr \
    form fieldset address section article aside header footer nav main details center";
const VERBATIM: &str = "pre script style textarea select svg iframe object video audio";

pub fn add(body: &str) -> String {
    let mut html = String::with_capacity(body.len() + body.len() / 8);
    let (mut run, mut done, mut is_line) = (String::new(), 0, false);
    let mut verbatim = None;
    for tag in pattern!(r"</?[A-Za-z][^<>]*>").find_iter(body) {
        let (name, closes) = tag_name(tag.as_str());
        let is_in = |names: &str| names.split(' ').any(|it| it == name);
        if let Some(open) = &verbatim {
            if closes && *open == name {
                html.push_str(&body[done..tag.end()]);
                (done, verbatim) = (tag.end(), None);
            }
            continue;
        }
        run.push_str(&body[done..tag.start()]);
        done = tag.end();
        if is_in(LINES) || is_in(BOXES) || is_in(VERBATIM) {
            flush(&mut run, is_line, &mut html);
            html.push_str(tag.as_str());
            if !is_in(VERBATIM) {
                is_line = !closes && is_in(LINES);
            } else if !closes && !tag.as_str().ends_with("/>") {
                verbatim = Some(name);
            }
        } else {
            run.push_str(&tag.as_str().replace('\n', " "));
        }
    }
    match verbatim {
        Some(_) => html.push_str(&body[done..]),
        None => flush(&mut (run + &body[done..]), is_line, &mut html),
    }
    html
}

/// `run` is the text and inline tags between two block tags.
fn flush(run: &mut String, is_line: bool, html: &mut String) {
    let paragraphs: Vec<&str> = pattern!(r"\n\s*\n").split(run.trim()).collect();
    for paragraph in &paragraphs {
        let lines = pattern!(r"(<br ?/?>)?[ \t]*\n").replace_all(paragraph, "<br>");
        // Such as the start of a link around a whole box.
        let is_only_tags =
            pattern!(r"\A(\s|</[^<>]*>|<(a|span)( [^<>]*)?>)*\z").is_match(paragraph);
        match is_only_tags || (is_line && paragraphs.len() == 1) {
            true => html.push_str(&lines),
            false => html.extend(["<p>", &lines, "</p>\n"]),
        }
    }
    run.clear();
}
