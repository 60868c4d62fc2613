use super::Illegal;
use crate::puzzle::{Excerpt, InputError};

/// Why a text gives no route. Lines and moves count from 1.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum RouteError {
    NoRoute,
    NotAMove {
        number: usize,
        text: Excerpt,
    },
    /// What is laid out as a board has a tile twice, or one that does not exist.
    NotABoard {
        line: usize,
    },
    /// Two different routes begin on these lines.
    Disagree {
        lines: [usize; 2],
    },
    /// From this line on, there seem to be the routes of several puzzles.
    Several {
        line: usize,
    },
    TooManyBytes,
    TooManyMoves,
    /// Only for a caller that wants every move made: see [`Route::legal`](super::Route::legal).
    Illegal(Box<Illegal>),
    /// Moves that came without a board fit none.
    FitsNoBoard,
    Scramble(InputError),
}
