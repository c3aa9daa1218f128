//! A duel's life, from its lobby to its result. `now` is real time and `tick` is the game clock, both in milliseconds.

use model::duel::Terms;
use serde::{Deserialize, Serialize};

const MINUTE: i64 = 60_000;
const LOBBY_LIFE: i64 = 15 * MINUTE;
const UNTIMED_LIFE: i64 = 120 * MINUTE;
const WAIT_FOR_MARKS: i64 = MINUTE;
/// An answer sent as the clock ran out may take this long to arrive.
const GRACE: i64 = 2000;
/// And this much longer to be marked and stored.
const HANDLING: i64 = 2000;

/// 0 for the host, and 1 for whoever accepts.
pub type Side = usize;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Duel {
    Lobby {
        ready: [bool; 2],
        touched_at: i64,
    },
    Running {
        deadline: i64,
    },
    /// It takes no more answers, and waits for their marks.
    Closed {
        at: i64,
        forfeit: Option<Side>,
    },
    Settled(Settlement),
    Cancelled,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Settlement {
    pub scores: [f64; 2],
    pub winner: Option<Side>,
    pub by_forfeit: bool,
    pub explanations_left_out: bool,
}

impl Duel {
    pub fn lobby(now: i64) -> Self {
        Self::Lobby { ready: [false; 2], touched_at: now }
    }

    pub fn is_live(self) -> bool {
        !matches!(self, Self::Settled(_) | Self::Cancelled)
    }

    /// The clock starts when both are.
    #[must_use]
    pub fn with_ready(self, side: Side, terms: Terms, now: i64, tick: i64) -> Self {
        let Self::Lobby { mut ready, .. } = self else { return self };
        ready[side] = true;
        let allowed = terms.seconds.map_or(UNTIMED_LIFE, |seconds| 1000 * seconds * terms.passages as i64);
        if ready == [true; 2] {
            Self::Running { deadline: tick + allowed }
        } else {
            Self::Lobby { ready, touched_at: now }
        }
    }

    /// Leaving a lobby cancels it, and leaving a running duel forfeits it. After that it is too late.
    #[must_use]
    pub fn left_by(self, side: Side, now: i64) -> Self {
        match self {
            Self::Lobby { .. } => Self::Cancelled,
            Self::Running { .. } => Self::Closed { at: now, forfeit: Some(side) },
            _ => self,
        }
    }

    pub fn takes_answer(self, arrived_at_tick: i64) -> bool {
        matches!(self, Self::Running { deadline } if arrived_at_tick <= deadline + GRACE)
    }

    /// Where the passing of time, or both players finishing, has brought it.
    #[must_use]
    pub fn at(self, both_finished: bool, now: i64, tick: i64) -> Self {
        match self {
            Self::Lobby { touched_at, .. } if now >= touched_at + LOBBY_LIFE => Self::Cancelled,
            Self::Running { deadline } if both_finished || tick > deadline + GRACE + HANDLING => {
                Self::Closed { at: now, forfeit: None }
            }
            _ => self,
        }
    }

    /// A forfeit is settled at once, since no mark can change who won.
    pub fn is_due_to_settle(self, are_marks_pending: bool, now: i64) -> bool {
        matches!(self, Self::Closed { at, forfeit } if !are_marks_pending || forfeit.is_some() || now >= at + WAIT_FOR_MARKS)
    }

    /// `overalls` holds each side's mark for each passage that they answered.
    #[must_use]
    pub fn settled(self, overalls: &[Vec<f64>; 2], passages: usize, explanations_left_out: bool) -> Self {
        let Self::Closed { forfeit, .. } = self else { return self };
        // The mean times the share completed, as it is shown, so that two scores which look equal are a draw.
        let scores = overalls
            .each_ref()
            .map(|marks| (100.0 * marks.iter().sum::<f64>() / passages as f64).round().abs() / 100.0);
        let winner = forfeit.map(|side| 1 - side).or((0..2).find(|&side| scores[side] > scores[1 - side]));
        Self::Settled(Settlement { scores, winner, by_forfeit: forfeit.is_some(), explanations_left_out })
    }
}

impl Settlement {
    /// What a side gets of the two stakes.
    pub fn payout(self, side: Side, stake: i64) -> i64 {
        self.winner.map_or(stake, |winner| if winner == side { 2 * stake } else { 0 })
    }
}

#[cfg(test)]
mod tests {
    use model::{Difficulty, Subject};

    use super::*;

    const TERMS: Terms =
        Terms { subject: Subject::Maths, difficulty: Difficulty::Beginner, passages: 10, seconds: Some(120), stake: 0 };

    fn settle(forfeit: Option<Side>, overalls: [Vec<f64>; 2]) -> Settlement {
        let Duel::Settled(settlement) = Duel::Closed { at: 0, forfeit }.settled(&overalls, 10, false) else { panic!() };
        settlement
    }

    #[test]
    fn two_perfect_lose_to_eight_at_ninety_per_cent() {
        let result = settle(None, [vec![1.0; 2], vec![0.9; 8]]);
        assert_eq!(
            (result.scores, result.winner, [0, 1].map(|side| result.payout(side, 5))),
            ([0.2, 0.72], Some(1), [0, 10])
        );
    }

    #[test]
    fn a_draw_returns_the_stakes_and_a_forfeit_loses_whatever_the_scores() {
        let draw = settle(None, [vec![1.0 / 3.0; 3], vec![1.0]]);
        assert_eq!([0, 1].map(|side| draw.payout(side, 5)), [5, 5]);
        assert_eq!(settle(Some(0), [vec![1.0; 9], vec![]]).winner, Some(1));
    }

    #[test]
    fn the_clock_starts_only_when_both_are_ready() {
        let waiting = Duel::lobby(0).with_ready(0, TERMS, 5, 100).with_ready(0, TERMS, 9, 200);
        assert_eq!(waiting, Duel::Lobby { ready: [true, false], touched_at: 9 });
        assert_eq!([LOBBY_LIFE + 8, LOBBY_LIFE + 9].map(|now| waiting.at(false, now, 0).is_live()), [true, false]);
        assert_eq!(waiting.with_ready(1, TERMS, 0, 300), Duel::Running { deadline: 300 + 20 * MINUTE });
        assert_eq!(
            waiting.with_ready(1, Terms { seconds: None, ..TERMS }, 0, 0),
            Duel::Running { deadline: 120 * MINUTE }
        );
    }

    #[test]
    fn marks_are_waited_for_for_a_minute_and_the_result_cannot_be_forfeited() {
        let closed = Duel::Running { deadline: 0 }.at(false, 7, GRACE + HANDLING + 1);
        assert_eq!([GRACE, GRACE + 1].map(|tick| Duel::Running { deadline: 0 }.takes_answer(tick)), [true, false]);
        assert_eq!([MINUTE + 6, MINUTE + 7].map(|now| closed.is_due_to_settle(true, now)), [false, true]);
        assert_eq!(closed.left_by(0, 8), closed);
    }
}
