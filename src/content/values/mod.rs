//! Small values, each read in the ways that people write it.

pub mod colour;
pub mod date;
pub mod money;
pub mod phone;
pub mod slug;
pub mod time;
pub mod web;
