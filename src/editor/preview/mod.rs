//! The draft as a real site.

mod loading;
mod overview;
mod routes;
mod unfinished;

pub use loading::Previews;
pub use routes::routes;
