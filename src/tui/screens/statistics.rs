//! Stars, the streak and the trend toward par; or, for the speed view, bests and averages.

use std::time::Duration;

use ratatui::{
    buffer::Buffer,
    layout::{Constraint::*, Layout, Rect},
    style::{Style, Stylize},
    text::{Line, Span},
};

use super::{KeyHint, Next, Screen, review::Review};
use crate::{
    game::{Attempt, Group, GroupKey, PartFigures, Score, Statistics, figures_by_part},
    store::{Reply, Request},
    text::{
        cost, fine_time,
        statistics::{group_names, table},
    },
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
            scatter::Point,
        },
    },
};

const GAMES_WIDTH: u16 = 33;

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

    /// The stars and the streak, and then which games the rest is about.
    fn headline(&self, statistics: &Statistics, view: &View, width: u16) -> Vec<Line<'static>> {
        let View { theme, say, .. } = view;
        let stars = theme.highlighted(&say.stars_earned(statistics.stars));
        let streak = say.daily_streak(statistics.streak(view.today())).bold();
        let mut lines = vec![Line::from(vec![stars, "   ".into(), streak])];
        let name = group_names(*say, statistics).nth(self.group).unwrap_or_default();
        let games = self.selected().map_or(0, |(_, group)| group.games);
        let name = if statistics.groups.len() > 1 { format!("‹ {name} ›") } else { name };
        if width >= 60 {
            lines.push(Line::default());
        }
        lines.push(Line::from(vec![
            name.bold(),
            theme.muted(format!("  {}", say.games_finished(games))),
        ]));
        lines
    }

    fn table_lines(
        &self,
        statistics: &Statistics,
        group: &Group,
        view: &View,
        room: Rect,
    ) -> Vec<Line<'static>> {
        let View { theme, say, .. } = view;
        let mut lines: Vec<_> =
            page::wrapped(&say.overview(statistics, view.today()), room.width).collect();
        let mut rows = table(*say, statistics, room.width.into()).into_iter();
        lines.extend(rows.next().map(|heading| Line::styled(heading, theme.muted)));
        let style = |row| if row == self.group { Style::new().reversed() } else { Style::new() };
        let rows = rows.enumerate().map(|(row, text)| Line::styled(text, style(row)));
        lines.extend(in_view(rows, self.group, usize::from(room.height / 6).max(1)));
        lines.extend(say.bests(group).into_iter().map(Line::from));
        lines
    }

    fn draw_games(
        &self,
        all: usize,
        group: &Group,
        View { theme, say, settings, .. }: &View,
        area: Rect,
        buffer: &mut Buffer,
    ) {
        let heading =
            if settings.is_for_speed() { say.recent_heading() } else { say.starred_heading() };
        let row = |game| {
            if settings.is_for_speed() {
                say.recent_game(game, all)
            } else {
                say.starred_game(game, all)
            }
        };
        let room = boxed(theme, say.recent_games(), area, buffer);
        let games = in_view(
            group.recent.iter().rev().enumerate(),
            self.game,
            room.height.saturating_sub(1).into(),
        );
        let rows = games.map(|(at, game)| {
            Line::styled(row(game), if at == self.game { theme.highlight } else { Style::new() })
        });
        page::lines([Line::styled(heading, theme.muted)].into_iter().chain(rows), room, buffer);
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
        vec![if view.settings.is_for_speed() {
            view.say.about_statistics()
        } else {
            view.say.about_stars()
        }]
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
            self.group = loaded.groups.keys().position(|key| *key == self.first).unwrap_or(0);
            self.statistics = Some(Statistics::clone(loaded));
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
        let Some((_, group)) = self.selected() else {
            lines.push(say.no_games_yet().into());
            page::lines(lines, page.body, buffer);
            return Some(page.footer);
        };
        let is_for_speed = view.settings.is_for_speed();
        let mut rest = page.body;
        if is_for_speed {
            lines.extend(self.table_lines(statistics, group, view, page.body));
            rest.height -= 1;
            page::lines(
                [theme.muted(say.ranking_rule()).into()],
                below(page.body, rest.height),
                buffer,
            );
        } else {
            lines.extend(self.headline(statistics, view, page.body.width));
        }
        rest = below(rest, lines.len() as u16);
        page::lines(lines, page.body, buffer);

        let games_width = if rest.width > GAMES_WIDTH + 24 { GAMES_WIDTH } else { rest.width };
        let [games, right] = Layout::horizontal([Length(games_width), Fill(1)]).areas(rest);
        self.draw_games(statistics.games, group, view, games, buffer);
        if !right.is_empty() {
            let parts = self.parts.get().map_or(&[][..], Vec::as_slice);
            let chart = draw_parts(view, parts, right, buffer);
            if is_for_speed {
                draw_scores(view, group, chart, buffer)
            } else {
                draw_waste(view, group, chart, buffer)
            }
        }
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

/// The moves over par of the wins without help.
fn draw_waste(View { theme, say, .. }: &View, group: &Group, area: Rect, buffer: &mut Buffer) {
    let wins = group.recent.iter().filter(|game| game.is_own_win());
    let all: Vec<Point> =
        wins.filter_map(|game| game.record.over_par()).map(|over| Some(over as f64)).collect();
    let points = latest(&all, area);
    let title = scatter::trend(points)
        .map_or(say.waste_box().into(), |(from, to)| say.waste_trend(from, to));
    let room = boxed(theme, &title, area, buffer);
    if points.is_empty() {
        page::lines(
            page::wrapped(say.no_waste_yet(), room.width).map(|line| line.style(theme.muted)),
            room,
            buffer,
        );
    }
    scatter::draw(theme, points, all.len(), cost, room, buffer);
}

/// The ranked games' times, or their moves where those are the score.
fn draw_scores(View { theme, say, .. }: &View, group: &Group, area: Rect, buffer: &mut Buffer) {
    let point = |score: &Score| match *score {
        Score::Time(time) => Some(time.as_secs_f64()),
        Score::Moves { thousandths } => Some(thousandths as f64 / 1000.0),
        Score::Dnf => None,
    };
    let all: Vec<Point> = group.scores.iter().map(point).collect();
    let points = latest(&all, area);
    let is_of_moves = group.scores.iter().any(|score| matches!(score, Score::Moves { .. }));
    let title = match scatter::trend(points)
        .filter(|&(from, _)| from > 0.0)
        .map(|(from, to)| 100.0 * (to / from - 1.0))
    {
        _ if is_of_moves => say.moves_label().into(),
        Some(change) if change <= 0.0 => say.trend_faster(change.abs()),
        Some(change) => say.trend_slower(change),
        None => say.times_box().into(),
    };
    let room = boxed(theme, &title, area, buffer);
    if points.is_empty() {
        page::lines(
            page::wrapped(say.no_times_yet(), room.width).map(|line| line.style(theme.muted)),
            room,
            buffer,
        );
    }
    let as_time =
        |seconds| fine_time(Duration::try_from_secs_f64(seconds).unwrap_or(Duration::MAX));
    scatter::draw(
        theme,
        points,
        group.ranked,
        if is_of_moves { cost } else { as_time },
        room,
        buffer,
    );
}

/// As many as a box of this size can chart.
fn latest(points: &[Point], area: Rect) -> &[Point] {
    &points[points.len().saturating_sub(scatter::capacity(area.width.saturating_sub(4)))..]
}
