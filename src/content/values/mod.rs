//! Small values, each read in the ways that people write it.

pub mod colour;
pub mod date;
pub mod days;
pub mod money;
pub mod period;
pub mod phone;
pub mod response_time;
pub mod slug;
pub mod span;
pub mod time;
pub mod web;
pub mod whereabouts;
