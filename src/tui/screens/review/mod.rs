//! The review of a game: its costliest moments, and the whole of it move by move.

mod comparison;
mod panel;
mod retry;
mod view;

use std::time::{Duration, Instant};

use ratatui::{buffer::Buffer, layout::Rect};

use super::{KeyHint, Next, Screen, copy::CopyScreen, drill::DrillScreen};
use crate::{
    game::{Attempt, Coach, GoalDistances, Moment, Needs, Opening, Report, StageLoss, Visible},
    puzzle::Board,
    text::Language,
    tui::{
        awaited::Awaited,
        context::{Context, View},
        hint::Hints,
        keys::{Action, Action::*},
        pane::BoardPane,
        playback::Playback,
        widgets::menu::in_ring,
    },
};
use comparison::Comparison;
use retry::Retry;

const SPEEDS: [f64; 7] = [0.25, 0.5, 1.0, 2.0, 4.0, 8.0, 16.0];
/// Before the first move, and between moves that have no times.
const BEAT: Duration = Duration::from_millis(400);

pub struct Review {
    /// Of the board on show.
    attempt: Attempt,
    /// The game of several boards that it is part of, and its place there from 0.
    series: Option<(Attempt, usize)>,
    /// Judges each move of the whole game.
    hints: Hints,
    report: Awaited<Report>,
    /// The moment that is on show, in place of the whole game.
    comparison: Option<Comparison>,
    /// Until a key is pressed, it waits to show the costliest moment.
    is_untouched: bool,
    /// The start, and the board after each move.
    boards: Vec<Board>,
    /// The number of moves made on the board being shown.
    at: usize,
    pane: BoardPane,
    playback: Playback,
}

impl Review {
    /// It starts from what `coach` knows already.
    pub fn new(attempt: Attempt, mut coach: Coach, cx: &mut Context) -> Self {
        coach.prepare_for(attempt.timeline());
        let timeline = attempt.timeline().clone();
        let par = coach.par(&attempt);
        Self {
            boards: timeline.positions().collect(),
            report: Awaited::start(cx, move |placer, limits| {
                Report::of(
                    &timeline,
                    &mut GoalDistances::new(timeline.puzzle(), par, limits),
                    placer,
                )
            }),
            comparison: None,
            is_untouched: true,
            attempt,
            series: None,
            hints: Hints::new(coach),
            at: 0,
            pane: BoardPane::default(),
            playback: Playback::new(&SPEEDS, 2),
        }
    }

    /// A finished game from its first board, and any other at the board that it has reached.
    pub fn of_game(game: Attempt, cx: &mut Context) -> Self {
        let number = if game.is_over() { 0 } else { game.board_number() };
        Self::of_board(game, number, cx)
    }

    fn of_board(game: Attempt, number: usize, cx: &mut Context) -> Self {
        let attempt = game.board_game(number);
        let coach = Coach::new(attempt.puzzle().goal());
        let series = (game.board_number() > 0).then_some((game, number));
        Self { series, ..Self::new(attempt, coach, cx) }
    }

    /// Round and round. The speed is kept.
    fn go_to_next_board(&mut self, cx: &mut Context) {
        let Some((game, number)) = self.series.take() else { return };
        let next = (number + 1) % (game.board_number() + 1);
        let last = std::mem::replace(self, Self::of_board(game, next, cx));
        self.playback = last.playback;
        self.playback.stop();
    }

    fn title(&self, say: Language) -> String {
        match &self.series {
            Some((game, number)) => {
                format!("{} · {}", say.review(), say.board_of(number + 1, game.board_count()))
            }
            None => say.review().into(),
        }
    }

    pub fn playing(mut self, now: Instant) -> Self {
        self.is_untouched = false;
        self.play_on(0, now);
        self
    }

    /// Waits as long as the player did for the move after `at` moves, or stops at the end.
    fn play_on(&mut self, at: usize, since: Instant) {
        let timeline = self.attempt.timeline();
        if at == timeline.moves().len() {
            return self.playback.stop();
        }
        let pause = timeline.time_of(&(at..at + 1)).filter(|_| at > 0).unwrap_or(BEAT);
        self.playback.step_after(since, pause);
    }

    fn board(&self) -> Board {
        self.boards[self.at]
    }

    fn moments(&self) -> &[Moment] {
        self.report.get().map_or(&[], Report::shown_moments)
    }

    fn stages(&self) -> &[StageLoss] {
        self.report.get().map_or(&[], |report| &report.stages)
    }

    fn show_moment(&mut self, number: usize, now: Instant) {
        let Some(moment) = self.moments().get(number) else { return };
        let comparison = Comparison::new(number, moment, self.attempt.timeline(), now);
        self.at = moment.moves.start;
        self.comparison = Some(comparison);
        self.playback.stop();
    }

    /// Where each stage that has moves begins.
    fn stage_starts(&self) -> impl DoubleEndedIterator<Item = usize> {
        let moves = self.stages().iter().map(|stage| &stage.split.moves);
        moves.filter(|moves| !moves.is_empty()).map(|moves| moves.start)
    }

    fn go_to(&mut self, next: usize, view: &View) {
        if next.abs_diff(self.at) == 1 {
            self.pane.glide_from(self.board(), view);
        } else {
            self.pane.settle();
        }
        self.at = next;
    }

    /// The position that a key goes to in the whole game.
    fn position_for(&self, action: Action) -> Option<usize> {
        let at = self.at;
        match action {
            Left | Right if self.comparison.is_some() => Some(at),
            Left | StepBack => at.checked_sub(1),
            Right | StepForward => Some(at + 1).filter(|&next| next < self.boards.len()),
            PreviousStage => self.stage_starts().rfind(|&start| start < at),
            NextStage => self.stage_starts().find(|&start| start > at),
            First => Some(0),
            Last => Some(self.boards.len() - 1),
            _ => None,
        }
    }

    fn play_or_pause(&mut self, now: Instant) {
        match &mut self.comparison {
            Some(shown) if shown.is_playing() => shown.pause(),
            Some(shown) if shown.is_over() => {
                let number = shown.number;
                self.show_moment(number, now);
            }
            Some(shown) => shown.resume(now),
            None if self.playback.is_playing() => self.playback.stop(),
            None => {
                self.at %= self.attempt.moves().len().max(1);
                self.play_on(self.at, now);
            }
        }
    }
}

impl Screen for Review {
    fn visible(&self, _: &View) -> Visible<'_> {
        Visible::Review(&self.attempt)
    }

    fn keys(&self, View { say, .. }: &View) -> Vec<KeyHint> {
        use KeyHint::Bound;
        let mut keys = match &self.comparison {
            Some(shown) => vec![
                Bound(&[Restart], say.try_it()),
                Bound(&[Pause], if shown.is_playing() { say.pause() } else { say.watch_again() }),
                Bound(&[Left, Right], say.whole_game()),
            ],
            None => vec![
                Bound(&[Left, Right], say.step()),
                Bound(
                    &[Pause],
                    if self.playback.is_playing() { say.pause() } else { say.replay() },
                ),
                Bound(&[Confirm], say.play_from_here()),
                Bound(&[PreviousStage, NextStage], say.to_stages()),
                Bound(&[Faster, Slower], say.speed()),
                Bound(&[Copy], say.copy()),
                Bound(&[First, Last], say.start_or_end()),
            ],
        };
        if self.moments().len() > usize::from(self.comparison.is_some()) {
            keys.insert(1, Bound(&[Up, Down], say.to_moments()));
        }
        if self.series.is_some() {
            keys.insert(1, Bound(&[New], say.next_board()));
        }
        keys.extend([Bound(&[Help], say.help()), Bound(&[Close], say.close())]);
        keys
    }

    fn about(&self, view: &View) -> Vec<&'static str> {
        vec![view.say.about_review()]
    }

    fn act(&mut self, action: Action, cx: &mut Context) -> Next {
        self.is_untouched = false;
        let shown = self.comparison.as_ref();
        match action {
            _ if let Some(next) = self.position_for(action) => {
                self.comparison = None;
                self.playback.stop();
                self.go_to(next, &cx.view);
            }
            _ if let Some(step) = action.rows_down() => {
                let number =
                    shown.map_or(0, |shown| in_ring(shown.number, step, self.moments().len()));
                self.show_moment(number, cx.now());
            }
            Restart | Confirm if let Some(shown) = shown => {
                return Next::open(DrillScreen::new(Retry::of(&shown.moment), cx));
            }
            New => self.go_to_next_board(cx),
            Confirm if self.at + 1 == self.boards.len() => return Next::Close,
            Confirm if self.board() != *self.attempt.puzzle().goal() => {
                return Next::play(Opening::Branch(self.attempt.clone(), self.at));
            }
            Copy => {
                return Next::open(CopyScreen::new(
                    &self.attempt,
                    &self.board(),
                    None,
                    cx.view.say,
                ));
            }
            Pause => self.play_or_pause(cx.now()),
            Faster => self.playback.faster(),
            Slower => self.playback.slower(),
            _ => {}
        }
        Next::Stay
    }

    fn update(&mut self, is_on_show: bool, cx: &mut Context) {
        let mut next = self.at;
        while let Some(due) = self.playback.overdue(cx.now()) {
            next += 1;
            self.play_on(next, due);
        }
        if !is_on_show {
            self.playback.stop();
        }
        let has_more =
            self.series.as_ref().is_some_and(|(game, number)| *number < game.board_number());
        if next != self.at && next == self.attempt.moves().len() && has_more {
            self.go_to_next_board(cx);
            self.is_untouched = false;
            self.play_on(0, cx.now());
        } else if next != self.at {
            self.go_to(next, &cx.view);
        }
        self.report.receive(cx);
        if self.is_untouched && self.comparison.is_none() {
            self.show_moment(0, cx.now());
        }
        match &mut self.comparison {
            Some(shown) if is_on_show => shown.update(&cx.view),
            Some(shown) => shown.pause(),
            None => {}
        }
        // The report comes first, and has the cores to itself.
        if !self.report.is_under_way() {
            self.hints.receive(self.attempt.timeline(), cx);
            self.hints.plan(
                self.attempt.timeline(),
                Needs { hint: false, history: Some(self.at) },
                cx,
            );
        }
    }

    fn next_change(&self, now: Instant) -> Option<Instant> {
        match &self.comparison {
            Some(shown) => shown.next_change(now),
            None => self.pane.next_change(now, self.playback.next_step()),
        }
    }

    fn draw(&self, view: &View, buffer: &mut Buffer) -> Option<Rect> {
        view::draw(self, view, buffer)
    }
}
