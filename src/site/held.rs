//! Articles that wait for their day, and what may lead to them meanwhile.

use crate::content::Loaded;
use crate::content::problem::Fault;
use jiff::civil::Date;

pub struct Article {
    /// Such as `blog/winter.md`.
    pub file: String,
    pub until: String,
    /// Its own page, and the lists that it would bring into being.
    paths: Vec<String>,
}

/// Soonest first.
pub struct Held(pub Vec<Article>);

impl Held {
    pub fn on(today: Date, loaded: &Loaded) -> Self {
        let articles = loaded.content.held_on(today).filter_map(|post| {
            let mut in_blog = loaded.entries.iter().filter(|entry| entry.folder == "blog");
            let file = in_blog.find(|entry| entry.slug == post.slug)?.path.clone();
            Some(Article { file, until: post.date.clone(), paths: post.paths() })
        });
        Self(articles.collect())
    }

    /// The first article to bring a page to the tidy `path`.
    pub fn at(&self, path: &str) -> Option<&Article> {
        self.0.iter().find(|article| article.paths.iter().any(|own| own == path))
    }

    pub fn hides_as_long(&self, file: &str, target: &Article) -> bool {
        self.0.iter().any(|article| article.file == file && article.until >= target.until)
    }
}

impl Article {
    pub fn not_yet(&self, what: &str, target: &str) -> Fault {
        let Self { file, until, .. } = self;
        Fault::new(
            format!("{what} `{target}`, which is not a page until {until}, the date of {file}"),
            "remove it until that day, or give the article an earlier date",
        )
        .cause_in_forms(format!(
            "this leads to `{target}`, which does not appear until the date of the article `{file}`"
        ))
    }
}
