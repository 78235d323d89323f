//! Generates `ui/generated.ts`: everything that crosses between Rust and TypeScript.

use crate::content::dated::Dated;
use crate::http::layers::{error_page::CAUSE_MARKER, limits::LONGEST_SEARCH};
use crate::render::BundleIndex;
use crate::site::manifest::Manifest;
use std::collections::BTreeSet;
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

#[test]
fn typescript_types_match_the_rust_ones() {
    let mut declarations = Declarations::default();
    declarations.visit::<Dated<'static>>();
    declarations.visit::<Manifest>();
    declarations.visit::<BundleIndex>();
    let opening = [
        "// Generated from the Rust source by `npm run types`. Do not edit.\n".to_owned(),
        format!("export const CAUSE_MARKER = {CAUSE_MARKER:?};\n"),
        format!("export const LONGEST_SEARCH = {LONGEST_SEARCH};\n"),
    ];
    let generated = opening.into_iter().chain(declarations.0).collect::<Vec<_>>().join("\n");
    let path = concat!(env!("CARGO_MANIFEST_DIR"), "/ui/generated.ts");
    if std::env::var_os("UPDATE_TYPES").is_some() {
        std::fs::write(path, &generated).unwrap();
    }
    assert!(
        std::fs::read_to_string(path).unwrap() == generated,
        "ui/generated.ts is stale: run `npm run types`"
    );
}
