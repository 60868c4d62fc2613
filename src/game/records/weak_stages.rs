//! Where a player's recent games lost their moves.

use std::collections::BTreeMap;

use crate::{
    game::{KnownDistances, Part, PastGame, StagePar, losses, review},
    search::{
        Budget, Tier,
        placing::{Placer, Reach},
    },
};

/// The boards that are looked at.
const GAMES: usize = 20;
/// Fewer show no trend.
const GAMES_FOR_A_TREND: usize = 4;

/// A stage of a past game.
#[derive(Clone, Debug)]
pub struct PastStage {
    /// How many games were finished before its own.
    pub earlier: usize,
    pub measured: StagePar,
    pub lost: usize,
}

/// How one part of the board has gone.
#[derive(Clone, Copy, Debug)]
pub struct PartFigures {
    pub part: Part,
    /// The mean of its moves over par.
    pub over_par: f64,
    /// That mean in the later half of the games, less that in the earlier half.
    pub trend: Option<f64>,
}

/// The stages of the latest wins without help, oldest first.
pub fn past_stages(games: &[PastGame], placer: &Placer, budget: &mut Budget) -> Vec<PastStage> {
    let mut games: Vec<_> = games.iter().filter(|game| game.is_own_win()).collect();
    games.sort_by_key(|game| game.earlier);
    let mut all = Vec::new();
    let boards: Vec<_> = games
        .iter()
        .flat_map(|game| game.timelines().map(move |timeline| (game, timeline)))
        .collect();
    for &(game, timeline) in &boards[boards.len().saturating_sub(GAMES)..] {
        let mut known = KnownDistances::new(timeline.puzzle().goal());
        if Tier::of(timeline.puzzle().size()) == Tier::Instant {
            known.use_table();
        }
        let whole = review(timeline, &known);
        let stages = StagePar::of_game(timeline, placer, Reach::QUICK, budget);
        let par = game.record.par.filter(|_| game.record.attempt.board_count() == 1);
        let losses = losses(&stages, &whole, par);
        let past = |(measured, lost)| PastStage { earlier: game.earlier, measured, lost };
        all.extend(stages.into_iter().zip(losses).map(past));
    }
    all
}

/// Rows first, then columns, then the last stage.
pub fn figures_by_part(stages: &[PastStage]) -> Vec<PartFigures> {
    let mut by_part = BTreeMap::<Part, Vec<usize>>::new();
    for stage in stages {
        by_part.entry(stage.measured.split.stage.part).or_default().push(stage.measured.over_par());
    }
    let figures = |(part, moves): (Part, Vec<usize>)| {
        let (earlier, later) = moves.split_at(moves.len() / 2);
        let trend = (moves.len() >= GAMES_FOR_A_TREND).then(|| mean(later) - mean(earlier));
        PartFigures { part, over_par: mean(&moves), trend }
    };
    by_part.into_iter().map(figures).collect()
}

fn mean(counts: &[usize]) -> f64 {
    counts.iter().sum::<usize>() as f64 / counts.len() as f64
}
