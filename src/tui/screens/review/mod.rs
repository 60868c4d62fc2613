//! Stepping through a game, move by move and stage by stage.

mod panel;
mod retry;
mod view;

use std::time::{Duration, Instant};

use ratatui::{buffer::Buffer, layout::Rect};

use super::{KeyHint, Next, Screen, copy::CopyScreen, drill::DrillScreen};
use crate::{
    game::{Attempt, Coach, Moment, Needs, Opening, Report, StagePar, Summary, Visible, Yardstick},
    puzzle::Board,
    text::Language,
    tui::{
        awaited::Awaited,
        context::{Context, View},
        hint::Hints,
        keys::{Action, Action::*},
        pane::BoardPane,
        par::stage_pars,
        playback::Playback,
    },
};
use retry::Retry;

const SPEEDS: [f64; 7] = [0.25, 0.5, 1.0, 2.0, 4.0, 8.0, 16.0];
/// Before the first move, and between moves that have no times.
const BEAT: Duration = Duration::from_millis(400);

pub struct Review {
    /// Of the board on show.
    attempt: Attempt,
    /// The game of several boards that it is part of, and its place there from 0.
    series: Option<(Attempt, usize)>,
    hints: Hints,
    stage_pars: Awaited<Vec<StagePar>>,
    report: Report,
    /// Until the player chooses, it is the one that suits the game.
    chosen: Option<Yardstick>,
    /// Until a key is pressed, it keeps to the stage that lost the most.
    is_untouched: bool,
    /// The number of moves made on the board being shown.
    at: usize,
    pane: BoardPane,
    playback: Playback,
}

impl Review {
    /// It starts from what `coach` knows already.
    pub fn new(attempt: Attempt, mut coach: Coach, cx: &mut Context) -> Self {
        coach.prepare_for(attempt.timeline());
        Self {
            stage_pars: stage_pars(attempt.timeline(), cx),
            report: Report::new(attempt.timeline(), &coach.known),
            chosen: None,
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
        self.moments()[self.at].board
    }

    fn par(&self) -> Option<usize> {
        self.hints.coach.par(&self.attempt)
    }

    fn yardstick(&self) -> Yardstick {
        self.chosen.unwrap_or_else(|| self.report.first_yardstick(self.par()))
    }

    fn moments(&self) -> &[Moment] {
        self.report.moments(self.yardstick())
    }

    /// Where each stage that has moves begins.
    fn stage_starts(&self) -> impl DoubleEndedIterator<Item = usize> {
        let moves = self.report.stages().iter().map(|stage| &stage.split.moves);
        moves.filter(|moves| !moves.is_empty()).map(|moves| moves.start)
    }

    /// The stage on show, as a drill to try or to watch.
    fn open_stage(&self, is_watched: bool, cx: &mut Context) -> Next {
        let Some(stage) = self.report.stage_at(self.at) else {
            cx.notify(cx.view.say.not_in_a_stage());
            return Next::Stay;
        };
        if stage.par.moves() == 0 {
            cx.notify(cx.view.say.stage_was_done());
            return Next::Stay;
        }
        let mut screen = DrillScreen::new(Retry::of(stage), cx);
        if is_watched {
            screen.watch(cx);
        }
        Next::open(screen)
    }

    fn go_to(&mut self, next: usize, view: &View) {
        let after = self.moments()[next].board;
        self.pane.follow(self.board(), &after, view);
        self.at = next;
    }
}

impl Screen for Review {
    fn visible(&self, _: &View) -> Visible<'_> {
        Visible::Review(&self.attempt)
    }

    fn keys(&self, View { say, .. }: &View) -> Vec<KeyHint> {
        let play = if self.playback.is_playing() { say.pause() } else { say.replay() };
        let mut keys = vec![
            KeyHint::Bound(&[Left, Right], say.step()),
            KeyHint::Bound(&[Up, Down], say.to_mistakes()),
            KeyHint::Bound(&[PreviousStage, NextStage], say.to_stages()),
            KeyHint::Bound(&[Pause], play),
            KeyHint::Bound(&[Confirm], say.play_from_here()),
            KeyHint::Bound(&[Restart], say.retry_stage()),
            KeyHint::Bound(&[Auto], say.watch_par()),
            KeyHint::Bound(&[Compare], say.other_yardstick(self.yardstick())),
            KeyHint::Bound(&[Faster, Slower], say.speed()),
            KeyHint::Bound(&[Copy], say.copy()),
            KeyHint::Bound(&[First, Last], say.start_or_end()),
            KeyHint::Bound(&[Help], say.help()),
            KeyHint::Bound(&[Close], say.close()),
        ];
        if self.series.is_some() {
            keys.insert(1, KeyHint::Bound(&[New], say.next_board()));
        }
        keys
    }

    fn about(&self, view: &View) -> Vec<&'static str> {
        vec![view.say.about_review()]
    }

    fn act(&mut self, action: Action, cx: &mut Context) -> Next {
        self.is_untouched = false;
        let moments = self.moments();
        let at = self.at;
        let is_mistake = |&at: &usize| moments[at].is_mistake();
        let next = match action {
            Left | StepBack => at.checked_sub(1),
            Right | StepForward => Some(at + 1).filter(|&next| next < moments.len()),
            Up => (0..at).rev().find(is_mistake),
            Down => (at + 1..moments.len()).find(is_mistake),
            PreviousStage => self.stage_starts().rfind(|&start| start < at),
            NextStage => self.stage_starts().find(|&start| start > at),
            Restart => return self.open_stage(false, cx),
            Auto => return self.open_stage(true, cx),
            Compare => {
                self.chosen = Some(self.yardstick().other());
                None
            }
            New => {
                self.go_to_next_board(cx);
                None
            }
            First => Some(0),
            Last => Some(moments.len() - 1),
            Confirm if at + 1 == moments.len() => return Next::Close,
            Confirm if moments[at].board == *self.attempt.puzzle().goal() => None,
            Confirm => return Next::play(Opening::Branch(self.attempt.clone(), at)),
            Copy => {
                let best = self.hints.coach.known.route(self.attempt.puzzle().start()).collect();
                return Next::open(CopyScreen::new(
                    &self.attempt,
                    &self.board(),
                    best,
                    None,
                    cx.view.say,
                ));
            }
            Pause if self.playback.is_playing() => Some(at),
            Pause => {
                self.at %= self.attempt.moves().len().max(1);
                self.play_on(self.at, cx.now());
                None
            }
            Faster => {
                self.playback.faster();
                None
            }
            Slower => {
                self.playback.slower();
                None
            }
            _ => None,
        };
        if let Some(next) = next {
            self.playback.stop();
            self.go_to(next, &cx.view);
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
        self.hints.receive(self.attempt.timeline(), cx);
        self.hints.plan(self.attempt.timeline(), Needs { hint: false, history: Some(self.at) }, cx);
        if let Some(stages) = self.stage_pars.take(cx) {
            self.report.take_stages(stages);
        }
        let timeline = self.attempt.timeline();
        let moves = Coach::stretch(timeline, self.at);
        self.report.judge_again(timeline, moves, &self.hints.coach.known);
        if self.is_untouched
            && self.yardstick() == Yardstick::Stages
            && let Summary::Costliest { stage, .. } = self.report.summary(self.par())
        {
            self.at = stage.split.moves.start;
        }
    }

    fn next_change(&self, now: Instant) -> Option<Instant> {
        self.pane.next_change(now, self.playback.next_step())
    }

    fn draw(&self, view: &View, buffer: &mut Buffer) -> Option<Rect> {
        view::draw(self, view, buffer)
    }
}
