//! "I can't take calls", "Running late", and what else visitors are told today.
//! Times are milliseconds since 1970, by the editor's clock.

use super::wire::wire;
use crate::content::firm::{hours::Hours, notices::Notice};
use crate::content::right_now::{Late, RightNow};

#[derive(serde::Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct Availability {
    #[cfg_attr(test, ts(as = "f64"))]
    pub now: i64,
    /// What the owner has asked for. The public site may not have it yet.
    pub state: RightNow,
    #[cfg_attr(test, ts(as = "f64"))]
    pub changed_at: i64,
    /// Where the public site says what it has, unless its address is unknown or an example.
    pub check_url: Option<String>,
    /// As published. There are none while `site.toml` cannot be read.
    pub hours: Option<Hours>,
    pub notices: Vec<Notice>,
    /// With any lateness added.
    pub response_time: Option<String>,
    /// Whether any page promises one, which running late would lengthen.
    pub has_arrival_time: bool,
    pub has_shop: bool,
}

wire! {
    pub struct NewAvailability {
        /// When the owner tapped, so that a request which was held up on its way does nothing.
        #[cfg_attr(test, ts(as = "f64"))]
        pub asked_at: i64,
        pub change: AvailabilityChange,
    }

    pub enum AvailabilityChange {
        CloseUntil(#[cfg_attr(test, ts(as = "f64"))] i64),
        Reopen,
        Late(Late),
        OnTime,
    }
}
