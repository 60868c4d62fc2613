//! What a result offers its reader.

use crate::{
    game::{Attempt, Lesson, LessonProgress, Statistics},
    puzzle::Size,
};

/// As many as the shortest average takes.
const WINS_TO_BE_SEASONED: usize = 5;

/// The one thing for a beginner to do after a win.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum NextStep {
    Lessons,
    /// Another deal, with no help this time.
    OneAlone,
    Review,
    HarderDeal,
}

impl NextStep {
    pub fn after(win: &Attempt, par: Option<usize>, lessons: &LessonProgress) -> Self {
        match win.stars(par) {
            0 | 1 if !lessons.is_done(Lesson::Whole) => Self::Lessons,
            0 => Self::OneAlone,
            1 | 2 => Self::Review,
            _ => Self::HarderDeal,
        }
    }
}

/// Whether pace, runs and averages mean something to this player: they have won a few games alone,
/// or have won one on a board that beginners are not dealt.
pub fn is_seasoned(statistics: &Statistics) -> bool {
    let games = statistics.groups.values().flat_map(|group| &group.recent);
    let wins: Vec<_> = games.filter(|game| game.is_own_win()).collect();
    let is_large = |size: Size| size.cells() > Size::CLASSIC.cells();
    wins.len() >= WINS_TO_BE_SEASONED
        || wins.iter().any(|game| is_large(game.record.attempt.first_puzzle().size()))
}
