//! Giving freed memory back to the system.

/// mimalloc waits a second, and then until it is next busy. That suits one site's server, but
/// the editor, or a server of many, would carry each burst's memory into the next.
#[allow(unsafe_code)]
pub fn give_back_freed_memory() {
    /// `mi_option_purge_delay` in `mimalloc.h`, which the crate does not name.
    const PURGE_DELAY: libmimalloc_sys::mi_option_t = 15;
    // SAFETY: it only stores a number, and no other thread has started.
    unsafe { libmimalloc_sys::mi_option_set(PURGE_DELAY, 0) }
}

/// For a thread that has gone idle. V8 allocates through the C library, and Rust through mimalloc.
#[allow(unsafe_code)]
pub fn trim() {
    // SAFETY: both only release pages that hold nothing, and take their own locks.
    unsafe {
        libmimalloc_sys::mi_collect(true);
        #[cfg(all(target_os = "linux", target_env = "gnu"))]
        libc::malloc_trim(0);
    }
}
