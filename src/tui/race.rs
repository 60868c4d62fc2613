//! The search methods run one after another on the current position.

use std::time::{Duration, Instant};

use super::{
    App, Effect,
    app::Screen,
    menu::wrapped,
    worker::{Job, JobId, Report, Task, Ticket},
};
use crate::{
    search::{Method, Options},
    text::comparison::{Row, Standing},
};

const TIME_LIMIT: Duration = Duration::from_secs(10);

pub struct Race {
    pub rows: Vec<Row>,
    finished: usize,
    /// The row that the player has picked to read about.
    picked: Option<usize>,
    /// `None` once it is over.
    ticket: Option<Ticket>,
    lap_start: Instant,
}

impl App {
    /// After a win there is nothing left to solve, so the race is on the board that was dealt.
    pub(super) fn start_race(&mut self) {
        self.take_help();
        let puzzle = self.game.puzzle();
        let puzzle =
            if self.game.is_solved() { *puzzle } else { puzzle.starting_at(*self.game.board()) };
        // The quickest go first, so that there is something to see while the slowest grind on.
        let methods: Vec<Method> = Method::all().into_iter().rev().collect();
        let rows = methods
            .iter()
            .map(|&method| Row { method, result: Standing::Waiting, effort: None })
            .collect();
        let (job, ticket) = Job::new(Task::Race(
            puzzle,
            methods,
            Options { time_limit: Some(TIME_LIMIT), ..self.limits.clone() },
        ));
        self.screen = Screen::Race(Race {
            rows,
            finished: 0,
            picked: None,
            ticket: Some(ticket),
            lap_start: self.now,
        });
        self.effects.push(Effect::Start(job));
    }
}

impl Race {
    pub fn is_running(&self) -> bool {
        self.ticket.is_some()
    }

    pub fn is_for(&self, id: JobId) -> bool {
        self.ticket.as_ref().is_some_and(|ticket| ticket.id == id)
    }

    /// The row picked, or else the one running.
    pub fn selected(&self) -> usize {
        self.picked.unwrap_or(self.finished).min(self.rows.len() - 1)
    }

    pub fn select(&mut self, step: isize) {
        self.picked = Some(wrapped(self.selected(), step, self.rows.len()));
    }

    /// Brings the running method's figures up to date.
    pub fn observe(&mut self, now: Instant) {
        if let (Some(ticket), Some(row)) = (&self.ticket, self.rows.get_mut(self.finished)) {
            row.result = Standing::Running;
            row.effort = Some(ticket.cancel.effort_after(now - self.lap_start));
        }
    }

    pub fn receive(&mut self, report: Report, now: Instant) {
        match (report, self.rows.get_mut(self.finished)) {
            (Report::Raced(outcome), Some(row)) => {
                *row = Row::finished(row.method, &outcome);
                (self.finished, self.lap_start) = (self.finished + 1, now);
            }
            (_, unfinished) => {
                unfinished.into_iter().for_each(|row| row.result = Standing::Failed);
                self.ticket = None;
            }
        }
    }
}
