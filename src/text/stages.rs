//! Stages and their par, in the review, the statistics and on the command line.

use super::{Language, align_left, align_right, counted};
use crate::{
    game::{Part, PartFigures, StagePar, Summary, Yardstick},
    puzzle::Tile,
    search::placing::Par,
};

/// A trend smaller than this many moves is none.
const LEAST_TREND: f64 = 0.05;

/// `13`, or `≤13` where it is not proven.
pub fn par_figure(par: &Par) -> String {
    format!("{}{}", if par.is_proven() { "" } else { "≤" }, par.moves())
}

impl Language {
    pub fn part(self, part: Part) -> String {
        match part {
            Part::Row(number) => self.part_row(number),
            Part::Column(number) => self.part_column(number),
            Part::Last => self.part_last().into(),
        }
    }

    /// `1, 2 and 3`.
    pub fn tile_list(self, tiles: &[Tile]) -> String {
        let mut names: Vec<_> = tiles.iter().map(Tile::to_string).collect();
        let last = names.pop().unwrap_or_default();
        if names.is_empty() { last } else { self.and_last(&names.join(self.comma()), &last) }
    }

    pub fn game_summary(self, summary: Summary) -> String {
        match summary {
            Summary::Awaited => self.analysing().into(),
            Summary::Perfect => self.perfect_game().into(),
            Summary::Costliest { stage, lost } => {
                let played = stage.split.moves.len();
                let mut figures = self.played_for_par(played, &par_figure(&stage.par));
                if let repaid @ 1.. = stage.over_par() - lost {
                    figures = self.some_paid_off(&figures, repaid);
                }
                self.costliest(&self.part(stage.split.stage.part), lost, &figures)
            }
            Summary::NothingLost { repaid, over_par } => {
                let stages = match repaid {
                    0 => self.nothing_lost().into(),
                    _ => self.all_paid_off(repaid),
                };
                match over_par {
                    Some(over) => self.a_better_plan(&stages, over),
                    None => self.full_stop(&stages),
                }
            }
            Summary::NoStageFinished => self.no_stage_finished().into(),
        }
    }

    /// What the key that changes the yardstick leads to.
    pub fn other_yardstick(self, yardstick: Yardstick) -> &'static str {
        match yardstick.other() {
            Yardstick::Stages => self.by_stage(),
            Yardstick::PerfectPlay => self.against_perfect_play(),
        }
    }

    /// Its name, its moves over par and their trend, each as wide as its column.
    pub fn part_figures(self, figures: &PartFigures) -> [String; 3] {
        let trend = match figures.trend {
            Some(change) if change <= -LEAST_TREND => self.fewer_lately(-change),
            Some(change) if change >= LEAST_TREND => self.more_lately(change),
            Some(_) => self.steady().into(),
            None => String::new(),
        };
        [
            align_left(&self.part(figures.part), 10),
            align_right(&format!("{:.1}  ", figures.over_par), 8),
            align_left(&trend, 14),
        ]
    }

    pub fn stage_against_par(self, StagePar { split, par, .. }: &StagePar) -> String {
        let tiles = self.tile_list(split.stage.placing.place());
        self.stage_figures(
            &self.part(split.stage.part),
            &tiles,
            split.moves.len(),
            &par_figure(par),
        )
    }
}

sentences! {
    part_row(number: usize) {
        En: "Row {number}";
        Zh: "第 {number} 行";
    }
    part_column(number: usize) {
        En: "Column {number}";
        Zh: "第 {number} 列";
    }
    part_last {
        En: "Last stage";
        Zh: "最后阶段";
    }
    comma {
        En: ", ";
        Zh: "、";
    }
    and_last(others: &str, last: &str) {
        En: "{others} and {last}";
        Zh: "{others}、{last}";
    }
    stage_figures(part: &str, tiles: &str, moves: usize, par: &str) {
        En: "{part} ({tiles}): {}, par {par}", counted(moves, "move");
        Zh: "{part}（{tiles}）：{moves} 步，最短 {par} 步";
    }

    perfect_game {
        En: "A perfect game: no route is shorter.";
        Zh: "完美的一局：没有更短的解法了。";
    }
    costliest(part: &str, lost: usize, figures: &str) {
        En: "{part} lost the most: {} ({figures}).", counted(lost, "move");
        Zh: "{part}多走得最多：{lost} 步（{figures}）。";
    }
    played_for_par(played: usize, par: &str) {
        En: "{played} for a par of {par}";
        Zh: "走了 {played} 步，最短只要 {par} 步";
    }
    some_paid_off(figures: &str, repaid: usize) {
        En: "{figures}; {repaid} paid off later";
        Zh: "{figures}；另有 {repaid} 步后来省回";
    }
    all_paid_off(repaid: usize) {
        En: "No stage lost a move ({repaid} over par paid off later)";
        Zh: "各阶段都没白走（多出的 {repaid} 步后来省回）";
    }
    a_better_plan(stages: &str, over: usize) {
        En: "{stages}, but another plan saves {over}.";
        Zh: "{stages}，但换个思路还能省 {over} 步。";
    }
    full_stop(words: &str) {
        En: "{words}.";
        Zh: "{words}。";
    }
    nothing_lost {
        En: "No stage lost a move";
        Zh: "各阶段都没多走";
    }
    no_stage_finished {
        En: "No row or column is finished yet, so there is no stage to judge.";
        Zh: "还没有拼好任何一行或一列，暂时无法按阶段复盘。";
    }
    about_review {
        En: "A stage is a row or column that you finished, or the last six cells. Its par is the \
             fewest moves that finish it from where you began it. Against perfect play, every move \
             off a shortest route is a mistake. By stage, only those that also lengthen their stage.";
        Zh: "你拼好的每一行、每一列，以及最后六格，各算一个阶段。“最短”是从阶段开始算起，拼好它最\
             少要走几步。对比整局时，凡是绕远的一步都算失误；按阶段看时，只算同时让本阶段变长的。";
    }
    move_suits_stage(played: &str) {
        En: "✓ {played} is best for the stage";
        Zh: "✓ {played} 对本阶段最好";
    }
    stages_box {
        En: "Stages";
        Zh: "各阶段";
    }
    lost_column {
        En: "Lost";
        Zh: "多走";
    }
    to_stages {
        En: "stages";
        Zh: "换阶段";
    }
    retry_stage {
        En: "retry stage";
        Zh: "重走这个阶段";
    }
    by_stage {
        En: "by stage";
        Zh: "按阶段看";
    }
    against_perfect_play {
        En: "against perfect play";
        Zh: "对比整局最短";
    }
    stage_caption {
        En: "moves left in each stage";
        Zh: "各阶段还要几步";
    }
    left_in_stage(moves: &str) {
        En: "{moves} left in this stage";
        Zh: "本阶段还要 {moves} 步";
    }
    move_cost(played: &str, cost: usize) {
        En: "✗ {played} cost {cost}";
        Zh: "✗ {played} 多走 {cost} 步";
    }
    move_lengthens(played: &str, cost: usize) {
        En: "{played} adds {cost} to the stage";
        Zh: "{played} 让本阶段多 {cost} 步";
    }
    for_the_stage {
        En: "Shorter here: ";
        Zh: "本阶段更短：";
    }
    pays_later {
        En: "Longer here, but it pays later";
        Zh: "这里多走，后面能省回来";
    }
    were_already_home {
        En: "The tiles were already home";
        Zh: "这些方块本来已经归位";
    }
    not_in_a_stage {
        En: "This move is in no finished stage.";
        Zh: "这一步不属于任何已完成的阶段。";
    }
    stage_was_done {
        En: "This stage's tiles were home when it began, so its par is no moves.";
        Zh: "这个阶段开始时方块已经归位，一步都不用走。";
    }
    in_the_game(moves: usize) {
        En: "In the game it took {}.", counted(moves, "move");
        Zh: "对局中走了 {moves} 步。";
    }
    back_to_review {
        En: "back to the review";
        Zh: "回到复盘";
    }

    losses_box {
        En: "Moves over par, by stage";
        Zh: "各阶段多走的步数";
    }
    losses_heading {
        En: "Moves over par, by stage, and their trend:";
        Zh: "各阶段多走的步数及趋势：";
    }
    fewer_lately(moves: f64) {
        En: "↓ {moves:.1} lately";
        Zh: "↓ 最近少 {moves:.1}";
    }
    more_lately(moves: f64) {
        En: "↑ {moves:.1} lately";
        Zh: "↑ 最近多 {moves:.1}";
    }
    steady {
        En: "steady";
        Zh: "持平";
    }
}
