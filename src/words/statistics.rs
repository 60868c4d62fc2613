//! The table of statistics, which `stats` prints and the game draws.

use std::time::Duration;

use super::{clock_time, counted};
use crate::game::{Group, Statistics};

pub const RULE: &str = "Bests and averages are of ranked games: unassisted first tries at a deal.";

type Column = (&'static str, fn(&Group) -> Option<String>);
const COLUMNS: [Column; 8] = [
    ("Games", |group| Some(group.games.to_string())),
    ("Ranked", |group| Some(group.times.len().to_string())),
    ("Best", |group| group.best_time.map(fine_time)),
    ("Fewest", |group| group.fewest_moves.map(|moves| moves.to_string())),
    ("To par", |group| group.moves_to_par().map(|ratio| format!("{ratio:.2}×"))),
    ("Tiles/s", |group| group.tiles_a_second().map(|rate| format!("{rate:.2}"))),
    ("Ao5", |group| group.average_of(5).map(fine_time)),
    ("Ao12", |group| group.average_of(12).map(fine_time)),
];

/// `4.25s`, `1:02.5`.
pub fn fine_time(time: Duration) -> String {
    match time.as_secs() {
        ..60 => format!("{:.2}s", time.as_secs_f64()),
        60..600 => format!("{}.{}", clock_time(time), time.subsec_millis() / 100),
        _ => clock_time(time),
    }
}

pub fn overview(statistics: &Statistics) -> String {
    match statistics.groups.values().map(|group| group.games).sum() {
        0 => "No finished games yet.".to_owned(),
        games => format!(
            "{} finished. Daily streak: {}.",
            counted(games, "game"),
            counted(statistics.streak, "day")
        ),
    }
}

pub fn group_names(statistics: &Statistics) -> impl Iterator<Item = String> {
    statistics.groups.keys().map(|(size, difficulty)| match difficulty {
        Some(difficulty) => format!("{size} {difficulty}"),
        None => format!("{size} your own"),
    })
}

/// A heading, then a line for each group, with as many columns as fit in `width`.
pub fn table(statistics: &Statistics, width: usize) -> Vec<String> {
    let name_width = group_names(statistics).map(|name| name.chars().count()).max().unwrap_or(0);
    let mut lines: Vec<String> = ["Board".to_owned()]
        .into_iter()
        .chain(group_names(statistics))
        .map(|name| format!("{name:name_width$}"))
        .collect();
    for (title, value) in COLUMNS {
        let values =
            statistics.groups.values().map(|group| value(group).unwrap_or_else(|| "–".to_owned()));
        let cells: Vec<String> = [title.to_owned()].into_iter().chain(values).collect();
        let column_width = 2 + cells.iter().map(|cell| cell.chars().count()).max().unwrap_or(0);
        if lines[0].chars().count() + column_width > width {
            break;
        }
        lines
            .iter_mut()
            .zip(cells)
            .for_each(|(line, cell)| *line += &format!("{cell:>column_width$}"));
    }
    lines
}
