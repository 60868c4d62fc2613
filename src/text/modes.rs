//! The words of the modes.

use super::{Language, counted};
use crate::game::GameMode;

impl Language {
    pub fn mode(self, mode: GameMode) -> String {
        match mode {
            GameMode::Marathon(boards) => self.mode_marathon(boards),
            GameMode::Relay => self.mode_relay().into(),
            GameMode::Blind => self.mode_blind().into(),
            GameMode::Fewest => self.mode_fewest().into(),
        }
    }
}

sentences! {
    mode_label {
        En: "Mode";
        Zh: "模式";
    }
    mode_single {
        En: "one board";
        Zh: "单局";
    }
    mode_marathon(boards: u16) {
        En: "marathon of {boards}";
        Zh: "马拉松 {boards} 题";
    }
    mode_relay {
        En: "relay";
        Zh: "接力";
    }
    mode_blind {
        En: "blind";
        Zh: "盲解";
    }
    mode_fewest {
        En: "fewest moves";
        Zh: "最少步";
    }
    about_mode(mode: GameMode) {
        GameMode::Marathon(_) => {
            En: "Solve the boards in turn, on one clock. Each comes as soon as the last is done.";
            Zh: "连续还原多道题，只计一次时间。做完一道，下一道立刻出现。";
        }
        GameMode::Relay => {
            En: "Solve each size down to 2×2, on one clock.";
            Zh: "从这个大小一直做到 2×2，只计一次时间。";
        }
        GameMode::Blind => {
            En: "Study the board, on the clock. The numbers go at your first move.";
            Zh: "先记住棋盘，记忆也计时。走出第一步，数字就会隐去。";
        }
        GameMode::Fewest => {
            En: "Find as short a route as you can. Undo and retries are free.";
            Zh: "找出尽量短的解法。撤销和重来都不影响成绩。";
        }
    }
    blind_in_short {
        En: "Study it, on the clock.";
        Zh: "先记住棋盘，记忆也计时。";
    }
    fewest_in_short {
        En: "Find a short route.";
        Zh: "找出尽量短的解法。";
    }
    more_boards(boards: usize) {
        En: "{boards} more in the review";
        Zh: "其余 {boards} 题见复盘";
    }
    board_of(number: usize, count: usize) {
        En: "board {number} of {count}";
        Zh: "第 {number} 题，共 {count} 题";
    }
    board_split(number: usize, size: &str) {
        En: "{number}. {size}";
        Zh: "{number}. {size}";
    }
    boards_box {
        En: "Boards: time, moves";
        Zh: "各题：用时、步数";
    }
    numbers_are_hidden {
        En: "The numbers are hidden.";
        Zh: "数字已隐去。";
    }
    say_solved {
        En: "say it is solved";
        Zh: "宣布已还原";
    }
    hand_in {
        En: "hand it in";
        Zh: "交卷";
    }
    try_afresh {
        En: "try again";
        Zh: "重来";
    }
    best_try(moves: usize) {
        En: "Best try: {}", counted(moves, "move");
        Zh: "目前最好：{moves} 步";
    }
    nothing_to_hand_in {
        En: "Reach the goal once, and then hand in.";
        Zh: "先还原一次，才能交卷。";
    }
    not_solved {
        En: "Not solved";
        Zh: "没有还原";
    }
    not_while_blind {
        En: "That would show the tiles. Finish the blind game first.";
        Zh: "那样会看到数字。请先做完这局盲解。";
    }
    not_before_handing_in {
        En: "That would give par away. Hand in first.";
        Zh: "那样会泄露最短步数。请先交卷。";
    }
    mode_needs_the_screen(mode: &str) {
        En: "Your saved game ({mode}) needs the full screen. A move here gives it up; q keeps it.";
        Zh: "你保存的对局（{mode}）需要全屏界面。在这里走一步就会放弃它；按 q 可保留。";
    }
    help_mode {
        En: "marathon:N, relay, blind or fewest";
        Zh: "模式：marathon:N（马拉松）、relay（接力）、blind（盲解）或 fewest（最少步）";
    }
    not_a_mode(least: u16, most: u16) {
        En: "write relay, blind, fewest, or marathon:N with N from {least} to {most}";
        Zh: "请写 relay、blind、fewest，或 marathon:N（N 为 {least} 到 {most}）";
    }
    help_stats_all {
        En: "In JSON and CSV, also DNFs and games in other modes";
        Zh: "JSON 和 CSV 中也列出 DNF 和其他模式的对局";
    }
}
