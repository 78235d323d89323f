use super::print;
use crate::content::problem::Severity;
use crate::error::Error;
use crate::render::ONE_WORKER;
use crate::site::{Site, Source, resources};

pub fn run(source: &Source) -> Result<(), Error> {
    let (site, mut problems) = Site::load(source, ONE_WORKER)?;
    resources::verify_photos(&site.resources, &mut problems);
    for article in &site.pending.articles {
        print::line(format_args!(
            "{} is waiting until {}.",
            article.file.escape_debug(),
            article.until
        ));
    }
    for file in &site.pending.files {
        let name = file.name.escape_debug();
        print::line(format_args!("{name} is waiting, as no public page links to it."));
    }
    let files = site.files.all().count();
    if files > 0 {
        print::line(format_args!("{files} file(s) in files/ are public, at /files/."));
    }
    if problems.count_from(Severity::Doubt) > 0 {
        return Err(Error::Content(problems));
    }
    print::problems(&problems);
    let (pages, warnings) = (site.pages.len(), problems.count(Severity::Warning));
    let questions = problems.count(Severity::Question);
    let asked = if questions > 0 { format!(" and {questions} question(s)") } else { String::new() };
    print::line(format_args!("No errors in {pages} pages; {warnings} warning(s){asked}."));
    print::line(match site.is_live {
        true if questions > 0 => {
            "The site is ready to go live once you have looked into each warning and question above."
        }
        true if warnings > 0 => {
            "The site is ready to go live once you have looked into each warning above."
        }
        true => "The site is ready to go live.",
        false => {
            "This is sample mode. Set mode = \"live\" in site.toml and check again for the go-live list."
        }
    });
    Ok(())
}
