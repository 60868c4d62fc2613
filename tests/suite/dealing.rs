use std::collections::{HashMap, HashSet};

use ninefold::{
    Options, Puzzle, Size,
    internals::{
        deal::{Difficulty, Level, Recipe},
        game::local_date,
        puzzle::Goal,
        search::lower_bound,
    },
    solve,
};

use crate::support::{all_sizes, oracle, run, size};

const LEVELS: [Level; 4] = [Level::Easy, Level::Medium, Level::Hard, Level::Expert];

fn deals(size: Size, goal: &Goal, difficulty: Difficulty, count: usize) -> Vec<Puzzle> {
    let mut dealer = Recipe::new(size, goal, difficulty).unwrap().dealer(7);
    (0..count).map(|_| dealer.deal()).collect()
}

#[test]
fn classic_levels_span_their_distances() {
    for (level, expected) in LEVELS.into_iter().zip([6..=10, 11..=17, 18..=24, 25..=31]) {
        for puzzle in deals(size(3, 3), &Goal::Last, Difficulty::Level(level), 50) {
            assert!(
                expected.contains(&oracle::CLASSIC[puzzle.start().tiles()]),
                "{level}: {puzzle:?}"
            );
        }
    }
}

#[test]
fn exact_distances_are_exact_toward_any_goal() {
    let goal = Goal::Custom("287106354".parse().unwrap());
    let distances = oracle::distances(&goal.board(size(3, 3)), usize::MAX);
    for moves in 1..=30 {
        for puzzle in deals(size(3, 3), &goal, Difficulty::Moves(moves), 3) {
            assert_eq!(distances[puzzle.start().tiles()], moves);
        }
    }
}

#[test]
fn a_distance_out_of_range_is_refused_with_the_range() {
    for (arguments, range) in [
        ("--moves 32", "1 to 31"),
        ("--moves 0", "1 to 31"),
        ("--moves 31 --goal snail", "1 to 30"),
    ] {
        let run = run(&format!("shuffle {arguments}"), "");
        assert!(run.status == 2 && run.stderr.contains(range), "{}", run.stderr);
    }
}

#[test]
fn random_deals_are_uniform_over_the_unsolved_boards() {
    let mut counts = HashMap::new();
    for puzzle in deals(size(2, 3), &Goal::Last, Difficulty::Random, 35_900) {
        *counts.entry(*puzzle.start()).or_insert(0.0_f64) += 1.0;
    }
    assert_eq!(counts.len(), 359);
    let chi_squared: f64 = counts.values().map(|count| (count - 100.0).powi(2) / 100.0).sum();
    assert!(
        chi_squared < 450.0,
        "{chi_squared} is past the 99.9th percentile for 358 degrees of freedom"
    );
}

#[test]
fn every_size_deals_every_level_in_rising_order() {
    for size in all_sizes() {
        let totals = LEVELS.map(|level| {
            let puzzles = deals(size, &Goal::Snail, Difficulty::Level(level), 12);
            assert!(
                puzzles
                    .iter()
                    .all(|puzzle| puzzle.is_solvable() && puzzle.start() != puzzle.goal())
            );
            let length = |puzzle| match size.cells() {
                ..=9 => solve(puzzle, &Options::default()).unwrap().moves().len(),
                _ => lower_bound(puzzle),
            };
            puzzles.iter().map(length).sum::<usize>()
        });
        assert!(totals.is_sorted(), "{size}: {totals:?}");
    }
}

/// Seeds are promised for good: this snapshot may gain lines, but none may change.
#[test]
fn seeds_deal_what_they_always_have() {
    let sizes = ["2", "3", "3 --goal snail", "2x5", "3x4", "4", "4 --goal first", "5"];
    let difficulties = ["", "--level easy", "--level hard", "--level expert", "--moves 6"];
    let mut dealt = String::new();
    for (size, difficulty) in
        sizes.iter().flat_map(|size| difficulties.map(|difficulty| (size, difficulty)))
    {
        let arguments = format!("shuffle --seed 42 --count 2 --size {size} {difficulty}");
        dealt += &format!("{}\n{}", arguments.trim_end(), run(&arguments, "").stdout);
    }
    for arguments in
        ["shuffle --seed 42 --size 3x4 --moves 34", "shuffle --seed 42 --size 5 --moves 70"]
    {
        dealt += &format!("{arguments}\n{}", run(arguments, "").stdout);
    }
    insta::assert_snapshot!(dealt);
}

#[test]
fn the_daily_is_the_deal_of_the_date() {
    let of_today = || {
        let seed = local_date(jiff::Timestamp::now()).to_string().replace('-', "");
        run(&format!("shuffle --size 4 --seed {seed}"), "").stdout
    };
    // Midnight may fall between two runs.
    let (before, daily, after) =
        (of_today(), run("shuffle --size 4 --daily", "").stdout, of_today());
    assert!(!daily.is_empty() && (daily == before || daily == after));
}

#[test]
fn named_goals_are_laid_out_as_documented() {
    assert_eq!(Goal::Snail.board(size(3, 3)).to_string(), "1 2 3/8 0 4/7 6 5");
    assert_eq!(Goal::Snail.board(size(3, 4)).to_string(), "1 2 3 4/10 11 0 5/9 8 7 6");
    assert_eq!(Goal::First.board(size(2, 3)).to_string(), "0 1 2/3 4 5");
}

#[test]
fn exact_distances_on_larger_boards_are_exact() {
    for (size, moves) in
        [(size(2, 5), 12), (size(3, 4), 12), (size(4, 4), 11), (size(2, 9), 12), (size(5, 5), 9)]
    {
        let distances = oracle::distances(&Goal::Snail.board(size), moves);
        for puzzle in deals(size, &Goal::Snail, Difficulty::Moves(moves), 20) {
            assert_eq!(distances[puzzle.start().tiles()], moves);
        }
    }
}

#[test]
fn a_distinct_shuffle_has_every_board_once_and_refuses_one_more() {
    let at_distance = |goal: &str, moves| {
        let distances = oracle::distances(&goal.parse().unwrap(), moves);
        distances.values().filter(|&&distance| distance == moves).count()
    };
    for (flags, boards) in [
        ("--moves 5", at_distance("123456780", 5)),
        ("--size 3x4 --moves 3", at_distance("1 2 3 4/5 6 7 8/9 10 11 0", 3)),
        ("--size 2", 11),
    ] {
        let shuffle =
            |count| run(&format!("shuffle --seed 1 --distinct {flags} --count {count}"), "");
        let all = shuffle(boards);
        assert_eq!(all.stdout.lines().count(), boards);
        assert_eq!(HashSet::<&str>::from_iter(all.stdout.lines()).len(), boards);
        let refused = shuffle(boards + 1);
        assert_eq!((refused.status, &*refused.stdout), (2, ""));
        assert!(refused.stderr.contains(&format!("only {boards}")), "{}", refused.stderr);
    }
}
