//! Stages and their par, in `replay` and `solve --place`.

use ninefold::{
    Board, Goal, Puzzle, blank_letters,
    internals::{
        game::{Attempt, Split, splits},
        search::{
            human_route,
            placing::{Par, Placer},
        },
    },
    read_moves,
};
use rand::seq::IndexedRandom;
use serde_json::json;

use crate::support::{objects, random_board, rng, run, size, stage_oracle, walked_puzzle};

struct StagePar {
    split: Split,
    par: Par,
}

fn measured(puzzle: Puzzle, letters: &str, placer: &Placer) -> Vec<StagePar> {
    let game = Attempt::of_route(puzzle, &read_moves(letters).unwrap());
    let measure = |split: Split| StagePar { par: split.par(game.timeline(), placer), split };
    splits(game.timeline()).into_iter().map(measure).collect()
}

#[test]
fn stages_and_pars_are_the_oracles_in_any_order_and_for_any_goal() {
    let mut rng = rng(17);
    let placer = Placer::default();
    let mut orders = std::collections::BTreeSet::new();
    for (rows, cols, games) in [(2, 2, 3), (2, 4, 10), (3, 3, 60), (4, 3, 10), (4, 4, 10)] {
        for game in 0..games {
            let size = size(rows, cols);
            let goal =
                if game % 2 == 0 { Goal::Last.board(size) } else { random_board(size, &mut rng) };
            let (start, letters) = stage_oracle::staged_game(&goal, 44, &mut rng);
            let stages = measured(Puzzle::new(start, goal).unwrap(), &letters, &placer);
            let ours = stages.iter().map(|StagePar { split, par }| {
                assert!(
                    par.is_proven() && split.stage.placing.is_done_by(&split.start, &par.route)
                );
                (split.stage.placing.place().to_vec(), split.moves.len(), Some(par.moves()))
            });
            let theirs = stage_oracle::stages(&start, &goal, &letters).into_iter().map(|stage| {
                let par = stage_oracle::par(&stage.start, &goal, &stage.tiles, &stage.kept);
                (stage.tiles, stage.length, par)
            });
            assert_eq!(Vec::from_iter(ours), Vec::from_iter(theirs), "{start} {goal} {letters}");
            orders.insert(Vec::from_iter(stages.iter().map(|stage| stage.split.stage.part)));
        }
    }
    assert!(orders.len() > 15, "{orders:?}");
}

#[test]
fn a_stage_too_large_for_one_table_is_proven_or_bounded() {
    let mut rng = rng(5);
    let placer = Placer::default();
    let goal = Goal::Last.board(size(5, 5));
    let (start, letters) = stage_oracle::staged_game(&goal, 30, &mut rng);
    let stages = measured(Puzzle::new(start, goal).unwrap(), &letters, &placer);
    for (ours, stage) in stages.iter().zip(stage_oracle::stages(&start, &goal, &letters)) {
        let par = stage_oracle::par(&stage.start, &goal, &stage.tiles, &stage.kept);
        assert_eq!((ours.par.is_proven(), Some(ours.par.moves())), (true, par));
    }

    let puzzle = walked_puzzle(size(7, 7), 2000, &mut rng);
    let first = &measured(puzzle, &blank_letters(&human_route(&puzzle)), &placer)[0];
    assert!(!first.par.is_proven() && first.par.moves() < first.split.moves.len());
    assert!(first.split.stage.placing.is_done_by(&first.split.start, &first.par.route));
}

#[test]
fn replay_prints_the_stages_of_a_route_that_solves_the_board() {
    let replay =
        |moves: &str| objects(&run(&format!("replay 123456078 {moves} --format json"), "").stdout);
    let stages = json!([
        {"tiles": [1, 2, 3], "length": 0, "par": 0, "lost": 0},
        {"tiles": [4, 5, 6, 7, 8], "length": 4, "par": 2, "lost": 2},
    ]);
    assert_eq!(replay("rlrr")[0]["stages"], stages);
    assert_eq!(replay("r")[0].get("stages"), None);
    let text = run("replay 123456078 rlrr", "").stdout;
    assert!(text.ends_with("Last stage (4, 5, 6, 7 and 8): 4 moves, 2 lost\n"), "{text}");
}

#[test]
fn place_gives_the_oracles_shortest_route_even_where_the_whole_has_none() {
    let mut rng = rng(3);
    for (rows, cols, count) in
        [(2, 2, 1), (2, 2, 2), (2, 3, 4), (2, 3, 5), (3, 3, 3), (2, 4, 6), (4, 4, 2)]
    {
        let size = size(rows, cols);
        let all = Vec::from_iter(1..size.cells() as u8);
        let tiles = Vec::from_iter(all.sample(&mut rng, count).copied());
        let list = Vec::from_iter(tiles.iter().map(u8::to_string)).join(",");
        let puzzles = [0; 6].map(|_| [0; 2].map(|_| random_board(size, &mut rng)));
        let lines = String::from_iter(puzzles.map(|[start, goal]| format!("{start} -> {goal}\n")));
        let answers =
            objects(&run(&format!("solve --batch --place {list} --format json"), lines).stdout);
        assert_eq!(answers.len(), puzzles.len());
        for ([start, goal], answer) in puzzles.iter().zip(answers) {
            let par = stage_oracle::par(start.tiles(), goal, &tiles, &[]);
            assert_eq!(
                (&answer["length"], &answer["optimal"]),
                (&json!(par), &json!(par.is_some()))
            );
            if let Some(letters) = answer["moves"].as_str() {
                let end = stage_oracle::boards(start, letters).pop().unwrap();
                assert_eq!(stage_oracle::par(&end, goal, &tiles, &[]), Some(0));
            }
        }
    }
}

#[test]
fn place_proves_tiles_that_need_several_tables() {
    let start: Board = "867254301".parse().unwrap();
    let par = stage_oracle::par(
        start.tiles(),
        &"123456780".parse().unwrap(),
        &[1, 2, 3, 4, 5, 6, 7],
        &[],
    );
    assert_eq!(
        run("solve 867254301 --place 1-7 --format length", "").stdout.trim().parse().ok(),
        par
    );
}

#[test]
fn place_names_what_is_wrong() {
    for (flags, words) in [
        ("--place 1-9", "has only 1 to 8"),
        ("--place 0,1", "as 1,2,3 or 1-3"),
        ("--place 3-1", "as 1,2,3 or 1-3"),
        ("--place one", "as 1,2,3 or 1-3"),
        ("--place 1 --algorithm bfs", "not with bfs"),
    ] {
        let run = run(&format!("solve 867254301 {flags}"), "");
        assert!(run.status == 2 && run.stderr.contains(words), "{flags}: {}", run.stderr);
    }
    let batch = run("solve --batch --place 4 --format length", "1 2/0 3\n123405786\n");
    assert_eq!((batch.status, batch.stdout.as_str()), (2, "Error\n0\n"));
}
