//! The boxes beside the board: the stages, the move on show, and the list of moves.

use std::cmp::Ordering;

use ratatui::{
    buffer::Buffer,
    layout::Rect,
    style::Style,
    text::{Line, Span},
};

use super::Review;
use crate::{
    game::{Moment, StagePar, Summary, Verdict, Yardstick},
    puzzle::Direction,
    text::{align_left, align_right, fine_time, stages::par_figure},
    tui::{
        context::View,
        keys::Action,
        widgets::{
            menu::in_view,
            page::{self, below, boxed, top},
        },
    },
};

const MOVE_HEIGHT: u16 = 5;
const LEAST_LIST_HEIGHT: u16 = 4;

pub fn draw(review: &Review, view: &View, area: Rect, buffer: &mut Buffer) {
    let most = area.height.saturating_sub(MOVE_HEIGHT + LEAST_LIST_HEIGHT);
    let mut rest = area;
    if !review.report.stages().is_empty() {
        let stages = top(area, most.min(review.report.stages().len() as u16 + 3));
        draw_stages(review, view, stages, buffer);
        rest = below(area, stages.height);
    }
    let inner = boxed(&view.theme, &place(review, view), top(rest, MOVE_HEIGHT), buffer);
    page::lines(judgement(review, view), inner, buffer);
    draw_list(review, view, below(rest, MOVE_HEIGHT), buffer);
}

pub fn place(review: &Review, view: &View) -> String {
    match review.attempt.moves().len() {
        all if review.at < all => view.say.move_of(review.at + 1, all),
        _ => view.say.the_end().to_owned(),
    }
}

fn draw_stages(review: &Review, view: &View, area: Rect, buffer: &mut Buffer) {
    let View { theme, say, .. } = view;
    let inner = boxed(theme, say.stages_box(), area, buffer);
    let row = |[name, moves, par, lost, time]: [&str; 5]| {
        let figures = [(moves, 5), (par, 5), (lost, 6), (time, 8)];
        align_left(name, 10)
            + &String::from_iter(figures.map(|(text, width)| align_right(text, width)))
    };
    let stages = review.report.stages();
    let is_same = |a: &StagePar, b: &StagePar| a.split.stage.part == b.split.stage.part;
    let on_show = review.report.stage_at(review.at);
    let current =
        stages.iter().position(|stage| on_show.is_some_and(|shown| is_same(shown, stage)));
    let summary = review.report.summary(review.par());
    let line = |(at, (stage, lost)): (usize, (&StagePar, usize))| {
        let style = match summary {
            _ if Some(at) == current => theme.highlight,
            Summary::Costliest { stage: costliest, .. } if is_same(costliest, stage) => theme.bad,
            _ => Style::new(),
        };
        let name = say.part(stage.split.stage.part);
        let moves = stage.split.moves.len().to_string();
        let time = stage.split.time.map_or("–".into(), fine_time);
        Line::styled(row([&name, &moves, &par_figure(&stage.par), &lost.to_string(), &time]), style)
    };
    let rows = stages.iter().zip(review.report.losses(review.par())).enumerate().map(line);
    let heading = row(["", say.moves_label(), say.par_label(), say.lost_column(), say.time()]);
    let mut lines = vec![Line::styled(heading, theme.muted)];
    lines.extend(in_view(rows, current.unwrap_or(0), inner.height.saturating_sub(1).into()));
    page::lines(lines, inner, buffer);
    if on_show.is_some() {
        let retry = view.offer(Action::Restart, say.retry_stage());
        page::on_bottom_edge([retry, view.offer(Action::Auto, say.watch_par())], area, buffer);
    }
}

/// The moves as the arrows that made them, with the next one lit.
fn draw_list(review: &Review, view: &View, area: Rect, buffer: &mut Buffer) {
    let View { theme, say, .. } = view;
    let timeline = review.attempt.timeline();
    let mut title = vec![say.move_list_box().to_owned()];
    if timeline.times().iter().any(Option::is_some) {
        title.extend(timeline.time_after(review.at).map(fine_time));
    }
    title.push(format!("×{}", review.playback.speed()));
    let room = boxed(theme, &title.join(" · "), area, buffer);
    let in_a_row = usize::from(room.width / 2).max(1);
    let arrow = |(at, moment): (usize, &Moment)| {
        let style = match at.cmp(&review.at) {
            Ordering::Equal => theme.highlight,
            _ if moment.is_mistake() => theme.bad,
            Ordering::Less => Style::new(),
            Ordering::Greater => theme.muted,
        };
        let arrow = String::from_iter(moment.played.map(|(way, _)| view.arrow(way)));
        [Span::styled(arrow, style), " ".into()]
    };
    let row = |(row, moments): (usize, &[Moment])| {
        Line::from_iter((row * in_a_row..).zip(moments).flat_map(arrow))
    };
    let rows = review.moments().chunks(in_a_row).enumerate();
    page::lines(in_view(rows, review.at / in_a_row, room.height.into()).map(row), room, buffer);
}

pub fn judgement(review: &Review, view: &View) -> Vec<Line<'static>> {
    let View { theme, say, .. } = view;
    let moment = &review.moments()[review.at];
    let in_words = |direction| view.move_in_words(&moment.board, direction);
    let instead = |label: &'static str, better: Option<Direction>| match better {
        Some(better) => Line::from(vec![label.into(), theme.highlighted(&in_words(better))]),
        None => say.were_already_home().into(),
    };
    let mut lines = match moment.played {
        Some((played, Verdict::Best)) if review.yardstick() == Yardstick::Stages => {
            vec![Line::styled(say.move_suits_stage(&in_words(played)), theme.good)]
        }
        Some((played, Verdict::Best)) => {
            vec![Line::styled(say.move_was_best(&in_words(played)), theme.good)]
        }
        Some((played, Verdict::Mistake { better, cost })) => vec![
            Line::styled(say.move_cost(&in_words(played), cost), theme.bad),
            instead(say.better(), better),
        ],
        Some((played, Verdict::Repaid)) => vec![
            Line::styled(say.move_was_best(&in_words(played)), theme.good),
            say.pays_later().into(),
        ],
        Some((played, Verdict::Detour { better, cost })) => vec![
            say.move_lengthens(&in_words(played), cost).into(),
            instead(say.for_the_stage(), better),
        ],
        Some((played, Verdict::Unproven)) => vec![say.move_unproven(&in_words(played)).into()],
        None => Vec::new(),
    };
    lines.extend(distance(review, view).map(|words| theme.muted(words).into()));
    lines
}

fn distance(review: &Review, View { say, .. }: &View) -> Option<String> {
    let moment = &review.moments()[review.at];
    if moment.board == *review.attempt.puzzle().goal() {
        return Some(say.goal_reached().into());
    }
    match (review.yardstick(), moment.bounds.exact()) {
        (Yardstick::Stages, left) => Some(say.left_in_stage(&left?.to_string())),
        (Yardstick::PerfectPlay, Some(distance)) => Some(say.from_the_goal(distance)),
        (Yardstick::PerfectPlay, None) => Some(say.at_least_to_go(moment.bounds.lower)),
    }
}
