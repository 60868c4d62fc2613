//! The rules of one game, with no screen.

use std::time::{Duration, Instant};

use jiff::civil::date;
use ninefold::{
    Direction::{Down, Left, Right, Up},
    Puzzle,
    deal::Difficulty,
    game::{Attempt, Deal, Marks, Past, Presence},
};

const SECOND: Duration = Duration::from_secs(1);

/// Two moves right solve it.
fn puzzle() -> Puzzle {
    "123456078".parse().unwrap()
}

fn seeded() -> Deal {
    Deal::seeded(Difficulty::Random, 20_260_101)
}

fn in_sight(mut attempt: Attempt, now: Instant) -> Attempt {
    attempt.set_presence(Presence::Playing, now);
    attempt
}

fn begun(deal: Deal, now: Instant) -> Attempt {
    let mut attempt = in_sight(Attempt::new(puzzle(), Some(deal)), now);
    assert_eq!(attempt.play(Up, now), Some(Up));
    attempt
}

#[test]
fn each_move_has_the_time_on_the_clock_which_runs_only_in_play() {
    let start = Instant::now();
    let at = |seconds| start + SECOND * seconds;
    let mut attempt = in_sight(Attempt::new(puzzle(), None), at(0));
    attempt.play(Up, at(5));
    attempt.play(Down, at(7));
    attempt.set_presence(Presence::Away, at(8));
    assert_eq!((attempt.play(Right, at(9)), attempt.undo(at(9))), (None, None));
    attempt.set_presence(Presence::Playing, at(60));
    attempt.play(Right, at(61));
    attempt.play(Right, at(62));
    assert_eq!(attempt.timeline().times(), [0, 2, 4, 5].map(|seconds| Some(SECOND * seconds)));
    assert_eq!(attempt.clock().elapsed(at(99)), SECOND * 5);
}

#[test]
fn only_an_unassisted_first_try_at_a_deal_ranks() {
    let now = Instant::now();
    let attempt = begun(seeded(), now);
    let mut studied = attempt.clone();
    studied.set_presence(Presence::Studying, now);
    assert!(attempt.is_ranked(false) && !attempt.is_ranked(true));
    assert!(Attempt::new(puzzle(), Some(seeded())).restarted(now).is_ranked(false));
    for other in
        [attempt.restarted(now), attempt.branched(0), studied, Attempt::new(puzzle(), None)]
    {
        assert!(!other.is_ranked(false), "{other:?}");
    }
}

#[test]
fn a_restart_that_is_taken_back_keeps_the_time_and_is_no_first_try() {
    let now = Instant::now();
    let twice = begun(seeded(), now).restarted(now + SECOND).restarted(now + SECOND);
    assert!(!twice.is_under_way());
    let mut attempt = in_sight(twice, now + SECOND);
    attempt.play(Right, now + SECOND);
    assert_eq!(attempt.undo(now + 3 * SECOND), Some(Left));
    attempt.undo(now + 3 * SECOND);
    assert_eq!((attempt.moves(), attempt.clock().banked()), (&[Up][..], 3 * SECOND));
    assert_eq!(attempt.marks(), Marks { assisted: false, used_undo: true, first_try: false });
}

#[test]
fn a_deal_that_is_the_saved_game_restarts_it_unless_it_is_the_same_daily() {
    let (now, daily) = (Instant::now(), Deal::daily(Difficulty::Random, date(2026, 1, 1)));
    let other = Deal::seeded(Difficulty::Random, 7);
    for (saved, dealt, moves, first_try) in [
        (daily, daily, 1, true),
        (daily, seeded(), 0, false),
        (seeded(), daily, 0, false),
        (seeded(), seeded(), 0, false),
        (seeded(), other, 0, true),
    ] {
        let past = Past { saved: Some(begun(saved, now)), ..Past::default() };
        let attempt = past.attempt(puzzle(), dealt, now);
        assert_eq!(
            (attempt.moves().len(), attempt.marks().first_try, attempt.deal()),
            (moves, first_try, Some(dealt))
        );
    }
}

#[test]
fn help_is_remembered_once_and_for_its_deal_alone() {
    let (now, mut past) = (Instant::now(), Past::default());
    let mut attempt = begun(seeded(), now);
    past.saved = Some(attempt.clone());
    assert_eq!(past.note_help(&attempt), None);
    attempt.take_help();
    assert_eq!([(); 2].map(|()| past.note_help(&attempt)), [attempt.deal_id(), None]);
    assert!(past.resume().unwrap().marks().assisted);
    let is_assisted =
        |board: &str| past.attempt(board.parse().unwrap(), seeded(), now).marks().assisted;
    assert!(is_assisted("123456078") && !is_assisted("123456708"));
}
