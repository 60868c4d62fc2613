//! Hiding figures, and resetting the statistics.

use super::Language;
use crate::store::Visibility;

impl Language {
    pub fn visibility(self, visibility: Visibility) -> &'static str {
        match visibility {
            Visibility::Shown => self.figure_shown(),
            Visibility::Hidden => self.figure_hidden(),
        }
    }
}

sentences! {
    clock {
        En: "Clock";
        Zh: "计时";
    }
    figure_shown {
        En: "shown";
        Zh: "显示";
    }
    figure_hidden {
        En: "hidden until solved";
        Zh: "还原后才显示";
    }
}
