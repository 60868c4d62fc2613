//! Whether a player is getting nowhere.

use crate::{puzzle::Puzzle, search::lower_bound};

/// With a move for each cell, this is more than the method spends between one gain and the next.
const PATIENCE: usize = 30;

/// It follows one game.
#[derive(Default)]
pub struct Wandering {
    /// The lowest estimate of the moves left so far, and the moves made since it.
    nearest: Option<usize>,
    moves_since: usize,
    was_noticed: bool,
}

impl Wandering {
    /// Takes the position after a move. It returns true once in a game at most.
    pub fn notices(&mut self, position: &Puzzle) -> bool {
        let estimate = lower_bound(position);
        self.moves_since += 1;
        if self.nearest.is_none_or(|nearest| estimate < nearest) {
            self.nearest = Some(estimate);
            self.moves_since = 0;
        }
        let is_news = self.moves_since > PATIENCE + position.size().cells() && !self.was_noticed;
        self.was_noticed |= is_news;
        is_news
    }
}
