use crate::{
    game::{Attempt, Deal, JourneyBoard, SavedGame, Wanted},
    puzzle::Puzzle,
};

/// A game to put on screen.
#[derive(Clone, Debug)]
pub enum Opening {
    /// One board, or those of a marathon or a relay.
    Deal(Vec<Puzzle>, Deal),
    /// A board that the player brought.
    Board(Puzzle),
    Journey(JourneyBoard),
    Resume(SavedGame),
    /// A reviewed game, as it stood after so many moves.
    Branch(Attempt, usize),
}

impl Opening {
    /// The saved game that would go on in its place.
    pub fn wanted(&self) -> Option<Wanted> {
        match self {
            Self::Deal(puzzles, deal) => Some(Wanted::Deal(*deal, puzzles[0].into())),
            &Self::Journey(board) => Some(Wanted::Journey(board)),
            Self::Board(_) | Self::Resume(_) | Self::Branch(..) => None,
        }
    }

    pub(super) fn attempt(&self) -> Attempt {
        match self {
            Self::Deal(puzzles, deal) => {
                Attempt::new(puzzles[0], Some(*deal)).followed_by(&puzzles[1..])
            }
            Self::Board(puzzle) => Attempt::new(*puzzle, None),
            &Self::Journey(board) => Attempt::new(board.puzzle(), None).on_journey(Some(board)),
            Self::Resume(game) => game.attempt.clone(),
            Self::Branch(game, moves) => game.branched(*moves),
        }
    }
}
