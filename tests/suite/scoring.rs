//! The learned score, and the beams that it guides.

use std::collections::BTreeSet;

use ninefold::{
    Board, Dealer, Difficulty, Direction, Goal, Puzzle,
    internals::search::{
        Budget,
        approximate::{
            beam::{LENIENCY, Shape, beam},
            score::{
                Scorer, State,
                features::{self, PHASES, PLAIN_WEIGHTS, SPREAD},
                weights::{LEARNED, UNITS},
            },
        },
        human_route,
    },
};
use rand::seq::IndexedRandom;

use crate::support::{all_sizes, oracle, random_board, rng, size, walked_puzzle};

const NETWORK: usize = 227 * 4 * UNITS;
const AREA: usize = 12 * 12;

/// Straight from the file.
fn weight(phase: usize, at: usize) -> i32 {
    let bytes = include_bytes!("../../assets/score.bin");
    let at = phase * (2 * NETWORK + PLAIN_WEIGHTS) + at;
    i16::from_le_bytes([bytes[2 * at], bytes[2 * at + 1]]).into()
}

fn cell_of(tile: u8, board: &Board) -> usize {
    board.tiles().iter().position(|&other| other == tile).unwrap()
}

/// Of every window of `board`, by the network whose weights begin at `first`.
fn windows(board: &Board, other: &Board, phase: usize, first: usize) -> i32 {
    let rows = board.size().rows() as i32;
    let cols = board.size().cols() as i32;
    let symbol = |row: i32, col: i32| {
        if !(0..rows).contains(&row) || !(0..cols).contains(&col) {
            return 226;
        }
        let tile = board.tiles()[(row * cols + col) as usize];
        let target = cell_of(tile, other) as i32;
        let down = (target / cols - row).clamp(-7, 7);
        let across = (target % cols - col).clamp(-7, 7);
        if tile == 0 { 225 } else { 15 * (down + 7) + across + 7 }
    };
    let mut sum = 0;
    for (row, col) in (-1..rows).flat_map(|row| (-1..cols).map(move |col| (row, col))) {
        let corners = [0, 1, 2, 3].map(|at| 4 * symbol(row + at / 2, col + at % 2) + at);
        for unit in 0..UNITS {
            let input = |&corner: &i32| weight(phase, first + corner as usize * UNITS + unit);
            let output = corners.iter().map(input).sum::<i32>().max(0);
            sum += if unit < UNITS / 2 { output } else { -output };
        }
    }
    sum
}

/// The empty straight lines among the cells with work left, the empty diagonals, and the lines spanned.
fn spread(board: &Board, goal: &Board) -> [usize; 3] {
    let cols = board.size().cols();
    let merged = (board.size().rows() + cols).saturating_sub(17) / 2;
    let diagonal = |row: usize, col: usize| (row + col).clamp(merged, merged + 15);
    let mut used: [BTreeSet<usize>; 4] = Default::default();
    for (cell, &tile) in board.tiles().iter().enumerate() {
        if tile == 0 || tile != goal.tiles()[cell] {
            let row = cell / cols;
            let col = cell % cols;
            let lines = [row, col, diagonal(row, col), diagonal(row, cols - 1 - col)];
            for (used, line) in used.iter_mut().zip(lines) {
                used.insert(line);
            }
        }
    }
    let spanned = used.each_ref().map(|used| used.last().unwrap() - used.first().unwrap() + 1);
    let empty = |kind: usize| spanned[kind] - used[kind].len();
    [empty(0) + empty(1), empty(2) + empty(3), spanned.iter().sum()]
}

/// With nothing carried along.
fn whole_score(board: &Board, goal: &Board, phase: usize) -> i32 {
    let plain = |at: usize| weight(phase, 2 * NETWORK + at);
    let mut sum = windows(board, goal, phase, 0) + windows(goal, board, phase, NETWORK);
    sum += plain(features::of_blank(goal, board.blank()));
    for (cell, &tile) in board.tiles().iter().enumerate().filter(|&(_, &tile)| tile != 0) {
        sum += features::of_tile(goal, cell_of(tile, goal), cell).map(plain).iter().sum::<i32>();
    }
    for (at, measure) in spread(board, goal).into_iter().enumerate() {
        sum += measure as i32 * plain(SPREAD + at);
    }
    sum
}

/// Makes a move as a beam does, and returns the score after it.
fn scored_move(
    scorer: &mut Scorer<AREA>,
    state: &mut State<AREA>,
    (way, next): (Direction, Board),
) -> i32 {
    let (score, mut figures) = scorer.begin(state, way, next.blank());
    let change = scorer.finish()[0];
    figures.sum += change;
    let parent = *state;
    scorer.slide(&parent, next.blank(), figures, state);
    score + change
}

#[test]
fn the_score_carried_along_is_the_score_of_the_whole_board_in_every_phase() {
    let mut rng = rng(5);
    for (number, size) in all_sizes().enumerate() {
        let goal = random_board(size, &mut rng);
        // Only a board that is nearly solved has empty lines.
        let mut board = if number % 2 == 0 {
            random_board(size, &mut rng)
        } else {
            oracle::walk(&goal, 30, &mut rng)
        };
        let first_board = board;
        let first = State::<AREA>::new(&board, &goal);
        let mut state = first;
        for phase in 0..PHASES {
            let mut scorer = Scorer::new(&goal, &LEARNED[phase]);
            scorer.adopt(&mut state, &first);
            let first_spread = spread(&first_board, &goal).into_iter().zip(2 * NETWORK + SPREAD..);
            let first_spread: i32 =
                first_spread.map(|(measure, at)| measure as i32 * weight(phase, at)).sum();
            let constant = whole_score(&first_board, &goal, phase) - first_spread;
            for _ in 0..12 {
                let step = *board.successors().collect::<Vec<_>>().choose(&mut rng).unwrap();
                board = step.1;
                let score = scored_move(&mut scorer, &mut state, step);
                assert_eq!(
                    score + constant,
                    whole_score(&board, &goal, phase),
                    "{board} toward {goal}"
                );
            }
        }
    }
}

fn narrow_beam(puzzle: &Puzzle) -> usize {
    let shape = Shape {
        width: &mut |_, _| 300,
        to_beat: usize::MAX,
        leniency: LENIENCY,
        metric: ninefold::Metric::Moves,
    };
    let route = beam(puzzle, &LEARNED, shape, &mut Budget::unlimited()).unwrap().route();
    assert!(oracle::reaches_goal(puzzle, &route), "it stalls on {puzzle}");
    route.len()
}

#[test]
fn a_narrow_beam_reaches_any_goal_on_any_shape() {
    let mut rng = rng(6);
    for size in all_sizes().filter(|size| size.cells() > 9) {
        let puzzle = walked_puzzle(size, 20_000, &mut rng);
        assert!(narrow_beam(&puzzle) <= human_route(&puzzle).len(), "{puzzle}");
    }
}

#[test]
fn a_narrow_beam_averages_under_940_moves_on_a_10x10() {
    let mut dealer = Dealer::new(size(10, 10), &Goal::Last, Difficulty::Random, 3).unwrap();
    let mean = (0..8).map(|_| narrow_beam(&dealer.deal())).sum::<usize>() / 8;
    assert!(mean < 940, "{mean}");
}

/// The blank has to cross the whole of a finished board, and mend it on the way back.
#[test]
fn a_narrow_beam_fetches_a_pair_of_tiles_that_is_stranded_anywhere() {
    let goal = Goal::Last.board(size(10, 10));
    for cell in (0..80).step_by(7) {
        let mut tiles = goal.tiles().to_vec();
        tiles.swap(cell, cell + 10);
        tiles.swap(97, 98);
        let start = Board::new(goal.size(), &tiles).unwrap();
        let puzzle = Puzzle::new(start, goal).unwrap();
        assert!(narrow_beam(&puzzle) < human_route(&puzzle).len(), "{start}");
    }
}
