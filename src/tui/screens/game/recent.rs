//! For the speed view: averages, what a new best needs, and the last games.

use ratatui::{buffer::Buffer, layout::Rect, style::Stylize, text::Line};

use crate::{
    game::{AVERAGES, Attempt, Change, Group, NeededTime, PastGame, Score, Statistics},
    store::Request,
    text::{align_left, align_right, moves_and_pace, statistics::score},
    tui::{
        context::{Context, View},
        widgets::{
            page,
            page::{boxed, top},
        },
    },
};

/// The first so many of [`AVERAGES`].
const AVERAGES_SHOWN: usize = 2;
const MOST_SOLVES: usize = 12;
/// The other boxes give way to so many.
const FEWEST_SOLVES: usize = 4;

#[derive(Default)]
pub struct Recent {
    /// They stay while newer ones are being read, so that the panel does not flicker.
    pub statistics: Option<Statistics>,
    pub is_wanted: bool,
}

impl Recent {
    /// Asks for the statistics at launch, and when the view is turned on.
    pub fn follow_setting(&mut self, cx: &mut Context) {
        let is_wanted = cx.view.settings.is_for_speed();
        if is_wanted && !self.is_wanted {
            cx.store(Request::LoadStatistics);
        }
        self.is_wanted = is_wanted;
    }

    /// Whether a change may add a DNF.
    pub fn may_miss_dnf(&self, change: &Change) -> bool {
        self.is_wanted && matches!(change, Change::GiveUp(..))
    }

    pub fn draw(&self, attempt: &Attempt, view: &View, area: Rect, buffer: &mut Buffer) {
        let View { theme, say, .. } = view;
        let key = Statistics::group_of(attempt);
        let no_games = Group::default();
        let group = self.statistics.as_ref().and_then(|all| all.groups.get(&key));
        let group = group.unwrap_or(&no_games);
        let mut rest = area;
        let mut lines = Vec::new();
        let averages = average_lines(group, view);
        if usize::from(area.height) >= averages.len() + 2 + FEWEST_SOLVES + 2 {
            rest = page::stack(theme, say.averages_box(), averages, area, buffer);
        } else {
            lines.push(averages_in_a_line(group, view));
        }
        let needed = needed_lines(group, view);
        if usize::from(rest.height) >= needed.len() + 2 + FEWEST_SOLVES + 2 {
            rest = page::stack(theme, say.new_best_box(), needed, rest, buffer);
        }
        if rest.height < 3 {
            return;
        }
        let room = boxed(theme, say.recent_solves(), top(rest, MOST_SOLVES as u16 + 2), buffer);
        if self.statistics.is_some() && group.recent.is_empty() {
            lines.extend(
                page::wrapped(say.no_solves_yet(), room.width).map(|line| line.style(theme.muted)),
            );
        }
        let latest_first = group.recent.iter().rev().take(MOST_SOLVES);
        lines.extend(latest_first.map(|game| solve_line(game, group, view)));
        page::lines(lines, room, buffer);
    }
}

fn average_lines(group: &Group, View { theme, say, .. }: &View) -> Vec<Line<'static>> {
    let cell = |average: Option<Score>| average.map_or("–".into(), score);
    let heading = align_right(say.current_column(), 12) + &align_right(say.best_column(), 9);
    let mut lines = vec![Line::from(theme.muted(heading))];
    for (&count, best) in AVERAGES.iter().zip(group.best_averages).take(AVERAGES_SHOWN) {
        lines.push(Line::from(vec![
            theme.muted(align_left(&format!("Ao{count}"), 4)),
            align_right(&cell(group.average_of(count)), 8).bold(),
            align_right(&cell(best), 9).into(),
        ]));
    }
    lines
}

fn averages_in_a_line(group: &Group, view: &View) -> Line<'static> {
    let mut line = Line::default();
    for &count in &AVERAGES[..AVERAGES_SHOWN] {
        let average = group.average_of(count).map_or("–".into(), score);
        line.extend(page::figure(&view.theme, &format!("Ao{count}"), average + "  "));
    }
    line
}

/// One for each best that there is to beat.
fn needed_lines(group: &Group, View { theme, say, .. }: &View) -> Vec<Line<'static>> {
    let line = |name: &str, needed: NeededTime| {
        let words = say.needed_time(needed);
        let words = match needed {
            NeededTime::OutOfReach => theme.muted(words),
            NeededTime::Under(_) | NeededTime::Any => words.into(),
        };
        Line::from(vec![theme.muted(align_left(name, 7)), words])
    };
    let mut lines = Vec::new();
    lines.extend(NeededTime::for_single(group).map(|needed| line(say.single_solve(), needed)));
    for (at, count) in AVERAGES.iter().enumerate().take(AVERAGES_SHOWN) {
        let name = format!("Ao{count}");
        lines.extend(NeededTime::for_average(group, at).map(|needed| line(&name, needed)));
    }
    lines
}

/// An unranked game has a star, as in the statistics.
fn solve_line(game: &PastGame, group: &Group, View { theme, .. }: &View) -> Line<'static> {
    let record = &game.record;
    let mut line = Line::from(align_right(&score(record.score()), 7));
    let time = record.score().time();
    if let Some(time) = time {
        line.push_span(theme.muted(format!(" {}", moves_and_pace(record.length(), time))));
    }
    if !game.is_ranked {
        line.push_span("*");
        return line.style(theme.muted);
    }
    let is_best = time.is_some() && time == group.best_time;
    if is_best { line.style(theme.good) } else { line }
}
