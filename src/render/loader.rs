//! Resolves imports inside the bundle, and nowhere else: the isolate has no file or network access.

use super::Bundle;
use deno_core::error::ModuleLoaderError;
use deno_core::{
    ModuleLoadOptions, ModuleLoadReferrer, ModuleLoadResponse, ModuleLoader, ModuleSource,
    ModuleSourceCode, ModuleSpecifier, ModuleType, ResolutionKind, resolve_import,
};
use deno_error::JsErrorBox;
use std::borrow::Cow;
use std::sync::Arc;

/// Source maps name files from the project's root, so stack traces read `app:///ui/...`.
pub const ROOT: &str = "app:///";

pub struct BundleLoader(pub Arc<Bundle>);

impl ModuleLoader for BundleLoader {
    fn resolve(
        &self,
        specifier: &str,
        referrer: &str,
        _: ResolutionKind,
    ) -> Result<ModuleSpecifier, ModuleLoaderError> {
        resolve_import(specifier, referrer).map_err(JsErrorBox::from_err)
    }

    fn load(
        &self,
        specifier: &ModuleSpecifier,
        _: Option<&ModuleLoadReferrer>,
        _: ModuleLoadOptions,
    ) -> ModuleLoadResponse {
        let code =
            self.0.text(specifier.as_str().trim_start_matches(ROOT)).map_err(JsErrorBox::generic);
        let module = |code: String| {
            ModuleSource::new(
                ModuleType::JavaScript,
                ModuleSourceCode::String(code.into()),
                specifier,
                None,
            )
        };
        ModuleLoadResponse::Sync(code.map(module))
    }

    fn get_source_map(&self, file_name: &str) -> Option<Cow<'_, [u8]>> {
        let map = self.0.file(&format!("{}.map", file_name.strip_prefix(ROOT)?))?;
        Some(Cow::Borrowed(map))
    }

    fn source_map_source_exists(&self, _: &str) -> Option<bool> {
        Some(true)
    }
}
