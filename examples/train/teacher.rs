//! What the score learns from: beams that it has guided itself.

use ninefold::{
    Board, Dealer, Difficulty, Direction, Goal, Metric, Puzzle, Size,
    internals::search::{
        Budget,
        approximate::{
            beam::{LENIENCY, Shape, beam},
            score::weights::Phases,
        },
    },
};
use rand::{Rng, RngExt, seq::IndexedRandom};

use crate::sample::Sample;

/// A board wins if the beam still holds a descendant of it so many moves later.
const HORIZON: usize = 48;
const WINNERS: usize = 4;
/// Neighbouring depths teach much the same.
const EVERY: usize = 2;
/// Until then, a beam has had little to choose from.
const FIRST_DEPTH: usize = 7;
/// Where a beam stalls, so many of its last choices were no good.
const STALLED_MOVES: usize = 60;

/// Mostly squares, and toward a corner a little more often than toward anywhere.
fn deal(rng: &mut impl Rng) -> Puzzle {
    let side = *[5, 5, 6, 6, 6, 7, 7, 7, 8, 8, 9, 10].choose(rng).unwrap();
    let size = if rng.random_bool(0.15) {
        Size::new(rng.random_range(2..=side), rng.random_range(6..=10))
    } else {
        Size::new(side, side)
    };
    let puzzle =
        Dealer::new(size.unwrap(), &Goal::Last, Difficulty::Random, rng.random()).unwrap().deal();
    if rng.random_bool(0.6) {
        puzzle
    } else {
        Puzzle::new(*puzzle.goal(), *puzzle.start()).unwrap()
    }
}

pub fn samples(weights: &Phases, width: usize, rng: &mut impl Rng) -> Vec<Sample> {
    let puzzle = deal(rng);
    let tree = Tree::grow(&puzzle, weights, width);
    let end = tree.links.len();
    let is_solved = tree.route[end].1 == *puzzle.goal();
    let last = if is_solved { end } else { end.saturating_sub(STALLED_MOVES) };

    let mut samples = Vec::new();
    for depth in (FIRST_DEPTH + end % EVERY..last).step_by(EVERY) {
        let later = depth + HORIZON;
        let winners = if later < end { WINNERS } else { 1 };
        let boards = std::array::from_fn(|at| {
            let place = if at >= winners {
                tree.any_place(depth, rng)
            } else if later < end {
                tree.ancestor(later, tree.any_place(later, rng), depth)
            } else {
                tree.route[depth].0
            };
            tree.board(depth, place)
        });
        samples.push(Sample::new(&boards, winners, puzzle.goal()));
    }
    samples
}

/// Every board that a beam kept. A board is known by its depth and its place in that layer.
struct Tree {
    /// By the parent's depth, then the child's place: the parent's place, and the move.
    links: Vec<Vec<(u32, Direction)>>,
    /// By depth: the place of the route's board, and that board.
    route: Vec<(usize, Board)>,
}

impl Tree {
    fn grow(puzzle: &Puzzle, weights: &Phases, width: usize) -> Self {
        let shape = Shape {
            width: &mut |_, _| width,
            to_beat: usize::MAX,
            leniency: LENIENCY,
            metric: Metric::Moves,
        };
        let trail = beam(puzzle, weights, shape, &mut Budget::unlimited()).unwrap();
        let links: Vec<_> = (0..trail.depth()).map(|depth| trail.links(depth)).collect();

        let mut place = trail.end;
        let mut board = puzzle.start().apply(&trail.route()).unwrap();
        let mut route = vec![(place, board)];
        for links in links.iter().rev() {
            let (parent, way) = links[place];
            place = parent as usize;
            board = board.moved(way.opposite()).unwrap();
            route.push((place, board));
        }
        route.reverse();
        Self { links, route }
    }

    fn any_place(&self, depth: usize, rng: &mut impl Rng) -> usize {
        rng.random_range(0..self.links[depth - 1].len())
    }

    fn ancestor(&self, depth: usize, mut place: usize, earlier: usize) -> usize {
        for links in self.links[earlier..depth].iter().rev() {
            place = links[place].0 as usize;
        }
        place
    }

    fn board(&self, mut depth: usize, mut place: usize) -> Board {
        let mut moves = Vec::new();
        while place != self.route[depth].0 {
            depth -= 1;
            let (parent, way) = self.links[depth][place];
            moves.push(way);
            place = parent as usize;
        }
        moves.reverse();
        self.route[depth].1.apply(&moves).unwrap()
    }
}
