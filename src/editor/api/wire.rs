//! What every request and answer has in common.

/// Each type crosses as JSON with its names in camel case, and has a twin in TypeScript.
macro_rules! wire {
    ($($item:item)*) => {$(
        #[derive(Clone, Debug, serde::Deserialize, serde::Serialize)]
        #[cfg_attr(test, derive(ts_rs::TS))]
        #[serde(rename_all = "camelCase")]
        $item
    )*};
}
pub(super) use wire;
