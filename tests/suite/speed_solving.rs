//! What a speed-solver sets up: the board's scale and the panel of recent solves.

use std::{collections::HashSet, mem::discriminant, time::Duration};

use ninefold::{
    Puzzle,
    internals::{
        game::{Attempt, Marks, NeededTime, Record, Statistics, Timeline},
        settings::{Panels, Scale, Settings},
        store::Request,
        tui::{ColourDepth, Event},
    },
};
use rand::seq::IndexedRandom;
use ratatui::{layout::Rect, style::Color};

use crate::support::{
    all_sizes, driver::Driver, record, rng, statistics_of, statistics_reply, walked_puzzle,
};

/// The smallest rectangle that holds every tile.
fn board_area(game: &Driver) -> Rect {
    let buffer = game.buffer();
    let painted = buffer.area.positions().filter(|&position| buffer[position].bg != Color::Reset);
    painted.map(|position| Rect::new(position.x, position.y, 1, 1)).reduce(Rect::union).unwrap()
}

fn at_scale(puzzle: Puzzle, scale: Scale) -> Driver {
    Driver::with(puzzle, Settings { scale, ..Settings::default() }, ColourDepth::True)
}

#[test]
fn a_scale_limits_every_board_and_loses_none() {
    let mut rng = rng(3);
    for size in all_sizes() {
        for (scale, rows) in [(Scale::Small, 12), (Scale::Medium, 17), (Scale::Large, 26)] {
            let mut game = at_scale(walked_puzzle(size, 5, &mut rng), scale);
            for (width, height) in [(40, 16), (80, 24), (160, 48)] {
                let area = board_area(game.resize(width, height).shows("Moves 0"));
                assert!(area.height <= rows && area.width <= 3 * rows, "{size} {scale:?} {area}");
            }
        }
    }
}

#[test]
fn clicks_find_the_tiles_of_a_small_board() {
    let mut game = at_scale("123456078".parse().unwrap(), Scale::Small);
    let area = board_area(game.resize(160, 48));
    game.click(area.right() - 1, area.bottom() - 1).shows("Solved");
}

/// The same ranked game in so many milliseconds, or given up.
fn retimed(win: &Record, millis: Option<u64>) -> Record {
    let timeline = match millis {
        Some(_) => win.attempt.timeline().clone(),
        None => Timeline::new(*win.attempt.puzzle()),
    };
    let time = Duration::from_millis(millis.unwrap_or(0));
    let marks = Marks { began_ranked: true, ..Marks::CLEAN };
    Record { attempt: Attempt::restored(timeline, win.attempt.deal(), time, marks), ..win.clone() }
}

#[test]
fn the_needed_time_is_what_trying_every_time_finds() {
    let win = record(1, 1, 0);
    let times = [None, Some(2), Some(3), Some(5), Some(8), Some(13), Some(14)];
    let mut rng = rng(5);
    let mut kinds = HashSet::new();
    for _ in 0..40 {
        let mut statistics = Statistics::default();
        for _ in 0..30 {
            statistics.add(retimed(&win, *times.choose(&mut rng).unwrap()), false);
            let group = statistics.groups.values().next().unwrap();
            let needs = [
                NeededTime::for_single(group),
                NeededTime::for_average(group, 0),
                NeededTime::for_average(group, 1),
            ];
            for millis in (0..=20).chain([50, 100, 100_000]) {
                let mut next = statistics.clone();
                next.add(retimed(&win, Some(millis)), false);
                let beaten = [next.latest.time, next.latest.averages[0], next.latest.averages[1]];
                let foretold = needs.map(|needed| match needed {
                    None | Some(NeededTime::OutOfReach) => false,
                    Some(NeededTime::Under(limit)) => Duration::from_millis(millis) < limit,
                    Some(NeededTime::Any) => true,
                });
                assert_eq!(foretold, beaten, "{millis} ms after {:?}", group.scores);
            }
            for (at, needed) in needs.iter().enumerate() {
                kinds.extend(needed.as_ref().map(|needed| (at, discriminant(needed))));
            }
        }
    }
    assert_eq!(kinds.len(), 1 + 3 + 3, "each average meets each of the three answers");
}

fn loaded(records: &[Record]) -> Event {
    let value = statistics_of(records);
    statistics_reply(value)
}

fn loads(game: &Driver) -> usize {
    game.requests.iter().filter(|request| matches!(request, Request::LoadStatistics)).count()
}

const TURN_ON_RECENT: &str = "o↓↓↓↓↓↓→⎋";

#[test]
fn recent_solves_are_shown_when_asked_for_and_stay_through_a_win() {
    let mut records = Vec::from_iter((10..24).map(|seed| record(seed, 10 + seed * 7 % 9, 1)));
    records[11] = retimed(&records[11], None);
    let mut game = Driver::dealt("123456708", ColourDepth::None);
    game.resize(120, 30);
    assert_eq!(loads(game.hides("Recent solves")), 0);
    assert_eq!(loads(game.press(TURN_ON_RECENT).shows("Recent solves").hides("None yet")), 1);
    insta::assert_snapshot!(game.send(loaded(&records)).work().screen());
    game.press("→").wait(1250).press("←←").shows("Solved").shows("DNF").hides("(3 / 2.4)");
    records.extend(game.records());
    game.send(loaded(&records)).shows("1.25s (3 / 2.4)").shows("under 1.25s");
    game.press(" ").shows("1.25s (3 / 2.4)").resize(80, 24).shows("1.25s (3 / 2.4)").shows("Ao5");
}

#[test]
fn recent_solves_are_read_at_launch_and_after_a_dnf() {
    let settings = Settings { view: Some(Panels::Speed), ..Settings::default() };
    let mut game = Driver::with("867254301".parse().unwrap(), settings, ColourDepth::None);
    assert_eq!(loads(&game), 1);
    game.send(loaded(&[])).shows("None yet").press("n←↑→n←↑→");
    let is_dnf = |request: &Request| format!("{request:?}").starts_with("Game(GiveUp");
    let given_up = game.requests.iter().position(is_dnf).unwrap();
    game.requests.drain(..given_up);
    assert!(loads(&game) > 0);
}

#[test]
fn recent_solves_need_no_time_in_a_game_for_fewest_moves() {
    let mut game = Driver::in_mode("fewest", &["123456078"]);
    game.press(TURN_ON_RECENT).press("←").wait(1000).press("←\n").shows("Solved");
    let records = game.records();
    game.send(loaded(&records)).hides("None yet").hides("new best needs").hides("(2 /");
}

#[test]
fn recent_solves_draw_at_any_size() {
    let mut rng = rng(3);
    let scales = [Scale::Fit, Scale::Small, Scale::Medium, Scale::Large];
    for (size, scale) in all_sizes().zip(scales.into_iter().cycle()) {
        let settings = Settings { view: Some(Panels::Speed), scale, ..Settings::default() };
        let mut game = Driver::with(walked_puzzle(size, 5, &mut rng), settings, ColourDepth::None);
        for width in (20..130).step_by(7) {
            for height in [6, 17, 24, 31] {
                game.resize(width, height).buffer();
            }
        }
        game.resize(200, 50).shows("Recent solves");
    }
}

#[test]
fn settings_with_recent_open_in_the_speed_view_unless_view_says_otherwise() {
    use ninefold::internals::store::{Folders, settings};
    let home = tempfile::tempdir().unwrap();
    let folders = Folders::under(home.path());
    std::fs::create_dir(&folders.config).unwrap();
    for (text, is_for_speed) in [
        ("recent = 'shown'", true),
        ("recent = 'hidden'", false),
        ("view = 'speed'", true),
        ("view = 'simple'\nrecent = 'shown'", false),
        ("recent = 'shown'\nview = 'simple'", false),
    ] {
        std::fs::write(settings::path(&folders), text).unwrap();
        assert_eq!(settings::load(&folders).unwrap().0.is_for_speed(), is_for_speed, "{text}");
    }
}
