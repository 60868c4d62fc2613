//! One sentence on the game; under it the board over its graph, and the panel beside them.

use ratatui::{buffer::Buffer, layout::Rect, style::Stylize, text::Line};

use super::{Review, panel};
use crate::{
    game::{Moment, Verdict, Yardstick},
    tui::{
        context::View,
        keys::Action,
        layout::{GameLayout, Panel},
        widgets::{
            board::{BoardView, TileMark},
            chart,
            grid::Grid,
            page::{self, Page, below, boxed, top},
        },
    },
};

const PANEL_WIDTH: u16 = 38;
const GRAPH_HEIGHT: u16 = 7;

pub fn draw(review: &Review, view: &View, buffer: &mut Buffer) -> Option<Rect> {
    let View { theme, say, .. } = view;
    let size = review.attempt.puzzle().size();
    let moment = &review.moments()[review.at];
    let board = board_view(review, moment, view);
    let summary = say.game_summary(review.report.summary(review.par()));

    let page = Page::within(buffer.area, (buffer.area.width.saturating_sub(2).min(110), 40));
    let mut headline = view.notice_lines(page.body.width);
    if headline.is_empty() {
        headline.extend(page::wrapped(&summary, page.body.width).map(Stylize::bold));
    }
    // A low window has no line to spare, and the sentence takes the one under the header.
    let lift = if page.body.height > 22 { 0 } else { page.body.y - page.header.bottom() };
    let all = Rect { y: page.body.y - lift, height: page.body.height + lift, ..page.body };
    let body = below(all, headline.len() as u16 + 1);
    let left = Rect { width: body.width.saturating_sub(PANEL_WIDTH + 1), ..body };
    let graph = below(left, left.height.saturating_sub(GRAPH_HEIGHT.max(left.height * 3 / 10)));
    let grid = Grid::fitting(top(left, graph.y - left.y), size).filter(|_| left.width >= 30);
    let Some(grid) = grid else {
        let layout = GameLayout::new(buffer.area, size, view.settings.scale)?;
        let (Panel::Beside(status) | Panel::Compact { status, .. }) = layout.panel;
        let header = format!("{} · {}", panel::place(review, view), tally(review, view));
        page::header(theme, &header, layout.header, buffer);
        board.draw(&layout.board, buffer);
        let mut lines = panel::judgement(review, view);
        if review.at == 0 {
            lines.splice(..0, page::wrapped(&summary, status.width).map(Stylize::bold));
        }
        page::lines(lines, status, buffer);
        return Some(layout.footer);
    };
    page::header(theme, &review.title(*say), page.header, buffer);
    page::lines(headline, all, buffer);
    board.draw(&grid, buffer);
    draw_graph(review, view, graph, buffer);
    panel::draw(review, view, Rect { x: left.right() + 1, width: PANEL_WIDTH, ..body }, buffer);
    Some(page.footer)
}

fn board_view<'a>(review: &'a Review, moment: &'a Moment, view: &'a View) -> BoardView<'a> {
    let mut board = review.pane.board(&moment.board, review.attempt.puzzle().goal(), view);
    board.artwork = view.picture();
    if let Some((played, Verdict::Mistake { better, .. })) = moment.played
        && !review.playback.is_playing()
    {
        if let Some(better) = better {
            board.suggest(better, view.settings.arrows);
        }
        board.tiles.extend(moment.board.tile_moved_by(played).map(|tile| (tile, TileMark::Wrong)));
    }
    board
}

fn draw_graph(review: &Review, view: &View, area: Rect, buffer: &mut Buffer) {
    let View { theme, say, .. } = view;
    let moments = review.moments();
    let caption = match review.yardstick() {
        Yardstick::Stages => say.stage_caption(),
        Yardstick::PerfectPlay => chart::caption(*say, moments),
    };
    let inner = boxed(theme, caption, area, buffer);
    let figures = [
        page::figure(theme, say.moves_label(), review.attempt.moves().len().to_string()),
        page::figure(theme, say.par_label(), review.hints.par_in_figures(&review.attempt)),
    ];
    let mut totals =
        Line::from_iter(figures.into_iter().flat_map(|[name, value]| [name, value, "  ".into()]));
    let tally = tally(review, view).bold();
    let mut lines = Vec::new();
    if totals.width() + tally.width() > inner.width.into() {
        lines.push(std::mem::take(&mut totals));
    }
    totals.push_span(tally);
    lines.push(totals);
    match unproven(moments) {
        0 => {}
        count if is_analysing(review) => lines.push(theme.muted(say.moves_to_check(count)).into()),
        count => lines.push(theme.muted(say.moves_unproven(count)).into()),
    }
    chart::distances(theme, moments, Some(review.at), below(inner, lines.len() as u16), buffer);
    page::lines(lines, inner, buffer);
    let other = view.offer(Action::Compare, say.other_yardstick(review.yardstick()));
    page::on_bottom_edge([other], area, buffer);
}

fn unproven(moments: &[Moment]) -> usize {
    let is_unproven = |moment: &&Moment| {
        matches!(moment.played, Some((_, Verdict::Unproven | Verdict::Detour { .. })))
    };
    moments.iter().filter(is_unproven).count()
}

fn is_analysing(review: &Review) -> bool {
    review.hints.searched_board().is_some() || review.stage_pars.is_under_way()
}

fn tally(review: &Review, View { say, .. }: &View) -> String {
    let mistakes = review.moments().iter().filter(|moment| moment.is_mistake()).count();
    match unproven(review.moments()) {
        0 => say.mistakes(mistakes),
        _ if is_analysing(review) => say.analysing().into(),
        _ => say.mistakes_proven(mistakes),
    }
}
