//! The local date.

use chrono::{DateTime, Datelike, Local, Timelike};
use std::time::Duration;
use tricade::Date;

/// `None` if the clock is decades out.
pub fn today(now: DateTime<Local>) -> Option<Date> {
    Date::new(now.year(), now.month(), now.day()).ok()
}

/// Until the next full hour. One of those is midnight, even if summer time begins or the machine sleeps meanwhile.
pub fn until_next_look(now: DateTime<Local>) -> Duration {
    let past = Duration::new((60 * now.minute() + now.second()).into(), now.nanosecond());
    Duration::from_secs(3600).saturating_sub(past)
}
