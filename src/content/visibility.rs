//! When a part of the content is public. Its pictures and downloads are public only as long.

use super::values::period::Dates;
use jiff::civil::Date;

#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Visibility {
    #[default]
    Always,
    /// A draft is checked, but nothing of it is published.
    Never,
    From(Date),
    /// The day itself is included.
    Until(Date),
    During(Dates),
}

impl Visibility {
    pub fn includes(self, day: Date) -> bool {
        match self {
            Self::Always => true,
            Self::Never => false,
            Self::From(first) => day >= first,
            Self::Until(last) => day <= last,
            Self::During(dates) => dates.includes(day),
        }
    }
}
