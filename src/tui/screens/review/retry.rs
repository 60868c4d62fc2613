//! One stage of a reviewed game, as a drill.

use crate::{
    game::{Drill, Part, StagePar},
    text::Language,
    tui::{
        context::Context,
        screens::{Next, drill::Drills},
    },
};

pub struct Retry {
    part: Part,
    /// The moves that the stage took in the game.
    played: usize,
    drill: Option<Drill>,
}

impl Retry {
    pub fn of(stage: &StagePar) -> Self {
        let split = &stage.split;
        Self { part: split.stage.part, played: split.moves.len(), drill: Some(Drill::of(stage)) }
    }
}

impl Drills for Retry {
    fn header(&self, say: Language) -> String {
        say.review().into()
    }

    fn words(&self, _: &Drill, say: Language) -> (String, String) {
        (say.part(self.part), say.in_the_game(self.played))
    }

    fn way_on(&self, say: Language) -> &'static str {
        say.back_to_review()
    }

    fn deal(&mut self, _: &mut Context) -> Option<Drill> {
        self.drill.take()
    }

    fn exit(&mut self, _: &mut Context) -> Option<Next> {
        Some(Next::Close)
    }
}
