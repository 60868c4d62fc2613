//! Every board of a small size that can reach one goal.

use rustc_hash::FxHashSet;

use crate::puzzle::Board;

pub const MAX_CELLS: usize = 9;

/// The boards at each distance.
pub fn layers_around(goal: &Board) -> Vec<Vec<Board>> {
    let key = |board: &Board| board.tiles().iter().fold(0, |key, &tile| key << 4 | u64::from(tile));
    let mut seen = FxHashSet::from_iter([key(goal)]);
    let mut layers = Vec::new();
    let mut layer = vec![*goal];
    while !layer.is_empty() {
        let reached = layer.iter().flat_map(Board::successors).map(|(_, board)| board);
        let next = reached.filter(|board| seen.insert(key(board))).collect();
        layers.push(layer);
        layer = next;
    }
    layers
}
