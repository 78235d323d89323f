//! Where the settings stand at the top of a Markdown file.

use std::ops::Range;

/// Whether they are YAML, and the lines between their fences, unless a fence is missing.
pub fn find(lines: &[&str]) -> (bool, Option<Range<usize>>) {
    let open = lines.iter().position(|line| !line.trim().is_empty()).unwrap_or_default();
    let is_yaml = lines.get(open).is_some_and(|line| line.trim() == "---");
    // In YAML, an indented line of dashes is part of a value.
    let is_fence =
        |line: &&str| if is_yaml { line.trim_end() == "---" } else { line.trim() == "+++" };
    let start = lines.get(open).filter(|line| is_yaml || is_fence(line)).map(|_| open + 1);
    let fenced =
        start.and_then(|start| Some(start..start + lines[start..].iter().position(is_fence)?));
    (is_yaml, fenced)
}
