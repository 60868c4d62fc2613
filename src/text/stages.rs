//! Stages and moments, in the review, the statistics and on the command line.

use super::{Language, align_left, align_right, counted};
use crate::{
    game::{Part, PartFigures, Report, StageLoss, Why},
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

    /// The one sentence on a whole game.
    pub fn game_summary(self, moves: usize, report: &Report) -> String {
        match (report.par, report.over_par) {
            (_, Some(0)) => self.perfect_game().into(),
            (Some(par), Some(over)) => self.moves_against_par(moves, over, par),
            (Some(par), None) => self.moves_so_far_and_par(moves, par),
            (None, _) => self.par_is_unproven(moves),
        }
    }

    pub fn why(self, why: &Why) -> String {
        match why {
            Why::Circle => self.why_circle().into(),
            Why::BrokeUp(tiles) => self.why_broke_up(&self.tile_list(tiles)),
            Why::OneAtATime(tiles) => self.why_one_at_a_time(&self.tile_list(tiles)),
            Why::LongWayRound(tiles) => self.why_long_way_round(&self.tile_list(tiles)),
            &Why::Busiest { tile, enough: 0, .. } => self.why_could_stay(tile),
            &Why::Busiest { first, tile, slid, enough } => {
                self.why_busiest(first, tile, slid, enough)
            }
            &Why::LedAway { slid, better } => self.why_led_away(slid, better),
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

    pub fn stage_in_words(self, StageLoss { split, lost }: &StageLoss) -> String {
        let tiles = self.tile_list(split.stage.placing.place());
        let stage = self.stage_figures(&self.part(split.stage.part), &tiles, split.moves.len());
        stage + &lost.map(|lost| self.and_lost(lost)).unwrap_or_default()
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
    stage_figures(part: &str, tiles: &str, moves: usize) {
        En: "{part} ({tiles}): {}", counted(moves, "move");
        Zh: "{part}（{tiles}）：{moves} 步";
    }

    perfect_game {
        En: "A perfect game: no route is shorter.";
        Zh: "完美的一局：没有更短的解法了。";
    }
    about_review {
        En: "A stage is a row or column that you finished, or the last six cells. What the \
             stages lost adds up to your moves over par. The review points out up to three \
             places where a shorter way to finish a stage shortens the whole game.";
        Zh: "一个阶段是你完成的一行或一列，或最后六格。各阶段多走的步数加起来，就是整局比最短多走的步数。复盘最多指出三处：在那里换一种更短的走法，整局也会更短。";
    }
    stages_box {
        En: "Where moves were lost";
        Zh: "多走在哪里";
    }
    lost_column {
        En: "Over par";
        Zh: "多走";
    }
    to_stages {
        En: "stages";
        Zh: "换阶段";
    }
    left_in_stage(moves: &str) {
        En: "{moves} left in this stage";
        Zh: "本阶段还要 {moves} 步";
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
    and_lost(moves: usize) {
        En: ", {moves} lost";
        Zh: "，多走 {moves} 步";
    }
    moves_against_par(moves: usize, over: usize, par: usize) {
        En: "{moves} moves, {over} over par. Par, the fewest that can do it, is {par}.";
        Zh: "共 {moves} 步，多走 {over} 步。最短只要 {par} 步。";
    }
    moves_so_far_and_par(moves: usize, par: usize) {
        En: "{}, and not solved. Par, the fewest that can do it, is {par}.", counted(moves, "move");
        Zh: "走了 {moves} 步，尚未还原。最短只要 {par} 步。";
    }
    par_is_unproven(moves: usize) {
        En: "{}. The fewest that can do it is not proven, so nor is any total loss.", counted(moves, "move");
        Zh: "共 {moves} 步。最短步数尚未证明，所以不计总共多走了几步。";
    }
    why_circle {
        En: "These moves went round to the very same board. First pick a tile to bring nearer.";
        Zh: "这些步绕了一圈，又回到了同一个局面。先想好要让哪一块更近。";
    }
    why_broke_up(tiles: &str) {
        En: "You had {tiles} home, and broke them up.";
        Zh: "{tiles} 本已归位，你又把它们拆散了。";
    }
    why_one_at_a_time(tiles: &str) {
        En: "You brought {tiles} home one at a time. Lined up first, they go in together.";
        Zh: "你把 {tiles} 一块一块送回去。先把它们排成一队，就能一起归位。";
    }
    why_long_way_round(tiles: &str) {
        En: "You turned {tiles} the long way round.";
        Zh: "你把 {tiles} 朝远的那一边转了。";
    }
    why_could_stay(tile: Tile) {
        En: "You moved tile {tile}, and it could have stayed where it was.";
        Zh: "你动了方块 {tile}，其实它可以留在原地。";
    }
    why_busiest(first: Tile, tile: Tile, slid: usize, enough: usize) {
        En: "Begin with tile {first}, and tile {tile} needs just {}, where you gave it \
             {slid}.", counted(enough, "slide");
        Zh: "先滑方块 {first}，方块 {tile} 就只需动 {enough} 次，而你动了它 {slid} 次。";
    }
    why_led_away(slid: Tile, better: Tile) {
        En: "Sliding {slid} led away from the goal. Sliding {better} leads nearer.";
        Zh: "滑动 {slid} 离目标更远了，滑动 {better} 才更近。";
    }
    your_way(moves: usize) {
        En: "Your way: {}", counted(moves, "move");
        Zh: "你的走法：{moves} 步";
    }
    better_way(moves: usize) {
        En: "Better: {}", counted(moves, "move");
        Zh: "更好：{moves} 步";
    }
    leaves_to_go(left: usize, all: usize) {
        En: "then {left} more: {all} in all";
        Zh: "再走 {left} 步，共 {all} 步";
    }
    moments_box {
        En: "Where to save moves";
        Zh: "哪里能省步数";
    }
    at_move(number: usize) {
        En: "At move {number}";
        Zh: "第 {number} 步";
    }
    save_moves(moves: usize) {
        En: "save {moves}";
        Zh: "省 {moves} 步";
    }
    smaller_moments {
        En: "Smaller slips";
        Zh: "其他小失误";
    }
    no_moments {
        En: "Nothing to point out.";
        Zh: "没有要指出的地方。";
    }
    takes_planning(moves: usize) {
        En: "The other {moves} take planning past the row or column in hand, which is hard for \
             anyone.";
        Zh: "其余 {moves} 步要越过眼前这一行或一列提前规划才能省下，这对谁都不容易。";
    }
    all_takes_planning(moves: usize) {
        En: "Those {moves} take planning past the row or column in hand, which is hard for \
             anyone.";
        Zh: "这 {moves} 步要越过眼前这一行或一列提前规划才能省下，这对谁都不容易。";
    }
    to_moments {
        En: "where to save";
        Zh: "省步之处";
    }
    try_it {
        En: "try it";
        Zh: "自己试试";
    }
    whole_game {
        En: "whole game";
        Zh: "整局";
    }
    watch_again {
        En: "watch again";
        Zh: "再看一遍";
    }
    led_away(played: &str) {
        En: "✗ {played} led farther";
        Zh: "✗ {played}，更远了";
    }
    over_par_so_far(moves: usize) {
        En: "{moves} over par so far";
        Zh: "目前多走 {moves} 步";
    }
    on_course_for_par {
        En: "on course for par";
        Zh: "仍可达到最短";
    }
    try_it_box {
        En: "Try it";
        Zh: "自己试试";
    }
    better_not_to_move {
        En: "Better: no move";
        Zh: "更好：一步也不走";
    }
}
