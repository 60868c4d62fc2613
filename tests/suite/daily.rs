//! The daily: its result to share, its calendar, and days gone by.

use jiff::{
    Timestamp, ToSpan,
    civil::{Date, date},
};
use ninefold::internals::{
    deal::Difficulty,
    game::{Deal, Marks, Record, Square, local_date, strip},
    search::Options,
    text::Language,
    tui::Remark,
};

use crate::support::{
    altered, driver::Driver, oracle, route_of, run, statistics_of, statistics_reply, won,
};

const CHRISTMAS: Date = date(2026, 12, 25);

/// A win in 4 moves against a par of 2.
fn daily_win(day: Date, dealt_on: Date) -> Record {
    let record = won("123405786".parse().unwrap(), "udrd", Some(2));
    altered(record, Deal::daily_by(Difficulty::Random, day, dealt_on), Marks::CLEAN)
}

fn today() -> Date {
    local_date(Timestamp::now())
}

#[test]
fn the_result_has_its_fixed_form() {
    let record = daily_win(CHRISTMAS, CHRISTMAS);
    let text = Language::En.result_to_share(&record, 5, &strip(&record, &Options::default()));
    assert_eq!(text, "ninefold 2026-12-25 3×3 ★★☆ 4/2 0:00 🔥5\n🟥🟩🟩🟩");
}

#[test]
fn each_square_is_the_oracles_and_a_long_game_has_one_for_each_few_moves() {
    for (laps, moves_a_square) in [(0, 1), (8, 1), (9, 2), (100, 5)] {
        let letters = "ud".repeat(laps) + &route_of("867254301", "");
        let record = won("867254301".parse().unwrap(), &letters, Some(31));
        let distances: Vec<_> = record
            .attempt
            .timeline()
            .positions()
            .map(|board| oracle::CLASSIC[board.tiles()])
            .collect();
        let square = |from: usize| {
            let to = (from + moves_a_square).min(letters.len());
            if distances[to] < distances[from] { Square::Nearer } else { Square::NoNearer }
        };
        let expected: Vec<_> = (0..letters.len()).step_by(moves_a_square).map(square).collect();
        assert_eq!(strip(&record, &Options::default()), expected);
    }
}

#[test]
fn there_are_no_squares_without_proof() {
    let board = run("shuffle --size 7 --seed 1", "").stdout;
    let puzzle = board.parse().unwrap();
    let letters = route_of(&board, "--algorithm human");
    assert_eq!(strip(&won(puzzle, &letters, None), &Options::default()), []);
}

#[test]
fn a_day_caught_up_is_on_the_calendar_and_not_in_the_streak() {
    let mut game = Driver::new("123405786");
    let day = |back: i32| local_date(Timestamp::UNIX_EPOCH) - back.days();
    let value = statistics_of(&[
        daily_win(day(3), day(3)),
        daily_win(day(1), day(1)),
        daily_win(day(2), day(0)),
    ]);
    assert_eq!(value.streak(day(0)), 1);
    game.press("D").send(statistics_reply(value));
    game.press("→").shows("Today's board").press("←←").shows("December 1969").shows("Done.");
    assert_eq!(game.screen().matches("★★☆").count(), 3);
    let deal = game.press("↑\n").app.attempt().deal().unwrap();
    assert_eq!((deal.daily, deal.is_late), (Some(day(9)), true));
}

#[test]
fn a_date_deals_its_daily_and_a_day_to_come_is_refused() {
    assert_eq!(
        run("shuffle --date 2024-02-29", "").stdout,
        run("shuffle --seed 20240229", "").stdout
    );
    let later = (today() + 2.days()).to_string();
    for (date, cause) in [
        (later.as_str(), "still to come"),
        ("2023-02-29", "year, month"),
        ("12/11/2024", "year, month"),
        ("24-12-11", "year, month"),
        ("2024-12-11T23:00Z", "year, month"),
    ] {
        let refused = run(&format!("shuffle --date {date}"), "");
        assert!(refused.stdout.is_empty() && refused.stderr.contains(cause), "{}", refused.stderr);
    }
}

#[test]
fn the_mention_goes_with_a_key_and_is_not_made_once_it_is_done() {
    let today = local_date(Timestamp::UNIX_EPOCH);
    for records in [vec![], vec![daily_win(today, today)]] {
        let mut game = Driver::new("123405786");
        game.app.remark(Remark::Dealt);
        game.app.mention_daily();
        let value = statistics_of(&records);
        game.send(statistics_reply(value));
        assert_eq!(game.screen().contains("Today's daily"), records.is_empty());
        game.press("→").hides("Today's daily");
    }
}
