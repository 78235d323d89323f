//! Requests and answers for moving a site in and out: imports, backups and downloads.

use super::wire::wire;

wire! {
    /// A file that the server holds for a while.
    pub struct OfParcel {
        pub id: String,
    }

    /// Agrees to exactly what a report or a restoration said.
    pub struct Acceptance {
        pub id: String,
        pub shown: String,
    }

    /// Something that an import left for the owner to see to.
    pub struct Todo {
        pub id: String,
        pub about: String,
        pub text: String,
        /// The file of the site that it is about.
        pub file: Option<String>,
        pub is_done: bool,
    }

    pub struct Tick {
        pub ids: Vec<String>,
        pub is_done: bool,
    }

    /// What restoring a backup would do to the draft, as lists of titles.
    #[derive(Default)]
    pub struct Restoration {
        /// Changes whenever what it would do does.
        pub shown: String,
        /// The firm's name in the backup, if that is not this site's.
        pub other_firm: Option<String>,
        pub added: Vec<String>,
        pub changed: Vec<String>,
        pub removed: Vec<String>,
        /// Those of them that hold work which is not published.
        pub unpublished: Vec<String>,
    }

    pub struct Packed {
        pub id: String,
        pub notes: Vec<HostNote>,
    }

    /// Something to know before a zip of the site goes to a host.
    pub struct HostNote {
        pub text: String,
        /// The addresses or files that it is true of.
        pub items: Vec<String>,
    }
}
