//! The draft as a real site.

mod loading;
mod overview;
mod phrases;
mod routes;
mod unfinished;

pub use loading::Previews;
pub use routes::routes;
