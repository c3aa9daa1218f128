use jiff::civil::Date;
use jiff::tz::TimeZone;
use jiff::{Timestamp, ZonedDateTime};

#[derive(Clone, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
pub struct LearnerId(pub(crate) String);

/// Who is asking, and when. Only a verified token gives a [`LearnerId`].
#[derive(Clone, Debug)]
pub struct Caller {
    pub(crate) learner: LearnerId,
    now: ZonedDateTime,
}

impl Caller {
    /// `zone` is the IANA name that the learner's device reports. Without a known one, their day is the UTC day.
    pub fn new(learner: LearnerId, zone: Option<&str>) -> Self {
        let zone = zone.and_then(|name| TimeZone::get(name).ok()).unwrap_or(TimeZone::UTC);
        Self { learner, now: Timestamp::now().to_zoned_datetime(zone) }
    }

    pub(crate) fn now(&self) -> Timestamp {
        self.now.timestamp()
    }

    pub(crate) fn today(&self) -> Date {
        self.now.date()
    }
}
