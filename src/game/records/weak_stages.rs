//! Where a player's recent games lost their moves.

use std::collections::BTreeMap;

use crate::{
    game::{GoalDistances, Part, PastGame, Timeline, stage_losses},
    search::{Options, Tier},
};

/// The boards that are looked at.
const GAMES: usize = 20;
/// Fewer show no trend.
const GAMES_FOR_A_TREND: usize = 4;

/// How one part of the board has gone.
#[derive(Clone, Copy, Debug)]
pub struct PartFigures {
    pub part: Part,
    /// The moves that it lost in a game, on average. The parts add up to the mean over par.
    pub over_par: f64,
    /// That mean in the later half of the games, less that in the earlier half.
    pub trend: Option<f64>,
}

/// A board of a past game.
pub struct PastBoard<'a> {
    /// How many games were finished before its own.
    pub earlier: usize,
    pub timeline: &'a Timeline,
    pub distances: GoalDistances,
}

/// The boards of the latest wins without help whose waste can be proven, oldest first.
pub fn past_boards<'a>(games: &'a [PastGame], limits: &Options) -> Vec<PastBoard<'a>> {
    let can_be_proven = |game: &PastGame| {
        game.record.par.is_some()
            || Tier::of(game.record.attempt.first_puzzle().size()) < Tier::Large
    };
    let mut games: Vec<_> =
        games.iter().filter(|game| game.is_own_win() && can_be_proven(game)).collect();
    games.sort_by_cached_key(|game| game.earlier);
    let mut boards: Vec<_> = games
        .iter()
        .flat_map(|game| game.timelines().map(move |timeline| (*game, timeline)))
        .collect();
    boards.drain(..boards.len().saturating_sub(GAMES));
    let past_board = |(game, timeline): (&PastGame, &'a Timeline)| {
        let par = game.record.par.filter(|_| game.record.attempt.board_count() == 1);
        PastBoard {
            earlier: game.earlier,
            timeline,
            distances: GoalDistances::new(timeline.puzzle(), par, limits),
        }
    };
    boards.into_iter().map(past_board).collect()
}

/// Rows first, then columns, then the last stage.
pub fn figures_by_part(games: &[PastGame], limits: &Options) -> Vec<PartFigures> {
    let mut losses: Vec<BTreeMap<Part, usize>> = Vec::new();
    for mut board in past_boards(games, limits) {
        let stages = stage_losses(board.timeline, &mut board.distances);
        if let Some(proven) =
            stages.iter().map(|stage| Some((stage.split.stage.part, stage.lost?))).collect()
        {
            losses.push(proven);
        }
    }
    let mut parts: Vec<Part> = losses.iter().flat_map(BTreeMap::keys).copied().collect();
    parts.sort_unstable();
    parts.dedup();
    let figures = |part| {
        let moves: Vec<_> = losses.iter().map(|game| *game.get(&part).unwrap_or(&0)).collect();
        let (earlier, later) = moves.split_at(moves.len() / 2);
        let trend = (moves.len() >= GAMES_FOR_A_TREND).then(|| mean(later) - mean(earlier));
        PartFigures { part, over_par: mean(&moves), trend }
    };
    parts.into_iter().map(figures).collect()
}

fn mean(counts: &[usize]) -> f64 {
    counts.iter().sum::<usize>() as f64 / counts.len() as f64
}
