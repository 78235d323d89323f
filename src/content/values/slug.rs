use crate::content::message::{Part, msg};
use crate::content::problem::{Fault, Owner};

/// The form that a name takes in an address: `Ynys Môn` gives `ynys-mon`.
pub fn slugify(name: &str) -> String {
    let plain = deunicode::deunicode(name).to_lowercase().replace('\'', "");
    let words = plain.split(|letter: char| !letter.is_ascii_alphanumeric());
    words.filter(|word| !word.is_empty()).collect::<Vec<_>>().join("-")
}

pub fn parse(name: &str) -> Result<String, Fault> {
    let slug = Some(slugify(name)).filter(|slug| !slug.is_empty());
    slug.ok_or_else(|| {
        Fault::new(
            msg!["no address can be made from ", Part::typed(name)],
            "put letters or digits in it",
            Owner::Same,
        )
    })
}

/// A name by which other fields and placeholders refer to something.
pub fn id(typed: &str) -> Result<String, Fault> {
    let id = typed.trim();
    if !id.is_empty() && id.chars().all(|c| c.is_alphanumeric() || "-_".contains(c)) {
        return Ok(id.into());
    }
    let fix = "use only letters, digits and hyphens, like \"north-2\"";
    Err(Fault::new(
        format!("`{typed}` cannot be an id"),
        fix,
        Owner::cause(msg![Part::typed(typed), " cannot be a short name"]),
    ))
}
