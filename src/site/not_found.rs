//! Which not-found page answers an unknown address.

use super::address::Address;
use super::manifest::NotFoundRule;
use super::resources::Cell;
use std::collections::HashMap;
use std::sync::Arc;

const ANY_PATH: &str = "*";

pub struct NotFound {
    /// Like React Router, it ranks a fixed segment above a parameter.
    patterns: matchit::Router<Arc<Cell>>,
    /// The page for an address that fits no other pattern.
    pub general: Arc<Cell>,
}

impl NotFound {
    pub fn new(rules: &[NotFoundRule], version: &str) -> Result<Self, String> {
        let mut cells = HashMap::new();
        let (mut patterns, mut general) = (matchit::Router::new(), None);
        for NotFoundRule { pattern, path } in rules {
            let new_cell = || Cell::new(version, Address::of_path(path), 404);
            let cell = cells.entry(path).or_insert_with(new_cell).clone();
            if pattern == ANY_PATH {
                general = Some(cell);
            } else {
                patterns
                    .insert(in_matchit_syntax(pattern), cell)
                    .map_err(|error| format!("the not-found pattern `{pattern}`: {error}"))?;
            }
        }
        let general = general.ok_or(format!("no not-found pattern is `{ANY_PATH}`"))?;
        Ok(Self { patterns, general })
    }

    pub fn cell_for(&self, path: &str) -> &Arc<Cell> {
        self.patterns.at(path.trim_end_matches('/')).map_or(&self.general, |found| found.value)
    }
}

fn in_matchit_syntax(pattern: &str) -> String {
    let segments = pattern.split('/').map(|segment| match segment.strip_prefix(':') {
        Some(name) => format!("{{{name}}}"),
        None if segment == ANY_PATH => "{*rest}".into(),
        None => segment.into(),
    });
    segments.collect::<Vec<_>>().join("/")
}
