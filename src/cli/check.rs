use crate::content::problem::Severity;
use crate::error::Error;
use crate::site::{Site, Source};

pub fn run(source: &Source) -> Result<(), Error> {
    let (site, problems) = Site::load(source, super::ONE_WORKER)?;
    if problems.count(Severity::FailsCheck) > 0 {
        return Err(Error::Content(problems));
    }
    eprint!("{problems}");
    println!(
        "No errors in {} pages; {} warning(s).",
        site.pages.len(),
        problems.count(Severity::Warning)
    );
    match site.is_live {
        true => println!("The site is ready to go live."),
        false => println!(
            "This is sample mode. Set mode = \"live\" in site.toml and check again for the go-live list."
        ),
    }
    Ok(())
}
