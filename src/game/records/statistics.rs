//! Bests, averages and the daily streak, from the records in the order they were made.

use std::{collections::BTreeMap, sync::Arc};

use jiff::{ToSpan, civil::Date};
use rustc_hash::FxHashMap;

use super::{AVERAGES, group::keep};
use crate::{
    deal::Difficulty,
    game::{Attempt, Bests, GameMode, Group, PastGame, Record},
    puzzle::Size,
};

/// A size, a level and a mode. Boards that the player brought have no level.
pub type GroupKey = (Size, Option<Difficulty>, Option<GameMode>);

#[derive(Clone, Debug, Default)]
pub struct Statistics {
    pub groups: BTreeMap<GroupKey, Group>,
    /// Those finished.
    pub games: usize,
    /// A board that is won again adds only the stars that it gains.
    pub stars: usize,
    dailies: FxHashMap<Date, DailyDone>,
    daily_games: Vec<Arc<Record>>,
    /// What the last game beat.
    pub latest: Bests,
}

/// A day whose daily deal has been won, at any size.
#[derive(Clone, Copy, Debug, Default)]
pub struct DailyDone {
    /// The best of its first wins.
    pub stars: usize,
    was_on_time: bool,
}

impl Statistics {
    pub fn group_of(attempt: &Attempt) -> GroupKey {
        (attempt.first_puzzle().size(), attempt.deal().map(|deal| deal.difficulty), attempt.mode())
    }

    pub fn add(&mut self, record: Record, is_repeat: bool) {
        let record = Arc::new(record);
        let earlier = self.games;
        let attempt = &record.attempt;
        if let Some(deal) = attempt.deal()
            && let Some(day) = deal.daily
            && attempt.is_solved()
            && deal.mode.is_none()
        {
            let is_first = self.daily_like(attempt).is_none();
            let done = self.dailies.entry(day).or_default();
            done.was_on_time |= !deal.is_late;
            if is_first {
                done.stars = done.stars.max(attempt.stars(record.par));
                keep(&mut self.daily_games, record.clone());
            }
        }
        self.games += usize::from(attempt.is_solved());
        let group = self.groups.entry(Self::group_of(attempt)).or_default();
        let may_be_known = is_repeat || attempt.deal().is_none();
        let earlier_stars =
            if may_be_known { group.best_stars_on(attempt.first_puzzle()) } else { 0 };
        self.stars += attempt.stars(record.par).saturating_sub(earlier_stars);
        let is_ranked = record.is_ranked(is_repeat);
        self.latest = group.add(PastGame { record, is_ranked, earlier });
    }

    /// The recent games of one size, at every level, that were played by sight and against the clock.
    pub fn recent(&self, size: Size) -> Vec<PastGame> {
        let groups = self
            .groups
            .iter()
            .filter(|&(&(of, _, mode), _)| of == size && !mode.is_some_and(GameMode::is_handed_in));
        groups.flat_map(|(_, group)| group.recent.iter().cloned()).collect()
    }

    /// Whether the player seems to race: five quick ranked wins, or one on a larger board.
    pub fn looks_like_a_racer(&self) -> bool {
        const QUICK_TILES_A_SECOND: f64 = 2.0;
        let is_quick = |game: &&PastGame| {
            game.is_ranked
                && game.is_own_win()
                && game.record.length() as f64
                    >= QUICK_TILES_A_SECOND * game.record.time().as_secs_f64()
        };
        let wins: Vec<_> =
            self.groups.values().flat_map(|group| &group.recent).filter(is_quick).collect();
        let is_large = |game: &&PastGame| {
            game.record.attempt.first_puzzle().size().cells() > Size::CLASSIC.cells()
        };
        wins.len() >= AVERAGES[0] || wins.iter().any(is_large)
    }

    /// The size of the latest win.
    pub fn latest_size(&self) -> Option<Size> {
        let games = self.groups.values().flat_map(|group| &group.recent);
        let latest =
            games.filter(|game| game.record.attempt.is_solved()).max_by_key(|game| game.earlier);
        Some(latest?.record.attempt.first_puzzle().size())
    }

    /// The first win at the daily deal that this is an attempt at.
    pub fn daily_like(&self, attempt: &Attempt) -> Option<&Record> {
        let deal = attempt.deal()?;
        let is_like = |record: &&Record| record.attempt.is_of(deal, attempt.first_puzzle());
        self.daily_games.iter().map(Arc::as_ref).find(is_like)
    }

    pub fn daily_on(&self, day: Date) -> Option<DailyDone> {
        self.dailies.get(&day).copied()
    }

    /// Days in a row with the daily deal finished, up to yesterday or later: after a flight west,
    /// the last may be a day or two ahead.
    pub fn streak(&self, today: Date) -> usize {
        let mut days = (-1..=2).rev().filter_map(|days: i32| today.checked_add(days.days()).ok());
        days.find(|day| self.keeps_the_streak(day)).map_or(0, |last| self.streak_up_to(last))
    }

    pub fn streak_up_to(&self, last: Date) -> usize {
        let days = std::iter::successors(Some(last), |day| day.yesterday().ok());
        days.take_while(|day| self.keeps_the_streak(day)).count()
    }

    fn keeps_the_streak(&self, day: &Date) -> bool {
        self.daily_on(*day).is_some_and(|done| done.was_on_time)
    }
}
