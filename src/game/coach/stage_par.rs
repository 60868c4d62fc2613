//! Each stage of a game against its par, and the moves that were lost in it.

use crate::{
    game::{Bounds, Moment, Split, Timeline, Verdict, splits},
    puzzle::{Board, Direction},
    search::{
        Budget,
        placing::{Distances, Par, Placer, Reach},
    },
};

#[derive(Clone, Debug)]
pub struct StagePar {
    pub split: Split,
    pub par: Par,
    /// For each move, or empty where the stage is too large to tell.
    steps: Vec<Step>,
}

/// A move, judged against its own stage alone.
#[derive(Clone, Copy, Debug)]
struct Step {
    /// The fewest moves that would have finished the stage from before it.
    left: usize,
    /// What it added to the stage: 0, 1 or 2.
    cost: usize,
    /// A move that adds nothing. There is none where the tiles are home already.
    better: Option<Direction>,
}

impl StagePar {
    pub fn of_game(
        timeline: &Timeline,
        placer: &Placer,
        reach: Reach,
        budget: &mut Budget,
    ) -> Vec<Self> {
        let measure = |split: Split| {
            let moves = &timeline.moves()[split.moves.clone()];
            let placing = &split.stage.placing;
            let par = placer.par(&split.start, placing, moves, reach, budget);
            let steps = if par.is_proven() && par.moves() == moves.len() {
                (1..=moves.len()).rev().map(|left| Step { left, cost: 0, better: None }).collect()
            } else {
                let distances = placer.distances(placing, budget);
                distances.and_then(|all| steps(&split.start, moves, &all)).unwrap_or_default()
            };
            Self { split, par, steps }
        };
        splits(timeline).into_iter().map(measure).collect()
    }

    /// The position before move `at` of the game, judged against this stage. `whole` is that same
    /// position, judged against the whole puzzle.
    pub fn moment(&self, at: usize, whole: &Moment) -> Moment {
        let Some(&Step { left, cost, better }) = self.steps.get(at - self.split.moves.start) else {
            return whole.unjudged();
        };
        let verdict = |of_whole| match of_whole {
            _ if cost == 0 => Verdict::Best,
            Verdict::Best => Verdict::Repaid,
            Verdict::Mistake { .. } => Verdict::Mistake { better, cost },
            _ => Verdict::Detour { better, cost },
        };
        Moment {
            board: whole.board,
            bounds: Bounds { lower: left, upper: Some(left) },
            played: whole.played.map(|(direction, of_whole)| (direction, verdict(of_whole))),
        }
    }

    pub fn over_par(&self) -> usize {
        self.split.moves.len() - self.par.moves()
    }

    /// Its moves over par, but for those that a shortest route of the whole puzzle would spend too.
    fn lost(&self, whole: &[Moment]) -> usize {
        let is_best = |moment: &Moment| matches!(moment.played, Some((_, Verdict::Best)));
        let moves = self.steps.iter().zip(&whole[self.split.moves.clone()]);
        let repaid: usize =
            moves.filter(|(_, moment)| is_best(moment)).map(|(step, _)| step.cost).sum();
        self.over_par() - repaid
    }
}

/// The moves lost in each stage. Together they are at most the game's moves over its `par`. If they
/// come to more, the earliest stages are let off: it is early moves that pay later.
pub fn losses(stages: &[StagePar], whole: &[Moment], par: Option<usize>) -> Vec<usize> {
    let length = whole.len() - 1;
    let is_solved = whole[length].bounds.exact() == Some(0);
    let mut most = match par {
        Some(par) if is_solved => length.saturating_sub(par),
        _ => usize::MAX,
    };
    let mut losses = vec![0; stages.len()];
    for (stage, loss) in stages.iter().zip(&mut losses).rev() {
        *loss = stage.lost(whole).min(most);
        most -= *loss;
    }
    losses
}

fn steps(start: &Board, moves: &[Direction], distances: &Distances) -> Option<Vec<Step>> {
    let step = |(board, &direction): (Board, &Direction)| {
        let left = distances.from(&board)?;
        let cost = 1 + distances.from(&board.moved(direction)?)? - left;
        Some(Step { left, cost, better: distances.next_move(&board) })
    };
    start.along(moves).zip(moves).map(step).collect()
}
