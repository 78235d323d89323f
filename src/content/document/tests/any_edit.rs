//! After any edit the value reads back, and every line outside the edited field is as it was.
//! Which field a line belongs to is asked of the loader, and not of the code under test.

use super::awkward::{self, TEXTS};
use crate::content::document::{change::is_alike, read, write};
use crate::content::folder::File;
use crate::content::kind::Kind;
use crate::content::problem::Problems;
use crate::content::read::decode::{decode, guess_encoding};
use crate::content::read::{Document, table};
use crate::content::{redirects, reviews};
use proptest::prelude::*;
use proptest::sample::Index;
use proptest::test_runner::{Config, RngSeed, TestRunner};
use serde_json::{Value, json};
use std::collections::BTreeSet;

struct Sample {
    name: String,
    text: String,
    /// The fields that stand on each line.
    fields: Vec<BTreeSet<String>>,
}

impl Sample {
    fn new(name: &str, text: &str) -> Self {
        let mut fields = vec![BTreeSet::new(); text.lines().count() + 1];
        let problems = &mut Problems::default();
        let whole = Document::read(name, &File::from(text.as_bytes().to_vec()), problems).unwrap();
        if name.ends_with(".csv") {
            let rows = match name {
                reviews::FILE => lines_of(table::read_unchecked(text, reviews::COLUMNS)),
                _ => lines_of(table::read_unchecked(text, redirects::COLUMNS)),
            };
            for (index, lines) in rows.into_iter().enumerate() {
                for line in lines {
                    fields[line - 1].insert(format!("row[{index}]"));
                }
            }
        } else {
            let mut parts = match name.ends_with(".md") {
                true => <[_; 2]>::from(whole.split_front_matter(problems).unwrap()).into(),
                false => vec![whole],
            };
            parts[0].parse::<toml::Table>(problems).unwrap();
            for place in parts.iter().flat_map(|it| (0..=it.text.len()).map(|at| it.place(at))) {
                fields[place.line - 1].insert(place.field);
            }
        }
        Self { name: name.into(), text: text.into(), fields }
    }
}

fn lines_of<const N: usize>(rows: Vec<(usize, [String; N])>) -> Vec<std::ops::Range<usize>> {
    rows.iter().map(|(line, cells)| *line..line + cells.concat().lines().count()).collect()
}

fn shipped() -> Vec<Sample> {
    let root = std::path::Path::new(env!("CARGO_MANIFEST_DIR"));
    let mut samples = Vec::new();
    let starters = ["sole-trader", "branches", "auto", "shop"];
    let starters = starters.map(|it| root.join("starters").join(it));
    for folder in [root.join("data")].into_iter().chain(starters) {
        for entry in walkdir::WalkDir::new(&folder).sort_by_file_name() {
            let path = entry.unwrap().into_path();
            let name = path.strip_prefix(&folder).unwrap().to_str().unwrap();
            if Kind::of(name).is_some() {
                samples.push(Sample::new(name, &std::fs::read_to_string(&path).unwrap()));
            }
        }
    }
    samples
}

/// Every part of a value, as its JSON pointer and its field.
fn parts(value: &Value, pointer: String, field: String, found: &mut Vec<(String, String)>) {
    for (key, it) in value.as_object().into_iter().flatten() {
        let field = format!("{field}.{key}").trim_start_matches('.').into();
        parts(it, format!("{pointer}/{key}"), field, found);
    }
    for (at, it) in value.as_array().into_iter().flatten().enumerate() {
        parts(it, format!("{pointer}/{at}"), format!("{field}[{at}]"), found);
    }
    found.push((pointer, field));
}

/// What an edit may touch.
#[derive(Debug, Default)]
struct Reach {
    fields: Vec<String>,
    /// A table or list that gained a part, which may have to share a line with the others.
    grown: Option<String>,
    /// A removed item or table takes its own comments with it.
    takes_comments: bool,
    /// Removing or moving something also closes up the blank line beside it.
    takes_blanks: bool,
}

fn edit(value: &mut Value, is_table: bool, text: &str, picks: [Index; 4]) -> Reach {
    let mut found = Vec::new();
    parts(value, String::new(), String::new(), &mut found);
    let (pointer, field) = picks[0].get(&found).clone();
    let news = [
        json!(text),
        json!([text, "b"]),
        json!({ "a": text }),
        json!([{ "a": text }, { "a": "b" }]),
    ];
    let removed = |field: String, was: &Value, is_item: bool| Reach {
        fields: vec![field],
        takes_comments: is_item || was.is_object() || was.is_array(),
        takes_blanks: true,
        ..Reach::default()
    };
    match (value.pointer_mut(&pointer).unwrap(), picks[1].index(3)) {
        (Value::Array(items), action) if !items.is_empty() => {
            let (from, to) = (picks[2].index(items.len()), picks[3].index(items.len()));
            let item = |at: usize| format!("{field}[{at}]");
            match action {
                0 => {
                    let was = items.remove(from);
                    // Of two that are the same, either may be the one that goes.
                    let is_twin = items.is_empty() || items.contains(&was);
                    removed(if is_twin { field } else { item(from) }, &was, true)
                }
                1 => {
                    let moved = items.remove(from);
                    items.insert(to, moved.clone());
                    let fields = if from.abs_diff(to) == 1 {
                        vec![item(from), item(to)]
                    } else {
                        vec![item(from)]
                    };
                    Reach { fields, grown: Some(field.clone()), ..removed(field, &moved, true) }
                }
                _ => {
                    let mut new = items[from].clone();
                    let first = new.as_object_mut().and_then(|it| it.values_mut().next());
                    match first {
                        Some(first) => *first = format!("new {text}.").into(),
                        None => new = text.into(),
                    }
                    items.insert(picks[3].index(items.len() + 1), new);
                    Reach { grown: Some(field), ..Reach::default() }
                }
            }
        }
        (Value::Object(_) | Value::Array(_), _) if is_table => Reach::default(),
        (Value::Object(fields), 0) if fields.keys().any(|key| key != "body") => {
            let key =
                picks[2].get(&Vec::from_iter(fields.keys().filter(|it| *it != "body"))).to_string();
            let was = fields.remove(&key).unwrap();
            let own = format!("{field}.{key}").trim_start_matches('.').into();
            removed(if fields.is_empty() { field } else { own }, &was, false)
        }
        (Value::Object(fields), _) => {
            fields.insert("new key".into(), picks[2].get(&news).clone());
            Reach { grown: Some(field), ..Reach::default() }
        }
        (old, action) => {
            let is_text = action > 0 || is_table || field == "body";
            *old = if is_text { text.into() } else { picks[2].get(&news).clone() };
            let row = field.split('.').next().filter(|_| is_table).map(Into::into);
            Reach { fields: vec![row.unwrap_or(field)], ..Reach::default() }
        }
    }
}

/// A blank cell is the same as none.
fn filled(mut value: Value, is_table: bool) -> Value {
    let rows = value.get_mut("row").filter(|_| is_table).and_then(Value::as_array_mut);
    for row in rows.into_iter().flatten().filter_map(Value::as_object_mut) {
        row.retain(|_, cell| cell != "");
    }
    value
}

fn is_within(field: &str, outer: &str) -> bool {
    field.strip_prefix(outer).is_some_and(|rest| rest.is_empty() || rest.starts_with(['.', '[']))
}

fn check(sample: &Sample, way: usize, text: &str, picks: [Index; 4]) -> Result<(), TestCaseError> {
    let (kind, is_table) = (Kind::of(&sample.name).unwrap(), sample.name.ends_with(".csv"));
    let old = awkward::saved(&sample.text, way);
    let before = read(kind, &old).unwrap();
    prop_assert_eq!(&write(kind, &old, &before).unwrap(), &old);
    let mut value = before.clone();
    let mut reach = edit(&mut value, is_table, text, picks);
    if (is_table || reach.fields == ["body"])
        && decode(format!("[{text}]").as_bytes()) != Ok(format!("[{}]", text.trim()))
    {
        // Without escapes such text is tidied, which an example covers.
        value = before;
        reach = edit(&mut value, is_table, TEXTS[0], picks);
    }
    let about = format!("{} {reach:?} {text:?}", sample.name);
    let new =
        write(kind, &old, &value).map_err(|why| TestCaseError::fail(format!("{about}: {why}")))?;
    let after = read(kind, &new).unwrap();
    prop_assert!(is_alike(&filled(after, is_table), &filled(value, is_table)), "{about}");

    let [old_text, new_text] = [&old, &new].map(|it| guess_encoding(it).decode(it).0);
    prop_assert!(new == old || str::from_utf8(&new).is_ok(), "{about}");
    let suits_excel = new.is_ascii() || new.starts_with("\u{feff}".as_bytes());
    prop_assert!(new == old || !is_table || suits_excel, "{about}");
    let ending = ["\n", "\r\n", "\r"][way % 3];
    let old_lines = Vec::from_iter(old_text.split_terminator(ending));
    let mut new_lines = new_text.split_terminator(ending);
    let is_edited = |line: usize| {
        sample.fields[line].iter().any(|it| reach.fields.iter().any(|outer| is_within(it, outer)))
    };
    let is_comment = |line: &usize| old_lines[*line].trim_start().starts_with('#');
    for (at, line) in old_lines.iter().enumerate() {
        let below = (at..old_lines.len()).find(|line| !is_comment(line));
        let is_shared = reach.grown.as_ref().is_some_and(|grown| {
            let inside = sample.fields[at].iter().filter(|it| is_within(it, grown)).count();
            let is_last_of_rows =
                inside > 0 && line.starts_with(' ') && !line.contains([',', '=', ':', '-']);
            (inside > 1 && !line.starts_with('[') && !line.trim_start().starts_with('-'))
                || is_last_of_rows
        });
        let may_change = is_edited(at)
            || is_shared
            || (reach.takes_blanks && line.is_empty())
            || (reach.takes_comments && is_comment(&at) && below.is_some_and(is_edited));
        // A header gains any column that it lacked, and a YAML key may be handed its item's dash.
        let is_header = is_table && sample.fields[at].is_empty() && line.contains("ame");
        let is_kept = |new: &str| {
            new == *line
                || (is_header && new.starts_with(line))
                || (line.starts_with("    ") && new.strip_prefix("  - ") == line.get(4..))
        };
        prop_assert!(
            may_change || new_lines.any(is_kept),
            "{about} lost {line:?} in {new_text:.1500}"
        );
    }
    Ok(())
}

fn runner(cases: u32) -> TestRunner {
    let (rng_seed, failure_persistence) = (RngSeed::Fixed(1), None);
    TestRunner::new(Config {
        cases,
        rng_seed,
        failure_persistence,
        max_shrink_iters: 0,
        ..Config::default()
    })
}

fn hold(samples: &[Sample], cases: u32) {
    let inputs = (0..samples.len(), 0..15_usize, 0..TEXTS.len(), any::<[Index; 4]>());
    let outcome = runner(cases).run(&inputs, |(sample, way, text, picks)| {
        check(&samples[sample], way, TEXTS[text], picks)
    });
    outcome.unwrap_or_else(|failure| panic!("{failure}"));
}

#[test]
fn an_edit_to_a_shipped_file_changes_nothing_else() {
    hold(&shipped(), 500);
}

#[test]
fn an_edit_to_an_awkward_file_changes_nothing_else() {
    hold(&awkward::FILES.map(|(name, text)| Sample::new(name, text)), 3000);
}

#[test]
fn many_edits_in_one_save_read_back() {
    let edits = prop::collection::vec((0..TEXTS.len(), any::<[Index; 4]>()), 2..8);
    // Only TOML and YAML can hold any text exactly.
    let outcome = runner(1000).run(&(0..4_usize, 0..15_usize, edits), |(file, way, edits)| {
        let (name, text) = awkward::FILES[file];
        let (kind, old) = (Kind::of(name).unwrap(), awkward::saved(text, way));
        let mut value = read(kind, &old).unwrap();
        let body = value.get("body").cloned();
        edits.into_iter().for_each(|(text, picks)| _ = edit(&mut value, false, TEXTS[text], picks));
        body.into_iter().for_each(|body| value["body"] = body);
        let after = write(kind, &old, &value).and_then(|new| read(kind, &new));
        prop_assert!(
            after.as_ref().is_ok_and(|it| is_alike(it, &value)),
            "{name} {after:?} {value}"
        );
        Ok(())
    });
    outcome.unwrap_or_else(|failure| panic!("{failure}"));
}
