//! Bests, averages and progress.

use std::time::Duration;

use ratatui::{buffer::Buffer, layout::Rect, style::Style, text::Line};

use super::{Next, Offer, Screen};
use crate::{
    game::{Attempt, Group, GroupKey, Statistics},
    store::{Reply, Request},
    text::{fine_time, statistics::table},
    tui::{
        context::{Context, Look},
        keys::Action::{self, Close, Down, Up},
        widgets::{
            chart::{self, Bar},
            menu::{in_ring, in_view},
            page::{self, below},
        },
    },
};

pub struct StatisticsScreen {
    /// `None` until they are read.
    statistics: Option<Statistics>,
    /// The group of the game being played, which is selected at first.
    first: GroupKey,
    selected: usize,
}

impl StatisticsScreen {
    pub fn new(attempt: &Attempt, cx: &mut Context) -> Self {
        cx.store(Request::LoadStatistics);
        Self { statistics: None, first: Statistics::group_of(attempt), selected: 0 }
    }
}

impl Screen for StatisticsScreen {
    fn keys(&self, Look { say, .. }: &Look) -> Vec<Offer> {
        vec![Offer::Bound(&[Up, Down], say.select()), Offer::Bound(&[Close], say.close())]
    }

    fn act(&mut self, action: Action, _: &mut Context) -> Next {
        let groups = self.statistics.as_ref().map_or(0, |all| all.groups.len());
        self.selected = in_ring(self.selected, action.rows_down().unwrap_or(0), groups);
        Next::Stay
    }

    fn hear(&mut self, reply: &Reply, _: &mut Context) {
        if let Reply::Statistics(loaded) = reply {
            self.selected =
                loaded.value.groups.keys().position(|key| *key == self.first).unwrap_or(0);
            self.statistics = Some(loaded.value.clone());
        }
    }

    fn draw(&self, look: &Look, buffer: &mut Buffer) -> Option<Rect> {
        let Look { theme, say, .. } = look;
        let size = (
            buffer.area.width.saturating_sub(2).min(90),
            if buffer.area.height > 30 { 28 } else { 20 },
        );
        let page = page::draw(theme, say.statistics(), size, buffer);
        let mut lines = look.notice_lines(page.body.width);
        let Some(statistics) = &self.statistics else {
            page::lines([theme.muted(say.reading_records()).into()], page.body, buffer);
            return Some(page.footer);
        };
        lines.extend(page::wrapped(&say.overview(statistics, look.today()), page.body.width));
        if let Some(group) = statistics.groups.values().nth(self.selected) {
            let room = usize::from(page.body.height / 3).max(1);
            let mut rows = table(*say, statistics, page.body.width.into()).into_iter();
            lines.extend([
                Line::default(),
                Line::styled(rows.next().unwrap_or_default(), theme.muted),
            ]);
            let style = |row| if row == self.selected { theme.highlight } else { Style::new() };
            let rows = rows.enumerate().map(|(row, text)| Line::styled(text, style(row)));
            lines.extend(in_view(rows, self.selected, room));
            let rule = page::wrapped(say.ranking_rule(), page.body.width);
            lines.extend(rule.map(|line| line.style(theme.muted)));
            draw_progress(look, group, below(page.body, lines.len() as u16 + 1), buffer);
        }
        page::lines(lines, page.body, buffer);
        Some(page.footer)
    }
}

fn draw_progress(Look { theme, say, .. }: &Look, group: &Group, area: Rect, buffer: &mut Buffer) {
    let recent = &group.times[group.times.len().saturating_sub(area.width.into())..];
    let Some(&slowest) = recent.iter().max().filter(|_| area.height >= 3) else { return };
    page::lines([say.times_caption(&fine_time(slowest)).into()], area, buffer);
    let bar = |time: &Duration| {
        let is_best = Some(*time) == group.best_time;
        let style = if is_best { theme.accent } else { theme.good };
        Bar { value: time.as_secs_f64(), style, mark: is_best.then_some('★') }
    };
    let bars = Vec::from_iter(recent.iter().map(bar));
    chart::draw(&bars, below(area, 1 + u16::from(area.height > 6)), buffer);
}
