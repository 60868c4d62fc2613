//! A drill on screen. The review, training and the second course each supply their own.

mod view;

use std::time::{Duration, Instant};

use ratatui::{buffer::Buffer, layout::Rect};

use super::{KeyHint, Next, Screen};
use crate::{
    game::{Drill, DrillTry, Visible},
    puzzle::Direction,
    search::{Budget, placing::Par},
    store::Reply,
    text::Language,
    tui::{
        Input,
        awaited::Awaited,
        context::{Context, View},
        keys::{Action, Action::*},
        layout::GameLayout,
        pane::BoardPane,
        playback::Playback,
    },
};

/// Between the moves of the par route, at a speed of 1.
const BEAT: Duration = Duration::from_millis(500);
const SPEEDS: [f64; 5] = [0.25, 0.5, 1.0, 2.0, 4.0];

/// Where drills come from, and what becomes of them.
pub trait Drills {
    fn header(&self, say: Language) -> String;

    /// A title, and what to say under it besides the task.
    fn words(&self, drill: &Drill, say: Language) -> (String, String);

    /// What going on from this drill is called.
    fn way_on(&self, say: Language) -> &'static str;

    /// Whether this drill is for watching, and does not count.
    fn is_demonstration(&self) -> bool {
        false
    }

    /// Asked at every update while a drill is wanted.
    fn deal(&mut self, cx: &mut Context) -> Option<Drill>;

    /// Told after each change.
    fn follow(&mut self, _: &DrillTry, _: &mut Context) {}

    /// Where going on leads, if not to another drill.
    fn exit(&mut self, _: &mut Context) -> Option<Next> {
        None
    }

    fn on_store_reply(&mut self, _: &Reply) {}
}

pub struct DrillScreen<D> {
    drills: D,
    /// `None` until the first is dealt. It stays on show while the next is awaited.
    current: Option<DrillTry>,
    wants_next: bool,
    hint: Awaited<Par>,
    /// Whether the last key tried to move a tile that must stay.
    was_barred: bool,
    /// It plays while the par route is being shown.
    playback: Playback,
    pane: BoardPane,
}

impl<D: Drills> DrillScreen<D> {
    pub fn new(drills: D, cx: &mut Context) -> Self {
        let mut screen = Self {
            drills,
            current: None,
            wants_next: true,
            hint: Awaited::Nothing,
            was_barred: false,
            playback: Playback::new(&SPEEDS, 2),
            pane: BoardPane::default(),
        };
        screen.receive_drill(cx);
        screen
    }

    /// Plays the par route from the start.
    fn watch(&mut self, cx: &mut Context) {
        self.change(cx, DrillTry::restart);
        self.change(cx, DrillTry::take_help);
        self.playback.step_after(cx.now(), BEAT);
    }

    fn receive_drill(&mut self, cx: &mut Context) {
        if self.wants_next
            && let Some(drill) = self.drills.deal(cx)
        {
            self.current = Some(DrillTry::new(drill));
            self.wants_next = false;
            self.pane.settle();
        }
    }

    fn change(&mut self, cx: &mut Context, change: impl FnOnce(&mut DrillTry)) {
        let Some(current) = &mut self.current else { return };
        if self.wants_next {
            return;
        }
        let before = *current.board();
        change(current);
        self.drills.follow(current, cx);
        self.was_barred = false;
        self.playback.stop();
        if *current.board() != before {
            self.pane.follow(before, current.board(), &cx.view);
            self.hint = Awaited::Nothing;
        }
    }

    fn play(&mut self, direction: Direction, cx: &mut Context) {
        let is_barred = |current: &DrillTry| !current.is_done() && current.is_barred(direction);
        let was_barred = self.current.as_ref().is_some_and(is_barred);
        self.change(cx, |current| current.play(direction));
        self.was_barred = was_barred;
    }

    fn ask_hint(&mut self, cx: &mut Context) {
        self.change(cx, DrillTry::take_help);
        if !self.wants_next
            && let Some(current) = self.current.clone()
        {
            self.hint = Awaited::start(cx, move |placer, limits| {
                current.way_on(placer, &mut Budget::of(limits))
            });
        }
    }

    fn go_on(&mut self, cx: &mut Context) -> Next {
        self.change(cx, DrillTry::leave);
        self.hint = Awaited::Nothing;
        self.wants_next = true;
        self.drills.exit(cx).unwrap_or(Next::Stay)
    }

    fn is_done(&self) -> bool {
        self.current.as_ref().is_some_and(DrillTry::is_done)
    }

    fn layout(&self, screen: Rect, view: &View) -> Option<GameLayout> {
        GameLayout::for_reading(screen, self.current.as_ref()?.board().size(), view.settings.scale)
    }
}

impl<D: Drills> Screen for DrillScreen<D> {
    fn keys(&self, View { say, .. }: &View) -> Vec<KeyHint> {
        use KeyHint::Bound;
        let again = Bound(&[Restart], say.again());
        let watch = Bound(&[Auto], say.show_me());
        let mut keys = match &self.current {
            None => Vec::new(),
            Some(current) if current.is_done() => {
                vec![Bound(&[Confirm], self.drills.way_on(*say)), again, watch]
            }
            Some(_) if self.playback.is_playing() => {
                vec![again, Bound(&[Auto], say.stop()), Bound(&[Faster, Slower], say.speed())]
            }
            Some(_) if self.drills.is_demonstration() => vec![
                Bound(&[Confirm], say.show_me()),
                Bound(&Action::ARROWS, say.slide()),
                again,
                Bound(&[New], say.skip_to_practice()),
            ],
            Some(_) => vec![
                Bound(&Action::ARROWS, say.slide()),
                Bound(&[Hint], say.hint()),
                watch,
                Bound(&[Undo], say.undo()),
                again,
                Bound(&[New], say.another_board()),
            ],
        };
        keys.extend([Bound(&[Help], say.help()), Bound(&[Close], say.close())]);
        keys
    }

    fn visible(&self, _: &View) -> Visible<'_> {
        self.current
            .as_ref()
            .map_or(Visible::Nothing, |current| Visible::Drill(&current.drill().start))
    }

    fn about(&self, view: &View) -> Vec<&'static str> {
        vec![view.say.about_drills()]
    }

    fn take(&mut self, input: &Input, cx: &mut Context) -> Option<Next> {
        let grid = self.layout(cx.view.area, &cx.view)?.board;
        let board = *self.current.as_ref()?.board();
        for direction in self.pane.moves(input, cx.view.settings.pointer, &grid, &board) {
            self.play(direction, cx);
            // The rest of a sweep was meant for a gap that has not moved.
            if self.was_barred {
                break;
            }
        }
        None
    }

    fn act(&mut self, action: Action, cx: &mut Context) -> Next {
        match action {
            Confirm | Pause if self.is_done() => return self.go_on(cx),
            Confirm | Pause if self.drills.is_demonstration() && !self.playback.is_playing() => {
                self.watch(cx)
            }
            New if self.current.is_some() => return self.go_on(cx),
            Restart => self.change(cx, DrillTry::restart),
            Undo => self.change(cx, DrillTry::undo),
            Auto if self.playback.is_playing() => self.playback.stop(),
            Auto => self.watch(cx),
            Faster => self.playback.faster(),
            Slower => self.playback.slower(),
            Hint | KeepHints if !self.is_done() => self.ask_hint(cx),
            _ if let Some(way) = action.direction(cx.view.settings.arrows) => self.play(way, cx),
            _ => {}
        }
        Next::Stay
    }

    fn on_store_reply(&mut self, reply: &Reply, _: &mut Context) {
        self.drills.on_store_reply(reply);
    }

    fn update(&mut self, is_on_show: bool, cx: &mut Context) {
        self.receive_drill(cx);
        self.hint.receive(cx);
        if !is_on_show {
            self.playback.stop();
            self.pane.lift_pointer();
        }
        let Some(current) = &self.current else { return };
        if self.playback.overdue(cx.now()).is_none() {
            return;
        }
        let Some(&direction) = current.drill().par.route.get(current.moves()) else {
            return self.playback.stop();
        };
        self.play(direction, cx);
        self.pane.slow_down(self.playback.scaled(BEAT));
        if !self.is_done() {
            self.playback.step_after(cx.now(), BEAT);
        }
    }

    fn next_change(&self, now: Instant) -> Option<Instant> {
        self.pane.next_change(now, self.playback.next_step())
    }

    fn draw(&self, view: &View, buffer: &mut Buffer) -> Option<Rect> {
        let Some(current) = &self.current else {
            return Some(view::draw_waiting(&self.drills.header(view.say), view, buffer));
        };
        let layout = self.layout(buffer.area, view)?;
        view::draw(self, current, view, &layout, buffer);
        Some(layout.footer)
    }
}
