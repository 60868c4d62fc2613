//! Bests, averages, recent games and progress.

use ratatui::{
    buffer::Buffer,
    layout::{Constraint::*, Layout, Rect},
    style::{Style, Stylize},
    text::{Line, Span},
};

use super::{KeyHint, Next, Screen, review::Review};
use crate::{
    game::{Attempt, Group, GroupKey, PartFigures, Statistics, figures_by_part},
    store::{Reply, Request},
    text::statistics::table,
    tui::{
        awaited::Awaited,
        context::{Context, View},
        keys::{
            Action,
            Action::{Close, Confirm, Down, Left, Right, Up},
        },
        widgets::{
            menu::{in_ring, in_view},
            page,
            page::{below, boxed, top},
            scatter,
        },
    },
};

pub struct StatisticsScreen {
    /// `None` until they are read.
    statistics: Option<Statistics>,
    /// The group of the game being played, which is selected at first.
    first: GroupKey,
    group: usize,
    /// Counted back from the latest.
    game: usize,
    /// Of the selected group.
    parts: Awaited<Vec<PartFigures>>,
}

impl StatisticsScreen {
    pub fn new(attempt: &Attempt, cx: &mut Context) -> Self {
        cx.store(Request::LoadStatistics);
        Self {
            statistics: None,
            first: Statistics::group_of(attempt),
            group: 0,
            game: 0,
            parts: Awaited::Nothing,
        }
    }

    fn selected(&self) -> Option<(&Statistics, &Group)> {
        let all = self.statistics.as_ref()?;
        Some((all, all.groups.values().nth(self.group)?))
    }

    fn measure_stages(&mut self, cx: &mut Context) {
        let Some((_, group)) = self.selected() else { return };
        let games = group.recent.clone();
        self.parts = Awaited::start(cx, move |_, limits| figures_by_part(&games, limits));
    }

    fn draw_games(
        &self,
        all: usize,
        group: &Group,
        View { theme, say, .. }: &View,
        area: Rect,
        buffer: &mut Buffer,
    ) {
        let room = boxed(theme, say.recent_games(), area, buffer);
        let games = in_view(
            group.recent.iter().rev().enumerate(),
            self.game,
            room.height.saturating_sub(1).into(),
        );
        let rows = games.map(|(at, game)| {
            Line::styled(
                say.recent_game(game, all),
                if at == self.game { theme.highlight } else { Style::new() },
            )
        });
        page::lines(
            [Line::styled(say.recent_heading(), theme.muted)].into_iter().chain(rows),
            room,
            buffer,
        );
    }
}

impl Screen for StatisticsScreen {
    fn keys(&self, View { say, .. }: &View) -> Vec<KeyHint> {
        if self.statistics.as_ref().is_some_and(|all| all.groups.is_empty()) {
            return vec![KeyHint::Bound(&[Close], say.close())];
        }
        vec![
            KeyHint::Bound(&[Left, Right], say.size_and_level()),
            KeyHint::Bound(&[Up, Down], say.select()),
            KeyHint::Bound(&[Confirm], say.open_game()),
            KeyHint::Bound(&[Close], say.close()),
        ]
    }

    fn about(&self, view: &View) -> Vec<&'static str> {
        vec![view.say.about_statistics()]
    }

    fn act(&mut self, action: Action, cx: &mut Context) -> Next {
        let Some((all, group)) = self.selected() else { return Next::Stay };
        if let Some(step) = action.columns_right() {
            self.group = in_ring(self.group, step, all.groups.len());
            self.game = 0;
            self.measure_stages(cx);
        } else if let Some(step) = action.rows_down() {
            self.game = in_ring(self.game, step, group.recent.len());
        } else if let Some(game) =
            group.recent.iter().nth_back(self.game).filter(|_| action == Confirm)
        {
            return Next::open(Review::of_game(game.record.attempt.clone(), cx));
        }
        Next::Stay
    }

    fn on_store_reply(&mut self, reply: &Reply, cx: &mut Context) {
        if let Reply::Statistics(loaded) = reply {
            self.group = loaded.value.groups.keys().position(|key| *key == self.first).unwrap_or(0);
            self.statistics = Some(loaded.value.clone());
            self.measure_stages(cx);
        }
    }

    fn update(&mut self, _: bool, cx: &mut Context) {
        self.parts.receive(cx);
    }

    fn draw(&self, view: &View, buffer: &mut Buffer) -> Option<Rect> {
        let View { theme, say, .. } = view;
        let page = page::draw(theme, say.statistics(), (u16::MAX, 36), buffer);
        let mut lines = view.notice_lines(page.body.width);
        let Some(statistics) = &self.statistics else {
            page::lines([theme.muted(say.reading_records()).into()], page.body, buffer);
            return Some(page.footer);
        };
        lines.extend(page::wrapped(&say.overview(statistics, view.today()), page.body.width));
        if let Some((_, group)) = self.selected() {
            let mut rows = table(*say, statistics, page.body.width.into()).into_iter();
            lines.extend(rows.next().map(|heading| Line::styled(heading, theme.muted)));
            let style =
                |row| if row == self.group { Style::new().reversed() } else { Style::new() };
            let rows = rows.enumerate().map(|(row, text)| Line::styled(text, style(row)));
            lines.extend(in_view(rows, self.group, usize::from(page.body.height / 6).max(1)));
            lines.extend(say.bests(group).into_iter().map(Line::from));
            let [boxes, rule] =
                Layout::vertical([Fill(1), Length(1)]).areas(below(page.body, lines.len() as u16));
            let [games, right] = Layout::horizontal([Length(32), Fill(1)]).areas(boxes);
            self.draw_games(statistics.games, group, view, games, buffer);
            let parts = self.parts.get().map_or(&[][..], Vec::as_slice);
            draw_times(view, group, draw_parts(view, parts, right, buffer), buffer);
            page::lines([theme.muted(say.ranking_rule()).into()], rule, buffer);
        }
        page::lines(lines, page.body, buffer);
        Some(page.footer)
    }
}

/// Where there is no room for all, the costliest. Returns the room left under them.
fn draw_parts(view: &View, parts: &[PartFigures], area: Rect, buffer: &mut Buffer) -> Rect {
    let View { theme, say, .. } = view;
    let mut parts = parts.to_vec();
    parts.sort_by(|a, b| b.over_par.total_cmp(&a.over_par));
    parts.truncate((area.height / 2).saturating_sub(2).into());
    let Some(most) = parts.first().map(|worst| worst.over_par).filter(|_| area.width > 36) else {
        return area;
    };
    parts.sort_by_key(|figures| figures.part);
    let height = parts.len() as u16 + 2;
    let inner = boxed(theme, say.losses_box(), top(area, height), buffer);
    let bar_width = f64::from(inner.width.saturating_sub(32).min(30));
    let line = |figures: &PartFigures| {
        let [name, moves, trend] = say.part_figures(figures);
        let trend_style = if figures.trend > Some(0.0) { theme.bad } else { theme.good };
        let bar = "■".repeat((bar_width * figures.over_par / most.max(1.0)).round() as usize);
        Line::from(vec![
            name.into(),
            moves.bold(),
            Span::styled(trend, trend_style),
            theme.muted(bar),
        ])
    };
    page::lines(parts.iter().map(line), inner, buffer);
    below(area, height)
}

fn draw_times(View { theme, say, .. }: &View, group: &Group, area: Rect, buffer: &mut Buffer) {
    let scores = &group.scores
        [group.scores.len().saturating_sub(scatter::capacity(area.width.saturating_sub(4)))..];
    let title = match scatter::trend(scores)
        .filter(|&(from, _)| from > 0.0)
        .map(|(from, to)| 100.0 * (to / from - 1.0))
    {
        _ if scatter::is_of_moves(scores) => say.moves_label().into(),
        Some(change) if change <= 0.0 => say.trend_faster(change.abs()),
        Some(change) => say.trend_slower(change),
        None => say.times_box().into(),
    };
    if area.width > 24 {
        let room = boxed(theme, &title, area, buffer);
        if scores.is_empty() {
            let note = page::wrapped(say.no_times_yet(), room.width);
            page::lines(note.map(|line| line.style(theme.muted)), room, buffer);
        } else {
            scatter::draw(theme, scores, group.ranked, room, buffer);
        }
    }
}
