//! One sentence on the game. Under it a moment or the whole game, with the panel beside them.

use std::cmp::Ordering;

use ratatui::{
    buffer::Buffer,
    layout::Rect,
    style::{Style, Stylize},
    text::{Line, Span},
};

use super::{Review, comparison::Comparison, panel};
use crate::{
    puzzle::Direction,
    text::fine_time,
    tui::{
        context::View,
        widgets::{
            board::TileMark,
            chart,
            grid::Grid,
            page::{self, Page, below, top, wrapped},
        },
    },
};

const PANEL_WIDTH: u16 = 29;
/// Two boards with large digits.
const WIDTH_BESIDE_PANEL: u16 = 48;
const TALLEST_GRAPH: u16 = 12;

pub fn draw(review: &Review, view: &View, buffer: &mut Buffer) -> Option<Rect> {
    let View { theme, say, .. } = view;
    let page = Page::within(buffer.area, (116, 32));
    let summary = match review.report.get() {
        Some(report) => say.game_summary(review.attempt.moves().len(), report),
        None if review.report.is_under_way() => say.analysing().into(),
        None => String::new(),
    };
    let mut headline = view.notice_lines(page.body.width);
    if headline.is_empty() {
        headline.extend(wrapped(&summary, page.body.width).map(Stylize::bold));
    }
    let is_roomy = page.body.width > WIDTH_BESIDE_PANEL + PANEL_WIDTH && page.body.height >= 16;
    if let Some(report) = review.report.get()
        && !is_roomy
        && report.moments.is_empty()
        && report.unexplained() > 0
    {
        headline.extend(wrapped(&say.all_takes_planning(report.unexplained()), page.body.width));
    }
    let body = below(page.body, headline.len() as u16 + u16::from(is_roomy));
    let panel_width = if is_roomy {
        PANEL_WIDTH + (body.width - WIDTH_BESIDE_PANEL - PANEL_WIDTH) / 4
    } else {
        0
    };
    let main = Rect { width: body.width - panel_width - u16::from(is_roomy), ..body };
    let words = match &review.comparison {
        Some(shown) => wrapped(&say.why(&shown.moment.why), main.width)
            .map(|line| line.style(theme.accent))
            .collect(),
        None => judgement(review, view, main.width),
    };
    let boards =
        top(main, main.height.saturating_sub(words.len().max(2) as u16 + u16::from(is_roomy)));
    // Nothing is drawn unless a board fits.
    Grid::fitting(boards, review.board().size())?;

    let mut title = review.title(*say);
    if let Some(Comparison { moment, .. }) = review.comparison.as_ref().filter(|_| !is_roomy) {
        title =
            [title, say.at_move(moment.moves.start + 1), say.save_moves(moment.saves)].join(" · ");
    }
    page::header(theme, &title, page.header, buffer);
    page::lines(headline, page.body, buffer);
    match &review.comparison {
        Some(shown) => shown.draw(view, boards, buffer),
        None => draw_board(review, view, boards, buffer),
    }
    page::lines(words, below(main, boards.height + u16::from(is_roomy)), buffer);
    if let Some(report) = review.report.get().filter(|_| is_roomy) {
        let side = Rect { x: main.right() + 1, width: panel_width, ..body };
        let graph = top(panel::draw(review, report, view, side, buffer), TALLEST_GRAPH);
        chart::moves_left(
            &review.boards,
            &review.hints.coach.known,
            Some(review.at),
            view,
            graph,
            buffer,
        );
    }
    Some(page.footer)
}

fn draw_board(review: &Review, view: &View, area: Rect, buffer: &mut Buffer) {
    let shown = &review.boards[review.at];
    let Some(grid) = Grid::fitting(area, shown.size()) else { return };
    let mut board = review.pane.board(shown, review.attempt.puzzle().goal(), view);
    board.artwork = view.picture();
    if let Some((played, Some(true))) = next_move(review)
        && !review.playback.is_playing()
    {
        if let Some(better) = review.hints.coach.known.route(shown).next() {
            board.suggest(better, view.settings.arrows);
        }
        board.tiles.extend(shown.tile_moved_by(played).map(|tile| (tile, TileMark::Wrong)));
    }
    board.draw(&grid, buffer);
}

/// The move made from the board on show, and whether it led away if that is proven.
fn next_move(review: &Review) -> Option<(Direction, Option<bool>)> {
    let &played = review.attempt.moves().get(review.at)?;
    Some((
        played,
        review.hints.coach.known.leads_away(&review.board(), &review.boards[review.at + 1]),
    ))
}

/// Where in the game this is, what the move did, and the moves around it.
fn judgement(review: &Review, view: &View, width: u16) -> Vec<Line<'static>> {
    let View { theme, say, .. } = view;
    let timeline = review.attempt.timeline();
    let board = review.board();
    let known = &review.hints.coach.known;
    let all = timeline.moves().len();

    let mut place =
        vec![if review.at < all { say.move_of(review.at + 1, all) } else { say.the_end().into() }];
    place.extend(
        known.bounds(&board).exact().filter(|&left| left > 0).map(|left| say.moves_left(left)),
    );
    place.extend(timeline.time_after(review.at).filter(|time| !time.is_zero()).map(fine_time));
    if review.playback.speed() != 1.0 {
        place.push(format!("×{}", review.playback.speed()));
    }
    let in_words = |direction| view.move_in_words(&board, direction);
    let verdict = match next_move(review) {
        Some((played, Some(false))) => {
            Line::styled(say.move_was_best(&in_words(played)), theme.good)
        }
        Some((played, Some(true))) => {
            let mut line = Line::from(Span::styled(say.led_away(&in_words(played)), theme.bad));
            if let Some(better) = known.route(&board).next() {
                line.extend(["  ".into(), say.better().into(), in_words(better).bold()]);
            }
            line
        }
        Some((played, None)) => say.move_unproven(&in_words(played)).into(),
        None if timeline.is_solved() => say.goal_reached().into(),
        None => Line::default(),
    };
    vec![
        theme.muted(place.join(" · ")).into(),
        verdict,
        arrows(timeline.moves(), review.at, view, width),
    ]
}

/// As many moves as fit around the next one, which is lit, as the arrows that make them.
pub fn arrows(route: &[Direction], made: usize, view: &View, width: u16) -> Line<'static> {
    let room = usize::from(width / 2).max(1);
    let first = made.saturating_sub(room / 2).min(route.len().saturating_sub(room));
    let arrow = |(at, &way): (usize, &Direction)| {
        let style = match at.cmp(&made) {
            Ordering::Less => Style::new(),
            Ordering::Equal => view.theme.highlight,
            Ordering::Greater => view.theme.muted,
        };
        [Span::styled(view.arrow(way).to_string(), style), " ".into()]
    };
    route.iter().enumerate().skip(first).take(room).flat_map(arrow).collect()
}
