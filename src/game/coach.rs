//! Decides which position is most worth searching, and gives advice from what has been found.

use rustc_hash::FxHashSet;

use super::{Attempt, KnownDistances, Timeline};
use crate::{
    deal::Difficulty,
    puzzle::{Board, Direction},
    search::{Solution, Tier},
};

/// What the screen has a use for, beyond par.
#[derive(Clone, Copy)]
pub struct Needs {
    pub hint: bool,
    pub history: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Advice {
    pub next: Direction,
    pub moves_left: usize,
    pub is_proven: bool,
}

#[derive(Clone)]
pub struct Coach {
    pub known: KnownDistances,
    /// Boards whose search has ended, with a proof or without.
    pub searched: FxHashSet<Board>,
    history: Option<History>,
}

/// How far back from its end a game is proven. Each is a number of moves and the board after them.
#[derive(Clone, Copy)]
struct History {
    end: (usize, Board),
    reached: (usize, Board),
}

impl Coach {
    pub fn new(goal: &Board) -> Self {
        Self { known: KnownDistances::new(goal), searched: FxHashSet::default(), history: None }
    }

    /// Where a proof is instant, no guess is shown in the meantime.
    pub fn advice(&self, board: &Board) -> Option<Advice> {
        let bounds = self.known.bounds(board);
        let is_proven = bounds.exact().is_some();
        let advice =
            Advice { next: self.known.route(board).next()?, moves_left: bounds.upper?, is_proven };
        (is_proven || Tier::of(board.size()) > Tier::Instant).then_some(advice)
    }

    /// The position for a hint, else the start for par, else one of the history.
    pub fn most_wanted(&mut self, timeline: &Timeline, needs: Needs) -> Option<Board> {
        if !needs.history {
            self.history = None;
        }
        let is_open = |coach: &Self, board: &Board| {
            coach.known.bounds(board).exact().is_none() && !coach.searched.contains(board)
        };
        let urgent = needs
            .hint
            .then_some(*timeline.board())
            .into_iter()
            .chain([*timeline.puzzle().start()])
            .find(|board| is_open(self, board));
        // Backwards, since nearer boards are easier, and no further than the first that is too hard.
        urgent.or_else(|| {
            needs
                .history
                .then(|| self.last_unproven(timeline))?
                .filter(|board| is_open(self, board))
        })
    }

    /// It goes on from where it last stopped, so that a whole review takes one pass.
    fn last_unproven(&mut self, timeline: &Timeline) -> Option<Board> {
        let end = (timeline.moves().len(), *timeline.board());
        let history = self.history.take().filter(|history| history.end == end);
        let (at, board) =
            &mut self.history.insert(history.unwrap_or(History { end, reached: end })).reached;
        while self.known.bounds(board).exact().is_some() {
            let back = timeline.moves()[..*at].last()?.opposite();
            self.known.link(board, back);
            (*at, *board) = (*at - 1, board.after(&[back]));
        }
        Some(*board)
    }

    /// Takes in a route from `board`. If that is either end of the game, all between learn from it.
    pub fn learn(&mut self, board: &Board, solution: &Solution, timeline: &Timeline) {
        let ends = [timeline.puzzle().start(), timeline.board()];
        self.known.trim(ends, timeline.positions());
        self.known.learn(board, solution.moves(), solution.lower_bound());
        if self.history.is_none_or(|history| history.reached.1 != *board) || ends.contains(&board) {
            self.known.link_all(ends[0], timeline.moves());
        }
    }

    /// The shortest length from the start, if it is proven.
    pub fn par(&self, attempt: &Attempt) -> Option<usize> {
        match attempt.deal().map(|deal| deal.difficulty) {
            Some(Difficulty::Moves(moves)) => Some(moves),
            _ => self.known.bounds(attempt.puzzle().start()).exact(),
        }
    }
}
