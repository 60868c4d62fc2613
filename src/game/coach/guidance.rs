//! What the human method has to say about a game as it stands.

use crate::{
    game::Timeline,
    puzzle::Tile,
    search::{HumanMethod, MethodStage, Step, reversed},
};

/// A broken stage is spoken of for this many moves, which is long enough to read of it.
const RECENT_MOVES: usize = 3;

pub struct Guidance<'a> {
    pub stage: &'a MethodStage,
    pub step: Step,
    /// Whether a stage that was finished a moment ago no longer is.
    pub is_setback: bool,
    earlier: &'a [MethodStage],
}

impl<'a> Guidance<'a> {
    /// `None` once the board is solved.
    pub fn of(method: &'a HumanMethod, timeline: &Timeline) -> Option<Self> {
        let board = timeline.board();
        let step = method.step(timeline.board())?;
        let (earlier, rest) = method.stages().split_at(method.progress(board));
        let back = reversed(timeline.moves()).take(RECENT_MOVES);
        let is_setback = board
            .along(&back.collect::<Vec<_>>())
            .any(|board| method.progress(&board) > earlier.len());
        Some(Self { stage: &rest[0], step, is_setback, earlier })
    }

    pub fn finished(&self) -> impl Iterator<Item = Tile> {
        self.earlier.iter().flat_map(|stage| &stage.tiles).copied()
    }
}
