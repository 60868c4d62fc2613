//! Drills, and training.

use super::{Language, counted};
use crate::game::{DoneDrill, Drill, DrillSet, Gain, Part};

impl Language {
    pub fn task(self, drill: &Drill) -> String {
        let tiles = drill.placing.place();
        if let Some(other) = &drill.other_choice {
            // In an order that does not give the shorter away.
            let first = self.tile_list(tiles.min(other.place()));
            let second = self.tile_list(tiles.max(other.place()));
            return self.place_either(&first, &second);
        }
        if drill.placing.is_whole_puzzle() {
            self.solve_in(drill.par.moves())
        } else {
            self.bring_home(&self.tile_list(tiles))
        }
    }

    pub fn drill_part(self, part: Option<Part>) -> String {
        part.map_or(self.one_tile().into(), |part| self.part(part))
    }

    pub fn gain(self, drill: &DoneDrill) -> Option<String> {
        let part = self.drill_part(drill.part);
        Some(match drill.gain? {
            Gain::Mended => self.gain_mended(&part),
            Gain::BeatsOwnGame => self.gain_own_game(&part),
            Gain::StepUp => self.gain_step_up(&part, drill.par),
        })
    }

    pub fn drill_title(self, number: usize, part: Option<Part>) -> String {
        match part {
            Some(part) => format!("{} · {}", self.drill_number(number), self.part(part)),
            None => self.drill_number(number),
        }
    }
}

sentences! {
    bring_home(tiles: &str) {
        En: "Bring {tiles} home.";
        Zh: "把 {tiles} 归位。";
    }
    place_either(one: &str, other: &str) {
        En: "Bring home {one}, or else {other}.";
        Zh: "拼好 {one}，或者 {other}。";
    }
    solve_in(moves: usize) {
        En: "Solve it in {}.", counted(moves, "move");
        Zh: "用 {moves} 步还原。";
    }
    about_drills {
        En: "Bring the bright tiles home in no more moves than par, which is the fewest that can \
             do it. The dim tiles are finished, and stay still. The others may end anywhere. \
             Drills touch neither your game nor your records.";
        Zh: "用最短步数把高亮的方块归位，一步也不多走。变暗的方块已经拼好，不能再动；其余方块最后\
             在哪里都可以。训练不影响你的对局和成绩。";
    }
    your_try {
        En: "Your try";
        Zh: "本次尝试";
    }
    at_par {
        En: "At par";
        Zh: "达到最短";
    }
    at_par_with_help {
        En: "At par, with help";
        Zh: "达到最短（用过辅助）";
    }
    done_over_par(moves: usize) {
        En: "Done, {moves} over par";
        Zh: "完成，多走了 {moves} 步";
    }
    against_best_found(moves: usize, best: usize) {
        En: "Done in {moves}; best found {best}";
        Zh: "{moves} 步完成；已知最少 {best} 步";
    }
    this_is_the_best_found {
        En: "The best route found";
        Zh: "正在演示已知最少的走法";
    }
    finished_tiles_stay {
        En: "Finished tiles stay where they are.";
        Zh: "已经拼好的方块不能再动。";
    }
    this_is_par {
        En: "Watch the par route";
        Zh: "正在演示最短解法";
    }

    does_train {
        En: "train your weakest stages";
        Zh: "训练你最弱的阶段";
    }
    training {
        En: "training";
        Zh: "训练";
    }
    training_so_far(met: usize, done: usize) {
        En: "training · {met} of {done} at par";
        Zh: "训练 · {done} 题中 {met} 题一次过关";
    }
    choosing_a_drill {
        En: "Choosing a drill…";
        Zh: "正在选题…";
    }
    drill_number(number: usize) {
        En: "Drill {number} of {}", DrillSet::DRILLS;
        Zh: "第 {number}/{} 题", DrillSet::DRILLS;
    }
    next_drill {
        En: "next drill";
        Zh: "下一题";
    }
    drill_of_your_game(number: usize) {
        En: "You lost moves here, in game #{number} of your statistics.";
        Zh: "这题来自统计里的对局 #{number}，当时你在这里多走了。";
    }
    missed_before {
        En: "You missed this one before.";
        Zh: "这道题你之前没有过关。";
    }
    see_how_it_went {
        En: "see how it went";
        Zh: "看本组成绩";
    }
    five_more {
        En: "five more";
        Zh: "再来五题";
    }
    set_went(met: usize, done: usize) {
        En: "{met} of {done} at par";
        Zh: "{done} 题中 {met} 题一次过关";
    }
    one_tile {
        En: "One tile";
        Zh: "单个方块";
    }
    drill_met {
        En: "✓ at par";
        Zh: "✓ 达到最短";
    }
    drill_will_return {
        En: "it comes back";
        Zh: "还会再出";
    }
    what_has_improved {
        En: "What has improved";
        Zh: "有哪些进步";
    }
    no_gain_yet {
        En: "Nothing this time. Each drill that you missed will come back for another try.";
        Zh: "这一组还没有。没过关的题还会再出，到时再试。";
    }
    gain_mended(part: &str) {
        En: "{part}: you met one that you had missed.";
        Zh: "{part}：以前没过的题，这次过了。";
    }
    gain_own_game(part: &str) {
        En: "{part}: you did better than in your game.";
        Zh: "{part}：比你对局时走得更好。";
    }
    gain_step_up(part: &str, par: usize) {
        En: "{part}: you met par {par}, and move up a step.";
        Zh: "{part}：过了 {par} 步的题，难度升一级。";
    }
}
