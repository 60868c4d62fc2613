//! Decides which position is most worth searching, and gives advice from what has been found.

use std::ops::Range;

use rustc_hash::FxHashSet;

use crate::{
    deal::Difficulty,
    game::{Attempt, KnownDistances, Timeline},
    puzzle::{Board, Direction},
    search::{Solution, Tier},
};

/// What the screen has a use for, beyond par.
#[derive(Clone, Copy)]
pub struct Needs {
    pub hint: bool,
    /// The moves to judge, by the one that the player is looking at.
    pub history: Option<usize>,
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

/// Proving a position can take milliseconds, so a longer game is judged only near the move on show.
const LONG_GAME: usize = 1000;
/// The moves that are then judged at a time.
const STRETCH: usize = 32;

/// How far back from its end a stretch of a game is proven.
#[derive(Clone)]
struct History {
    /// The game's length and last board, by which a change in it is known.
    game: (usize, Board),
    stretch: Range<usize>,
    reached: usize,
    /// The board after `reached` moves.
    board: Board,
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

    /// Call it before judging a game. For a long one on a small board, the table of every board is
    /// quicker than a search from each position.
    pub fn prepare_for(&mut self, timeline: &Timeline) {
        if timeline.moves().len() > LONG_GAME && Tier::of(timeline.board().size()) == Tier::Instant
        {
            self.known.use_table();
        }
    }

    /// The moves that are judged while the player looks at move `at`.
    fn stretch(timeline: &Timeline, at: usize) -> Range<usize> {
        let length = timeline.moves().len();
        if length <= LONG_GAME {
            return 0..length;
        }
        let first = at.min(length - 1) / STRETCH * STRETCH;
        first..length.min(first + STRETCH)
    }

    /// The position for a hint, else the start for par, else one of the history.
    pub fn most_wanted(&mut self, timeline: &Timeline, needs: Needs) -> Option<Board> {
        match needs.history {
            Some(_) => self.prepare_for(timeline),
            None => self.history = None,
        }
        if needs.hint && self.is_open(timeline.board()) {
            return Some(*timeline.board());
        }
        if self.is_open(timeline.puzzle().start()) {
            return Some(*timeline.puzzle().start());
        }
        // Backwards, since nearer boards are easier, and no further than the first that is too hard.
        let board = self.last_unproven(timeline, Self::stretch(timeline, needs.history?))?;
        self.is_open(&board).then_some(board)
    }

    fn is_open(&self, board: &Board) -> bool {
        self.known.bounds(board).exact().is_none() && !self.searched.contains(board)
    }

    /// It goes on from where it last stopped, so that a whole stretch takes one pass.
    fn last_unproven(&mut self, timeline: &Timeline, stretch: Range<usize>) -> Option<Board> {
        let game = (timeline.moves().len(), *timeline.board());
        self.history.take_if(|history| history.game != game || history.stretch != stretch);
        let history = self.history.get_or_insert_with(|| {
            let board = timeline.puzzle().start().after(&timeline.moves()[..stretch.end]);
            History { game, reached: stretch.end, stretch, board }
        });
        while self.known.bounds(&history.board).exact().is_some() {
            let back = timeline.moves()[history.stretch.start..history.reached].last()?.opposite();
            self.known.link(&history.board, back);
            history.reached -= 1;
            history.board = history.board.after(&[back]);
        }
        Some(history.board)
    }

    /// Takes in a route from `board`. If that is either end of the game, all between learn from it.
    pub fn learn(&mut self, board: &Board, solution: &Solution, timeline: &Timeline) {
        let ends = [timeline.puzzle().start(), timeline.board()];
        self.known.trim(ends, timeline.positions());
        self.known.learn(board, solution.moves(), solution.lower_bound());
        if self.history.as_ref().is_none_or(|history| history.board != *board)
            || ends.contains(&board)
        {
            self.known.link_all(ends[0], timeline.moves());
        }
    }

    /// How far over par the game would end if the rest were perfect, if that is proven.
    pub fn over_par_so_far(&self, attempt: &Attempt) -> Option<usize> {
        let at_best = attempt.moves().len() + self.known.bounds(attempt.board()).exact()?;
        at_best.checked_sub(self.par(attempt)?)
    }

    /// The shortest length from the start, if it is proven.
    pub fn par(&self, attempt: &Attempt) -> Option<usize> {
        match attempt.deal().map(|deal| deal.difficulty) {
            Some(Difficulty::Moves(moves)) => Some(moves),
            _ if let Some(board) = attempt.journey_board() => Some(board.par()),
            _ => self.known.bounds(attempt.puzzle().start()).exact(),
        }
    }
}
