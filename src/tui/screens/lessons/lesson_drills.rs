//! A lesson of the second course: its boards, as drills.

use super::{begin, header, note_progress};
use crate::{
    deal::StableRng,
    game::{Bookmark, Drill, DrillLesson, DrillLessonRun, DrillTry, Entrance, Lesson},
    puzzle::Size,
    text::Language,
    tui::{
        awaited::Awaited,
        context::Context,
        screens::{Next, drill::Drills, training},
    },
};

pub struct LessonDrills {
    run: DrillLessonRun,
    entrance: Entrance,
    dealing: Awaited<Drill>,
}

impl LessonDrills {
    pub fn new(drill_lesson: DrillLesson, entrance: Entrance, cx: &Context) -> Self {
        Self {
            run: DrillLessonRun::new(drill_lesson, &cx.lessons),
            entrance,
            dealing: Awaited::Nothing,
        }
    }
}

impl Drills for LessonDrills {
    fn header(&self, say: Language) -> String {
        header(say, self.run.lesson(), Size::CLASSIC)
    }

    fn words(&self, _: &Drill, say: Language) -> (String, String) {
        let title = if self.run.is_demonstration() {
            say.drill_lesson_title(self.run.drill_lesson).into()
        } else {
            say.your_turn(self.run.board_number(), Lesson::BOARDS)
        };
        (title, say.drill_lesson_words(self.run.drill_lesson).into())
    }

    fn way_on(&self, say: Language) -> &'static str {
        match self.run.lesson().next() {
            _ if self.run.is_demonstration() => say.now_you_try(),
            _ if !self.run.has_counted() => say.another_board(),
            _ if !self.run.is_done() => say.next_board(),
            _ if self.entrance == Entrance::Board => say.back_to_the_board(),
            Some(_) => say.next_lesson(),
            None => say.on_to_training(),
        }
    }

    fn is_demonstration(&self) -> bool {
        self.run.is_demonstration()
    }

    fn deal(&mut self, cx: &mut Context) -> Option<Drill> {
        if !self.dealing.is_under_way() {
            let drill_lesson = self.run.drill_lesson;
            let solved = self.run.solved();
            let mut rng = StableRng::new(cx.rng.short_seed());
            self.dealing =
                Awaited::start(cx, move |placer, _| drill_lesson.drill(solved, placer, &mut rng));
        }
        let drill = self.dealing.take(cx)?;
        self.run.begin_board();
        Some(drill)
    }

    fn follow(&mut self, current: &DrillTry, cx: &mut Context) {
        self.run.follow(current);
        note_progress(self.run.lesson(), self.run.solved(), cx);
    }

    fn exit(&mut self, cx: &mut Context) -> Option<Next> {
        if !self.run.is_done() {
            return None;
        }
        if self.entrance == Entrance::Board {
            return Some(Next::Close);
        }
        Some(Next::Replace(match self.run.lesson().next() {
            Some(next) => begin(Bookmark::at(next, self.entrance), cx),
            None => Box::new(training::screen(Some(Size::CLASSIC), cx.rng.short_seed(), cx)),
        }))
    }
}
