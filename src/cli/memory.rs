//! How the allocator is set for a process that works in bursts.

/// mimalloc waits a second, and then until it is next busy. That suits one site's server, but
/// the editor, or a server of many, would carry each burst's memory into the next.
#[allow(unsafe_code)]
pub fn give_back_freed_memory() {
    /// `mi_option_purge_delay` in `mimalloc.h`, which the crate does not name.
    const PURGE_DELAY: libmimalloc_sys::mi_option_t = 15;
    // SAFETY: it only stores a number, and no other thread has started.
    unsafe { libmimalloc_sys::mi_option_set(PURGE_DELAY, 0) }
}
