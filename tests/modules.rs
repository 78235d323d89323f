//! Modules import exactly along the arrows that `docs/architecture.md` draws.
#![expect(clippy::unwrap_used, reason = "a panic is how a test's helper fails")]

use regex::{Captures, Regex};
use std::collections::{BTreeMap, BTreeSet};
use std::fs;

const ROOT: &str = env!("CARGO_MANIFEST_DIR");
/// The crate's roots, and what is compiled only for tests.
const NOT_DRAWN: [&str; 5] = ["lib", "main", "reference", "testing", "typescript"];
/// In the drawing, this stands for every module.
const ANY: &str = "any";
const WITHOUT_CIRCLES: [&str; 3] = ["editor", "images", "import::plan"];

/// What each module imports. A module is one file, named as `images::photo` is.
type Graph = BTreeMap<String, BTreeSet<String>>;

fn drawing() -> Graph {
    let page = fs::read_to_string(format!("{ROOT}/docs/architecture.md")).unwrap();
    let arrows = page.lines().filter_map(|line| line.split_once("─▶"));
    let names = |list: &str| list.split(',').map(|name| name.trim().to_owned()).collect();
    arrows.map(|(from, to)| (from.trim().to_owned(), names(to))).collect()
}

/// Each module's code, without its tests.
fn sources() -> BTreeMap<String, String> {
    let src = format!("{ROOT}/src");
    let source = |entry: walkdir::Result<walkdir::DirEntry>| {
        let file = entry.unwrap().into_path();
        let path = file.strip_prefix(&src).unwrap().to_str()?.strip_suffix(".rs")?;
        let parts: Vec<&str> = path.split(['/', '\\']).filter(|part| *part != "mod").collect();
        let text = fs::read_to_string(&file).unwrap();
        let code = text.split("#[cfg(test)]\nmod tests {").next()?.to_owned();
        let is_drawn = !parts.contains(&"tests") && !NOT_DRAWN.contains(&parts[0]);
        is_drawn.then(|| (parts.join("::"), code))
    };
    walkdir::WalkDir::new(&src).into_iter().filter_map(source).collect()
}

/// A path counts as an import of the deepest module that it names.
fn imports(sources: &BTreeMap<String, String>) -> Graph {
    let comment = Regex::new(r"(?m)^\s*//.*").unwrap();
    let group = Regex::new(r"((?:\w+::)+)\{([^{}]*)\}").unwrap();
    let path = Regex::new(r"\w+(?:::\w+)+").unwrap();
    let spell_out = |found: &Captures| {
        Vec::from_iter(found[2].split(',').map(|it| format!("{}{}", &found[1], it.trim())))
            .join(",")
    };
    let of_one = |(module, source): (&String, &String)| {
        let mut code = comment.replace_all(source, "").replace("::*", "::self");
        while group.is_match(&code) {
            code = group.replace_all(&code, spell_out).into_owned();
        }
        let named = path.find_iter(&code).filter_map(|it| resolve(module, it.as_str(), sources));
        (module.clone(), named.filter(|it| it != module).collect())
    };
    sources.iter().map(of_one).collect()
}

fn resolve(module: &str, path: &str, sources: &BTreeMap<String, String>) -> Option<String> {
    let mut at: Vec<&str> = module.split("::").collect();
    for part in path.split("::") {
        match part {
            "crate" => at.clear(),
            "super" => drop(at.pop()),
            "self" => {}
            _ if sources.contains_key(&[&at[..], &[part]].concat().join("::")) => at.push(part),
            _ => break,
        }
    }
    (!at.is_empty()).then(|| at.join("::"))
}

/// The modules that can be reached again by following their imports.
fn in_circles(graph: &Graph) -> Vec<&str> {
    let comes_back = |start: &&String| {
        let (mut seen, mut waiting) = (BTreeSet::new(), vec![*start]);
        while let Some(module) = waiting.pop() {
            waiting.extend(graph.get(module).into_iter().flatten().filter(|it| seen.insert(*it)));
        }
        seen.contains(start)
    };
    graph.keys().filter(comes_back).map(String::as_str).collect()
}

#[test]
fn the_imports_are_the_arrows_that_the_manual_draws() {
    let drawn = drawing();
    let top = |module: &str| module.split("::").next().unwrap().to_owned();
    let (mut used, mut wrong) = (Graph::new(), Vec::new());
    for (module, imported) in imports(&sources()) {
        for to in imported.iter().map(|it| top(it)).filter(|to| *to != top(&module)) {
            let is_shared = drawn[ANY].contains(&to) && !drawn[ANY].contains(&top(&module));
            let from = if is_shared { ANY.to_owned() } else { top(&module) };
            if !drawn.get(&from).is_some_and(|arrows| arrows.contains(&to)) {
                wrong.push(format!("{module} imports {to}, which is not drawn"));
            }
            used.entry(from).or_default().insert(to);
        }
    }
    for (from, arrows) in &drawn {
        let unused = arrows.difference(used.entry(from.clone()).or_default());
        wrong.extend(unused.map(|to| format!("{from} ─▶ {to} is drawn, and no import uses it")));
    }
    wrong.extend(in_circles(&drawn).iter().map(|it| format!("{it} is drawn in a circle")));
    assert!(wrong.is_empty(), "docs/architecture.md and src/ differ: {wrong:#?}");
}

#[test]
fn some_modules_have_no_circle_among_their_files() {
    let all = imports(&sources());
    for parent in WITHOUT_CIRCLES {
        let mut inside = all.clone();
        inside.retain(|module, _| format!("{module}::").starts_with(&format!("{parent}::")));
        assert!(inside.len() > 1, "{parent} has no files");
        assert_eq!(in_circles(&inside), [""; 0], "these import each other");
    }
}

#[test]
fn every_way_of_naming_a_module_is_seen() {
    let source = "use crate::{a::{x, y}, b};\nuse super::super::c;\nuse super::z;\n\
                  // crate::w\nfn f() { crate::d::g(); child::h() }";
    let others = ["a", "a::x", "b", "c", "d", "m", "m::n::child", "w"].map(|name| (name, ""));
    let sources = others.into_iter().chain([("m::n", source)]);
    let found = imports(&sources.map(|(name, code)| (name.into(), code.into())).collect());
    assert_eq!(Vec::from_iter(&found["m::n"]), ["a", "a::x", "b", "c", "d", "m", "m::n::child"]);
}

#[test]
fn a_parent_and_its_child_can_make_a_circle() {
    let sources = [("a", "use b::B;"), ("a::b", "use super::*;"), ("a::c", "use super::b;")];
    let found = imports(&sources.map(|(name, code)| (name.into(), code.into())).into());
    assert_eq!(in_circles(&found), ["a", "a::b"]);
}
