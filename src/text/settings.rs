//! The settings, and resetting the statistics.

use crate::settings::{Animation, Arrows, Colouring, Pointing, Scale, ThemeName, Visibility};

sentences! {
    settings_box {
        En: "Settings";
        Zh: "设置";
    }
    changes_are_saved {
        En: "changes are saved at once";
        Zh: "更改即时保存";
    }
    changes_are_not_saved {
        En: "changes are not saved";
        Zh: "更改不会保存";
    }
    keys_can_be_rebound {
        En: "Keys can be rebound in settings.toml.";
        Zh: "按键可在 settings.toml 中修改。";
    }
    theme {
        En: "Theme";
        Zh: "主题";
    }
    pointer {
        En: "Pointer";
        Zh: "鼠标";
    }
    settings_left_alone {
        En: "Not saved: the settings file has a mistake, and is left as it is.";
        Zh: "未保存：设置文件有错误，已保持原样。";
    }
    theme_name(theme: ThemeName) {
        ThemeName::Auto => {
            En: "as the terminal";
            Zh: "跟随终端";
        }
        ThemeName::Dark => {
            En: "dark";
            Zh: "深色";
        }
        ThemeName::Light => {
            En: "light";
            Zh: "浅色";
        }
        ThemeName::HighContrast => {
            En: "high-contrast";
            Zh: "高对比度";
        }
        ThemeName::None => {
            En: "none";
            Zh: "无色";
        }
    }
    tile_colours {
        En: "Tile colours";
        Zh: "方块配色";
    }
    arrows_move {
        En: "Arrows move";
        Zh: "方向键控制";
    }
    what_arrows_move(arrows: Arrows) {
        Arrows::Tile => {
            En: "tile";
            Zh: "方块";
        }
        Arrows::Blank => {
            En: "blank";
            Zh: "空位";
        }
    }
    animation {
        En: "Animation";
        Zh: "动画";
    }
    animation_speed(animation: Animation) {
        Animation::Slow => {
            En: "slow";
            Zh: "慢";
        }
        Animation::Normal => {
            En: "normal";
            Zh: "正常";
        }
        Animation::Fast => {
            En: "fast";
            Zh: "快";
        }
        Animation::None => {
            En: "none";
            Zh: "关";
        }
    }
    default_size {
        En: "Default size";
        Zh: "默认大小";
    }
    default_level {
        En: "Default level";
        Zh: "默认难度";
    }
    sample_away {
        En: "away";
        Zh: "未归位";
    }
    sample_home {
        En: "at home";
        Zh: "已归位";
    }
    sample_mistake {
        En: "led away";
        Zh: "更远了";
    }
    language {
        En: "Language";
        Zh: "语言";
    }
    language_auto {
        En: "as the system";
        Zh: "跟随系统";
    }
    own_name {
        En: "English";
        Zh: "简体中文";
    }
    colouring(colours: Colouring) {
        Colouring::Auto => {
            En: "by line above 4×4";
            Zh: "大于 4×4 时逐层";
        }
        Colouring::Home => {
            En: "home";
            Zh: "按是否归位";
        }
        Colouring::Fringe => {
            En: "fringe";
            Zh: "逐层配色";
        }
    }
    move_keys {
        En: "Keys";
        Zh: "移动键";
    }
    keys_arrows {
        En: "arrows";
        Zh: "方向键";
    }
    pointing(pointer: Pointing) {
        Pointing::Click => {
            En: "click or drag";
            Zh: "点击或拖动";
        }
        Pointing::Hover => {
            En: "hover";
            Zh: "悬停";
        }
        Pointing::Off => {
            En: "off";
            Zh: "关闭";
        }
    }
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
    scale(scale: Scale) {
        Scale::Fit => {
            En: "fit the window";
            Zh: "适应窗口";
        }
        Scale::Small => {
            En: "small";
            Zh: "小";
        }
        Scale::Medium => {
            En: "medium";
            Zh: "中";
        }
        Scale::Large => {
            En: "large";
            Zh: "大";
        }
    }
    visibility(visibility: Visibility) {
        Visibility::Shown => {
            En: "shown";
            Zh: "显示";
        }
        Visibility::Hidden => {
            En: "hidden until solved";
            Zh: "还原后才显示";
        }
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
