//! One lesson: a demonstration, then boards to solve while the guide fades.

mod view;

use std::time::{Duration, Instant};

use ratatui::{buffer::Buffer, layout::Rect};

use super::{note_progress, screen_of};
use crate::{
    game::{Exercise, Guidance, Lesson, Timeline},
    puzzle::{Direction, Puzzle, Size},
    tui::{
        Input,
        context::{Context, Look},
        keys::Action::{self, *},
        layout::GameLayout,
        motion::Glide,
        playback::Playback,
        pointer::Pointer,
        screens::{Next, Offer, Screen},
    },
};

/// Between the moves of a demonstration.
const BEAT: Duration = Duration::from_millis(450);

pub struct Practice {
    lesson: Lesson,
    exercise: Exercise,
    timeline: Timeline,
    /// The boards dealt before this one. The first is the demonstration.
    dealt: Vec<Puzzle>,
    /// The boards solved since the lesson was begun.
    solved: u8,
    support: Support,
    /// Whether a move of this board was given away, so that the guide should not fade after it.
    was_helped: bool,
    shows_move: bool,
    /// It plays while a pattern is being shown.
    playback: Playback,
    glide: Option<Glide>,
    pointer: Pointer,
}

/// How much of the guide is left.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Support {
    Words,
    Marks,
    None,
}

impl Practice {
    /// A lesson that was left half done goes on, and one that was finished starts over.
    pub fn new(lesson: Lesson, size: Size, cx: &mut Context) -> Self {
        let exercise = lesson.exercise(size, 0, &mut cx.rng);
        Self {
            lesson,
            timeline: Timeline::new(exercise.puzzle),
            exercise,
            dealt: Vec::new(),
            solved: cx.lessons.solved(lesson) % Lesson::BOARDS,
            support: Support::Words,
            was_helped: false,
            shows_move: false,
            playback: Playback::new(&[1.0], 0),
            glide: None,
            pointer: Pointer::default(),
        }
    }

    fn is_demonstration(&self) -> bool {
        self.dealt.is_empty()
    }

    fn is_lesson_done(&self) -> bool {
        self.solved >= Lesson::BOARDS
    }

    /// `None` once the board is done.
    fn guidance(&self) -> Option<Guidance<'_>> {
        let is_open = !self.exercise.is_finished(self.timeline.board());
        Guidance::of(&self.exercise.method, &self.timeline).filter(|_| is_open)
    }

    fn deal(&mut self, cx: &mut Context) {
        if self.guidance().is_none() && !self.is_demonstration() && !self.was_helped {
            self.support =
                if self.support == Support::Words { Support::Marks } else { Support::None };
        }
        self.dealt.push(self.exercise.puzzle);
        let fresh =
            || self.lesson.exercise(self.exercise.puzzle.size(), self.dealt.len(), &mut cx.rng);
        // The smallest cases have few boards, so one may come again, but not soon.
        let is_recent =
            |next: &Exercise| self.dealt.iter().rev().take(3).any(|&old| old == next.puzzle);
        self.exercise = std::iter::repeat_with(fresh)
            .find(|next| !is_recent(next))
            .expect("it goes on for ever");
        self.was_helped = false;
        self.restart();
    }

    fn restart(&mut self) {
        self.timeline = Timeline::new(self.exercise.puzzle);
        self.shows_move = false;
        self.playback.stop();
        self.glide = None;
    }

    fn change(
        &mut self,
        cx: &mut Context,
        change: impl FnOnce(&mut Timeline) -> Option<Direction>,
    ) {
        let from = *self.timeline.board();
        if self.guidance().is_none() || change(&mut self.timeline).is_none() {
            return;
        }
        self.shows_move = false;
        self.playback.stop();
        self.glide = Some(cx.look.glide_from(from));
        if self.guidance().is_none() && !self.is_demonstration() {
            self.solved = self.solved.saturating_add(1);
            note_progress(self.lesson, self.solved.min(Lesson::BOARDS), cx);
        }
    }

    fn play(&mut self, direction: Direction, cx: &mut Context) {
        self.change(cx, |timeline| timeline.play(direction, None));
    }

    fn layout(&self, screen: Rect) -> Option<GameLayout> {
        GameLayout::for_reading(screen, self.exercise.puzzle.size())
    }
}

impl Screen for Practice {
    fn keys(&self, Look { say, .. }: &Look) -> Vec<Offer> {
        use Offer::Bound;
        let mut offers = match self.guidance() {
            None if self.is_demonstration() => {
                vec![Bound(&[Confirm], say.now_you_try()), Bound(&[Restart], say.again())]
            }
            None if self.is_lesson_done() => {
                vec![Bound(&[Confirm], say.next_lesson()), Bound(&[New], say.another_board())]
            }
            None => vec![Bound(&[Confirm], say.next_board())],
            Some(_) if self.is_demonstration() => vec![
                Bound(&[Confirm], say.watch_this_step()),
                Bound(&Action::ARROWS, say.slide()),
                Bound(&[Restart], say.again()),
                Bound(&[New], say.skip_to_practice()),
            ],
            Some(_) => vec![
                Bound(&Action::ARROWS, say.slide()),
                Bound(&[Hint], say.hint()),
                Bound(&[Guide], say.guide()),
                Bound(&[Auto], say.show_me()),
                Bound(&[Undo], say.undo()),
                Bound(&[Restart], say.again()),
                Bound(&[New], say.another_board()),
            ],
        };
        offers.extend([Bound(&[Help], say.help()), Bound(&[Close], say.lessons())]);
        offers
    }

    fn take(&mut self, input: &Input, cx: &mut Context) -> Option<Next> {
        let grid = self.layout(cx.look.area)?.board;
        let moves =
            self.pointer.moves(input, cx.look.settings.pointer, &grid, self.timeline.board());
        moves.into_iter().for_each(|way| self.play(way, cx));
        None
    }

    fn act(&mut self, action: Action, cx: &mut Context) -> Next {
        let is_finished = self.guidance().is_none();
        match action {
            Confirm if is_finished && self.is_lesson_done() => {
                return self
                    .lesson
                    .next()
                    .map_or(Next::Close, |next| Next::Replace(screen_of(next, cx)));
            }
            Confirm if is_finished => self.deal(cx),
            New => self.deal(cx),
            Restart if !is_finished || self.is_demonstration() => self.restart(),
            _ if is_finished => {}
            Confirm if self.is_demonstration() => self.playback.step_at(cx.now()),
            Auto => {
                self.playback.step_at(cx.now());
                self.was_helped = true;
            }
            Hint => {
                self.shows_move = true;
                self.was_helped = true;
            }
            Guide if self.support == Support::Words => self.support = Support::None,
            Guide => self.support = Support::Words,
            Undo => self.change(cx, Timeline::undo),
            _ if let Some(way) = action.direction(cx.look.settings.arrows) => self.play(way, cx),
            _ => {}
        }
        Next::Stay
    }

    fn update(&mut self, is_on_show: bool, cx: &mut Context) {
        let is_due = is_on_show && self.playback.overdue(cx.now()).is_some();
        let Some(Guidance { step, .. }) = self.guidance().filter(|_| is_due) else { return };
        self.play(step.direction(), cx);
        self.glide = self.glide.map(|glide| Glide { span: glide.span.leisurely(BEAT), ..glide });
        let goes_on = self.guidance().is_some_and(|next| step.leads_on_to(&next.step));
        if goes_on && self.lesson != Lesson::Moving {
            self.playback.step_after(cx.now(), BEAT);
        }
    }

    fn next_change(&self, now: Instant) -> Option<Instant> {
        self.glide.and_then(|glide| glide.span.next_frame(now)).or(self.playback.next_step())
    }

    fn draw(&self, look: &Look, buffer: &mut Buffer) -> Option<Rect> {
        let layout = self.layout(buffer.area)?;
        view::draw(self, look, &layout, buffer);
        Some(layout.footer)
    }
}
