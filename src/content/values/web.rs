//! Web and e-mail addresses.

use crate::content::message::{Part, msg};
use crate::content::problem::{Fault, Owner};
use url::Url;

fn web_url(typed: &str) -> Result<Url, Fault> {
    let url = Url::parse(typed.trim()).ok().filter(|url| matches!(url.scheme(), "http" | "https"));
    url.ok_or_else(|| {
        Fault::not_a(typed, "a web address", "write it in full, starting with https://")
    })
}

pub fn url(typed: &str) -> Result<String, Fault> {
    web_url(typed).map(String::from)
}

/// Scheme, host and port, with no slash after them. The site cannot live under a path.
pub fn origin(typed: &str) -> Result<String, Fault> {
    let url = web_url(typed)?;
    let origin = url.origin().ascii_serialization();
    if url.as_str().strip_suffix('/') != Some(&origin) {
        let cause = msg![
            Part::typed(typed),
            " has more than a domain, and the site must be at a domain's root"
        ];
        return Err(Fault::new(cause, format!("use {origin}"), Owner::Same));
    }
    Ok(origin)
}

pub fn email(typed: &str) -> Result<String, Fault> {
    let address = typed.trim();
    let plain = |part: &str| {
        !part.is_empty() && part.chars().all(|c| c.is_alphanumeric() || "._+-'".contains(c))
    };
    match address.split_once('@') {
        Some((user, domain)) if plain(user) && plain(domain) && domain.contains('.') => {
            Ok(address.into())
        }
        _ => Err(Fault::new(
            msg![
                Part::typed(typed),
                " is not an ",
                Part::Term { manual: "e-mail", editor: "email" },
                " address"
            ],
            "write it like name@your-firm.co.uk",
            Owner::Same,
        )),
    }
}

/// Whether a web or e-mail address is on a domain that RFC 2606 keeps for examples.
pub fn is_example(address: &str) -> bool {
    const RESERVED: [&str; 6] =
        [".example.com", ".example.org", ".example.net", ".example", ".invalid", ".test"];
    let host = match web_url(address) {
        Ok(url) => url.host_str().unwrap_or_default().to_owned(),
        Err(_) => address.rsplit('@').next().unwrap_or_default().to_lowercase(),
    };
    RESERVED.iter().any(|ending| format!(".{host}").ends_with(ending))
}
