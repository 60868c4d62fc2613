//! The log of a search, and the screen that steps through it.

use std::ops::ControlFlow;

use ninefold::{
    Options, Puzzle,
    internals::search::{
        Method, solve_observed,
        trace::{Log, Stepper, TraceStep, record, terms_for},
    },
};

use crate::support::{driver::Driver, rng, size, walked_puzzle};

fn options(method: &str) -> Options {
    method.parse::<Method>().unwrap().options(&Options::default())
}

fn logged(puzzle: &Puzzle, options: &Options) -> (Log, u64) {
    let mut log = Log::new(terms_for(puzzle.goal(), options).unwrap(), options);
    let (outcome, steps) = record(puzzle, options, |page| log.add(page));
    assert!(outcome.is_ok());
    (log, steps)
}

#[test]
fn the_log_gives_back_every_step_and_who_is_next() {
    let mut rng = rng(4);
    let beam = "beam:manhattan:20".parse().unwrap();
    for method in Method::all().into_iter().filter(|method| method.is_classic()).chain([beam]) {
        let puzzle = walked_puzzle(size(3, 3), 40, &mut rng);
        let mut options = method.options(&Options::default());
        options.order = "rdlu".parse().unwrap();
        let (log, steps) = logged(&puzzle, &options);
        let mut stepper = Stepper::new(|step: &TraceStep| {
            let number = step.number as u32;
            if number < 300 || number.is_multiple_of(97) {
                assert_eq!(format!("{:?}", log.step(number)), format!("{step:?}"), "{method}");
                if step.taken.link.is_some() && log.step(number - 1).side == step.side {
                    assert_eq!(log.head(number - 1)[0].board, step.taken.board, "{method}");
                }
            }
            ControlFlow::Continue(())
        });
        let effort = solve_observed(&puzzle, &options, &mut stepper).unwrap().effort();
        let counts = log.counts(log.steps());
        assert_eq!(
            (log.steps().into(), counts.expanded.into(), counts.generated.into()),
            (steps, effort.expanded, effort.generated)
        );
    }
}

#[test]
fn a_search_runs_on_when_its_log_is_full() {
    let mut options = options("idastar:misplaced");
    options.memory_limit = 1 << 20;
    let (log, steps) = logged(&"867254301".parse().unwrap(), &options);
    assert!(steps > 2_000_000 && (10_000..20_000).contains(&log.steps()));
}

fn watching(puzzle: &str, method: &str) -> Driver {
    let mut game = Driver::new(puzzle);
    game.app.watch(puzzle.parse().unwrap(), options(method));
    game.wait(0).shows("Getting ready").work();
    game
}

#[test]
fn it_steps_both_ways_runs_and_jumps() {
    let mut watch = watching("283164705 123804765", "astar:misplaced");
    watch.shows("step 1 of 6").press("→→").shows("f=2+3=5").shows("waited longest");
    watch.press("←").shows("lowest f on the frontier: 4").press("⇥").shows("5 moves, proven");
    watch.press("⇤ ").shows("step 2 ").wait(510).shows("step 4 ").press("+++").wait(900);
    assert!(watch.shows("step 6 ").app.next_change().is_none());
}

#[test]
fn it_explains_itself_and_each_local_search() {
    let mut watch = watching("283164705 123804765", "astar:manhattan");
    watch.shows("paused").shows("g: moves made").shows("8 _ 4").press(" ").shows("running");
    watching("413025786", "beam").press("→").shows("holds at depth 1");
    watching("867254301", "hill-climbing").press("⇥").shows("stuck").shows("passed over");
    let mut watch = watching("413025786", "annealing");
    let screens = String::from_iter((0..40).map(|_| watch.press("→").screen()));
    assert!(["did not raise", "chance", "tries another"].iter().all(|why| screens.contains(why)));
}

#[test]
fn an_estimate_is_taken_apart() {
    let mut watch = watching("312456780", "idastar:linear-conflict");
    watch
        .press("↓")
        .shows("h = 6")
        .shows("3:2")
        .shows("3 1 2 must pass: +2")
        .press("↑")
        .hides("h = 6");
    watching("312456780", "astar:pattern").press("↓").shows("Tiles ");
}

#[test]
fn enter_in_the_race_watches_a_method() {
    let mut game = Driver::new("413025786");
    game.press("c\n\n")
        .shows("no textbook search")
        .press("↓\n")
        .work()
        .shows("idastar pattern · step 1");
    game.press("⎋").shows("Expanded");
}

#[test]
fn it_looks_as_it_did_and_draws_at_any_size() {
    let mut watch = watching("867254301", "idastar:manhattan");
    insta::assert_snapshot!(watch.press(&"→".repeat(60)).screen());
    let large = walked_puzzle(size(10, 10), 9, &mut rng(1)).to_string();
    for mut watch in [watch, watching(&large, "astar:euclidean")] {
        for (width, height) in (0..130).step_by(3).flat_map(|w| (0..50).map(move |h| (w, h))) {
            watch.press("↓").resize(width, height).buffer();
        }
    }
}
