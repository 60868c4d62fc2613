//! The board taken and its children, side by side.

use ratatui::{
    buffer::Buffer,
    layout::{Constraint::Fill, Layout, Rect},
    style::Style,
    text::Line,
};

use super::Watch;
use crate::{
    puzzle::Size,
    search::{classic::Fate, trace::TraceStep},
    text::trace::sum,
    tui::{
        context::View,
        widgets::{
            board::TileMark,
            grid::Grid,
            page::{self, below, top},
        },
    },
};

/// A title over each board, and its figures and fate under it.
const CAPTION_LINES: u16 = 3;
/// The header, two lines of words and the footer.
const OTHER_LINES: u16 = 4;

/// `None` if there is no room for even one board.
pub fn height(size: Size, screen: Rect) -> Option<u16> {
    let room = screen.height.checked_sub(CAPTION_LINES + OTHER_LINES)?;
    let tallest = (screen.height * 3 / 10).max(size.rows() as u16).min(room);
    let tallest = if screen.height < 30 {
        tallest.min(2 * size.rows() as u16).min(6.max(size.rows() as u16))
    } else {
        tallest
    };
    let card =
        Rect { width: screen.width / places(size, screen.width) - 2, height: tallest, ..screen };
    Some(Grid::fitting(card, size)?.area.height + CAPTION_LINES)
}

/// How many boards fit side by side.
fn places(size: Size, width: u16) -> u16 {
    let digits = if size.cells() > 10 { 3 } else { 2 };
    (width / (digits * size.cols() as u16 + 1).max(13)).clamp(1, 5)
}

pub fn draw(
    watch: &Watch,
    step: &TraceStep,
    selected: Option<usize>,
    view: &View,
    area: Rect,
    buffer: &mut Buffer,
) {
    let View { theme, say, .. } = view;
    let size = watch.puzzle.size();
    let places = Layout::horizontal(vec![Fill(1); places(size, area.width).into()]).split(area);
    let children = step.children.iter().map(|(child, fate)| (child, Some(*fate)));
    let all = [(&step.taken, None)].into_iter().chain(children).enumerate();
    let skipped = selected.map_or(0, |at| (at + 1).saturating_sub(places.len()));
    for ((at, (node, fate)), &place) in all.skip(skipped).zip(places.iter()) {
        let is_dropped = matches!(fate, Some(Fate::Repeated | Fate::OverBound | Fate::Rejected));
        let title = match node.came_by().filter(|_| fate.is_some()) {
            Some(way) => say.child_by(way.arrow()),
            None => say.board_taken().into(),
        };
        let title = match fate {
            _ if selected == Some(at) => Line::from(theme.highlighted(&title)),
            None => Line::styled(title, theme.accent.bold()),
            Some(_) => Line::styled(title, theme.muted),
        };
        page::lines([title.centered()], top(place, 1), buffer);

        let room = Rect {
            x: place.x + 1,
            width: area.width / places.len() as u16 - 2,
            ..top(below(place, 1), place.height.saturating_sub(CAPTION_LINES))
        };
        let mut board = view.board(&node.board, watch.puzzle.goal());
        if is_dropped {
            board.tiles.extend(node.board.tiles().iter().map(|&tile| (tile, TileMark::Finished)));
        } else if fate.is_some() {
            board.tiles.push((node.board.tile(step.taken.board.blank()), TileMark::Lit));
        }
        if let Some(grid) = Grid::fitting(room, size) {
            board.draw(&grid, buffer);
        }

        let style = if is_dropped { theme.muted } else { Style::new().bold() };
        let fate = fate.map_or("", |fate| say.fate(fate, watch.metric));
        let lines = [
            Line::styled(sum(watch.method, node), style),
            Line::styled(fate, if is_dropped { theme.muted } else { theme.good }),
        ];
        page::lines(lines.map(Line::centered), below(place, room.height + 1), buffer);
    }
}
