//! The days whose daily deal was played, with their stars, and any day gone by to catch up on.

use jiff::{ToSpan, civil::Date};
use ratatui::{
    buffer::Buffer,
    layout::Rect,
    style::{Style, Stylize},
    text::{Line, Span},
};

use super::{KeyHint, NewGame, Next, Screen};
use crate::{
    deal::Difficulty,
    game::{Deal, Statistics},
    puzzle::{Goal, Size},
    store::{Reply, Request},
    text::star_row,
    tui::{
        context::{Context, View},
        keys::Action::{self, *},
        widgets::{
            menu::in_view,
            page::{self, below, boxed, top},
        },
    },
};

const WEEK: usize = 7;
const WIDEST_DAY: u16 = 7;
/// Six weeks of two lines, the weekdays, the box and the notes.
const SIZE: (u16, u16) = (WEEK as u16 * WIDEST_DAY + 4, 19);
const NOTES_HEIGHT: u16 = 3;

pub struct Calendar {
    /// Of the boards that it deals.
    size: Size,
    selected: Date,
    statistics: Statistics,
}

impl Calendar {
    pub fn new(size: Size, cx: &mut Context) -> Self {
        cx.store(Request::LoadStatistics);
        Self { size, selected: cx.view.today(), statistics: Statistics::default() }
    }

    /// The selected month from Monday on, with `None` before its first day.
    fn days(&self) -> Vec<Option<Date>> {
        let first = self.selected.first_of_month();
        let mut days = vec![None; first.weekday().to_monday_zero_offset() as usize];
        days.extend(first.series(1.day()).take(first.days_in_month() as usize).map(Some));
        days
    }

    /// Its number, and under that its stars.
    fn day(&self, day: Option<Date>, today: Date, view: &View) -> [Span<'static>; 2] {
        let theme = &view.theme;
        let Some(day) = day else { return Default::default() };
        let style = if day == self.selected {
            theme.highlight
        } else if day > today {
            theme.muted
        } else if day == today {
            Style::new().bold().underlined()
        } else {
            Style::new()
        };
        let mark = match self.statistics.daily_on(day).map(|done| done.stars) {
            None if day > today => Span::default(),
            None => theme.muted(" · "),
            Some(0) => Span::styled(" ✓ ", theme.good),
            Some(stars) => Span::styled(star_row(stars), theme.accent),
        };
        [Span::styled(format!(" {:>2} ", day.day()), style), mark]
    }

    fn note(&self, view: &View) -> &'static str {
        match self.statistics.daily_on(self.selected).map(|done| done.stars) {
            Some(0) => view.say.day_done_with_help(),
            Some(_) => view.say.day_is_done(),
            None if self.selected == view.today() => view.say.today_is_waiting(),
            None => view.say.catch_up(),
        }
    }
}

/// Each in the middle of a column of this width.
fn in_columns(cells: impl Iterator<Item = Span<'static>>, width: usize) -> Line<'static> {
    let mut line = Line::default();
    for cell in cells {
        let spare = width.saturating_sub(cell.width());
        line.extend([" ".repeat(spare / 2).into(), cell, " ".repeat(spare.div_ceil(2)).into()]);
    }
    line
}

impl Screen for Calendar {
    fn keys(&self, View { say, .. }: &View) -> Vec<KeyHint> {
        vec![
            KeyHint::Bound(&[Confirm], say.play()),
            KeyHint::Bound(&Action::ARROWS, say.select()),
            KeyHint::Bound(&[PreviousStage, NextStage], say.other_months()),
            KeyHint::Bound(&[Close], say.close()),
        ]
    }

    fn act(&mut self, action: Action, cx: &mut Context) -> Next {
        let today = cx.view.today();
        let step = match action {
            Confirm | Pause
                if let Some(deal) = Deal::daily_by(Difficulty::Random, self.selected, today) =>
            {
                return Next::Play(NewGame::Deal { size: self.size, goal: Goal::Last, deal });
            }
            PreviousStage => (-1).month(),
            NextStage => 1.month(),
            _ if let Some(weeks) = action.rows_down() => (weeks as i64).weeks(),
            _ => (action.columns_right().unwrap_or(0) as i64).days(),
        };
        self.selected = self.selected.saturating_add(step).min(today);
        Next::Stay
    }

    fn on_store_reply(&mut self, reply: &Reply, _: &mut Context) {
        if let Reply::Statistics(loaded) = reply {
            self.statistics = Statistics::clone(loaded);
        }
    }

    fn draw(&self, view: &View, buffer: &mut Buffer) -> Option<Rect> {
        let View { theme, say, .. } = view;
        let page = page::draw(theme, say.calendar(), SIZE, buffer);
        let days = self.days();
        let today = view.today();
        let wanted = 2 * days.len().div_ceil(WEEK) as u16 + 3;
        let area = top(page.body, wanted.min(page.body.height.saturating_sub(NOTES_HEIGHT)));
        let inner = boxed(theme, &say.month(self.selected), area, buffer);
        let width = usize::from(inner.width) / WEEK;
        let weekdays = say.weekdays().split(' ').map(|name| theme.muted(name));
        let mut lines = vec![in_columns(weekdays, width)];
        let selected = days.iter().position(|&day| day == Some(self.selected)).unwrap_or(0);
        let room = usize::from(inner.height.saturating_sub(1) / 2);
        for week in in_view(days.chunks(WEEK), selected / WEEK, room) {
            let cells = week.iter().map(|&day| self.day(day, today, view));
            lines.push(in_columns(cells.clone().map(|[number, _]| number), width));
            lines.push(in_columns(cells.map(|[_, mark]| mark), width));
        }
        page::lines(lines, inner, buffer);
        let mut notes = vec![say.daily_streak(self.statistics.streak(today)).bold().into()];
        notes.extend(view.notice_lines(page.body.width));
        notes.extend(page::wrapped(self.note(view), page.body.width));
        page::lines(notes, below(page.body, area.height), buffer);
        Some(page.footer)
    }
}
