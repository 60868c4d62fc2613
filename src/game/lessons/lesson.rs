//! The lessons: what each teaches, and how far the player has come.

use std::collections::BTreeMap;

use strum::{IntoStaticStr, VariantArray};

use crate::{
    game::{DrillLesson, Topic},
    puzzle::Size,
    search::Trap,
};

/// In the order that they are taught. Their names are stored.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum Lesson {
    Moving,
    Walking,
    RowEnd,
    Columns,
    Stuck,
    LastThree,
    Whole,
    Larger,
    /// Why half of all boards have no solution. It is read, and has no boards to practise.
    Parity,
    /// The second course.
    #[strum(transparent)]
    Fewer(DrillLesson),
}

impl VariantArray for Lesson {
    const VARIANTS: &[Self] = &[
        Self::Moving,
        Self::Walking,
        Self::RowEnd,
        Self::Columns,
        Self::Stuck,
        Self::LastThree,
        Self::Whole,
        Self::Larger,
        Self::Parity,
        Self::Fewer(DrillLesson::ShortWalk),
        Self::Fewer(DrillLesson::WholeLine),
        Self::Fewer(DrillLesson::RowOrColumn),
        Self::Fewer(DrillLesson::LookAhead),
    ];
}

impl Lesson {
    /// The boards to solve in each.
    pub const BOARDS: u8 = 3;

    /// Its place among all the lessons, from 0.
    pub fn index(self) -> usize {
        Self::VARIANTS.partition_point(|&lesson| lesson < self)
    }

    pub fn usual_size(self) -> Size {
        if self == Self::Larger { Size::FIFTEEN } else { Size::CLASSIC }
    }

    pub fn named(name: &str) -> Option<Self> {
        Self::VARIANTS.iter().copied().find(|lesson| <&str>::from(lesson) == name)
    }

    pub fn next(self) -> Option<Self> {
        Self::VARIANTS.get(self.index() + 1).copied()
    }

    /// What the next board is about, once so many are solved.
    pub fn topic(self, solved: u8) -> Topic {
        match self {
            Self::Moving => Topic::Moving,
            Self::Walking => Topic::Walking,
            Self::RowEnd => Topic::RowEnd,
            Self::Columns => Topic::Columns,
            Self::Stuck => match solved % Self::BOARDS {
                0 => Topic::Stuck(Trap::Swapped),
                1 => Topic::Stuck(Trap::GapBehind),
                _ => Topic::Stuck(Trap::FirstAtHome),
            },
            Self::LastThree => Topic::LastThree,
            Self::Whole | Self::Parity | Self::Fewer(_) => Topic::Whole,
            Self::Larger => match solved {
                0 => Topic::LongRow,
                1 => Topic::LongColumns,
                _ => Topic::WholeFifteen,
            },
        }
    }
}

/// The boards solved in each lesson, by its name. Names that are not known here are kept.
#[derive(Clone, Debug, Default, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
pub struct LessonProgress(BTreeMap<String, u8>);

impl LessonProgress {
    pub fn solved(&self, lesson: Lesson) -> u8 {
        self.0.get(<&str>::from(lesson)).map_or(0, |&count| count.min(Lesson::BOARDS))
    }

    pub fn is_done(&self, lesson: Lesson) -> bool {
        self.solved(lesson) == Lesson::BOARDS
    }

    /// The boards solved in the lesson that the journey replaced.
    pub fn ladder_rungs(&self) -> u8 {
        self.0.get("ladder").copied().unwrap_or(0)
    }

    /// Progress is never lost: going through a lesson again takes nothing away.
    pub fn reach(&mut self, lesson: Lesson, solved: u8) {
        let count = self.0.entry(<&str>::from(lesson).to_owned()).or_default();
        *count = solved.max(*count);
    }
}
