//! Top-level modules depend one way: cli -> http -> site -> content -> images, and site -> render.
#![expect(clippy::unwrap_used, reason = "a panic is how a test's helper fails")]

use regex::Regex;
use std::collections::BTreeSet;
use std::path::Path;

/// What `module` must not import. A module that is not named here is a helper, below them all.
fn forbidden(module: &str) -> &'static [&'static str] {
    match module {
        // The last two are compiled only for tests.
        "lib" | "main" | "cli" | "testing" | "typescript" => &[],
        "editor" => &["cli"],
        "export" => &["cli", "editor", "import"],
        "import" => &["cli", "editor", "http"],
        "http" => &["cli", "editor", "import"],
        "site" => &["cli", "editor", "import", "http"],
        "error" => &["cli", "editor", "import", "http", "site"],
        "content" => &["cli", "editor", "import", "http", "site", "error", "render"],
        "render" => &["cli", "editor", "import", "http", "site", "error", "content", "images"],
        "images" => &["cli", "editor", "import", "http", "site", "error", "content", "render"],
        _ => &["cli", "editor", "import", "http", "site", "error", "content", "render", "images"],
    }
}

/// The first name of each path from the crate's root, in a file that is `depth` modules down.
fn imports(source: &str, depth: usize) -> BTreeSet<String> {
    let code = Regex::new(r"(?m)^\s*//.*").unwrap().replace_all(source, "");
    let root = format!(r"(?:\bcrate::|(?:super::){{{depth}}})(\w+|\{{[^;]*)");
    let first_name = Regex::new(r"(?:^|[{,])\s*(\w+)").unwrap();
    let mut names = BTreeSet::new();
    for path in Regex::new(&root).unwrap().captures_iter(&code) {
        let mut nesting = 0;
        let is_outermost = |letter: &char| {
            nesting += i32::from(*letter == '{') - i32::from(*letter == '}');
            nesting <= 1
        };
        let outermost: String = path[1].chars().filter(is_outermost).collect();
        names.extend(first_name.captures_iter(&outermost).map(|name| name[1].to_owned()));
    }
    names
}

#[test]
fn no_module_imports_against_the_arrows() {
    let src = Path::new(env!("CARGO_MANIFEST_DIR")).join("src");
    let mut wrong = Vec::new();
    for entry in walkdir::WalkDir::new(&src).into_iter().map(Result::unwrap) {
        let file = entry.path().strip_prefix(&src).unwrap().to_str().unwrap();
        let Some(path) = file.strip_suffix(".rs") else { continue };
        let modules: Vec<&str> = path.split(['/', '\\']).filter(|part| *part != "mod").collect();
        for import in imports(&std::fs::read_to_string(entry.path()).unwrap(), modules.len()) {
            if forbidden(modules[0]).contains(&import.as_str()) {
                wrong.push(format!("src/{file} imports {import}"));
            }
        }
    }
    assert!(wrong.is_empty(), "{wrong:#?}");
}

#[test]
fn every_way_of_naming_a_module_is_seen() {
    let source = "use crate::{a::{x, y}, b};\nuse super::super::c;\nuse super::z;\n\
                  // crate::w\nfn f() { crate::d::g() }";
    assert_eq!(Vec::from_iter(imports(source, 2)), ["a", "b", "c", "d"]);
}
