//! A game's moves, judged against the distances known.

use crate::{
    game::{Bounds, KnownDistances, Timeline},
    puzzle::{Board, Direction},
};

/// Against the whole puzzle, a move is `Best`, a `Mistake` or `Unproven`. Against its own stage, it
/// may be any of these.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    /// It led one move nearer.
    Best,
    /// It lies on no shortest route, and added `cost` moves.
    Mistake { better: Option<Direction>, cost: usize },
    /// It lengthened its stage, but lies on a shortest route of the whole puzzle.
    Repaid,
    /// It lengthened its stage, and whether that pays later is not proven.
    Detour { better: Option<Direction>, cost: usize },
    /// The distance before or after it is not proven.
    Unproven,
}

/// A position of the game.
#[derive(Clone, Copy, Debug)]
pub struct Moment {
    pub board: Board,
    pub bounds: Bounds,
    /// The move made from it, unless it is the last.
    pub played: Option<(Direction, Verdict)>,
}

impl Moment {
    pub fn is_mistake(&self) -> bool {
        matches!(self.played, Some((_, Verdict::Mistake { .. })))
    }

    /// The same position and move, with nothing known of them.
    pub fn unjudged(&self) -> Self {
        let played = self.played.map(|(direction, _)| (direction, Verdict::Unproven));
        Self { board: self.board, bounds: Bounds::UNKNOWN, played }
    }
}

pub fn review(timeline: &Timeline, known: &KnownDistances) -> Vec<Moment> {
    let unjudged = |board| Moment { board, bounds: Bounds::UNKNOWN, played: None };
    let mut moments: Vec<_> = timeline.positions().map(unjudged).collect();
    judge(&mut moments, timeline.moves(), known);
    moments
}

/// Judges some moves afresh. `moments` has the position before each, and the one after the last.
pub fn judge(moments: &mut [Moment], moves: &[Direction], known: &KnownDistances) {
    for moment in &mut *moments {
        moment.bounds = known.bounds(&moment.board);
    }
    for (at, &direction) in moves.iter().enumerate() {
        let distances = moments[at].bounds.exact().zip(moments[at + 1].bounds.exact());
        let verdict = match (distances, known.route(&moments[at].board).next()) {
            (Some((before, after)), _) if after < before => Verdict::Best,
            (Some(_), better) => Verdict::Mistake { better, cost: 2 },
            (None, _) => Verdict::Unproven,
        };
        moments[at].played = Some((direction, verdict));
    }
}
