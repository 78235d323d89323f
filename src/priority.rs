//! How threads share a core. Only Linux keeps a priority for each thread.

/// Makes the calling thread give way to the ones that answer requests, by `steps` of niceness.
#[cfg_attr(not(target_os = "linux"), expect(unused_variables))]
pub fn lower(steps: i32) {
    #[cfg(target_os = "linux")]
    if let Err(error) = rustix::process::nice(steps) {
        tracing::debug!(%error, "a thread keeps its usual priority");
    }
}
