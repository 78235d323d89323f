//! Generates `ui/generated.ts` and `ui/editor/generated.ts`: everything that crosses between Rust and TypeScript.

use crate::content::dated::Dated;
use crate::content::look::sections::REPEATABLE;
use crate::content::words::catalogue;
use crate::content::{kind, pictures, public_files};
use crate::editor::{api, refusal::Refusal, routes};
use crate::http::layers::{error_page::CAUSE_MARKER, limits::LONGEST_SEARCH};
use crate::render::BundleIndex;
use crate::site::manifest::Manifest;
use std::collections::{BTreeMap, BTreeSet};
use ts_rs::{TS, TypeVisitor};

#[derive(Default)]
struct Declarations(BTreeSet<String>);

impl TypeVisitor for Declarations {
    fn visit<T: TS + 'static + ?Sized>(&mut self) {
        if T::output_path().is_some() && self.0.insert(format!("export {}\n", T::decl())) {
            T::visit_dependencies(self);
        }
    }
}

/// The editor's routes by verb, and every type that they name.
#[derive(Default)]
pub struct Routes {
    rows: BTreeMap<&'static str, String>,
    declarations: Declarations,
}

impl Routes {
    pub fn add<R: TS + 'static, A: TS + 'static>(&mut self, verb: &'static str, address: &str) {
        self.declarations.visit::<R>();
        self.declarations.visit::<A>();
        A::visit_generics(&mut self.declarations);
        let row =
            format!("    {address:?}: {{ request: {}, answer: {} }},\n", R::name(), A::name());
        // A browser takes a cookie without being asked to.
        *self.rows.entry(verb.trim_end_matches("_with_cookie")).or_default() += &row;
    }
}

#[test]
fn typescript_types_match_the_rust_ones() {
    let mut declarations = Declarations::default();
    declarations.visit::<Dated<'static>>();
    declarations.visit::<Manifest>();
    declarations.visit::<BundleIndex>();
    let phrases = Vec::from_iter(catalogue::phrases().map(|(key, _)| format!("  | {key:?}")));
    let opening = [
        format!("export const CAUSE_MARKER = {CAUSE_MARKER:?};\n"),
        format!("export const LONGEST_SEARCH = {LONGEST_SEARCH};\n"),
        format!("export type Phrase =\n{};\n", phrases.join("\n")),
    ];
    compare("generated.ts", opening.into_iter().chain(declarations.0));
}

#[test]
fn the_editors_typescript_types_match_the_rust_ones() {
    let mut table = Routes::default();
    routes::describe(&mut table);
    let Routes { rows, mut declarations } = table;
    declarations.visit::<Refusal>();
    let rows =
        String::from_iter(rows.iter().map(|(verb, rows)| format!("  {verb}: {{\n{rows}  }},\n")));
    let files = [
        ("SETTINGS", kind::SETTINGS),
        ("WORDING", kind::WORDING),
        ("CATEGORIES", kind::CATEGORIES),
        ("REVIEWS", kind::REVIEWS),
        ("GALLERY", kind::GALLERY),
    ];
    let json = "export type Json = string | number | boolean | null | Json[] | Fields;\n\n\
                export type Fields = { [name: string]: Json | undefined };\n";
    let folders = serde_json::json!({ "images": kind::PICTURES, "files": kind::PUBLIC });
    let limits = serde_json::json!({
        "images": pictures::FILE_LIMIT_MB,
        "files": public_files::LIMIT_MB,
        "import": api::IMPORT_LIMIT_MB,
    });
    let opening = [
        files.map(|(name, file)| format!("export const {name} = {file:?};\n")).concat(),
        format!("export const UPLOAD_FOLDERS = {folders};\n"),
        format!("export const UPLOAD_LIMITS_MB = {limits};\n"),
        format!(
            "export const BORDER_DISTRICTS = {:?};\n",
            crate::content::go_live::BORDER_DISTRICTS
        ),
        format!("export const SCOTTISH_AREAS = {:?};\n", crate::content::go_live::SCOTTISH_AREAS),
        format!("export const BERWICK = {:?};\n", crate::content::go_live::BERWICK),
        format!("export const REPEATABLE_SECTIONS = {};\n", serde_json::json!(REPEATABLE)),
        json.to_owned(),
        format!("export type Routes = {{\n{rows}}};\n"),
    ];
    compare("editor/generated.ts", opening.into_iter().chain(declarations.0));
}

fn compare(name: &str, parts: impl Iterator<Item = String>) {
    let heading = "// Generated from the Rust source by `npm run types`. Do not edit.\n".to_owned();
    let generated = Vec::from_iter([heading].into_iter().chain(parts)).join("\n");
    assert_current(&format!("ui/{name}"), &generated);
}

/// Under `npm run types`, it writes the file first.
pub fn assert_current(name: &str, generated: &str) {
    let path = format!("{}/{name}", env!("CARGO_MANIFEST_DIR"));
    if std::env::var_os("UPDATE_TYPES").is_some() {
        std::fs::write(&path, generated).unwrap();
    }
    let is_fresh = std::fs::read_to_string(path).unwrap() == generated;
    assert!(is_fresh, "{name} is stale: run `npm run types`");
}
