//! The main screen, its footer and its help.

use super::{Language, counted};
use crate::puzzle::{Goal, Tile};

impl Language {
    pub fn goal_name(self, goal: &Goal) -> &'static str {
        match goal {
            Goal::Last => self.goal_last(),
            Goal::First => self.goal_first(),
            Goal::Snail => self.goal_snail(),
            Goal::Custom(_) => self.your_own(),
        }
    }
}

sentences! {
    window_too_small {
        En: "Please make the window a little larger.";
    }
    work_failed(cause: &str) {
        En: "Work in the background failed: {cause}";
    }
    cannot_save {
        En: "cannot save";
    }
    your_board {
        En: "your board";
    }
    seed(seed: u64) {
        En: "seed {seed}";
    }
    daily_of(date: &str) {
        En: "daily {date}";
    }

    hint_box {
        En: "Hint";
    }
    auto_box {
        En: "Auto-solve";
    }
    result_box {
        En: "Result";
    }
    game_box {
        En: "Game";
    }
    note_box {
        En: "Note";
    }
    goal {
        En: "Goal";
    }
    best_move {
        En: "best move";
    }
    keep_hints_on {
        En: "keep hints on";
    }
    watch_it_solve {
        En: "watch it solve";
    }
    paused {
        En: "Paused";
    }
    to_go_on {
        En: "to go on";
    }
    slide_tile(tile: Tile, arrow: char) {
        En: "Slide {tile} {arrow}";
    }
    move_gap(arrow: char) {
        En: "Move gap {arrow}";
    }
    press {
        En: "press";
    }
    moves(count: usize) {
        En: "{}", counted(count, "move");
    }
    moves_left(count: usize) {
        En: "{} left", counted(count, "move");
    }
    at_most_left(count: usize) {
        En: "at most {} left", counted(count, "move");
    }
    then_moves(arrows: &str) {
        En: "then {arrows}";
    }
    thinking {
        En: "Thinking…";
    }
    no_route_in_time {
        En: "No route found in time";
    }
    solver_failed {
        En: "The solver failed.";
    }
    try_again {
        En: "try again";
    }
    speed_a_second(moves: u32) {
        En: "speed {moves} a second";
    }

    solved {
        En: "Solved";
    }
    with_help {
        En: "with help";
    }
    on_par(moves: usize) {
        En: "{}, right on par", counted(moves, "move");
    }
    over_par(moves: usize, over: usize) {
        En: "{moves} moves, {over} over par";
    }
    both_bests {
        En: "Best time, fewest moves!";
    }
    best_time_yet {
        En: "Your best time yet!";
    }
    fewest_moves_yet {
        En: "Your fewest moves yet!";
    }
    streak(days: usize) {
        En: "Streak: {}", counted(days, "day");
    }
    review_the_game {
        En: "review the game";
    }

    moves_label {
        En: "Moves";
    }
    par_label {
        En: "Par";
    }
    assisted {
        En: "assisted";
    }
    tiles_at_home(count: usize, all: usize) {
        En: "{count} of {all} tiles at home";
    }
    building_tables(percent: u8) {
        En: "building tables: {percent}%";
    }
    mistake_flag {
        En: "✗ mistake";
    }
    that_mistake_cost {
        En: "✗ that mistake cost 2";
    }
    mistakes_so_far(count: usize) {
        En: "{} so far", counted(count, "mistake");
    }
    distance_caption {
        En: "distance, move by move";
    }
    bounds_caption {
        En: "unproven: lower bounds";
    }
    goal_last {
        En: "gap last";
    }
    goal_first {
        En: "gap first";
    }
    goal_snail {
        En: "a spiral";
    }
    shows_it {
        En: "shows it";
    }

    slide {
        En: "slide";
    }
    hint {
        En: "hint";
    }
    auto_solve {
        En: "auto-solve";
    }
    undo {
        En: "undo";
    }
    new_deal {
        En: "new";
    }
    again {
        En: "again";
    }
    review {
        En: "review";
    }
    statistics {
        En: "statistics";
    }
    settings {
        En: "settings";
    }
    pause {
        En: "pause";
    }
    resume {
        En: "resume";
    }
    stop {
        En: "stop";
    }
    step {
        En: "step";
    }
    speed {
        En: "speed";
    }
    take_over {
        En: "take over";
    }
    help {
        En: "help";
    }
    quit {
        En: "quit";
    }

    how_to_play {
        En: "Slide the tiles until the board matches the goal. Par is the fewest moves that can \
             do it. Click a tile to slide it, or a whole run of them.";
    }
    section_play {
        En: "Play";
    }
    section_learn {
        En: "Learn";
    }
    section_more {
        En: "More";
    }
    section_auto {
        En: "While it solves";
    }
    does_slide {
        En: "slide a tile into the gap";
    }
    does_move_gap {
        En: "move the gap";
    }
    does_undo {
        En: "undo, redo";
    }
    does_restart {
        En: "restart this board";
    }
    does_new {
        En: "new deal";
    }
    does_choose {
        En: "choose size, level and goal";
    }
    type_or_paste {
        En: "type or paste a board";
    }
    does_goal {
        En: "show the goal";
    }
    does_hint {
        En: "hint for this position";
    }
    does_review {
        En: "review this game";
    }
    does_compare {
        En: "compare search methods";
    }
    does_auto {
        En: "auto-solve, or stop it";
    }
    does_close {
        En: "close what is open";
    }
    does_step {
        En: "step back, step on";
    }
    does_speed {
        En: "faster, slower";
    }
}
