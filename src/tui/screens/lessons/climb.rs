//! A lesson of the second course: its boards, as drills.

use super::{begin, header, note_progress};
use crate::{
    deal::StableRng,
    game::{Ascent, Bookmark, Drill, DrillTry, Entrance, Rung},
    puzzle::Size,
    text::Language,
    tui::{
        awaited::Awaited,
        context::Context,
        screens::{Next, drill::Drills, training},
    },
};

pub struct Climb {
    ascent: Ascent,
    entrance: Entrance,
    dealing: Awaited<Drill>,
}

impl Climb {
    pub fn new(rung: Rung, entrance: Entrance, cx: &Context) -> Self {
        Self { ascent: Ascent::new(rung, &cx.lessons), entrance, dealing: Awaited::Nothing }
    }
}

impl Drills for Climb {
    fn header(&self, say: Language) -> String {
        header(say, self.ascent.lesson(), Size::CLASSIC)
    }

    fn words(&self, drill: &Drill, say: Language) -> (String, String) {
        (
            say.your_turn(self.ascent.board_number(), self.ascent.lesson().boards()),
            say.rung_words(self.ascent.rung, drill),
        )
    }

    fn way_on(&self, say: Language) -> &'static str {
        match self.ascent.lesson().next() {
            _ if !self.ascent.has_counted() => say.another_board(),
            _ if !self.ascent.is_done() => say.next_board(),
            Some(_) => say.next_lesson(),
            None => say.on_to_training(),
        }
    }

    fn deal(&mut self, cx: &mut Context) -> Option<Drill> {
        if !self.dealing.is_under_way() {
            let rung = self.ascent.rung;
            let solved = self.ascent.solved();
            let mut rng = StableRng::new(cx.rng.short_seed());
            self.dealing =
                Awaited::start(cx, move |placer, _| rung.drill(solved, placer, &mut rng));
        }
        let drill = self.dealing.take(cx)?;
        self.ascent.begin_board();
        Some(drill)
    }

    fn follow(&mut self, current: &DrillTry, cx: &mut Context) {
        self.ascent.follow(current);
        note_progress(self.ascent.lesson(), self.ascent.solved(), cx);
    }

    fn exit(&mut self, cx: &mut Context) -> Option<Next> {
        if !self.ascent.is_done() {
            return None;
        }
        Some(Next::Replace(match self.ascent.lesson().next() {
            Some(next) => begin(Bookmark::at(next, self.entrance), cx),
            None => Box::new(training::screen(Some(Size::CLASSIC), cx.rng.short_seed(), cx)),
        }))
    }
}
