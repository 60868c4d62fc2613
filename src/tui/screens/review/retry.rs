//! One moment of a reviewed game, as a drill.

use crate::{
    game::{Drill, Moment, Why},
    text::Language,
    tui::{
        context::Context,
        screens::{Next, drill::Drills},
    },
};

pub struct Retry {
    why: Why,
    drill: Option<Drill>,
}

impl Retry {
    pub fn of(moment: &Moment) -> Self {
        Self { why: moment.why.clone(), drill: Some(moment.drill.clone()) }
    }
}

impl Drills for Retry {
    fn header(&self, say: Language) -> String {
        say.review().into()
    }

    fn words(&self, _: &Drill, say: Language) -> (String, String) {
        (say.try_it_box().into(), say.why(&self.why))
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
