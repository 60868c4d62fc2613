//! The review of a game, by its stages and against perfect play.

use ninefold::{
    Board, Puzzle, blank_letters,
    internals::{
        game::{Attempt, GoalDistances, Report, figures_by_part},
        search::human_route,
    },
    read_moves, solve,
};
use rand::{RngExt, seq::IndexedRandom};

use crate::support::{
    arrows, driver::Driver, objects, oracle, rng, run, size, stage_oracle, statistics_of,
    statistics_reply, walked_puzzle, won,
};

fn replay_of(puzzle: Puzzle, letters: &str) -> Driver {
    let mut game = Driver::new("123456708");
    game.jobs.clear();
    game.app.replay(Attempt::of_route(puzzle, &read_moves(letters).unwrap()));
    game.press(" ");
    game
}

/// The method's route, a shortest one, and one that wanders, for each of some seeded boards.
fn seeded_games() -> Vec<(Puzzle, usize, String)> {
    let mut rng = rng(13);
    let goal: Board = "123456780".parse().unwrap();
    let mut games = Vec::new();
    for (puzzle, par) in oracle::sample(&oracle::CLASSIC, &goal, 40, &mut rng) {
        let mut tiles = puzzle.start().tiles().to_vec();
        let mut wandering = String::new();
        while tiles != goal.tiles() {
            let &letter = ['u', 'd', 'l', 'r'].choose(&mut rng).unwrap();
            let Some(next) = oracle::step(&tiles, 3, letter) else { continue };
            if oracle::CLASSIC[&next] < oracle::CLASSIC[&tiles] || rng.random_bool(0.2) {
                wandering.push(letter);
                tiles = next;
            }
        }
        let shortest = blank_letters(solve(&puzzle, &Default::default()).unwrap().moves());
        games.extend(
            [blank_letters(&human_route(&puzzle)), shortest, wandering]
                .map(|letters| (puzzle, par, letters)),
        );
    }
    games
}

fn report_of(puzzle: Puzzle, letters: &str) -> Report {
    let game = Attempt::of_route(puzzle, &read_moves(letters).unwrap());
    let mut distances = GoalDistances::new(&puzzle, None, &Default::default());
    Report::of(game.timeline(), &mut distances, &Default::default())
}

#[test]
fn each_stage_loses_what_the_oracle_says_and_its_moments_save_no_more() {
    let mut kinds = std::collections::HashSet::new();
    for (puzzle, par, letters) in seeded_games() {
        let report = report_of(puzzle, &letters);
        let boards = stage_oracle::boards(puzzle.start(), &letters);
        let left = |at: usize| oracle::CLASSIC[&boards[at]];
        let mut at = 0;
        let stages = stage_oracle::stages(puzzle.start(), puzzle.goal(), &letters);
        assert_eq!(stages.len(), report.stages.len());
        for (stage, ours) in stages.iter().zip(&report.stages) {
            let end = at + stage.length;
            let lost = stage.length + left(end) - left(at);
            assert_eq!(ours.lost, Some(lost), "{puzzle} {letters}");
            let own =
                report.moments.iter().filter(|moment| (at..end).contains(&moment.moves.start));
            assert!(own.map(|moment| moment.saves).sum::<usize>() <= lost, "{puzzle} {letters}");
            at = end;
        }
        assert_eq!(report.over_par, Some(letters.len() - par));
        for moment in &report.moments {
            let better = stage_oracle::boards(&moment.drill.start, &blank_letters(&moment.better));
            assert_eq!(better[0], boards[moment.moves.start]);
            let by_better = moment.better.len() + oracle::CLASSIC[better.last().unwrap()];
            assert_eq!(by_better + moment.saves, moment.moves.len() + left(moment.moves.end));
            assert!(moment.drill.placing.is_done_by(&moment.drill.start, &moment.drill.par.route));
            kinds.insert(std::mem::discriminant(&moment.why));
        }
        assert!(report.moments.is_sorted_by(|a, b| a.saves >= b.saves));
    }
    assert!(kinds.len() >= 5);
}

#[test]
fn the_result_the_review_and_the_statistics_agree() {
    for (puzzle, par, letters) in seeded_games().into_iter().filter(|(_, par, _)| *par > 0).take(18)
    {
        let over = letters.len() - par;
        let mut game = Driver::new(&puzzle.to_string());
        game.work().press(&arrows(&letters)).work();
        let verdict = if over == 0 { "on par".into() } else { format!(" {over} over par") };
        game.shows(&verdict).press("v").work().shows(if over == 0 {
            "A perfect game"
        } else {
            &verdict
        });
        let statistics = statistics_of(&game.records());
        let parts = figures_by_part(&statistics.recent(puzzle.size()), &Default::default());
        assert_eq!(parts.iter().map(|part| part.over_par).sum::<f64>(), over as f64);
    }
}

#[test]
fn a_shortest_route_loses_nothing_though_its_first_row_could_come_sooner() {
    let stages = |moves: &str| {
        objects(&run(&format!("replay 867254301 {moves} --format json"), "").stdout).remove(0)["stages"].clone()
    };
    let stages = stages(run("solve 867254301 --format moves", "").stdout.trim());
    assert!(stages[0]["length"].as_u64() > stages[0]["par"].as_u64());
    assert_eq!([&stages[0]["lost"], &stages[1]["lost"]], [0, 0]);
}

#[test]
fn no_loss_is_claimed_where_the_distances_are_not_proven() {
    let puzzle = walked_puzzle(size(7, 7), 5000, &mut rng(1));
    let mut game = replay_of(puzzle, &blank_letters(&human_route(&puzzle)));
    game.jobs.pop_front().unwrap().run(&mut || {});
    game.wait(0).shows("is not proven").says("Row 1").hides("over par.");
    assert!(game.screen().lines().any(|line| line.contains("Row 1") && line.contains('–')));
}

#[test]
fn a_row_that_is_broken_up_is_named_and_can_be_tried_again_with_nothing_stored() {
    let mut game = Driver::new("123046758");
    game.press(&arrows("urdlurdlurdlrdr"))
        .shows("Solved")
        .work()
        .press("v")
        .work()
        .requests
        .clear();
    game.shows("15 moves, 12 over par").shows("You had 1, 2 and 3 home, and broke them up.");
    game.shows("Your way: 11 moves").shows("Better: 3 moves").says("At move 1 save 10");
    let before = game.screen();
    assert_ne!(game.wait(1200).wait(400).screen(), before);
    game.press("r").shows("Par 3");
    game.press(&arrows("u")).says("Finished tiles stay where they are.").shows("Moves 0");
    game.press(&arrows("rlrdr")).shows("Done, 2 over par");
    game.press("r").press(&arrows("rdr")).shows("At par").hides("with help");
    game.press("\n").shows("Your way");
    assert!(game.requests.is_empty(), "{:?}", game.requests);
}

#[test]
fn the_whole_game_can_be_stepped_through_by_move_and_by_stage() {
    let puzzle: Puzzle = "867254301".parse().unwrap();
    let letters = blank_letters(&human_route(&puzzle));
    let first = stage_oracle::stages(puzzle.start(), puzzle.goal(), &letters)[0].length;
    let mut game = replay_of(puzzle, &letters);
    game.work().press("]").shows(&format!("Move {} of", first + 1));
    game.press("[").shows("Move 1 of").shows("31 moves left").press("→").shows("Move 2 of");
    game.press("↓").shows("Your way").press("←").hides("Your way");
}

#[test]
fn a_move_off_the_goal_is_a_circle() {
    replay_of("123456708".parse().unwrap(), "rlr")
        .work()
        .press("↓")
        .shows("went round")
        .says("save 2");
}

#[test]
fn the_statistics_show_the_moves_lost_in_each_stage_and_their_trend() {
    let puzzle = "123046758".parse().unwrap();
    let games = [4, 4, 1, 1].map(|detours| won(puzzle, &("rl".repeat(detours) + "rdr"), Some(3)));
    let value = statistics_of(&games);
    let mut game = Driver::new("123405786");
    game.press("s").send(statistics_reply(value));
    game.work().says("Row 1 0.0 steady").says("Last stage 5.0 ↓ 6.0 lately");
}
