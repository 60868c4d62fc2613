//! A lesson of the second course: its boards, as drills.

use super::{begin, header, note_progress};
use crate::{
    deal::StableRng,
    game::{Bookmark, Drill, DrillTry, Entrance, Lesson, Rung},
    puzzle::Size,
    text::Language,
    tui::{
        awaited::Awaited,
        context::Context,
        screens::{Next, drill::Drills, training},
    },
};

pub struct Climb {
    rung: Rung,
    entrance: Entrance,
    /// The boards solved before the one on show.
    solved: u8,
    has_counted: bool,
    dealing: Awaited<Drill>,
}

impl Climb {
    /// A lesson that was left half done goes on, and one that was finished starts over.
    pub fn new(rung: Rung, entrance: Entrance, cx: &Context) -> Self {
        let lesson = Lesson::Fewer(rung);
        let solved = cx.lessons.solved(lesson) % lesson.boards();
        Self { rung, entrance, solved, has_counted: false, dealing: Awaited::Nothing }
    }

    fn lesson(&self) -> Lesson {
        Lesson::Fewer(self.rung)
    }

    fn solved_by_now(&self) -> u8 {
        self.solved + u8::from(self.has_counted)
    }

    fn is_done(&self) -> bool {
        self.solved_by_now() == self.lesson().boards()
    }
}

impl Drills for Climb {
    fn header(&self, say: Language) -> String {
        header(say, self.lesson(), Size::CLASSIC)
    }

    fn words(&self, drill: &Drill, say: Language) -> (String, String) {
        (say.your_turn(self.solved + 1, self.lesson().boards()), say.rung_words(self.rung, drill))
    }

    fn way_on(&self, say: Language) -> &'static str {
        match self.lesson().next() {
            _ if !self.has_counted => say.another_board(),
            _ if !self.is_done() => say.next_board(),
            Some(_) => say.next_lesson(),
            None => say.on_to_training(),
        }
    }

    fn deal(&mut self, cx: &mut Context) -> Option<Drill> {
        if !self.dealing.is_under_way() {
            let rung = self.rung;
            let solved = self.solved_by_now();
            let mut rng = StableRng::new(cx.rng.short_seed());
            self.dealing =
                Awaited::start(cx, move |placer, _| rung.drill(solved, placer, &mut rng));
        }
        let drill = self.dealing.take(cx)?;
        self.solved = self.solved_by_now();
        self.has_counted = false;
        Some(drill)
    }

    fn follow(&mut self, current: &DrillTry, cx: &mut Context) {
        self.has_counted |= current.is_at_par_unaided();
        note_progress(self.lesson(), self.solved_by_now(), cx);
    }

    fn exit(&mut self, cx: &mut Context) -> Option<Next> {
        if !self.is_done() {
            return None;
        }
        Some(Next::Replace(match self.lesson().next() {
            Some(next) => begin(Bookmark::at(next, self.entrance), cx),
            None => Box::new(training::screen(Some(Size::CLASSIC), cx.rng.short_seed(), cx)),
        }))
    }
}
