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
        Zh: "请把窗口调大一点。";
    }
    work_failed(cause: &str) {
        En: "Work in the background failed: {cause}";
        Zh: "后台任务失败：{cause}";
    }
    cannot_save {
        En: "cannot save";
        Zh: "无法保存";
    }
    your_board {
        En: "your board";
        Zh: "自定义局面";
    }
    seed(seed: u64) {
        En: "seed {seed}";
        Zh: "题号 {seed}";
    }
    daily_of(date: &str) {
        En: "daily {date}";
        Zh: "每日挑战 {date}";
    }

    hint_box {
        En: "Hint";
        Zh: "提示";
    }
    auto_box {
        En: "Auto-solve";
        Zh: "自动还原";
    }
    result_box {
        En: "Result";
        Zh: "结果";
    }
    game_box {
        En: "Game";
        Zh: "本局";
    }
    note_box {
        En: "Note";
        Zh: "注意";
    }
    goal {
        En: "Goal";
        Zh: "目标";
    }
    best_move {
        En: "best move";
        Zh: "最佳一步";
    }
    watch_it_solve {
        En: "watch it solve";
        Zh: "看电脑还原";
    }
    paused {
        En: "Paused";
        Zh: "已暂停";
    }
    to_go_on {
        En: "to go on";
        Zh: "继续";
    }
    slide_tile(tile: Tile, arrow: char) {
        En: "Slide {tile} {arrow}";
        Zh: "滑动 {tile} {arrow}";
    }
    move_gap(arrow: char) {
        En: "Move gap {arrow}";
        Zh: "空位 {arrow}";
    }
    press {
        En: "press";
        Zh: "按";
    }
    moves(count: usize) {
        En: "{}", counted(count, "move");
        Zh: "{count} 步";
    }
    moves_left(count: usize) {
        En: "{} left", counted(count, "move");
        Zh: "还要 {count} 步";
    }
    at_most_left(count: usize) {
        En: "at most {} left", counted(count, "move");
        Zh: "最多还要 {count} 步";
    }
    then_moves(arrows: &str) {
        En: "then {arrows}";
        Zh: "然后 {arrows}";
    }
    thinking {
        En: "Thinking…";
        Zh: "思考中…";
    }
    no_route_in_time {
        En: "No route found in time";
        Zh: "超时了，没找到解法";
    }
    solver_failed {
        En: "The solver failed.";
        Zh: "求解出错了。";
    }
    try_again {
        En: "try again";
        Zh: "重试";
    }
    speed_a_second(moves: u32) {
        En: "speed {moves} a second";
        Zh: "每秒 {moves} 步";
    }

    solved {
        En: "Solved";
        Zh: "完成";
    }
    with_help {
        En: "with help";
        Zh: "用过辅助";
    }
    on_par {
        En: "Right on par";
        Zh: "正好最短";
    }
    over_par(over: usize) {
        En: "{over} over par";
        Zh: "多走 {over} 步";
    }
    stars_take(stars: &str, most: usize) {
        En: "{stars} within {}", counted(most, "move");
        Zh: "{most} 步以内得 {stars}";
    }
    both_bests {
        En: "Best time, fewest moves!";
        Zh: "用时、步数双破纪录！";
    }
    best_time_yet {
        En: "Your best time yet!";
        Zh: "用时创下新纪录！";
    }
    fewest_moves_yet {
        En: "Your fewest moves yet!";
        Zh: "步数创下新纪录！";
    }
    streak(days: usize) {
        En: "Streak: {}", counted(days, "day");
        Zh: "连续打卡 {days} 天";
    }

    moves_label {
        En: "Moves";
        Zh: "步数";
    }
    par_label {
        En: "Par";
        Zh: "最短";
    }
    assisted {
        En: "assisted";
        Zh: "用过辅助";
    }
    tiles_at_home(count: usize, all: usize) {
        En: "{count} of {all} tiles at home";
        Zh: "已归位 {count} / {all} 块";
    }
    building_tables(percent: u8) {
        En: "building tables: {percent}%";
        Zh: "准备求解数据：{percent}%";
    }
    distance_caption {
        En: "Moves left";
        Zh: "剩余步数";
    }
    bounds_caption {
        En: "Moves left, at least";
        Zh: "剩余步数（至少）";
    }
    goal_last {
        En: "gap at the end";
        Zh: "空位在末尾";
    }
    goal_first {
        En: "gap at the start";
        Zh: "空位在开头";
    }
    goal_snail {
        En: "a spiral";
        Zh: "螺旋形";
    }
    shows_it {
        En: "shows it";
        Zh: "查看";
    }

    slide {
        En: "slide";
        Zh: "滑动";
    }
    hint {
        En: "hint";
        Zh: "提示";
    }
    undo {
        En: "undo";
        Zh: "撤销";
    }
    new_deal {
        En: "new";
        Zh: "新局";
    }
    again {
        En: "again";
        Zh: "重来";
    }
    review {
        En: "review";
        Zh: "复盘";
    }
    statistics {
        En: "statistics";
        Zh: "统计";
    }
    settings {
        En: "settings";
        Zh: "设置";
    }
    pause {
        En: "pause";
        Zh: "暂停";
    }
    resume {
        En: "resume";
        Zh: "继续";
    }
    stop {
        En: "stop";
        Zh: "停止";
    }
    step {
        En: "step";
        Zh: "逐步";
    }
    speed {
        En: "speed";
        Zh: "速度";
    }
    take_over {
        En: "take over";
        Zh: "接手";
    }
    help {
        En: "help";
        Zh: "帮助";
    }
    quit {
        En: "quit";
        Zh: "退出";
    }

    how_to_play {
        En: "Slide the tiles until the board matches the goal. Par is the fewest moves that can \
             do it. Without help you earn ★, ★★ within twice par, and ★★★ at par. Click a tile to \
             slide it, or a whole run of them.";
        Zh: "滑动方块，把棋盘拼成目标的样子。“最短”指还原最少要走几步。不用辅助还原得 ★，步数在最\
             短的两倍以内得 ★★，等于最短得 ★★★。也可以点击方块，一次滑动一块或几块。";
    }
    section_play {
        En: "Play";
        Zh: "游戏";
    }
    section_stuck {
        En: "When you are stuck";
        Zh: "卡住了";
    }
    section_better {
        En: "Get better";
        Zh: "想进步";
    }
    section_more {
        En: "More";
        Zh: "更多";
    }
    does_slide {
        En: "slide a tile into the gap";
        Zh: "把方块滑进空位";
    }
    does_move_gap {
        En: "move the gap";
        Zh: "移动空位";
    }
    does_undo {
        En: "undo, redo";
        Zh: "撤销、恢复";
    }
    does_restart {
        En: "restart this board";
        Zh: "本局重来";
    }
    does_new {
        En: "new deal";
        Zh: "新开一局";
    }
    does_choose {
        En: "choose size, level or mode";
        Zh: "选择大小、难度或模式";
    }
    type_or_paste {
        En: "type or paste a board";
        Zh: "输入或粘贴局面";
    }
    does_goal {
        En: "show the goal";
        Zh: "查看目标";
    }
    does_hint {
        En: "a hint, or keep hints on";
        Zh: "提示一步，或一直提示";
    }
    does_review {
        En: "review this game";
        Zh: "复盘本局";
    }
    does_compare {
        En: "compare search methods";
        Zh: "比较搜索算法";
    }
    does_auto {
        En: "auto-solve, or stop it";
        Zh: "开始或停止自动还原";
    }

    daily_is_done {
        En: "✓ This daily is done";
        Zh: "✓ 这次挑战已完成";
    }
    copy_to_share {
        En: "copy it to share";
        Zh: "复制分享";
    }
    best_average_yet(names: &str) {
        En: "Best {names} yet!";
        Zh: "{names} 创下新纪录！";
    }
    fewest_label {
        En: "Fewest";
        Zh: "最少";
    }
    runs_label {
        En: "Runs";
        Zh: "操作";
    }
    splits_box {
        En: "Splits: time, moves";
        Zh: "各阶段：用时、步数";
    }
    guide_me {
        En: "guide me, tile by tile";
        Zh: "引导我一块一块还原";
    }
    hints_are_on {
        En: "Hints are on";
        Zh: "提示常开";
    }
    turn_hints_off {
        En: "turn them off";
        Zh: "关闭提示";
    }
    the_moves_after {
        En: "the moves after it";
        Zh: "后面几步";
    }
    what_par_is {
        En: "Par is the fewest moves that can do it.";
        Zh: "“最短”是还原它最少需要的步数。";
    }
    next_deal {
        En: "next board";
        Zh: "下一局";
    }
    this_is_help {
        En: "this counts as help";
        Zh: "这算作求助";
    }
    help_costs_stars {
        En: "It shows best moves on the board that you are playing. So this game would earn no \
             stars, and set no best.";
        Zh: "它会显示你正在玩的局面的最佳走法，所以这一局将得不到星，也不计入最佳成绩。";
    }
    open_it_anyway {
        En: "open it anyway";
        Zh: "仍然打开";
    }
    open_it_question {
        En: "Open it?";
        Zh: "要打开吗？";
    }
    go_back {
        En: "go back";
        Zh: "返回";
    }
    help_costs_the_stars {
        En: "Help, but no stars";
        Zh: "求助（不得星）";
    }
    goal_or_numbers(key: &str) {
        En: "Goal · {key} for numbers";
        Zh: "目标 · 按 {key} 看数字";
    }
}
