//! The screens that open over the game.

use crate::puzzle::Size;

sentences! {
    keys_here {
        En: "Keys here";
        Zh: "此处的按键";
    }
    close {
        En: "close";
        Zh: "关闭";
    }
    cancel {
        En: "cancel";
        Zh: "取消";
    }
    select {
        En: "select";
        Zh: "选择";
    }
    change {
        En: "change";
        Zh: "更改";
    }
    the_goal {
        En: "the goal";
        Zh: "目标";
    }
    back_to_the_game {
        En: "back to the game";
        Zh: "返回游戏";
    }

    chooser_title {
        En: "size, level and goal";
        Zh: "大小、难度和目标";
    }
    new_deal_box {
        En: "New deal";
        Zh: "新开一局";
    }
    size {
        En: "Size";
        Zh: "大小";
    }
    level {
        En: "Level";
        Zh: "难度";
    }
    deal_kind {
        En: "Board";
        Zh: "题目";
    }
    deal_daily {
        En: "today's daily";
        Zh: "今天的每日挑战";
    }
    deal_fresh {
        En: "a new shuffle";
        Zh: "重新打乱";
    }
    deal {
        En: "deal";
        Zh: "开始";
    }


    start {
        En: "Start";
        Zh: "初始";
    }
    start_example {
        En: "such as 867254301 or 8 6 7/2 5 4/3 0 1";
        Zh: "如 867254301 或 8 6 7/2 5 4/3 0 1";
    }
    goal_example {
        En: "last, first, snail or a board; last if empty";
        Zh: "last、first、snail 或局面；不填就是 last";
    }
    how_to_write {
        En: "Write 0 or x for the blank. A start and a goal can be pasted together.";
        Zh: "用 0 或 x 表示空位。初始局面和目标可以一起粘贴。";
    }
    too_long_for_field(most: usize) {
        En: "That is too long: a field takes {most} characters.";
        Zh: "太长了：每栏最多 {most} 个字符。";
    }
    can_be_solved(size: Size) {
        En: "✓ This {size} can be solved. Enter plays it.";
        Zh: "✓ 这个 {size} 局面有解，按 Enter 开始。";
    }
    start_or_goal {
        En: "start or goal";
        Zh: "初始/目标";
    }
    clear {
        En: "clear";
        Zh: "清空";
    }
    play {
        En: "play";
        Zh: "开始";
    }

    compare_title {
        En: "methods compared, log scale";
        Zh: "算法比较（对数刻度）";
    }
    how_it_works {
        En: "how it works";
        Zh: "查看原理";
    }

    nothing_to_review {
        En: "There are no moves to review yet.";
        Zh: "还没走过，没法复盘。";
    }
    move_of(number: usize, all: usize) {
        En: "Move {number} of {all}";
        Zh: "第 {number} / {all} 步";
    }
    the_end {
        En: "The end";
        Zh: "结束";
    }
    goal_reached {
        En: "The goal is reached";
        Zh: "已经还原";
    }
    better {
        En: "Better: ";
        Zh: "更好的走法：";
    }
    move_was_best(played: &str) {
        En: "✓ {played} was best";
        Zh: "✓ {played} 走对了";
    }
    move_unproven(played: &str) {
        En: "{played}: unproven";
        Zh: "{played}：未确认";
    }
    analysing {
        En: "Analysing…";
        Zh: "分析中…";
    }
    play_from_here {
        En: "play from here";
        Zh: "从这里接着走";
    }

    reading_records {
        En: "Reading the records…";
        Zh: "正在读取成绩…";
    }

    which_bars {
        En: "bars";
        Zh: "条形图";
    }
    may_be_rows(size: Size) {
        En: "✓ This {size} can be solved. Enter begins another row; Enter twice plays it.";
        Zh: "✓ 这个 {size} 局面有解。按 Enter 换行；连按两次开始。";
    }
    menu_and_help {
        En: "menu, help";
        Zh: "菜单、帮助";
    }
    section_students {
        En: "For students";
        Zh: "给学生";
    }
    copy_moves {
        En: "The moves, as the tiles went";
        Zh: "走法（按方块方向）";
    }
}
