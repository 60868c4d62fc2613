//! The method that the guide teaches.

use std::collections::HashMap;

use ninefold::{
    Board, Dealer, Difficulty, Goal, Puzzle,
    internals::search::{HumanMethod, human_route},
};

use crate::support::{all_sizes, oracle, random_board, rng, run, size};

fn deals(goal: &Board, count: usize) -> impl Iterator<Item = Puzzle> + use<> {
    let mut dealer =
        Dealer::new(goal.size(), &Goal::Custom(*goal), Difficulty::Random, 30).unwrap();
    (0..count).map(move |_| dealer.deal())
}

#[test]
fn it_reaches_any_goal_on_every_size_and_never_moves_a_finished_tile() {
    let mut rng = rng(30);
    for size in all_sizes() {
        let named = [Goal::Last, Goal::First, Goal::Snail].map(|goal| goal.board(size));
        for goal in named.into_iter().chain([(); 2].map(|()| random_board(size, &mut rng))) {
            let method = HumanMethod::new(&goal);
            for puzzle in deals(&goal, 300 / size.cells()) {
                let (mut tiles, mut finished) =
                    (puzzle.start().tiles().to_vec(), vec![false; size.cells()]);
                for (stage, steps) in method.solution(*puzzle.start()) {
                    for step in steps {
                        let afresh = method.step(&Board::new(size, &tiles).unwrap()).unwrap();
                        assert_eq!(afresh.direction(), step.direction());
                        let blank = tiles.iter().position(|&tile| tile == 0).unwrap();
                        tiles =
                            oracle::step(&tiles, size.cols(), step.direction().letter()).unwrap();
                        assert!(!finished[usize::from(tiles[blank])], "{puzzle}");
                    }
                    assert!((1..=3).contains(&stage.tiles.len()));
                    for &tile in &stage.tiles {
                        assert!(!std::mem::replace(&mut finished[usize::from(tile)], true));
                    }
                }
                assert!(tiles == goal.tiles() && finished[1..].iter().all(|&is| is), "{puzzle}");
            }
        }
    }
}

/// The moves from each board of the oracle's, asking afresh after every one.
fn lengths(goal: &Board, boards: &oracle::Distances) -> HashMap<Vec<u8>, usize> {
    let (method, mut lengths) =
        (HumanMethod::new(goal), HashMap::from([(goal.tiles().to_vec(), 0)]));
    for start in boards.keys() {
        let mut path = vec![start.clone()];
        while let Some(tiles) = path.last().filter(|tiles| !lengths.contains_key(*tiles)) {
            let step = method.step(&Board::new(goal.size(), tiles).unwrap()).unwrap();
            path.push(oracle::step(tiles, goal.size().cols(), step.direction().letter()).unwrap());
            assert!(path.len() < 200, "it goes in circles from {start:?}");
        }
        let known = lengths[&path[path.len() - 1]];
        lengths.extend(path.into_iter().rev().zip(known..));
    }
    lengths
}

#[test]
fn asking_afresh_solves_every_3x3_in_at_most_50_moves_on_average() {
    let lengths = lengths(&Goal::Last.board(size(3, 3)), &oracle::CLASSIC);
    let mean = lengths.values().sum::<usize>() as f64 / 181_440.0;
    println!("mean {mean:.2}, most {:?}", lengths.values().max());
    assert!(lengths.len() == 181_440 && mean <= 50.0);
}

/// Which way the gap goes round a tile depends on the side that a line is peeled from.
#[test]
fn asking_afresh_solves_every_narrow_board_from_each_side() {
    for size in [size(2, 4), size(4, 2)] {
        for goal in [Goal::Last, Goal::First].map(|goal| goal.board(size)) {
            assert_eq!(lengths(&goal, &oracle::distances(&goal, usize::MAX)).len(), 20_160);
        }
    }
}

#[test]
fn a_4x4_takes_at_most_160_moves_on_average() {
    let total: usize =
        deals(&Goal::Last.board(size(4, 4)), 5000).map(|puzzle| human_route(&puzzle).len()).sum();
    println!("mean {:.1}", total as f64 / 5000.0);
    assert!(total <= 160 * 5000);
}

#[test]
fn solve_prints_stages_that_join_into_the_route() {
    let answer = run("solve 867254301 --algorithm human --format json", "").stdout;
    let answer: serde_json::Value = serde_json::from_str(&answer).unwrap();
    let stages = answer["stages"].as_array().unwrap();
    let tiles = Vec::from_iter(stages.iter().map(|stage| stage["tiles"].to_string()));
    assert_eq!(tiles, ["[1]", "[2,3]", "[4,7]", "[5,6,8]"]);
    let moves = String::from_iter(stages.iter().map(|stage| stage["moves"].as_str().unwrap()));
    assert!(answer["moves"] == moves && answer["optimal"] == false);
    insta::assert_snapshot!(run("solve 123470568 --algorithm human", "").stdout);
}
