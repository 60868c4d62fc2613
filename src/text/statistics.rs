//! The table of statistics, which `stats` prints and the game draws.

use jiff::civil::Date;

use super::{Language, Sentence, align_left, align_right, counted, fine_time, width_of};
use crate::{
    deal::{Difficulty, Level},
    game::{Group, Statistics},
};

type Column = (Sentence, fn(&Group) -> Option<String>);
const COLUMNS: [Column; 8] = [
    (Language::games_played, |group| Some(group.games.to_string())),
    (Language::games_ranked, |group| Some(group.ranked.to_string())),
    (Language::best_time, |group| group.best_time.map(fine_time)),
    (Language::fewest_moves, |group| group.fewest_moves.map(|moves| moves.to_string())),
    (Language::to_par, |group| group.moves_to_par().map(|ratio| format!("{ratio:.2}×"))),
    (Language::tiles_a_second, |group| group.tiles_a_second().map(|rate| format!("{rate:.2}"))),
    (|_| "Ao5", |group| group.average_of(5).map(fine_time)),
    (|_| "Ao12", |group| group.average_of(12).map(fine_time)),
];

impl Language {
    pub fn overview(self, statistics: &Statistics, today: Date) -> String {
        match statistics.groups.values().map(|group| group.games).sum() {
            0 => self.no_games_yet().into(),
            games => self.games_and_streak(games, statistics.streak(today)),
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
        Zh: "纪录和平均只计正式成绩：首次挑战某道题，且没有用辅助。";
    }
    no_games_yet {
        En: "No finished games yet.";
        Zh: "还没有完成过的对局。";
    }
    games_and_streak(games: usize, days: usize) {
        En: "{} finished. Daily streak: {}.", counted(games, "game"), counted(days, "day");
        Zh: "已完成 {games} 局。每日挑战连续打卡 {days} 天。";
    }
    board {
        En: "Board";
        Zh: "棋盘";
    }
    games_played {
        En: "Games";
        Zh: "局数";
    }
    games_ranked {
        En: "Ranked";
        Zh: "正式";
    }
    best_time {
        En: "Best";
        Zh: "最快";
    }
    fewest_moves {
        En: "Fewest";
        Zh: "最少步";
    }
    to_par {
        En: "To par";
        Zh: "比最优";
    }
    tiles_a_second {
        En: "Tiles/s";
        Zh: "步/秒";
    }
    your_own {
        En: "your own";
        Zh: "自定义";
    }
    level_random {
        En: "random";
        Zh: "随机";
    }
    level_easy {
        En: "easy";
        Zh: "简单";
    }
    level_medium {
        En: "medium";
        Zh: "中等";
    }
    level_hard {
        En: "hard";
        Zh: "困难";
    }
    level_expert {
        En: "expert";
        Zh: "专家";
    }
    level_distance(moves: usize) {
        En: "distance {moves}";
        Zh: "{moves} 步题";
    }
    last_times(group: &str, count: usize, slowest: &str) {
        En: "{group}: the last {count} times, up to {slowest}";
        Zh: "{group}：最近 {count} 次用时，最长 {slowest}";
    }
}
