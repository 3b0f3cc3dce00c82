//! A day of the calendar. The library has no clock, so a date always comes from the host.

use super::text::{Label, label};
use chrono::{Datelike, NaiveDate};
use core::{fmt, ops::RangeInclusive, str::FromStr};

const YEARS: RangeInclusive<i32> = 2000..=2099;
/// The Monday before the first of those years, in days of the common era.
const FIRST_MONDAY: i32 = 730_115;
pub const DAYS_PER_WEEK: u16 = 7;

/// A day from 2000 to 2099, in no time zone. It is read and displayed as `2027-01-04`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(
    feature = "script",
    derive(serde::Deserialize),
    serde(try_from = "std::string::String")
)]
pub struct Date(u16);

/// What was given is not a [`Date`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the date must be a day from 2000 to 2099, written as YYYY-MM-DD")]
#[non_exhaustive]
pub struct DateError;

impl Date {
    /// The `month` and the `day` count from 1.
    pub fn new(year: i32, month: u32, day: u32) -> Result<Self, DateError> {
        let date = NaiveDate::from_ymd_opt(year, month, day).filter(|_| YEARS.contains(&year));
        let number = date.ok_or(DateError)?.num_days_from_ce() - FIRST_MONDAY;
        Ok(Date(number as u16))
    }

    /// So many `days` later, or earlier if they are negative.
    pub fn plus(self, days: i32) -> Option<Self> {
        Date::numbered(i32::from(self.0).checked_add(days)?.try_into().ok()?)
    }

    pub(crate) fn numbered(number: u16) -> Option<Self> {
        YEARS
            .contains(&Date(number).civil().year())
            .then_some(Date(number))
    }

    /// In days from a Monday. Saves hold it and the daily games follow from it, so it never changes.
    pub(crate) const fn number(self) -> u16 {
        self.0
    }

    /// Of its month.
    pub(crate) fn day(self) -> u32 {
        self.civil().day()
    }

    pub(crate) fn year(self) -> i32 {
        self.civil().year()
    }

    /// As `Mon 4 Jan`.
    pub(crate) fn title(self) -> Label {
        const MONTHS: [&str; 12] = [
            "Jan", "Feb", "Mar", "Apr", "May", "Jun", "Jul", "Aug", "Sep", "Oct", "Nov", "Dec",
        ];
        let date = self.civil();
        let month = MONTHS[date.month0() as usize];
        label!("{} {} {month}", date.weekday(), date.day())
    }

    fn civil(self) -> NaiveDate {
        NaiveDate::from_num_days_from_ce_opt(FIRST_MONDAY + i32::from(self.0)).unwrap_or_default()
    }
}

impl FromStr for Date {
    type Err = DateError;

    /// chrono's own parser knows every format, and would make the web page 10 KB larger.
    fn from_str(text: &str) -> Result<Self, DateError> {
        let mut parts = text.splitn(3, '-').map(|part| part.parse::<u16>().ok());
        let mut next = || parts.next().flatten().ok_or(DateError);
        Date::new(next()?.into(), next()?.into(), next()?.into())
    }
}

#[cfg(feature = "script")]
impl TryFrom<std::string::String> for Date {
    type Error = DateError;

    fn try_from(text: std::string::String) -> Result<Self, DateError> {
        text.parse()
    }
}

impl fmt::Display for Date {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        self.civil().fmt(out)
    }
}

impl serde::Serialize for Date {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(&label!("{self}"))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_date_is_read_and_written_and_knows_its_weekday() {
        let date: Date = "2027-01-04".parse().unwrap();
        assert_eq!((date.number(), date.number() % DAYS_PER_WEEK), (9870, 0));
        assert_eq!(date.title(), "Mon 4 Jan");
        assert_eq!(date.plus(421).unwrap().to_string(), "2028-02-29");
    }

    #[test]
    fn what_is_no_day_of_the_century_is_refused() {
        for text in [
            "",
            "2027-02-29",
            "1999-12-31",
            "2100-01-01",
            "4/1/2027",
            "27-01-04",
            "2027-01",
            "2027-01-04-05",
        ] {
            assert_eq!(text.parse::<Date>(), Err(DateError), "{text}");
        }
        assert_eq!(Date::new(2000, 1, 1).unwrap().plus(-1), None);
        assert_eq!(Date::new(2099, 12, 31).unwrap().plus(1), None);
    }
}
