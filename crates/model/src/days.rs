//! The day streak, and the days that it forgives.

use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Streak {
    pub days: u32,
    pub longest: u32,
    pub freezes: u32,
    pub today_counts: bool,
}

/// A set of weekdays, counted from Monday as 0.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct RestDays(u8);

impl RestDays {
    pub const NAMES: [&str; 7] = ["Mon", "Tue", "Wed", "Thu", "Fri", "Sat", "Sun"];
    pub const WEEKEND: Self = Self(0b110_0000);
    pub const EVERY_DAY: Self = Self(0b111_1111);

    pub fn from_bits(bits: i64) -> Self {
        Self(bits as u8 & Self::EVERY_DAY.0)
    }

    pub fn bits(self) -> i64 {
        self.0.into()
    }

    pub fn contains(self, weekday: u8) -> bool {
        weekday < 7 && self.0 >> weekday & 1 == 1
    }

    #[must_use]
    pub fn and(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}

impl FromIterator<u8> for RestDays {
    fn from_iter<I: IntoIterator<Item = u8>>(weekdays: I) -> Self {
        Self(weekdays.into_iter().filter(|&day| day < 7).fold(0, |bits, day| bits | 1 << day))
    }
}
