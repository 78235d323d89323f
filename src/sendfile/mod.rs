//! Large stored bodies reach the socket without being copied, where the system allows it.
//!
//! hyper passes on only byte slices, so `offer` remembers a body by its address in memory,
//! and `poll_write` knows it again by that.

#[cfg(target_os = "linux")]
mod linux;
#[cfg(target_os = "linux")]
pub use linux::{offer, poll_write};

#[cfg(not(target_os = "linux"))]
mod copying;
#[cfg(not(target_os = "linux"))]
pub use copying::{offer, poll_write};
