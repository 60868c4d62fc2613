//! The search methods, run one after another on one position.

use std::{
    num::NonZeroUsize,
    time::{Duration, Instant},
};

use ratatui::{
    buffer::Buffer,
    layout::Rect,
    style::Style,
    text::{Line, Span},
};

use super::{Next, Offer, Screen};
use crate::{
    puzzle::Puzzle,
    search::{Method, Options},
    text::comparison::{self, Row, Standing},
    tui::{
        context::{Context, Look},
        job::{Report, Ticket},
        keys::Action::{self, Close, Down, Up},
        motion::FRAME,
        widgets::{
            menu::{in_ring, in_view},
            page::{self, below},
        },
    },
};

const TIME_LIMIT: Duration = Duration::from_secs(10);

pub struct Race {
    rows: Vec<Row>,
    finished: usize,
    /// The row that the player has picked to read about.
    picked: Option<usize>,
    /// `None` once it is over.
    ticket: Option<Ticket<Row>>,
    lap_start: Instant,
}

impl Race {
    pub fn new(puzzle: Puzzle, cx: &mut Context) -> Self {
        // The quickest go first, so that there is something to see while the slowest grind on.
        let methods: Vec<Method> = Method::all().into_iter().rev().collect();
        let rows =
            methods.iter().map(|&method| Row { method, result: Standing::Waiting, effort: None });
        let rows = rows.collect();
        let limits = Options {
            time_limit: Some(TIME_LIMIT),
            threads: NonZeroUsize::MIN,
            ..cx.limits.clone()
        };
        let ticket = cx.start(move |cancel, report| {
            let limits = Options { cancel: Some(cancel.clone()), ..limits };
            for method in methods.into_iter().take_while(|_| !cancel.is_cancelled()) {
                report(Row::finished(method, &method.measure(&puzzle, &limits)));
            }
        });
        Self { rows, finished: 0, picked: None, ticket: Some(ticket), lap_start: cx.now() }
    }

    /// The row picked, or else the one running.
    fn selected(&self) -> usize {
        self.picked.unwrap_or(self.finished).min(self.rows.len() - 1)
    }
}

impl Screen for Race {
    fn keys(&self, Look { say, .. }: &Look) -> Vec<Offer> {
        let leave = if self.ticket.is_some() { say.cancel() } else { say.close() };
        vec![Offer::Bound(&[Up, Down], say.how_it_works()), Offer::Bound(&[Close], leave)]
    }

    fn act(&mut self, action: Action, _: &mut Context) -> Next {
        if let Some(step) = action.rows_down() {
            self.picked = Some(in_ring(self.selected(), step, self.rows.len()));
        }
        Next::Stay
    }

    fn update(&mut self, _: bool, cx: &mut Context) {
        while let Some(report) = self.ticket.as_ref().and_then(Ticket::next) {
            match report {
                Report::News(row) => {
                    self.rows[self.finished] = row;
                    (self.finished, self.lap_start) = (self.finished + 1, cx.now());
                }
                Report::Done => self.ticket = None,
                Report::Failed(cause) => {
                    self.rows[self.finished..]
                        .iter_mut()
                        .for_each(|row| row.result = Standing::Failed);
                    self.ticket = None;
                    cx.notify(&cx.look.say.work_failed(&cause));
                }
            }
        }
        if let (Some(ticket), Some(row)) = (&self.ticket, self.rows.get_mut(self.finished)) {
            row.result = Standing::Running;
            row.effort = Some(ticket.cancel.effort_after(cx.now() - self.lap_start));
        }
    }

    fn next_change(&self, now: Instant) -> Option<Instant> {
        self.ticket.as_ref().map(|_| now + 3 * FRAME)
    }

    fn draw(&self, look: &Look, buffer: &mut Buffer) -> Option<Rect> {
        let Look { theme, say, .. } = look;
        let size = (buffer.area.width.saturating_sub(2).clamp(40, 120), self.rows.len() as u16 + 5);
        let page = page::draw(theme, say.race_title(), size, buffer);
        let selected = self.selected();
        let mut summary = look.notice_lines(page.body.width);
        if summary.is_empty() {
            summary
                .extend(page::wrapped(&say.summary(self.rows[selected].method), page.body.width));
        }
        let room = usize::from(page.body.height)
            .saturating_sub(summary.len() + 2)
            .clamp(1, self.rows.len());

        let mut table = comparison::table(*say, &self.rows, page.body.width.into()).into_iter();
        let heading = table.next().map(|cells| Line::styled(cells.concat(), theme.muted));
        let rows = in_view(table.enumerate(), selected, room).map(|(row, cells)| {
            let style = |column: usize| match column {
                0 if row == selected => theme.highlight,
                1 => Style::new().bold(),
                3 | 5 | 7 => theme.good,
                _ => Style::new(),
            };
            Line::from_iter(
                cells
                    .into_iter()
                    .enumerate()
                    .map(|(column, cell)| Span::styled(cell, style(column))),
            )
        });
        page::lines(heading.into_iter().chain(rows), page.body, buffer);
        page::lines(summary, below(page.body, room as u16 + 2), buffer);
        Some(page.footer)
    }
}
