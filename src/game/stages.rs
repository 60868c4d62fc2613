//! A game, measured against the human method stage by stage.

use std::{ops::Range, time::Duration};

use super::Timeline;
use crate::{puzzle::Tile, search::HumanMethod};

/// So many of the method's moves in a row are no coincidence.
const CONVINCING_RUN: usize = 3;

/// The moves from when one stage was first finished until the next first was.
#[derive(Clone, Debug)]
pub struct StagePlayed {
    pub tiles: Vec<Tile>,
    pub moves: Range<usize>,
    pub time: Option<Duration>,
    /// The moves that the method takes from where the player began the stage.
    pub by_method: usize,
}

impl StagePlayed {
    pub fn excess(&self) -> usize {
        self.moves.len().saturating_sub(self.by_method)
    }
}

/// The stages that were begun. The last may be unfinished.
pub fn stages_played(method: &HumanMethod, timeline: &Timeline) -> Vec<StagePlayed> {
    let mut beginnings = Vec::new();
    for (at, board) in timeline.positions().enumerate() {
        beginnings.resize(beginnings.len().max(method.progress(&board) + 1), (at, board));
    }
    let ends = beginnings.iter().skip(1).map(|&(at, _)| at).chain([timeline.moves().len()]);
    let stages = method.stages().iter().zip(&beginnings).zip(ends);
    let played = stages.map(|((stage, &(from, mut board)), to)| StagePlayed {
        tiles: stage.tiles.clone(),
        moves: from..to,
        time: timeline.time_of(&(from..to)),
        by_method: stage.finish(&mut board).len(),
    });
    played.collect()
}

/// For each move, whether the player was following the method.
pub fn follows_method(method: &HumanMethod, timeline: &Timeline) -> Vec<bool> {
    let moves = timeline.positions().zip(timeline.moves());
    let mut follows = Vec::from_iter(moves.map(|(board, &way)| method.approves(&board, way)));
    let shortest = CONVINCING_RUN.min(follows.len());
    follows
        .chunk_by_mut(PartialEq::eq)
        .filter(|run| run.len() < shortest)
        .for_each(|run| run.fill(false));
    follows
}
