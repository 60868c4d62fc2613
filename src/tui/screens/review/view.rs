//! The board over its distance graph, and beside them the move and the stages.

use std::cmp::Ordering;

use ratatui::{
    buffer::Buffer,
    layout::Rect,
    style::{Style, Stylize},
    text::{Line, Span},
};

use super::Review;
use crate::{
    game::{Moment, StagePlayed, Verdict},
    text::{align_left, align_right, fine_time},
    tui::{
        context::Look,
        layout::{GameLayout, Panel},
        widgets::{
            board::TileMark,
            chart,
            grid::Grid,
            menu::in_view,
            page::{self, Page, below, boxed, top},
        },
    },
};

const PANEL_WIDTH: u16 = 36;
const MOVE_HEIGHT: u16 = 5;
const GRAPH_HEIGHT: u16 = 8;

pub fn draw(review: &Review, look: &Look, buffer: &mut Buffer) -> Option<Rect> {
    let Look { theme, say, .. } = look;
    let size = review.attempt.puzzle().size();
    let moments = &review.moments;
    let moment = &moments[review.at];
    let mut board = look.board(&moment.board, review.attempt.puzzle().goal(), review.glide);
    board.artwork = look.picture();
    if let Some((played, Verdict::Mistake { better })) =
        moment.played.filter(|_| !review.playback.is_playing())
    {
        board.suggest(better, look.settings.arrows);
        board.tiles.extend(moment.board.tile_moved_by(played).map(|tile| (tile, TileMark::Wrong)));
    }
    let place = match moment.played {
        Some(_) => say.move_of(review.at + 1, moments.len() - 1),
        None => say.the_end().to_owned(),
    };

    let page = Page::within(buffer.area, (buffer.area.width.saturating_sub(2).min(110), 38));
    let left = Rect { width: page.body.width.saturating_sub(PANEL_WIDTH + 1), ..page.body };
    let graph = below(left, left.height.saturating_sub(GRAPH_HEIGHT.max(left.height * 3 / 10)));
    let grid = Grid::fitting(top(left, graph.y - left.y), size).filter(|_| left.width >= 30);
    let Some(grid) = grid else {
        let layout = GameLayout::new(buffer.area, size)?;
        let (Panel::Beside(status) | Panel::Compact { status, .. }) = layout.panel;
        page::header(
            theme,
            &format!("{place} · {}", tally(review, look, moments)),
            layout.header,
            buffer,
        );
        board.draw(&layout.board, buffer);
        page::lines(judgement(look, moment), status, buffer);
        return Some(layout.footer);
    };
    page::header(theme, say.review(), page.header, buffer);
    board.draw(&grid, buffer);
    draw_graph(review, look, moments, graph, buffer);
    let panel = Rect { x: left.right() + 1, width: PANEL_WIDTH, ..page.body };
    page::lines(
        judgement(look, moment),
        boxed(theme, &place, top(panel, MOVE_HEIGHT), buffer),
        buffer,
    );
    let list = top(below(panel, MOVE_HEIGHT), if panel.height > 26 { 8 } else { 4 });
    draw_list(review, look, moments, list, buffer);
    draw_stages(review, look, below(panel, MOVE_HEIGHT + list.height), buffer);
    Some(page.footer)
}

/// The moves as the arrows that made them, with the next one lit.
fn draw_list(review: &Review, look: &Look, moments: &[Moment], area: Rect, buffer: &mut Buffer) {
    let Look { theme, say, .. } = look;
    let timeline = review.attempt.timeline();
    let time =
        timeline.time_after(review.at).filter(|_| timeline.times().iter().any(Option::is_some));
    let title = [say.moves_label().into()]
        .into_iter()
        .chain(time.map(fine_time))
        .chain([format!("×{}", review.playback.speed())]);
    let room = boxed(theme, &Vec::from_iter(title).join(" · "), area, buffer);
    let in_a_row = usize::from(room.width / 2).max(1);
    let row = |(row, moments): (usize, &[Moment])| {
        Line::from_iter((row * in_a_row..).zip(moments).flat_map(|(at, moment)| {
            let style = match at.cmp(&review.at) {
                Ordering::Equal => theme.highlight,
                _ if moment.is_mistake() => theme.bad,
                Ordering::Less => Style::new(),
                Ordering::Greater => theme.muted,
            };
            [
                Span::styled(
                    String::from_iter(moment.played.map(|(way, _)| look.arrow(way))),
                    style,
                ),
                " ".into(),
            ]
        }))
    };
    page::lines(
        in_view(moments.chunks(in_a_row).enumerate(), review.at / in_a_row, room.height.into())
            .map(row),
        room,
        buffer,
    );
}

fn draw_graph(review: &Review, look: &Look, moments: &[Moment], area: Rect, buffer: &mut Buffer) {
    let Look { theme, say, .. } = look;
    let inner = boxed(theme, chart::caption(*say, moments), area, buffer);
    let figures = [
        page::figure(theme, say.moves_label(), review.attempt.moves().len().to_string()),
        page::figure(theme, say.par_label(), review.analysis.par_in_figures(&review.attempt)),
    ];
    let mut totals =
        Line::from_iter(figures.into_iter().flat_map(|[name, value]| [name, value, "  ".into()]));
    totals.push_span(tally(review, look, moments).bold());
    let is_unproven = |moment: &&Moment| matches!(moment.played, Some((_, Verdict::Unproven)));
    let rest = match moments.iter().filter(is_unproven).count() {
        0 => None,
        count if review.analysis.is_searching() => Some(say.moves_to_check(count)),
        count => Some(say.moves_unproven(count)),
    };
    let lines =
        Vec::from_iter([totals].into_iter().chain(rest.map(|rest| theme.muted(rest).into())));
    chart::distances(theme, moments, Some(review.at), below(inner, lines.len() as u16), buffer);
    page::lines(lines, inner, buffer);
}

fn tally(review: &Review, Look { say, .. }: &Look, moments: &[Moment]) -> String {
    let mistakes = moments.iter().filter(|moment| moment.is_mistake()).count();
    match moments.iter().all(|moment| moment.bounds.exact().is_some()) {
        true => say.mistakes(mistakes),
        false if review.analysis.is_searching() => say.analysing().into(),
        false => say.mistakes_proven(mistakes),
    }
}

fn draw_stages(review: &Review, Look { theme, say, .. }: &Look, area: Rect, buffer: &mut Buffer) {
    let inner = boxed(theme, say.stages_box(), area, buffer);
    let name =
        |stage: &StagePlayed| Vec::from_iter(stage.tiles.iter().map(u8::to_string)).join(" ");
    let row = |[name, moves, method, time]: [&str; 4]| {
        [align_left(name, 9), align_right(moves, 6), align_right(method, 8), align_right(time, 9)]
            .concat()
    };
    let costliest = review
        .stages
        .iter()
        .rev()
        .max_by_key(|stage| stage.excess())
        .filter(|stage| stage.excess() > 0);
    let verdict = match costliest {
        Some(stage) => say.costliest_stage(&say.place_tiles(&stage.tiles), stage.excess()),
        None => say.no_costly_stage().into(),
    };
    let verdict = Vec::from_iter(page::wrapped(&verdict, inner.width));
    let current =
        review.stages.iter().rposition(|stage| stage.moves.start <= review.at).unwrap_or(0);
    let rows = review.stages.iter().enumerate().map(|(at, stage)| {
        let time = stage.time.map_or("–".into(), fine_time);
        let style = match costliest {
            _ if at == current => theme.highlight,
            Some(costliest) if costliest.tiles == stage.tiles => theme.bad,
            _ => Style::new(),
        };
        Line::styled(
            row([
                &name(stage),
                &stage.moves.len().to_string(),
                &stage.by_method.to_string(),
                &time,
            ]),
            style,
        )
    });
    let heading = row([say.tiles_column(), say.moves_label(), say.method_column(), say.time()]);
    let room = usize::from(inner.height).saturating_sub(verdict.len() + 1);
    let mut lines = vec![Line::styled(heading, theme.muted)];
    lines.extend(in_view(rows, current, room));
    lines.extend((lines.len() <= room).then(Line::default));
    page::lines(lines.into_iter().chain(verdict), inner, buffer);
}

fn judgement(look: &Look, moment: &Moment) -> Vec<Line<'static>> {
    let Look { theme, say, .. } = look;
    let in_words = |direction| look.move_in_words(&moment.board, direction);
    let distance = match (moment.bounds.exact(), moment.bounds.lower) {
        (Some(0), _) => say.goal_reached().to_owned(),
        (Some(distance), _) => say.from_the_goal(distance),
        (None, lower) => say.at_least_to_go(lower),
    };
    let mut lines = match moment.played {
        Some((played, Verdict::Mistake { better })) => vec![
            Line::styled(say.move_cost_two(&in_words(played)), theme.bad),
            Line::from(vec![say.better().into(), theme.highlighted(&in_words(better))]),
        ],
        Some((played, Verdict::Sound { shorter })) => vec![
            Line::styled(say.move_follows_method(&in_words(played)), theme.good),
            say.shorter_move(&in_words(shorter)).into(),
        ],
        Some((played, Verdict::Best)) => {
            vec![Line::styled(say.move_was_best(&in_words(played)), theme.good)]
        }
        Some((played, Verdict::Unproven)) => vec![say.move_unproven(&in_words(played)).into()],
        None => Vec::new(),
    };
    lines.push(theme.muted(distance).into());
    lines
}
