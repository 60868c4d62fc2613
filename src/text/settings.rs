//! Hiding figures, the board's scale, and resetting the statistics.

use super::Language;
use crate::settings::{Scale, Visibility};

impl Language {
    pub fn visibility(self, visibility: Visibility) -> &'static str {
        match visibility {
            Visibility::Shown => self.figure_shown(),
            Visibility::Hidden => self.figure_hidden(),
        }
    }

    pub fn scale(self, scale: Scale) -> &'static str {
        match scale {
            Scale::Fit => self.scale_fit(),
            Scale::Small => self.scale_small(),
            Scale::Medium => self.scale_medium(),
            Scale::Large => self.scale_large(),
        }
    }
}

sentences! {
    statistics_label {
        En: "Statistics";
        Zh: "统计";
    }
    reset_them {
        En: "reset…";
        Zh: "清零…";
    }
    ask_to_reset {
        En: "reset the statistics?";
        Zh: "要把统计清零吗？";
    }
    keep_statistics {
        En: "No, keep my statistics";
        Zh: "不，保留统计";
    }
    reset_statistics {
        En: "Yes, reset them";
        Zh: "是的，清零";
    }
    about_resetting {
        En: "Your games, bests, averages and streak start again from nothing. The old records are \
             kept in a file of their own. Lessons and training stay as they are.";
        Zh: "对局记录、最好成绩、平均成绩和连续天数都会从零开始。旧记录会另存为一个文件。教程和训练的进度不变。";
    }
    reset_done(name: &str) {
        En: "The statistics are reset. The old records are in the data folder, as {name}.";
        Zh: "统计已清零。旧记录保存在数据文件夹里，文件名是 {name}。";
    }
    cannot_reset(cause: &str) {
        En: "Cannot reset the statistics: {cause}.";
        Zh: "无法清零统计：{cause}。";
    }
    clock {
        En: "Clock";
        Zh: "计时";
    }
    scale_label {
        En: "Board scale";
        Zh: "棋盘缩放";
    }
    scale_fit {
        En: "fit the window";
        Zh: "适应窗口";
    }
    scale_small {
        En: "small";
        Zh: "小";
    }
    scale_medium {
        En: "medium";
        Zh: "中";
    }
    scale_large {
        En: "large";
        Zh: "大";
    }
    figure_shown {
        En: "shown";
        Zh: "显示";
    }
    figure_hidden {
        En: "hidden until solved";
        Zh: "还原后才显示";
    }
    view_label {
        En: "View";
        Zh: "视图";
    }
    view_simple {
        En: "simple";
        Zh: "简洁";
    }
    view_speed {
        En: "speed";
        Zh: "竞速";
    }
    explain_theme {
        En: "The colours, which can follow your terminal.";
        Zh: "配色，可以跟随终端的深浅。";
    }
    explain_tile_colours {
        En: "Colour a tile by whether it is home, or by the line that it belongs to.";
        Zh: "按是否归位上色，或按方块所属的行列上色。";
    }
    explain_arrows_move {
        En: "Whether an arrow points the way the tile goes, or the gap.";
        Zh: "方向键指的是方块的方向，还是空位的方向。";
    }
    explain_animation {
        En: "How long a tile takes to slide. No key waits for it.";
        Zh: "方块滑动的快慢。按键从不等待动画。";
    }
    explain_clock {
        En: "Hide it to play unhurried. The game is timed all the same.";
        Zh: "隐藏后可以从容地玩，对局照样计时。";
    }
    explain_par {
        En: "Par is the fewest moves that solve the board.";
        Zh: "“最短”是还原局面所需的最少步数。";
    }
    explain_view {
        En: "Speed is for racers: a large clock, splits and averages.";
        Zh: "“竞速”视图有大时钟、分段和平均成绩。";
    }
    explain_scale {
        En: "How large the board is drawn. A small one is quicker by mouse.";
        Zh: "棋盘画多大。棋盘小，鼠标操作更快。";
    }
    explain_default_size {
        En: "The board that a launch deals.";
        Zh: "启动时发多大的棋盘。";
    }
    explain_default_level {
        En: "How far from solved that board is.";
        Zh: "启动时的局面离还原有多远。";
    }
    explain_picture {
        En: "A picture on the tiles, in place of numbers.";
        Zh: "方块上显示图片，而不是数字。";
    }
    explain_move_keys {
        En: "Keys that slide, besides the arrows.";
        Zh: "除方向键外，还有哪些键可以滑动。";
    }
    explain_pointer {
        En: "Click a tile, or only point at it. Off lets you select text.";
        Zh: "点击方块，或指到就滑。关闭后可以选择文字。";
    }
    explain_language {
        En: "Of the game and the commands. It can follow your system.";
        Zh: "游戏和命令的语言，可以跟随系统。";
    }
    explain_statistics {
        En: "Start your records again. It asks first, and keeps a copy.";
        Zh: "让成绩从零开始。会先询问，并保留副本。";
    }
    explain_size {
        En: "Or type rows by columns, such as 3x4.";
        Zh: "也可以直接输入行数和列数，例如 3x4。";
    }
    explain_level {
        En: "How far from solved the board is.";
        Zh: "局面离还原有多远。";
    }
    explain_goal {
        En: "Where the tiles must end.";
        Zh: "方块最后要排成什么样。";
    }
    explain_deal_kind {
        En: "Today's daily is the same board for everyone.";
        Zh: "每日挑战的局面人人相同。";
    }
    explain_mode {
        En: "One board, or a marathon, a relay, blind or fewest moves.";
        Zh: "单局，或马拉松、接力、盲解、最少步。";
    }
    sizes_are(least: usize, most: usize) {
        En: "Type rows by columns, such as 3x4. Each is from {least} to {most}.";
        Zh: "请输入行数和列数，例如 3x4；都在 {least} 到 {most} 之间。";
    }
}
