//! Every board of a small size that can reach one goal, nearest first.

use rustc_hash::FxHashMap;

use crate::puzzle::Board;

pub struct BoardGraph {
    pub boards: Vec<Board>,
    /// Each board's neighbours, by their places in `boards`.
    neighbours: Vec<[Option<u32>; 4]>,
    /// The place of the first board at each distance, and one past the last board.
    layers: Vec<usize>,
}

impl BoardGraph {
    pub const MAX_CELLS: usize = 9;

    pub fn toward(goal: &Board) -> Self {
        let key =
            |board: &Board| board.tiles().iter().fold(0, |key, &tile| key << 4 | u64::from(tile));
        let mut graph = Self { boards: vec![*goal], neighbours: Vec::new(), layers: vec![0, 1] };
        let mut places = FxHashMap::from_iter([(key(goal), 0)]);
        while let Some(&board) = graph.boards.get(graph.neighbours.len()) {
            if graph.layers.last() == Some(&graph.neighbours.len()) {
                graph.layers.push(graph.boards.len());
            }
            let mut neighbours = [None; 4];
            for (direction, next) in board.successors() {
                let place = places.entry(key(&next)).or_insert_with(|| {
                    graph.boards.push(next);
                    graph.boards.len() as u32 - 1
                });
                neighbours[direction as usize] = Some(*place);
            }
            graph.neighbours.push(neighbours);
        }
        graph
    }

    pub fn farthest(&self) -> usize {
        self.layers.len() - 2
    }

    /// The places of the boards at this distance.
    pub fn layer(&self, distance: usize) -> std::ops::Range<usize> {
        self.layers[distance]..self.layers[distance + 1]
    }

    pub fn neighbours(&self, place: usize) -> impl Iterator<Item = usize> {
        self.neighbours[place].into_iter().flatten().map(|place| place as usize)
    }
}
