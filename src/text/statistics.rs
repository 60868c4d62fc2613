//! The table of statistics, which `stats` prints and the game draws.

use jiff::civil::Date;

use super::{
    Language, Sentence, align_left, align_right, cost, counted, fine_time, star_row, width_of,
};
use crate::{
    deal::{Difficulty, Level},
    game::{AVERAGES, Group, PastGame, Score, Statistics, local_date},
};

type Column = (Sentence, fn(&Group) -> Option<String>);
const COLUMNS: [Column; 9] = [
    (Language::games_played, |group| Some(group.games.to_string())),
    (Language::games_ranked, |group| Some((group.ranked - group.dnfs).to_string())),
    (Language::best_time, |group| group.best_time.map(fine_time)),
    (Language::fewest_moves, |group| group.fewest_moves.map(|moves| moves.to_string())),
    (Language::to_par, |group| group.moves_to_par().map(|ratio| format!("{ratio:.2}×"))),
    (Language::tiles_a_second, |group| group.tiles_a_second().map(|rate| format!("{rate:.2}"))),
    (|_| "Ao5", |group| group.average_of(5).map(score)),
    (|_| "Ao12", |group| group.average_of(12).map(score)),
    (|_| "DNF", |group| Some(group.dnfs.to_string())),
];

impl Language {
    pub fn overview(self, statistics: &Statistics, today: Date) -> String {
        match statistics.games {
            0 => self.no_games_yet().into(),
            games => self.games_and_streak(games, statistics.streak(today)),
        }
    }

    /// The best averages and the slowest part, as far as there are any.
    pub fn bests(self, group: &Group) -> Vec<String> {
        let averages = AVERAGES
            .iter()
            .zip(group.best_averages)
            .map(|(count, best)| format!("Ao{count} {}", best.map_or("–".into(), score)));
        let averages = (group.ranked >= AVERAGES[0])
            .then(|| self.best_averages(&averages.collect::<Vec<_>>().join("   ")));
        let slowest = group
            .slowest_part()
            .map(|(part, time)| self.slowest_part(&self.part(part), &fine_time(time)));
        averages.into_iter().chain(slowest).collect()
    }

    pub fn recent_heading(self) -> String {
        recent_row(["#", self.date(), self.time(), self.moves_label()], "")
    }

    /// Its number counts back from the latest of `all` games, as `replay --game` does.
    pub fn recent_game(self, game: &PastGame, all: usize) -> String {
        let record = &game.record;
        let number = if record.attempt.is_solved() {
            (all - game.earlier).to_string()
        } else {
            String::new()
        };
        let date = local_date(record.finished).strftime("%m-%d").to_string();
        let time = if record.attempt.is_solved() {
            fine_time(record.time())
        } else {
            score(record.score())
        };
        recent_row(
            [&number, &date, &time, &record.length().to_string()],
            if game.is_ranked { "" } else { "*" },
        )
    }

    pub fn starred_heading(self) -> String {
        starred_row(["#", self.stars_column(), self.moves_label(), self.lost_column()])
    }

    pub fn starred_game(self, game: &PastGame, all: usize) -> String {
        let record = &game.record;
        let (number, stars) = match record.attempt.stars(record.par) {
            _ if !record.attempt.is_solved() => (String::new(), self.given_up().into()),
            0 => ((all - game.earlier).to_string(), self.helped().into()),
            stars => ((all - game.earlier).to_string(), star_row(stars)),
        };
        let over = record.over_par().map_or("–".into(), |over| over.to_string());
        starred_row([&number, &stars, &record.length().to_string(), &over])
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

pub fn score(score: Score) -> String {
    match score {
        Score::Time(time) => fine_time(time),
        Score::Moves { thousandths } => cost(thousandths as f64 / 1000.0),
        Score::Dnf => "DNF".into(),
    }
}

fn starred_row(cells: [&str; 4]) -> String {
    cells.into_iter().zip([4, 8, 7, 10]).map(|(cell, width)| align_right(cell, width)).collect()
}

fn recent_row(cells: [&str; 4], mark: &str) -> String {
    cells
        .into_iter()
        .zip([4, 7, 9, 6])
        .map(|(cell, width)| align_right(cell, width))
        .collect::<String>()
        + &align_right(mark, 2)
}

pub fn group_names(language: Language, statistics: &Statistics) -> impl Iterator<Item = String> {
    statistics.groups.keys().map(move |&(size, difficulty, mode)| match difficulty {
        Some(Difficulty::Random) if let Some(mode) = mode => {
            format!("{size} {}", language.mode(mode))
        }
        Some(difficulty) if let Some(mode) = mode => {
            format!("{size} {} {}", language.difficulty(difficulty), language.mode(mode))
        }
        Some(difficulty) => format!("{size} {}", language.difficulty(difficulty)),
        None => format!("{size} {}", language.your_own()),
    })
}

/// A heading, then a line for each group, with as many columns as fit in `width`.
pub fn table(language: Language, statistics: &Statistics, width: usize) -> Vec<String> {
    let widest = |cells: &[String]| cells.iter().map(|cell| width_of(cell)).max().unwrap_or(0);
    let names: Vec<_> =
        [language.board().into()].into_iter().chain(group_names(language, statistics)).collect();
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
        for (line, cell) in lines.iter_mut().zip(cells) {
            *line += &align_right(&cell, column_width);
        }
    }
    lines
}

sentences! {
    ranking_rule {
        En: "Bests and averages are of unassisted first tries at a deal; * marks the rest.";
        Zh: "纪录和平均只算正式成绩（首次挑战且没用辅助），其余标 *。DNF 指中途放弃。";
    }
    about_statistics {
        En: "Ranked games are first tries at a deal, with no help. A DNF is one that you gave up. \
             To par is your moves for each move of par. Ao5 and Ao12 are the mean of your last 5 or \
             12 times, without the best and the worst.";
        Zh: "正式成绩是不用辅助、第一次做某道题的对局；DNF 是其中中途放弃的。倍数是你的步数除以最短\
             步数。Ao5 和 Ao12 是最近 5 局或 12 局去掉最快、最慢各一局后的平均用时。";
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
        Zh: "步数比";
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
    last_times(count: usize, slowest: &str) {
        En: "The last {count} times, up to {slowest}:";
        Zh: "最近 {count} 次用时，最长 {slowest}：";
    }
    date {
        En: "Date";
        Zh: "日期";
    }
    best_averages(averages: &str) {
        En: "Best averages: {averages}";
        Zh: "最佳平均：{averages}";
    }
    slowest_part(part: &str, time: &str) {
        En: "Slowest stage: {part}, {time} on average";
        Zh: "最慢的阶段：{part}，平均 {time}";
    }
    recent_games {
        En: "Recent games";
        Zh: "最近的对局";
    }
    no_times_yet {
        En: "Solve a new deal without help, and its time is charted here.";
        Zh: "不用辅助还原一道新题，用时就会画在这里。";
    }
    times_box {
        En: "Times";
        Zh: "用时";
    }
    trend_faster(percent: f64) {
        En: "Times: trend {percent:.0}% faster";
        Zh: "用时：快了 {percent:.0}%";
    }
    trend_slower(percent: f64) {
        En: "Times: trend {percent:.0}% slower";
        Zh: "用时：慢了 {percent:.0}%";
    }
    size_and_level {
        En: "size and level";
        Zh: "大小和难度";
    }
    open_game {
        En: "open";
        Zh: "打开";
    }
    stars_column {
        En: "Stars";
        Zh: "星";
    }
    given_up {
        En: "left";
        Zh: "放弃";
    }
    helped {
        En: "helped";
        Zh: "求助";
    }
    stars_earned(count: usize) {
        En: "★ {}", counted(count, "star");
        Zh: "★ {count} 颗星";
    }
    daily_streak(days: usize) {
        En: "Daily streak: {}", counted(days, "day");
        Zh: "每日挑战连续 {days} 天";
    }
    games_finished(count: usize) {
        En: "{} finished", counted(count, "game");
        Zh: "完成 {count} 局";
    }
    waste_box {
        En: "Moves over par, game by game";
        Zh: "每局多走的步数";
    }
    waste_trend(from: f64, to: f64) {
        En: "Moves over par: {from:.0} then, {to:.0} now";
        Zh: "多走的步数：起初 {from:.0}，现在 {to:.0}";
    }
    no_waste_yet {
        En: "Solve a board without help, and its moves over par are charted here.";
        Zh: "不求助还原一局，这里就会画出它多走的步数。";
    }
    about_stars {
        En: "Par is the fewest moves that can solve a board. Without help you earn ★, ★★ within \
             twice par, and ★★★ at par. The speed view, in the settings, has times and averages.";
        Zh: "“最短”是还原一个局面最少需要的步数。不求助可得 ★，不超过最短的两倍得 ★★，恰好最短得 ★★★。设置里的竞速视图有用时和平均成绩。";
    }
}
