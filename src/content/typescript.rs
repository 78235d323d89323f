//! Keeps `ui/content.ts` the same as the Rust types that it is generated from.

use super::Content;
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
    declarations.visit::<Content>();
    let heading =
        "// Generated from the types in src/content by `npm run types`. Do not edit.\n".to_owned();
    let generated = [heading].into_iter().chain(declarations.0).collect::<Vec<_>>().join("\n");
    let path = concat!(env!("CARGO_MANIFEST_DIR"), "/ui/content.ts");
    if std::env::var_os("UPDATE_TYPES").is_some() {
        std::fs::write(path, &generated).unwrap();
    }
    assert!(
        std::fs::read_to_string(path).unwrap() == generated,
        "ui/content.ts is stale: run `npm run types`"
    );
}
