//! The review of a game, by its stages and against perfect play.

use ninefold::{
    Board, Puzzle, blank_letters,
    internals::{
        game::{Attempt, Statistics},
        search::human_route,
        store::{Reply, Salvaged},
        tui::Event,
    },
    read_moves,
};
use rand::{RngExt, seq::IndexedRandom};

use crate::support::{arrows, driver::Driver, oracle, rng, stage_oracle, won};

fn replay_of(puzzle: Puzzle, letters: &str) -> Driver {
    let mut game = Driver::new("123456708");
    game.jobs.clear();
    game.app.replay(Attempt::of_route(puzzle, &read_moves(letters).unwrap()));
    game.press(" ");
    game
}

/// Goes to each mistake in turn, and checks that they are these moves, counted from 1.
fn has_mistakes(game: &mut Driver, numbers: &[usize], all: usize) {
    game.press("⇤").shows(&format!(" {} mistake", numbers.len()));
    for &number in numbers {
        game.press(if number == 1 { "" } else { "↓" }).shows(&format!("Move {number} of {all}"));
        game.shows(" cost ");
    }
}

#[test]
fn both_views_find_the_mistakes_that_the_oracles_do() {
    let mut rng = rng(13);
    let goal: Board = "123456780".parse().unwrap();
    for (puzzle, par) in oracle::sample(&oracle::CLASSIC, &goal, 12, &mut rng) {
        let mut tiles = puzzle.start().tiles().to_vec();
        let mut letters = String::new();
        while tiles != goal.tiles() {
            let &letter = ['u', 'd', 'l', 'r'].choose(&mut rng).unwrap();
            let Some(next) = oracle::step(&tiles, 3, letter) else { continue };
            if oracle::CLASSIC[&next] < oracle::CLASSIC[&tiles] || rng.random_bool(0.15) {
                letters.push(letter);
                tiles = next;
            }
        }
        let boards = stage_oracle::boards(puzzle.start(), &letters);
        let is_farther =
            |&to: &usize| oracle::CLASSIC[&boards[to]] > oracle::CLASSIC[&boards[to - 1]];
        let against_perfect = Vec::from_iter((1..boards.len()).filter(is_farther));
        let mut by_stage = Vec::new();
        let mut at = 0;
        for stage in stage_oracle::stages(puzzle.start(), &goal, &letters) {
            let left = |at: usize| stage_oracle::par(&boards[at], &goal, &stage.tiles, &stage.kept);
            let own = (at + 1..=at + stage.length).filter(is_farther);
            by_stage.extend(own.filter(|&to| left(to) >= left(to - 1)));
            at += stage.length;
        }
        let mut views = [by_stage, against_perfect];
        if letters.len() <= par + 4 {
            views.reverse();
        }
        let mut game = replay_of(puzzle, &letters);
        has_mistakes(game.work(), &views[0], letters.len());
        has_mistakes(game.press("c"), &views[1], letters.len());
    }
}

#[test]
fn a_solve_with_every_stage_at_par_has_no_mistake() {
    let puzzle = "13 11 8 7/10 14 3 9/0 2 6 4/5 15 1 12".parse().unwrap();
    let moves = "DLURDLDLULURURD3L2URURDLDRURDLURU2LD2L2URDR2UL2UR2DL2DLURURD2LU2RDL2DRULU";
    let mut game = replay_of(puzzle, moves);
    // The stages alone, with no search of the whole puzzle.
    game.jobs.pop_front().unwrap().run(&mut || {});
    game.wait(0).shows(" 0 mistakes").shows("No stage lost a move");
}

#[test]
fn a_game_by_the_method_is_told_where_its_moves_went() {
    let puzzle: Puzzle = "867254301".parse().unwrap();
    let letters = blank_letters(&human_route(&puzzle));
    let stages = stage_oracle::stages(puzzle.start(), puzzle.goal(), &letters);
    let par = stage_oracle::par(&stages[0].start, puzzle.goal(), &stages[0].tiles, &[]).unwrap();
    let mut game = replay_of(puzzle, &letters);
    game.work().shows("Row 1 lost the most").hides(" 0 mistakes");
    game.shows(&format!("({} for a par of {par}", stages[0].length));
}

#[test]
fn a_game_at_par_is_perfect_whatever_its_stages_took() {
    let puzzle: Puzzle = "867254301".parse().unwrap();
    let best = ninefold::solve(&puzzle, &Default::default()).unwrap();
    let mut game = replay_of(puzzle, &blank_letters(best.moves()));
    game.work().shows("A perfect game").shows("by stage").press("c").shows(" 0 mistakes");
    assert!((0..31).any(|_| game.press("→").screen().contains("pays later")));
}

#[test]
fn a_stage_can_be_watched_at_par_and_tried_again_with_nothing_stored() {
    let mut game = Driver::new("123046758");
    game.press(&arrows("rlrlrlrdr")).shows("Solved").work().shows("9/3");
    game.press("v").work().shows("Last stage lost the most: 6 moves").requests.clear();
    game.press("r").shows("Par 3").says("In the game it took 9 moves.");
    game.press(&arrows("u")).says("Finished tiles stay where they are.").shows("Moves 0");
    game.press(&arrows("rlrdr")).shows("Done, 2 over par");
    game.press("r").press(&arrows("rdr")).shows("At par").hides("with help");
    game.press("\n").shows("lost the most").press("a");
    game.wait(500).wait(500).shows("Moves 2").wait(500).shows("At par, with help");
    assert!(game.requests.is_empty(), "{:?}", game.requests);
}

#[test]
fn keys_go_from_stage_to_stage() {
    let puzzle: Puzzle = "867254301".parse().unwrap();
    let letters = blank_letters(&human_route(&puzzle));
    let first = stage_oracle::stages(puzzle.start(), puzzle.goal(), &letters)[0].length;
    let mut game = replay_of(puzzle, &letters);
    game.work().press("]").shows(&format!("Move {} of", first + 1));
    game.press("r").says("Bring 4, 5, 6, 7 and 8 home.").press("⎋[").shows("Move 1 of");
}

#[test]
fn a_move_off_the_goal_is_a_mistake() {
    replay_of("123456708".parse().unwrap(), "rlr").work().shows(" 1 mistake").hides("unproven");
}

#[test]
fn the_statistics_show_the_moves_lost_in_each_stage_and_their_trend() {
    let puzzle = "123046758".parse().unwrap();
    let games = [4, 4, 1, 1].map(|detours| won(puzzle, &("rl".repeat(detours) + "rdr"), Some(3)));
    let value = Statistics::of(&games);
    let mut game = Driver::new("123405786");
    game.press("s")
        .send(Event::Store(Reply::Statistics(Box::new(Salvaged { value, notice: None }))));
    game.work().says("Row 1 0.0 steady").says("Last stage 5.0 ↓ 6.0 lately");
}

#[test]
fn a_review_opens_at_the_stage_that_its_sentence_names() {
    let mut game = Driver::new("103426758");
    game.press(&arrows("dlrlrlrdr")).shows("Solved").work().press("v").work();
    game.shows("Last stage lost the most: 6 moves").shows("Move 2 of 9");
}
