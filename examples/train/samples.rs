//! What the score learns from: beams that it has guided itself.

use ninefold::{
    Board, Dealer, Difficulty, Goal, Puzzle, Size,
    internals::search::{
        Budget,
        approximate::{
            beam::{LENIENCY, Shape, beam},
            score::{features, weights::Weights},
        },
    },
};
use rand::{Rng, RngExt, seq::IndexedRandom};

const RIVALS: usize = 5;
/// Neighbouring depths teach much the same.
const EVERY: usize = 4;

/// A board on the route that a beam found, and some that were beside it in the beam.
pub struct Sample {
    pub goal: Board,
    pub winner: Board,
    pub rivals: Vec<Rival>,
}

pub struct Rival {
    pub board: Board,
    /// How much more it has of each plain weight than the winner.
    pub plain: Vec<(u16, f32)>,
}

/// Mostly squares, and as often toward a corner as toward anywhere.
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

pub fn from_beam(weights: &Weights, width: usize, rng: &mut impl Rng) -> Vec<Sample> {
    let puzzle = deal(rng);
    let goal = *puzzle.goal();
    let trail = beam(
        &puzzle,
        weights,
        Shape {
            width: &mut |_, _| width,
            to_beat: usize::MAX,
            leniency: LENIENCY,
            metric: ninefold::Metric::Moves,
        },
        &mut Budget::unlimited(),
    )
    .unwrap();
    let links = Vec::from_iter((0..trail.depth()).map(|depth| Vec::from_iter(trail.links(depth))));
    let mut boards = vec![*puzzle.start()];
    for way in trail.route() {
        boards.push(boards[boards.len() - 1].moved(way).unwrap());
    }
    let mut places = vec![trail.end];
    for links in links.iter().rev() {
        places.push(links[places[places.len() - 1]].0);
    }
    places.reverse();
    let board_at = |mut depth: usize, mut place: usize| {
        let mut moves = Vec::new();
        while place != places[depth] {
            depth -= 1;
            moves.push(links[depth][place].1);
            place = links[depth][place].0;
        }
        moves.iter().rfold(boards[depth], |board, &way| board.moved(way).unwrap())
    };
    let is_solved = boards[trail.depth()] == goal;
    let sample = |depth: usize| {
        let winner = boards[depth];
        let own = features::plain(&boards[depth], &goal);
        let other = |board: Board| {
            let excess = (0..)
                .zip(features::plain(&board, &goal))
                .map(|(at, amount)| (at, amount - own[usize::from(at)]));
            Rival { board, plain: excess.filter(|&(_, amount)| amount != 0.0).collect() }
        };
        let rivals = (0..RIVALS)
            .map(|_| other(board_at(depth, rng.random_range(0..links[depth - 1].len()))))
            .collect();
        Sample { goal, winner, rivals }
    };
    // Where a beam stalls, its last choices were no good.
    let last = if is_solved { trail.depth() } else { trail.depth().saturating_sub(60) };
    (1 + trail.depth() % EVERY..last).step_by(EVERY).map(sample).collect()
}
