//! How far the journey has come, and where it goes next.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::{JourneyBoard, Pack};
use crate::game::{Attempt, LessonProgress};

/// The pars of the lesson that the journey replaced, whose boards counted when solved at par.
const LADDER_PARS: [usize; 9] = [6, 8, 10, 12, 14, 16, 18, 20, 22];

/// The best stars of each board that is solved, by its number. One solved only with help has none.
/// Numbers that are not known here are kept.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct JourneyProgress(BTreeMap<usize, usize>);

impl JourneyProgress {
    pub fn is_solved(&self, board: JourneyBoard) -> bool {
        self.0.contains_key(&board.into())
    }

    pub fn stars(&self, board: JourneyBoard) -> usize {
        self.0.get(&board.into()).map_or(0, |&stars| stars.min(Attempt::MOST_STARS))
    }

    pub fn stars_in(&self, pack: Pack) -> usize {
        pack.boards().map(|board| self.stars(board)).sum()
    }

    pub fn is_finished(&self, pack: Pack) -> bool {
        self.solved_in(pack) == Pack::BOARDS
    }

    pub fn solved_in(&self, pack: Pack) -> usize {
        pack.boards().filter(|&board| self.is_solved(board)).count()
    }

    pub fn first_unsolved(&self) -> Option<JourneyBoard> {
        JourneyBoard::all().find(|&board| !self.is_solved(board))
    }

    /// The next that is unsolved, round to the first if need be; or else the next with a star to win.
    pub fn next_after(&self, board: JourneyBoard) -> Option<JourneyBoard> {
        let others =
            || JourneyBoard::all().cycle().skip(board.index() + 1).take(JourneyBoard::COUNT - 1);
        let unsolved = others().find(|&other| !self.is_solved(other));
        unsolved.or_else(|| others().find(|&other| self.stars(other) < Attempt::MOST_STARS))
    }

    /// Any game but a win on the journey changes nothing.
    pub fn note(&mut self, game: &Attempt) {
        if let Some(board) = game.journey_board().filter(|_| game.is_solved()) {
            self.reach(board, game.stars(Some(board.par())));
        }
    }

    /// Takes in what another window has won.
    pub fn merge(&mut self, other: &Self) {
        for board in JourneyBoard::all().filter(|&board| other.is_solved(board)) {
            self.reach(board, other.stars(board));
        }
    }

    /// Each rung that was climbed gives its stars to the first board of its par.
    pub fn credit_ladder(&mut self, lessons: &LessonProgress) {
        for &par in LADDER_PARS.iter().take(lessons.ladder_rungs().into()) {
            if let Some(board) = JourneyBoard::all().find(|board| board.par() == par) {
                self.reach(board, Attempt::MOST_STARS);
            }
        }
    }

    fn reach(&mut self, board: JourneyBoard, stars: usize) {
        let best = self.0.entry(board.into()).or_default();
        *best = stars.max(*best);
    }
}
