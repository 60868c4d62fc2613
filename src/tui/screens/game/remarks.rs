//! One quiet line in the header, at the moment when it is of use.

use std::time::{Duration, Instant};

use crate::{
    settings::Arrows,
    tui::{context::View, keys::Action},
};

/// How long the gap shows that an arrow could not move.
const BUMP: Duration = Duration::from_millis(400);
/// A remark on play outlasts keys for this long, since the player is busy pressing them.
const TIME_TO_READ: Duration = Duration::from_secs(8);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Remark {
    /// The first launch of all.
    Welcome,
    Resumed,
    Dealt,
    LastGameCanReturn,
    TheGuideCanHelp,
    ALessonCanHelp,
    WhichWayArrowsGo,
    SpeedView,
}

#[derive(Default)]
pub struct Remarks {
    /// With the time from which a key ends it.
    current: Option<(Remark, Instant)>,
    /// From a plain launch until its first key.
    pub may_mention_daily: bool,
    /// When the last arrow was pressed, if it could not move.
    bumped: Option<Instant>,
}

impl Remarks {
    pub fn make(&mut self, remark: Remark, now: Instant) {
        let is_on_play = matches!(
            remark,
            Remark::TheGuideCanHelp | Remark::ALessonCanHelp | Remark::WhichWayArrowsGo
        );
        self.current = Some((remark, if is_on_play { now + TIME_TO_READ } else { now }));
    }

    pub fn note_key(&mut self, now: Instant) {
        self.may_mention_daily = false;
        self.current.take_if(|&mut (_, until)| until <= now);
    }

    pub fn note_arrow(&mut self, can_move: bool, now: Instant) {
        if !can_move && self.bumped.is_some() {
            self.make(Remark::WhichWayArrowsGo, now);
        }
        self.bumped = (!can_move).then_some(now);
    }

    /// Until when the gap shows a bump, if it does now.
    pub fn bump_end(&self, now: Instant) -> Option<Instant> {
        self.bumped.map(|bumped| bumped + BUMP).filter(|&end| end > now)
    }

    pub fn current(&self) -> Option<Remark> {
        self.current.map(|(remark, _)| remark)
    }
}

impl Remark {
    /// `None` if it would name a key that the player has taken away.
    pub fn in_words(self, View { say, keymap, settings, .. }: &View) -> Option<String> {
        let key = |action| keymap.first_key(action).map(|key| key.to_string());
        Some(match self {
            Self::Welcome => say.offer_lessons(&key(Action::Lessons)?),
            Self::SpeedView => say.offer_speed_view(&key(Action::Settings)?),
            Self::Resumed => say.game_resumed().into(),
            Self::Dealt => say.game_dealt().into(),
            Self::LastGameCanReturn => say.last_game_can_return(&key(Action::Undo)?),
            Self::TheGuideCanHelp => say.offer_guide(&key(Action::Guide)?),
            Self::ALessonCanHelp => say.offer_lesson(&key(Action::Lessons)?),
            Self::WhichWayArrowsGo => String::from(match settings.arrows {
                Arrows::Tile => say.arrows_go_with_the_tile(),
                Arrows::Blank => say.arrows_go_with_the_gap(),
            }),
        })
    }
}
