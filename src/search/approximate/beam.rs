//! Beam search: breadth first, but keeping only the most promising boards at each depth.
//!
//! It proves nothing, so its score need not be a lower bound, and is tuned to rank boards well.

use rand::{Rng, SeedableRng, rngs::Xoshiro256PlusPlus};

use crate::puzzle::{BLANK, Board, Cell, Direction, Puzzle, Size, Tile};
use crate::search::{
    Limit, Route, automaton,
    budget::Budget,
    heuristic::{Estimator, Manhattan},
    moves::Moves,
};

/// The beam gives up after this many moves with no better board.
const PATIENCE: usize = 40;

/// A tile's score, from how far it is from home down and across. Weighing far tiles extra keeps the
/// beam from tidying the near ones first. These weights did best on random 5×5 boards.
fn cost(down: usize, across: usize) -> u32 {
    let distance = down + across;
    (10 * distance + 2 * distance.pow(2) + 3 * (down.pow(2) + across.pow(2))).saturating_sub(7)
        as u32
}

/// The score for each pair of tiles that are in their home line in the wrong order.
const CONFLICT: u32 = 40;

/// Moves toward the goal, keeping `width` boards at each depth.
///
/// They reach it in fewer than `to_beat` moves, or end at the best board seen when the beam stalls.
pub fn beam(
    puzzle: &Puzzle,
    width: usize,
    to_beat: usize,
    budget: &mut Budget,
) -> Result<Route, Limit> {
    // Boards are copied by the million, so each size gets the smallest array that holds it.
    match puzzle.size().cells() {
        ..=32 => search::<32>(puzzle, width, to_beat, budget),
        33..=64 => search::<64>(puzzle, width, to_beat, budget),
        _ => search::<{ Size::MAX_CELLS }>(puzzle, width, to_beat, budget),
    }
}

/// About what a beam holds for each board of its width, if it goes this deep.
pub fn bytes_a_board(size: Size, depth: usize) -> usize {
    4 * depth + 2 * size.cells().max(32) + 128
}

#[derive(Clone, Copy)]
struct Node<const N: usize> {
    tiles: [Tile; N],
    hash: u64,
    score: u32,
    manhattan: u16,
    blank: u8,
    history: automaton::State,
}

/// Four times the parent's place in its layer, plus the direction.
type Link = u32;

fn search<const N: usize>(
    puzzle: &Puzzle,
    width: usize,
    to_beat: usize,
    budget: &mut Budget,
) -> Result<Route, Limit> {
    let (size, start) = (puzzle.size(), puzzle.start());
    let (scorer, moves, automaton) =
        (Scorer::new(puzzle.goal()), Moves::on(size), &*automaton::QUICK);
    let mut layer = vec![Node::<N> {
        tiles: std::array::from_fn(|cell| start.tile(cell)),
        hash: 0,
        score: scorer.score(start),
        manhattan: Manhattan::new(puzzle.goal()).assess(start) as u16,
        blank: start.blank() as u8,
        history: automaton::State::START,
    }];
    let (mut next_layer, mut candidates) = (Vec::new(), Vec::<(u32, Link)>::new());
    let mut trail: Vec<Vec<Link>> = Vec::new();
    // Boards met lately, by hash. A clash only lets a duplicate through.
    let mut recent = vec![0_u32; (2 * width).next_power_of_two().max(1 << 12)];
    let (mut best_score, mut best_depth, mut best_place) = (layer[0].score, 0, 0);
    while best_score > 0 && !layer.is_empty() && trail.len() < best_depth + PATIENCE {
        budget.hold(width * bytes_a_board(size, trail.len()))?;
        candidates.clear();
        for (place, node) in (0..).zip(&layer) {
            budget.expand()?;
            for (direction, cell) in moves.open(node.blank.into(), node.history) {
                let (score, manhattan) = scorer.after(node, direction, cell);
                if trail.len() + 1 + usize::from(manhattan) < to_beat {
                    candidates.push((score, 4 * place + direction as Link));
                }
            }
        }
        keep_lowest(&mut candidates, width);

        let mut links = Vec::with_capacity(candidates.len());
        next_layer.clear();
        for &(score, link) in &candidates {
            let (parent, direction) =
                (&layer[link as usize / 4], Direction::ALL[link as usize % 4]);
            let (blank, (_, cell)) =
                (Cell::from(parent.blank), moves.step(parent.blank.into(), direction));
            let tile = parent.tiles[cell];
            let (from, to) = (scorer.spot(tile, cell), scorer.spot(tile, blank));
            let hash = parent.hash ^ from.hash ^ to.hash;
            let (slot, print) = (hash as usize & (recent.len() - 1), (hash >> 32) as u32);
            if std::mem::replace(&mut recent[slot], print) == print {
                continue;
            }
            if score < best_score {
                (best_score, best_depth, best_place) = (score, trail.len() + 1, links.len());
            }
            let manhattan = parent.manhattan + to.distance - from.distance;
            let history = automaton.after(parent.history, direction);
            next_layer.push(Node { hash, score, manhattan, blank: cell as u8, history, ..*parent });
            let tiles = &mut next_layer[links.len()].tiles;
            (tiles[blank], tiles[cell]) = (tile, BLANK);
            links.push(link);
        }
        trail.push(links);
        std::mem::swap(&mut layer, &mut next_layer);
    }
    let mut route = Route::new();
    for links in trail[..best_depth].iter().rev() {
        route.push(Direction::ALL[links[best_place] as usize % 4]);
        best_place = links[best_place] as usize / 4;
    }
    route.reverse();
    Ok(route)
}

/// Keeps the `count` lowest scores, in their order. Scores lie close together, so they are counted.
fn keep_lowest(candidates: &mut Vec<(u32, Link)>, count: usize) {
    if candidates.len() <= count {
        return;
    }
    let (lowest, highest) = candidates
        .iter()
        .fold((u32::MAX, 0), |(low, high), &(score, _)| (low.min(score), high.max(score)));
    let mut tally = vec![0; (highest - lowest + 1) as usize];
    candidates.iter().for_each(|(score, _)| tally[(score - lowest) as usize] += 1);
    let mut room = count;
    for quota in &mut tally {
        *quota = room.min(*quota);
        room -= *quota;
    }
    let mut kept = 0;
    for at in 0..candidates.len() {
        let quota = &mut tally[(candidates[at].0 - lowest) as usize];
        let is_kept = usize::from(*quota > 0);
        candidates[kept] = candidates[at];
        (*quota, kept) = (*quota - is_kept, kept + is_kept);
    }
    candidates.truncate(kept);
}

/// What it means for one tile to be on one cell.
#[derive(Clone, Copy, Default)]
struct Spot {
    hash: u64,
    cost: u32,
    distance: u16,
    /// Whether the cell is in the tile's home row, and in its home column.
    in_line: [bool; 2],
}

struct Scorer {
    size: Size,
    /// By tile, then cell.
    spots: Vec<Spot>,
    /// By cell, then axis: the first cell of its row or column.
    line_starts: Vec<[Cell; 2]>,
    homes: [u8; Size::MAX_CELLS],
}

impl Scorer {
    fn new(goal: &Board) -> Self {
        let (size, homes) = (goal.size(), goal.cells_by_tile());
        let mut rng = Xoshiro256PlusPlus::seed_from_u64(0);
        let mut spots = vec![Spot::default(); size.cells()];
        for home in homes[1..size.cells()].iter().map(|&home| Cell::from(home)) {
            let (home_row, home_col) = size.row_col(home);
            spots.extend((0..size.cells()).map(|cell| {
                let (row, col) = size.row_col(cell);
                let (down, across) = (row.abs_diff(home_row), col.abs_diff(home_col));
                Spot {
                    hash: rng.next_u64(),
                    cost: cost(down, across),
                    distance: (down + across) as u16,
                    in_line: [down == 0, across == 0],
                }
            }));
        }
        let line_starts =
            (0..size.cells()).map(|cell| [cell - cell % size.cols(), cell % size.cols()]).collect();
        Self { size, spots, line_starts, homes }
    }

    #[inline(always)]
    fn spot(&self, tile: Tile, cell: Cell) -> &Spot {
        &self.spots[usize::from(tile) * self.line_starts.len() + cell]
    }

    fn score(&self, board: &Board) -> u32 {
        let cells = || board.tiles().iter().enumerate();
        let conflicts = |(cell, &tile): (Cell, &Tile)| {
            (0..2).map(|axis| self.conflicts(board.tiles(), tile, cell, axis)).sum::<u32>()
        };
        cells().map(|(cell, &tile)| self.spot(tile, cell).cost).sum::<u32>()
            + cells().map(conflicts).sum::<u32>() / 2 * CONFLICT
    }

    /// How many tiles `tile` would have to pass in its home row (axis 0) or column, from `cell`.
    #[inline(always)]
    fn conflicts(&self, tiles: &[Tile], tile: Tile, cell: Cell, axis: usize) -> u32 {
        if !self.spot(tile, cell).in_line[axis] {
            return 0;
        }
        let (stride, length) = [(1, self.size.cols()), (self.size.cols(), self.size.rows())][axis];
        let home = self.homes[usize::from(tile)];
        let is_in_the_way = |other_cell: Cell| {
            let other = tiles[other_cell];
            self.spot(other, other_cell).in_line[axis]
                & ((other_cell < cell) != (self.homes[usize::from(other)] < home))
        };
        (0..length)
            .map(|step| u32::from(is_in_the_way(self.line_starts[cell][axis] + step * stride)))
            .sum()
    }

    /// The score and the Manhattan distance once the tile on `cell` has slid.
    #[inline(always)]
    fn after<const N: usize>(
        &self,
        node: &Node<N>,
        direction: Direction,
        cell: Cell,
    ) -> (u32, u16) {
        let (tile, blank, axis) =
            (node.tiles[cell], node.blank.into(), usize::from(!direction.is_vertical()));
        let (from, to) = (self.spot(tile, cell), self.spot(tile, blank));
        let gained = to.cost + CONFLICT * self.conflicts(&node.tiles, tile, blank, axis);
        let lost = from.cost + CONFLICT * self.conflicts(&node.tiles, tile, cell, axis);
        (node.score + gained - lost, node.manhattan + to.distance - from.distance)
    }
}
