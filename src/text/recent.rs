//! The panel of recent solves.

use super::{Language, fine_time};
use crate::game::NeededTime;

impl Language {
    pub fn needed_time(self, needed: NeededTime) -> String {
        match needed {
            NeededTime::OutOfReach => self.out_of_reach().into(),
            NeededTime::Under(time) => self.under_time(&fine_time(time)),
            NeededTime::Any => self.any_time().into(),
        }
    }
}

sentences! {
    recent_solves {
        En: "Recent solves";
        Zh: "最近成绩";
    }
    no_solves_yet {
        En: "None yet at this size and level.";
        Zh: "这个大小和难度还没有成绩。";
    }
    averages_box {
        En: "Averages";
        Zh: "平均";
    }
    current_column {
        En: "now";
        Zh: "当前";
    }
    best_column {
        En: "best";
        Zh: "最佳";
    }
    new_best_box {
        En: "A new best needs";
        Zh: "下一局破纪录需要";
    }
    single_solve {
        En: "Single";
        Zh: "单次";
    }
    under_time(time: &str) {
        En: "under {time}";
        Zh: "快于 {time}";
    }
    any_time {
        En: "any time";
        Zh: "完成即可";
    }
    out_of_reach {
        En: "out of reach";
        Zh: "已无可能";
    }
}
