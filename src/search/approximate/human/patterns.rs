//! The patterns that finish a stage, and which one a board calls for.

use super::{
    MethodStage,
    stages::Task,
    walking::{Cells, Choices, bring_gap, walk},
};
use crate::puzzle::{Board, Cell, Direction, Tile};

/// What the next moves are for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pattern {
    /// The gap is not yet near a tile that is to be walked home.
    BringGap {
        tile: Tile,
    },
    Walk {
        tile: Tile,
    },
    /// The first of a pair goes to the corner, which is the home of the second.
    ToCorner {
        first: Tile,
        second: Tile,
        inward: Direction,
        /// Whether the second waits where freeing it leaves it.
        is_second_parked: bool,
    },
    /// The second waits next to it, on its `inward` side.
    LineUp {
        first: Tile,
        second: Tile,
        inward: Direction,
    },
    /// The gap goes to the home of the first, and the two slide in.
    TurnIn {
        first: Tile,
        second: Tile,
    },
    /// One of a pair is home, and the other is one slide away.
    Close {
        tile: Tile,
    },
    /// With the first in the corner, the second would be shut in beside it. It is taken away first.
    Free {
        first: Tile,
        second: Tile,
        inward: Direction,
        trap: Trap,
        /// Where the second is or would be shut in: the home of the first.
        dead_end: Cell,
    },
    /// The last three tiles go round.
    Turn {
        is_clockwise: bool,
    },
}

/// With the first of a pair in the corner, its home is a dead end. These are the ways in which the
/// second gets shut in there.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Trap {
    /// Each is in the other's home.
    Swapped,
    /// The gap is in the dead end, and the second in its mouth.
    GapBehind,
    /// The first is home and the second in the mouth, so going to the corner leaves the gap behind.
    FirstAtHome,
}

/// A move of the method.
#[derive(Clone, Copy, Debug)]
pub struct Step {
    pub pattern: Pattern,
    /// The cell that the pattern takes its tile to.
    pub target: Cell,
    choices: Choices,
}

impl Step {
    pub fn direction(self) -> Direction {
        self.choices.first()
    }

    /// Whether `next` is part of what this step's words asked for.
    pub fn leads_on_to(&self, next: &Self) -> bool {
        self.pattern == next.pattern
            || matches!(
                (self.pattern, next.pattern),
                (Pattern::TurnIn { .. }, Pattern::Close { .. })
                    | (Pattern::Free { .. }, Pattern::Free { .. })
                    | (Pattern::ToCorner { .. }, Pattern::ToCorner { .. })
            )
    }

    /// The tile that is on its way to the target, unless several go together.
    pub fn tile(self) -> Option<Tile> {
        match self.pattern {
            Pattern::BringGap { tile } | Pattern::Walk { tile } | Pattern::Close { tile } => {
                Some(tile)
            }
            Pattern::ToCorner { first, .. } => Some(first),
            Pattern::LineUp { second, .. } | Pattern::Free { second, .. } => Some(second),
            Pattern::TurnIn { .. } | Pattern::Turn { .. } => None,
        }
    }

    /// The tiles that wait away from home on purpose.
    pub fn parked(self) -> Vec<Tile> {
        match self.pattern {
            Pattern::ToCorner { second, is_second_parked: true, .. } => vec![second],
            Pattern::LineUp { first, .. } => vec![first],
            Pattern::TurnIn { first, second } => vec![first, second],
            _ => Vec::new(),
        }
    }
}

impl MethodStage {
    /// Plays the stage out on a board whose earlier stages are finished.
    pub fn finish(&self, board: &mut Board) -> Vec<Step> {
        let mut steps = Vec::new();
        while !self.is_finished(board) {
            let step = self.step(board);
            *board = board.after(&[step.direction()]);
            steps.push(step);
        }
        steps
    }

    /// The earlier stages must be finished, and this one not.
    pub(super) fn step(&self, board: &Board) -> Step {
        match self.task {
            Task::One { home } => self.place_one(board, home),
            Task::Pair { inner, corner, inward } => {
                let tiles = [self.tiles[0], self.tiles[1]];
                Pair { tiles, inner, corner, inward, room: self.room }.step(board)
            }
            Task::Block(cells) => self.turn(board, cells),
        }
    }

    fn place_one(&self, board: &Board, home: Cell) -> Step {
        let tile = self.tiles[0];
        let cell = board.cell_of(self.tiles[0]);
        let is_far = board.size().distance(cell, board.blank()) > 2;
        let pattern = if is_far { Pattern::BringGap { tile } } else { Pattern::Walk { tile } };
        Step { pattern, target: home, choices: walk(board, cell, home, self.room) }
    }

    /// A 2×2 has twelve positions in a ring, so the only choice is the way round.
    fn turn(&self, board: &Board, cells: [Cell; 4]) -> Step {
        let gap =
            cells.iter().position(|&cell| cell == board.blank()).expect("the rest is finished");
        let mut turned = *board;
        let mut moves = 0;
        while moves <= 6 && !self.is_finished(&turned) {
            moves += 1;
            turned.slide_from(cells[(gap + moves) % 4]);
        }
        // The tiles go round against the gap.
        let is_clockwise = moves > 6;
        let next = cells[(gap + if is_clockwise { 3 } else { 1 }) % 4];
        let choices = Choices::onto(board, 1 << next);
        Step { pattern: Pattern::Turn { is_clockwise }, target: cells[0], choices }
    }
}

/// The last tile of a line cannot get in without moving the one before it, so they go in together.
struct Pair {
    tiles: [Tile; 2],
    inner: Cell,
    corner: Cell,
    inward: Direction,
    room: Cells,
}

impl Pair {
    fn step(&self, board: &Board) -> Step {
        let Self { tiles: [first, second], inner, corner, inward, room } = *self;
        let waiting = self.further_in(board, corner);
        let away = self.further_in(board, self.further_in(board, inner));
        let cells = self.tiles.map(|tile| board.cell_of(tile));
        let step = |pattern, target, choices| Step { pattern, target, choices };
        if cells == [inner, waiting] && board.blank() == corner {
            step(Pattern::Close { tile: second }, corner, Choices::onto(board, 1 << waiting))
        } else if cells == [self.further_in(board, inner), corner] && board.blank() == inner {
            step(Pattern::Close { tile: first }, inner, Choices::onto(board, 1 << cells[0]))
        } else if cells == [corner, waiting] {
            let choices = bring_gap(board, 1 << inner, corner, room & !(1 << waiting));
            step(Pattern::TurnIn { first, second }, inner, choices)
        } else if let Some(trap) = self.trap(board) {
            let pattern = Pattern::Free { first, second, inward, trap, dead_end: inner };
            step(pattern, away, walk(board, cells[1], away, room))
        } else if cells[0] == corner {
            let choices = walk(board, cells[1], waiting, room & !(1 << corner));
            step(Pattern::LineUp { first, second, inward }, waiting, choices)
        } else {
            let choices = walk(board, cells[0], corner, room);
            let is_in_the_way =
                board.size().neighbour(board.blank(), choices.first()) == Some(away);
            let is_second_parked = cells == [inner, away] && !is_in_the_way;
            step(Pattern::ToCorner { first, second, inward, is_second_parked }, corner, choices)
        }
    }

    fn trap(&self, board: &Board) -> Option<Trap> {
        let [first, second] = self.tiles.map(|tile| board.cell_of(tile));
        let is_in_mouth = second == self.further_in(board, self.inner);
        if first == self.corner && second == self.inner {
            Some(Trap::Swapped)
        } else if first == self.corner && is_in_mouth && board.blank() == self.inner {
            Some(Trap::GapBehind)
        } else if first == self.inner && is_in_mouth {
            Some(Trap::FirstAtHome)
        } else {
            None
        }
    }

    fn further_in(&self, board: &Board, cell: Cell) -> Cell {
        board.size().neighbour(cell, self.inward).expect("two more lines lie inward of a pair")
    }
}
