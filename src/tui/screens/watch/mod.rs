//! One search, step by step. It runs ahead on another thread, and the screen moves about in its log.

mod boards;
mod panels;
mod view;

use std::time::{Duration, Instant};

use ratatui::{buffer::Buffer, layout::Rect};

use super::{KeyHint, Next, Screen};
use crate::{
    puzzle::Puzzle,
    search::{
        Method, Metric, Options, Solution, SolveError,
        trace::{Log, Page, record, terms_for},
    },
    tui::{
        context::{Context, View},
        job::Ticket,
        keys::{Action, Action::*},
        motion::FRAME,
        playback::Playback,
        widgets::menu::in_ring,
    },
};

const STEPS_A_SECOND: [f64; 10] = [1.0, 2.0, 4.0, 10.0, 30.0, 1e2, 1e3, 1e4, 1e5, 1e6];
/// Between steps, at a speed of 1.
const BEAT: Duration = Duration::from_secs(1);

pub struct Watch {
    puzzle: Puzzle,
    method: Method,
    metric: Metric,
    /// `None` until the estimate's tables are ready.
    log: Option<Log>,
    ticket: Ticket<News>,
    /// The result, and the number of all steps.
    ending: Option<(Result<Solution, SolveError>, u64)>,
    /// The step asked for, which the log may not have reached.
    wanted: u32,
    playback: Playback,
    /// The board whose estimate is taken apart: 0 is the one taken, and its children follow.
    selected: Option<usize>,
}

enum News {
    Begun(Log),
    Steps(Page),
    Ended(Result<Solution, SolveError>, u64),
}

impl Watch {
    pub fn new(puzzle: Puzzle, options: Options, cx: &mut Context) -> Self {
        let method = Method::of(&options);
        let metric = options.metric;
        let ticket = cx.start(move |limits, report| {
            let memory_limit = options.memory_limit.min(limits.memory_limit);
            let options = Options { cancel: limits.cancel, memory_limit, ..options };
            let (outcome, steps) = match terms_for(puzzle.goal(), &options) {
                Ok(estimate) => {
                    report(News::Begun(Log::new(estimate, &options)));
                    record(&puzzle, &options, |page| report(News::Steps(page)))
                }
                Err(error) => (Err(error), 0),
            };
            report(News::Ended(outcome, steps));
        });

        Self {
            puzzle,
            method,
            metric,
            log: None,
            ticket,
            ending: None,
            wanted: 1,
            playback: Playback::new(&STEPS_A_SECOND, 2),
            selected: None,
        }
    }

    fn last(&self) -> u32 {
        self.log.as_ref().map_or(0, Log::steps)
    }

    /// The step on show, or 0 if there is none yet.
    fn at(&self) -> u32 {
        self.wanted.min(self.last())
    }

    fn is_at_the_end(&self) -> bool {
        self.ticket.is_over && self.at() == self.last()
    }

    fn stop_at(&mut self, step: u32) {
        self.wanted = step.max(1);
        self.playback.stop();
    }

    /// Goes round the boards on show, and then to none.
    fn select(&mut self, step: isize) {
        let Some(log) = self.log.as_ref().filter(|_| self.at() > 0) else { return };
        let boards = 1 + log.step(self.at()).children.len();
        let next = in_ring(self.selected.map_or(boards, |at| at.min(boards - 1)), step, boards + 1);
        self.selected = Some(next).filter(|&next| next < boards);
    }
}

impl Screen for Watch {
    fn keys(&self, View { say, .. }: &View) -> Vec<KeyHint> {
        let mut keys = vec![
            KeyHint::Bound(&[Left, Right], say.step()),
            KeyHint::Bound(
                &[Pause],
                if self.playback.is_playing() { say.pause() } else { say.run() },
            ),
            KeyHint::Bound(&[Faster, Slower], say.speed()),
            KeyHint::Bound(&[Last], say.to_the_end()),
        ];
        if self.method.heuristic().is_some() {
            keys.push(KeyHint::Bound(&[Up, Down], say.explain_h()));
        }
        keys.extend([
            KeyHint::Bound(&[First], say.to_the_start()),
            KeyHint::Bound(&[Help], say.help()),
            KeyHint::Bound(&[Close], say.close()),
        ]);
        keys
    }

    fn about(&self, view: &View) -> Vec<&'static str> {
        vec![view.say.about_watching(), view.say.about_the_tree()]
    }

    fn act(&mut self, action: Action, cx: &mut Context) -> Next {
        match action {
            Left | StepBack => self.stop_at(self.at().saturating_sub(1)),
            Right | StepForward => self.stop_at(self.at() + 1),
            First => self.stop_at(1),
            Last => self.stop_at(u32::MAX),
            Pause if self.playback.is_playing() => self.stop_at(self.at()),
            Pause => {
                self.stop_at(if self.is_at_the_end() { 1 } else { self.at() + 1 });
                self.playback.step_after(cx.now(), BEAT);
            }
            Faster => self.playback.faster(),
            Slower => self.playback.slower(),
            Up | Down if self.method.heuristic().is_some() => {
                self.select(action.rows_down().unwrap_or(0))
            }
            _ => {}
        }
        Next::Stay
    }

    fn update(&mut self, is_on_show: bool, cx: &mut Context) {
        while let Some(news) = cx.receive(&mut self.ticket) {
            match news {
                News::Begun(log) => self.log = Some(log),
                News::Steps(page) => self.log.as_mut().expect("it has begun").add(page),
                News::Ended(outcome, steps) => self.ending = Some((outcome, steps)),
            }
        }
        if let Some(due) = self.playback.overdue(cx.now()) {
            let interval = self.playback.scaled(BEAT);
            let steps = ((cx.now() - due).div_duration_f64(interval) as u32).saturating_add(1);
            self.wanted = self.at().saturating_add(steps);
            self.playback.step_at(due + interval * steps);
        }
        if !is_on_show || self.is_at_the_end() {
            self.playback.stop();
        }
    }

    fn next_change(&self, now: Instant) -> Option<Instant> {
        self.playback.next_step().map(|due| due.max(now + FRAME))
    }

    fn draw(&self, view: &View, buffer: &mut Buffer) -> Option<Rect> {
        view::draw(self, view, buffer)
    }
}
