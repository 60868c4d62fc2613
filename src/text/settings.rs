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
}
