//! Stepping through a game, move by move.

mod view;

use std::time::Instant;

use ratatui::{buffer::Buffer, layout::Rect};

use super::{Next, Offer, Screen};
use crate::{
    game::{Attempt, Coach, Moment, Needs, StagePlayed, follows_method, review, stages_played},
    search::HumanMethod,
    tui::{
        analysis::Analysis,
        context::{Context, Look},
        keys::Action::{self, Close, Confirm, Down, Left, Right, StepBack, StepForward, Up},
        motion::Glide,
    },
};

pub struct Review {
    attempt: Attempt,
    analysis: Analysis,
    stages: Vec<StagePlayed>,
    follows_method: Vec<bool>,
    /// The number of moves made on the board being shown.
    at: usize,
    glide: Option<Glide>,
}

impl Review {
    /// It starts from what `coach` knows already.
    pub fn new(attempt: Attempt, coach: Coach) -> Self {
        let method = HumanMethod::new(attempt.puzzle().goal());
        Self {
            stages: stages_played(&method, attempt.timeline()),
            follows_method: follows_method(&method, attempt.timeline()),
            attempt,
            analysis: Analysis::new(coach),
            at: 0,
            glide: None,
        }
    }

    fn moments(&self) -> Vec<Moment> {
        review(self.attempt.timeline(), &self.analysis.coach.known, &self.follows_method)
    }
}

impl Screen for Review {
    fn keys(&self, Look { say, .. }: &Look) -> Vec<Offer> {
        vec![
            Offer::Bound(&[Left, Right], say.step()),
            Offer::Bound(&[Confirm], say.play_from_here()),
            Offer::Bound(&[Up, Down], say.to_mistakes()),
            Offer::Bound(&[Close], say.close()),
        ]
    }

    fn act(&mut self, action: Action, cx: &mut Context) -> Next {
        let (moments, at) = (self.moments(), self.at);
        let is_mistake = |&at: &usize| moments[at].is_mistake();
        let next = match action {
            Left | StepBack => at.checked_sub(1),
            Right | StepForward => Some(at + 1).filter(|&next| next < moments.len()),
            Up => (0..at).rev().find(is_mistake),
            Down => (at + 1..moments.len()).find(is_mistake),
            Confirm if at + 1 == moments.len() => return Next::Close,
            Confirm => return Next::play(self.attempt.branched(at)),
            _ => None,
        };
        if let Some(next) = next {
            self.glide = (next.abs_diff(at) == 1).then(|| cx.look.glide_from(moments[at].board));
            self.at = next;
        }
        Next::Stay
    }

    fn update(&mut self, _: bool, cx: &mut Context) {
        self.analysis.receive(self.attempt.timeline(), cx);
        self.analysis.plan(self.attempt.timeline(), Needs { hint: false, history: true }, cx);
    }

    fn next_change(&self, now: Instant) -> Option<Instant> {
        self.glide?.span.next_frame(now)
    }

    fn draw(&self, look: &Look, buffer: &mut Buffer) -> Option<Rect> {
        view::draw(self, look, buffer)
    }
}
