use regex::{Regex, RegexBuilder};

/// A regular expression for English, compiled when it is first used. It ignores case, and is
/// bounded by whole words. `'` is either apostrophe, and `~` is a hyphen, a space or nothing.
/// Line breaks and the indentation after them are only layout.
macro_rules! words {
    ($($source:expr),+ $(,)?) => {{
        static COMPILED: std::sync::LazyLock<regex::Regex> = std::sync::LazyLock::new(|| {
            $crate::content::go_live::pattern::compile(&[$($source),+].concat())
        });
        &*COMPILED
    }};
}
pub(super) use words;

pub fn compile(source: &str) -> Regex {
    let source: String = source.lines().map(str::trim_start).collect();
    let source = source.replace('\'', "(?:'|’)").replace('~', "(?:-|–|‑| )?");
    let whole_words = format!(r"\b{{start-half}}(?:{source})\b{{end-half}}");
    // ASCII word boundaries keep the fast engine in use on text with a £ in it.
    let mut builder = RegexBuilder::new(&whole_words);
    builder.unicode(false).case_insensitive(true).build().expect("patterns are constants")
}
