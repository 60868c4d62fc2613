//! The search methods, run one after another on one position.

use std::{
    num::NonZeroUsize,
    time::{Duration, Instant},
};

use ratatui::{
    buffer::Buffer,
    layout::Rect,
    style::{Style, Styled, Stylize},
    text::Line,
};

use super::{KeyHint, Next, Screen, Watch};
use crate::{
    game::Visible,
    puzzle::Puzzle,
    search::{
        Method, Metric, Options,
        comparison::{Row, Standing},
    },
    text::{
        comparison,
        comparison::{Bars, MEASURE_COUNT},
    },
    tui::{
        context::{Context, View},
        job::Ticket,
        keys::{
            Action,
            Action::{Close, Confirm, Down, Left, Right, Up},
        },
        motion::{FRAME, Span},
        widgets::{
            menu::{in_ring, in_view},
            page,
            page::{Page, below},
        },
    },
};

const TIME_LIMIT: Duration = Duration::from_secs(10);

pub struct CompareScreen {
    puzzle: Puzzle,
    rows: Vec<Row>,
    finished: usize,
    /// The row that the player has picked to read about.
    picked: Option<usize>,
    ticket: Ticket<Row>,
    lap_start: Instant,
    /// The one that has the bars.
    measure: usize,
    /// Most methods finish before the first frame, so their bars are run out slowly.
    growth: Span,
}

impl CompareScreen {
    pub fn new(puzzle: Puzzle, cx: &mut Context) -> Self {
        // The quickest go first, so that there is something to see while the slowest grind on.
        let mut methods: Vec<Method> = Method::all().into_iter().rev().collect();
        methods.sort_by_cached_key(|&method| method == Method::Iddfs);
        let rows = methods.iter().copied().map(Row::waiting).collect();
        let ticket = cx.start(move |limits, report| {
            let limits =
                Options { time_limit: Some(TIME_LIMIT), threads: NonZeroUsize::MIN, ..limits };
            let cancel = limits.cancel.clone().unwrap_or_default();
            for method in methods.into_iter().take_while(|_| !cancel.is_cancelled()) {
                report(Row::finished(method, &method.measure(&puzzle, &limits)));
            }
        });

        let growth = Span::celebration(cx.now(), cx.view.settings.animation);
        Self {
            puzzle,
            rows,
            finished: 0,
            picked: None,
            ticket,
            lap_start: cx.now(),
            measure: 0,
            growth,
        }
    }

    /// The row picked, or else the one running.
    fn selected(&self) -> usize {
        self.picked.unwrap_or(self.finished).min(self.rows.len() - 1)
    }
}

impl Screen for CompareScreen {
    fn visible(&self, _: &View) -> Visible<'_> {
        Visible::Solution
    }

    fn keys(&self, View { say, .. }: &View) -> Vec<KeyHint> {
        let leave = if self.ticket.is_over { say.close() } else { say.cancel() };
        vec![
            KeyHint::Bound(&[Up, Down], say.how_it_works()),
            KeyHint::Bound(&[Confirm], say.watch_it()),
            KeyHint::Bound(&[Left, Right], say.which_bars()),
            KeyHint::Bound(&[Close], leave),
        ]
    }

    fn act(&mut self, action: Action, cx: &mut Context) -> Next {
        if let Some(step) = action.rows_down() {
            self.picked = Some(in_ring(self.selected(), step, self.rows.len()));
        }
        if let Some(step) = action.columns_right() {
            self.measure = in_ring(self.measure, step, MEASURE_COUNT);
            self.growth = Span::celebration(cx.now(), cx.view.settings.animation);
        }
        let method = self.rows[self.selected()].method;
        match action {
            Confirm if method.is_classic() => {
                self.picked = Some(self.selected());
                return Next::open(Watch::new(self.puzzle, method.options(&cx.limits), cx));
            }
            Confirm => cx.notify(&cx.view.say.cannot_trace(method.algorithm().into())),
            _ => {}
        }
        Next::Stay
    }

    fn update(&mut self, _: bool, cx: &mut Context) {
        while let Some(row) = cx.receive(&mut self.ticket) {
            self.rows[self.finished] = row;
            self.finished += 1;
            self.lap_start = cx.now();
        }
        if self.ticket.has_failed {
            for row in &mut self.rows[self.finished..] {
                row.result = Standing::Failed;
            }
        } else if let Some(row) = self.rows.get_mut(self.finished) {
            row.result = Standing::Running;
            row.effort = Some(self.ticket.cancel.effort_after(cx.now() - self.lap_start));
        }
    }

    fn next_change(&self, now: Instant) -> Option<Instant> {
        self.growth.next_frame(now).or((!self.ticket.is_over).then(|| now + 3 * FRAME))
    }

    fn draw(&self, view: &View, buffer: &mut Buffer) -> Option<Rect> {
        let View { theme, say, .. } = view;
        let size = (u16::MAX, self.rows.len() as u16 + 4);
        let page = page::draw(theme, say.compare_title(), size, buffer);
        // Every line counts on a small screen.
        let body =
            if page.body.height < size.1 { Page::frame(buffer.area).body } else { page.body };
        let selected = self.selected();
        let mut summary = view.notice_lines(body.width);
        if summary.is_empty() {
            summary.extend(page::wrapped(&say.summary(self.rows[selected].method), body.width));
        }
        let room = usize::from(body.height)
            .saturating_sub(summary.len().max(2) + 1)
            .clamp(1, self.rows.len());

        let reach = self.growth.progress(view.now).map_or(1.0, |time| 2.0 * f64::from(time));
        let bars = Bars { measure: self.measure, least_width: usize::from(body.width) / 7, reach };
        let mut table =
            comparison::table(*say, &self.rows, Metric::Moves, body.width.into(), bars).into_iter();
        let heading = table.next().map(|line| {
            Line::styled(line.name + &line.result + &line.figures.concat(), theme.muted)
        });
        let rows = in_view(table.enumerate(), selected, room).map(|(row, line)| {
            let [before, bar, after] = line.figures;
            let name =
                line.name.set_style(if row == selected { theme.highlight } else { Style::new() });
            Line::from(vec![
                name,
                line.result.bold(),
                before.into(),
                bar.set_style(theme.good),
                after.into(),
            ])
        });
        page::lines(heading.into_iter().chain(rows), body, buffer);
        page::lines(
            summary,
            below(body, room as u16 + 1 + u16::from(body.height >= size.1)),
            buffer,
        );
        Some(page.footer)
    }
}
