//! The draft as a real site.

mod loading;
mod look;
mod overview;
mod phrases;
mod routes;
mod unfinished;

pub use loading::Previews;
pub use routes::routes;
