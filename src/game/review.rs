//! A game's moves, judged against the distances known.

use super::{Bounds, KnownDistances, Timeline};
use crate::puzzle::{Board, Direction};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    /// It led one move nearer.
    Best,
    /// It led one move farther, and so cost two.
    Mistake { better: Direction },
    /// It follows the human method, though another move is shorter.
    Sound { shorter: Direction },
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
}

/// A move is excused if `follows_method` has it as true.
pub fn review(timeline: &Timeline, known: &KnownDistances, follows_method: &[bool]) -> Vec<Moment> {
    let unjudged = |board| Moment { board, bounds: Bounds { lower: 0, upper: None }, played: None };
    let mut moments = Vec::from_iter(timeline.positions().map(unjudged));
    judge(&mut moments, timeline.moves(), known, follows_method);
    moments
}

/// Judges some moves afresh. `moments` has the position before each, and the one after the last.
pub fn judge(
    moments: &mut [Moment],
    moves: &[Direction],
    known: &KnownDistances,
    follows_method: &[bool],
) {
    for moment in &mut *moments {
        moment.bounds = known.bounds(&moment.board);
    }
    for (at, &direction) in moves.iter().enumerate() {
        let distances = moments[at].bounds.exact().zip(moments[at + 1].bounds.exact());
        let verdict = match distances.zip(known.route(&moments[at].board).next()) {
            Some(((before, after), _)) if after < before => Verdict::Best,
            Some((_, shorter)) if follows_method.get(at) == Some(&true) => {
                Verdict::Sound { shorter }
            }
            Some((_, better)) => Verdict::Mistake { better },
            None => Verdict::Unproven,
        };
        moments[at].played = Some((direction, verdict));
    }
}
