//! One lesson: a demonstration, then boards to solve while the guide fades.

mod view;

use std::time::{Duration, Instant};

use ratatui::{buffer::Buffer, layout::Rect};

use super::{begin, note_progress};
use crate::{
    game::{Bookmark, Entrance, Guidance, Lesson, LessonRun, Support, Turn},
    puzzle::Direction,
    text::Language,
    tui::{
        Input,
        context::{Context, View},
        keys::{Action, Action::*},
        layout::GameLayout,
        pane::BoardPane,
        playback::Playback,
        screens::{KeyHint, Next, Screen},
    },
};

/// Between the moves of a demonstration.
const BEAT: Duration = Duration::from_millis(450);

pub struct Practice {
    run: LessonRun,
    entrance: Entrance,
    /// Whether a hint is on show.
    shows_move: bool,
    /// It plays while a pattern is being shown.
    playback: Playback,
    pane: BoardPane,
}

impl Practice {
    pub fn new(Bookmark { lesson, asked_size, entrance }: Bookmark, cx: &mut Context) -> Self {
        Self {
            run: LessonRun::new(lesson, asked_size, &cx.lessons, &mut cx.rng),
            entrance,
            shows_move: false,
            playback: Playback::new(&[1.0], 0),
            pane: BoardPane::default(),
        }
    }

    fn next_lesson(&self) -> Option<Bookmark> {
        Bookmark::at(self.run.lesson(), self.entrance).next()
    }

    fn after_the_lesson(&self, say: Language) -> &'static str {
        if self.next_lesson().is_some() { say.next_lesson() } else { say.back_to_the_board() }
    }

    fn deal(&mut self, cx: &mut Context) {
        self.run.deal(&mut cx.rng);
        self.settle();
    }

    /// Ends whatever was being shown on the board as it was.
    fn settle(&mut self) {
        self.shows_move = false;
        self.playback.stop();
        self.pane.settle();
    }

    fn change(&mut self, cx: &mut Context, change: impl FnOnce(&mut LessonRun)) {
        let from = *self.run.timeline().board();
        change(&mut self.run);
        if *self.run.timeline().board() == from {
            return;
        }
        self.settle();
        self.pane.glide_from(from, &cx.view);
        note_progress(self.run.lesson(), self.run.solved().min(Lesson::BOARDS), cx);
    }

    fn play(&mut self, direction: Direction, cx: &mut Context) {
        self.change(cx, |run| run.play(direction));
    }

    fn layout(&self, screen: Rect, view: &View) -> Option<GameLayout> {
        GameLayout::for_reading(screen, self.run.exercise().puzzle.size(), view.settings.scale)
    }
}

impl Screen for Practice {
    fn keys(&self, View { say, .. }: &View) -> Vec<KeyHint> {
        use KeyHint::Bound;
        let mut keys = match self.run.guidance() {
            None if self.run.is_demonstration() => {
                vec![Bound(&[Confirm], say.now_you_try())]
            }
            None if self.run.is_lesson_done() => {
                vec![
                    Bound(&[Confirm], self.after_the_lesson(*say)),
                    Bound(&[New], say.another_board()),
                ]
            }
            None if self.run.turn() == Turn::Shown => {
                vec![Bound(&[Confirm], say.another_board())]
            }
            None => vec![Bound(&[Confirm], say.next_board())],
            Some(_) if self.run.is_demonstration() => vec![
                Bound(&[Confirm], say.watch_this_step()),
                Bound(&Action::ARROWS, say.slide()),
                Bound(&[Restart], say.again()),
                Bound(&[New], say.skip_to_practice()),
            ],
            Some(_) => vec![
                Bound(&Action::ARROWS, say.slide()),
                Bound(&[Hint], say.hint()),
                Bound(
                    &[Guide],
                    if self.run.support() == Support::Words {
                        say.guide_off()
                    } else {
                        say.guide()
                    },
                ),
                Bound(&[Auto], say.show_me()),
                Bound(&[Undo], say.undo()),
                Bound(&[Restart], say.again()),
                Bound(&[New], say.another_board()),
            ],
        };
        if self.run.is_board_done() {
            keys.push(Bound(&[Restart], say.again()));
        }
        let back =
            if self.entrance == Entrance::Board { say.back_to_the_board() } else { say.lessons() };
        keys.extend([Bound(&[Help], say.help()), Bound(&[Close], back)]);
        keys
    }

    fn take(&mut self, input: &Input, cx: &mut Context) -> Option<Next> {
        let grid = self.layout(cx.view.area, &cx.view)?.board;
        let moves =
            self.pane.moves(input, cx.view.settings.pointer, &grid, self.run.timeline().board());
        for way in moves {
            self.play(way, cx);
        }
        None
    }

    fn act(&mut self, action: Action, cx: &mut Context) -> Next {
        let is_finished = self.run.is_board_done();
        match action {
            Confirm | Pause if is_finished && self.run.is_lesson_done() => {
                let Some(next) = self.next_lesson() else { return Next::Close };
                return Next::Replace(begin(next, cx));
            }
            Confirm | Pause if is_finished => self.deal(cx),
            New => self.deal(cx),
            Restart => {
                self.run.restart();
                self.settle();
            }
            _ if is_finished => {}
            Confirm | Pause if self.run.is_demonstration() => self.playback.step_at(cx.now()),
            Auto if self.playback.is_playing() => self.playback.stop(),
            Auto => self.playback.step_at(cx.now()),
            Hint | KeepHints => {
                self.run.take_hint();
                self.shows_move = true;
            }
            Guide => self.run.toggle_guide(),
            Undo => self.change(cx, LessonRun::undo),
            _ if let Some(way) = action.direction(cx.view.settings.arrows) => self.play(way, cx),
            _ => {}
        }
        Next::Stay
    }

    fn update(&mut self, is_on_show: bool, cx: &mut Context) {
        let is_due = is_on_show && self.playback.overdue(cx.now()).is_some();
        let Some(Guidance { step, .. }) = self.run.guidance().filter(|_| is_due) else {
            return;
        };
        self.change(cx, LessonRun::show_move);
        self.pane.slow_down(BEAT);
        let goes_on = self.run.guidance().is_some_and(|next| step.leads_on_to(&next.step));
        if goes_on && self.run.lesson() != Lesson::Moving {
            self.playback.step_after(cx.now(), BEAT);
        }
    }

    fn next_change(&self, now: Instant) -> Option<Instant> {
        self.pane.next_change(now, self.playback.next_step())
    }

    fn draw(&self, view: &View, buffer: &mut Buffer) -> Option<Rect> {
        let layout = self.layout(buffer.area, view)?;
        view::draw(self, view, &layout, buffer);
        Some(layout.footer)
    }
}
