//! How threads share a core. Only Linux keeps these settings for each thread.

/// Makes the calling thread give way to the ones that answer requests, by `steps` of niceness.
#[cfg_attr(not(target_os = "linux"), expect(unused_variables))]
pub fn lower(steps: i32) {
    #[cfg(target_os = "linux")]
    if let Err(error) = rustix::process::nice(steps) {
        tracing::debug!(%error, "a thread keeps its usual priority");
    }
}

/// Has the calling thread, on waking, let a running one finish its few milliseconds. Its share is unchanged.
pub fn never_interrupt() {
    #[cfg(target_os = "linux")]
    {
        #[expect(unsafe_code, reason = "rustix has no wrapper for this call")]
        // SAFETY: `sched_param` is plain numbers, and the call only reads it.
        let result = unsafe { libc::sched_setscheduler(0, libc::SCHED_BATCH, &std::mem::zeroed()) };
        if result != 0 {
            let error = std::io::Error::last_os_error();
            tracing::debug!(%error, "a thread keeps its usual scheduling");
        }
    }
}
