//! The lesson that was left open, and which launches return to it.

use crate::{game::Lesson, puzzle::Size};

/// How the player came to the lessons. The names are stored.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Entrance {
    Game,
    /// By `ninefold learn`.
    Learn,
    /// From a board of the journey, to which the lesson returns. It is not bookmarked.
    #[serde(skip)]
    Board,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Bookmark {
    pub lesson: Lesson,
    /// If whole boards of one size were asked for, in place of the lesson's own.
    pub asked_size: Option<Size>,
    pub entrance: Entrance,
}

impl Bookmark {
    pub fn at(lesson: Lesson, entrance: Entrance) -> Self {
        Self { lesson, asked_size: None, entrance }
    }

    /// `None` where it leads back instead.
    pub fn next(self) -> Option<Self> {
        let next = self.lesson.next().filter(|_| self.entrance != Entrance::Board)?;
        Some(Self::at(next, self.entrance))
    }

    /// What `ninefold learn` opens: whole boards if it names a size, or else the open lesson.
    pub fn for_learn(open: Option<Self>, asked_size: Option<Size>) -> Option<Self> {
        let entrance = Entrance::Learn;
        let Some(size) = asked_size else { return open.map(|open| Self { entrance, ..open }) };
        let is_larger = size.cells() > Size::CLASSIC.cells();
        let lesson = if is_larger { Lesson::Larger } else { Lesson::Whole };
        Some(Self { lesson, asked_size, entrance })
    }

    /// What a plain `ninefold` opens. A lesson that was entered apart from the game does not stand
    /// in the way of a saved one.
    pub fn for_plain_launch(open: Option<Self>, has_game_to_resume: bool) -> Option<Self> {
        open.filter(|open| open.entrance == Entrance::Game || !has_game_to_resume)
    }
}
