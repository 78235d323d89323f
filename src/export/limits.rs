//! Cloudflare Pages' published limits. Passing one is only a warning, as the host may be another.

pub struct Limit {
    pub most: usize,
    of: &'static str,
}

pub const FILES: Limit = Limit { most: 20_000, of: "files on its free plan" };
pub const FILE_BYTES: Limit = Limit { most: 25 << 20, of: "bytes (25 MiB) in a file" };
pub const PLAIN_RULES: Limit = Limit { most: 2_000, of: "plain rules" };
pub const WILDCARD_RULES: Limit = Limit { most: 100, of: "wildcard rules" };
pub const RULE_LENGTH: Limit = Limit { most: 1_000, of: "characters in a rule" };
pub const HEADER_LENGTH: Limit = Limit { most: 2_000, of: "characters in a header" };

impl Limit {
    /// A warning, if `count` is too many.
    pub fn passed_by(&self, what: &str, count: usize) -> Option<String> {
        let Self { most, of } = self;
        (count > *most)
            .then(|| format!("{what} passes Cloudflare Pages' limit of {most} {of}, with {count}"))
    }
}
