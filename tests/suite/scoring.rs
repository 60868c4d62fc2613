//! The learned score, and the beams that it guides.

use ninefold::{
    Board, Dealer, Difficulty, Goal, Puzzle,
    internals::search::{
        Budget,
        approximate::{
            beam::{LENIENCY, Shape, beam},
            score::{
                Scorer, features,
                weights::{LEARNED, UNITS},
            },
        },
        lower_bound,
    },
};
use rand::seq::IndexedRandom;

use crate::support::{all_sizes, oracle, random_board, rng, size, walked_puzzle};

/// Straight from the file, with nothing carried along.
fn whole_score(board: &Board, goal: &Board) -> f32 {
    let bytes = include_bytes!("../../assets/score.bin");
    let weight = |at: usize| i32::from(i16::from_le_bytes([bytes[2 * at], bytes[2 * at + 1]]));
    let (rows, cols) = (board.size().rows() as i32, board.size().cols() as i32);
    let symbol = |row: i32, col: i32| {
        let tile = *board
            .tiles()
            .get((row * cols + col) as usize)
            .filter(|_| row >= 0 && (0..cols).contains(&col))?;
        let home = goal.tiles().iter().position(|&other| other == tile)? as i32;
        Some(19 * (home / cols - row + 9) + home % cols - col + 9 + 361 * i32::from(tile == 0))
    };
    let mut sum = 0;
    for (row, col) in (-1..rows).flat_map(|row| (-1..cols).map(move |col| (row, col))) {
        let corners =
            [0, 1, 2, 3].map(|at| 4 * symbol(row + at / 2, col + at % 2).unwrap_or(722) + at);
        for unit in 0..UNITS {
            let input: i32 =
                corners.iter().map(|&corner| weight(corner as usize * UNITS + unit)).sum();
            sum += input.max(0) * if unit < UNITS / 2 { 1 } else { -1 };
        }
    }
    let plain = features::plain(board, goal).into_iter().zip(723 * 4 * UNITS..);
    sum as f32 + plain.map(|(amount, at)| amount * weight(at) as f32).sum::<f32>()
}

#[test]
fn the_score_carried_along_is_the_score_of_the_whole_board() {
    let mut rng = rng(5);
    for size in all_sizes() {
        let (goal, mut board) = (random_board(size, &mut rng), random_board(size, &mut rng));
        let scorer = Scorer::new(&goal, &LEARNED);
        let (mut state, mut offset) = (scorer.state::<101>(&board), None);
        for _ in 0..60 {
            let (way, next) = *Vec::from_iter(board.successors()).choose(&mut rng).unwrap();
            let (score, figures) = scorer.after(&state, way, next.blank());
            scorer.slide(&mut state, next.blank(), figures);
            board = next;
            let gap = whole_score(&board, &goal) - score as f32;
            assert!((gap - *offset.get_or_insert(gap)).abs() < 2.0, "{board} toward {goal}");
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
    for size in all_sizes().filter(|size| size.cells() > 16) {
        let puzzle = walked_puzzle(size, 20_000, &mut rng);
        assert!(narrow_beam(&puzzle) >= lower_bound(&puzzle));
    }
}

#[test]
fn a_narrow_beam_averages_under_1000_moves_on_a_10x10() {
    let mut dealer = Dealer::new(size(10, 10), &Goal::Last, Difficulty::Random, 3).unwrap();
    let mean = (0..8).map(|_| narrow_beam(&dealer.deal())).sum::<usize>() / 8;
    assert!(mean < 1000, "{mean}");
}
