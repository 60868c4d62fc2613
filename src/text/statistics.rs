//! The table of statistics, which `stats` prints and the game draws.

use super::{Language, Sentence, align_left, align_right, counted, fine_time, width_of};
use crate::{
    deal::{Difficulty, Level},
    game::{Group, Statistics},
};

type Column = (Sentence, fn(&Group) -> Option<String>);
const COLUMNS: [Column; 8] = [
    (Language::games_played, |group| Some(group.games.to_string())),
    (Language::games_ranked, |group| Some(group.times.len().to_string())),
    (Language::best_time, |group| group.best_time.map(fine_time)),
    (Language::fewest_moves, |group| group.fewest_moves.map(|moves| moves.to_string())),
    (Language::to_par, |group| group.moves_to_par().map(|ratio| format!("{ratio:.2}×"))),
    (Language::tiles_a_second, |group| group.tiles_a_second().map(|rate| format!("{rate:.2}"))),
    (|_| "Ao5", |group| group.average_of(5).map(fine_time)),
    (|_| "Ao12", |group| group.average_of(12).map(fine_time)),
];

impl Language {
    pub fn overview(self, statistics: &Statistics) -> String {
        match statistics.groups.values().map(|group| group.games).sum() {
            0 => self.no_games_yet().into(),
            games => self.games_and_streak(games, statistics.streak),
        }
    }

    pub fn difficulty(self, difficulty: Difficulty) -> String {
        match difficulty {
            Difficulty::Random => self.level_random().into(),
            Difficulty::Level(Level::Easy) => self.level_easy().into(),
            Difficulty::Level(Level::Medium) => self.level_medium().into(),
            Difficulty::Level(Level::Hard) => self.level_hard().into(),
            Difficulty::Level(Level::Expert) => self.level_expert().into(),
            Difficulty::Moves(moves) => self.level_distance(moves),
        }
    }
}

pub fn group_names(language: Language, statistics: &Statistics) -> impl Iterator<Item = String> {
    statistics.groups.keys().map(move |&(size, difficulty)| match difficulty {
        Some(difficulty) => format!("{size} {}", language.difficulty(difficulty)),
        None => format!("{size} {}", language.your_own()),
    })
}

/// A heading, then a line for each group, with as many columns as fit in `width`.
pub fn table(language: Language, statistics: &Statistics, width: usize) -> Vec<String> {
    let widest = |cells: &[String]| cells.iter().map(|cell| width_of(cell)).max().unwrap_or(0);
    let names = Vec::from_iter(
        [language.board().into()].into_iter().chain(group_names(language, statistics)),
    );
    let mut lines: Vec<String> =
        names.iter().map(|name| align_left(name, widest(&names))).collect();
    for (title, value) in COLUMNS {
        let values =
            statistics.groups.values().map(|group| value(group).unwrap_or_else(|| "–".to_owned()));
        let cells: Vec<String> = [title(language).into()].into_iter().chain(values).collect();
        let column_width = 2 + widest(&cells);
        if width_of(&lines[0]) + column_width > width {
            break;
        }
        lines
            .iter_mut()
            .zip(cells)
            .for_each(|(line, cell)| *line += &align_right(&cell, column_width));
    }
    lines
}

sentences! {
    ranking_rule {
        En: "Bests and averages are of ranked games: unassisted first tries at a deal.";
    }
    no_games_yet {
        En: "No finished games yet.";
    }
    games_and_streak(games: usize, days: usize) {
        En: "{} finished. Daily streak: {}.", counted(games, "game"), counted(days, "day");
    }
    board {
        En: "Board";
    }
    games_played {
        En: "Games";
    }
    games_ranked {
        En: "Ranked";
    }
    best_time {
        En: "Best";
    }
    fewest_moves {
        En: "Fewest";
    }
    to_par {
        En: "To par";
    }
    tiles_a_second {
        En: "Tiles/s";
    }
    your_own {
        En: "your own";
    }
    level_random {
        En: "random";
    }
    level_easy {
        En: "easy";
    }
    level_medium {
        En: "medium";
    }
    level_hard {
        En: "hard";
    }
    level_expert {
        En: "expert";
    }
    level_distance(moves: usize) {
        En: "distance {moves}";
    }
    last_times(group: &str, count: usize, slowest: &str) {
        En: "{group}: the last {count} times, up to {slowest}";
    }
}
