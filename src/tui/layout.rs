//! Where things go on a screen that has a large board.

use ratatui::layout::{self, Rect};

use super::widgets::{
    grid::Grid,
    page::{Page, below, centred, top},
};
use crate::{puzzle::Size, settings::Scale};

/// The room for all that is not the board.
#[derive(Clone, Copy, Debug)]
pub enum Panel {
    /// Boxes beside the board.
    Beside(Rect),
    /// A few lines under the board, and what is left over on its right.
    Compact { status: Rect, spare: Rect },
}

#[derive(Clone, Copy, Debug)]
pub struct GameLayout {
    pub header: Rect,
    pub board: Grid,
    pub panel: Panel,
    /// For the recent solves.
    pub recent: Option<Rect>,
    pub footer: Rect,
}

/// No screen is drawn in a window smaller than this.
pub const SMALLEST: layout::Size = layout::Size::new(26, 6);
const PANEL_WIDTH: u16 = 29;
const READING_WIDTH: u16 = 36;
/// With the column that parts it from the panel.
const RECENT_WIDTH: u16 = 26;
const PANEL_HEIGHT: u16 = 15;
/// Not counting the rows of the goal.
const TALLEST_PANEL: u16 = 26;
/// Any taller, and a board would dwarf the panel. One with many rows may pass it, to have large digits.
const TALLEST_BOARD: u16 = 30;
const LINES_FOR_LARGE_DIGITS: u16 = 5;
/// Under the board on a small screen.
const STATUS_HEIGHT: u16 = 2;
const READING_HEIGHT: u16 = 7;

impl GameLayout {
    /// `None` if the screen is too small for this board.
    pub fn new(screen: Rect, size: Size, scale: Scale) -> Option<Self> {
        if screen.width < SMALLEST.width || screen.height < SMALLEST.height {
            return None;
        }
        match (
            Self::side_by_side(screen, size, scale, PANEL_WIDTH),
            Self::compact(screen, size, scale, STATUS_HEIGHT),
        ) {
            (Some(full), Some(compact))
                if full.board.font.is_none()
                    && compact.board.font.is_some()
                    && screen.width < 70 =>
            {
                Some(compact)
            }
            (full, compact) => full.or(compact),
        }
    }

    /// With a panel wide enough for paragraphs, unless that would cost the tiles their large digits.
    pub fn for_reading(screen: Rect, size: Size, scale: Scale) -> Option<Self> {
        let usual = Self::new(screen, size, scale)?;
        if let Panel::Compact { .. } = usual.panel {
            return (STATUS_HEIGHT..=READING_HEIGHT)
                .rev()
                .find_map(|lines| Self::compact(screen, size, scale, lines));
        }
        let wide = Self::side_by_side(screen, size, scale, READING_WIDTH);
        Some(wide.filter(|wide| wide.board.font.is_some()).unwrap_or(usual))
    }

    /// With a column for the recent solves, unless that would shrink the tiles by much.
    pub fn with_recent(screen: Rect, size: Size, scale: Scale) -> Option<Self> {
        let usual = Self::new(screen, size, scale)?;
        let reads_as_well = |wide: &Self| match usual.board.font {
            Some(_) => {
                wide.board.font.is_some()
                    && 4 * wide.board.tile_height >= 3 * usual.board.tile_height
            }
            None => wide.board.tile_height >= usual.board.tile_height,
        };
        let wide = Self::side_by_side(screen, size, scale, PANEL_WIDTH + RECENT_WIDTH);
        let Some(wide @ Self { panel: Panel::Beside(both), .. }) = wide.filter(reads_as_well)
        else {
            return Some(usual);
        };
        let spare = both.width - PANEL_WIDTH - RECENT_WIDTH;
        let panel = Rect { width: both.width - RECENT_WIDTH - spare / 3, ..both };
        let recent = Rect { x: panel.right() + 1, width: both.width - panel.width - 1, ..both };
        Some(Self { panel: Panel::Beside(panel), recent: Some(recent), ..wide })
    }

    fn side_by_side(screen: Rect, size: Size, scale: Scale, least_width: u16) -> Option<Self> {
        let Page { header, body, footer } = Page::frame(screen);
        // A wide board may reach past the frame.
        let body = Rect { x: screen.x, width: screen.width, ..body };
        if body.height < PANEL_HEIGHT {
            return None;
        }
        let roomy = u16::from(screen.width >= 110 && screen.height >= 30);
        let under_header = u16::from(screen.height >= 24);
        let body =
            Rect { y: body.y + under_header, height: body.height - under_header - roomy, ..body };
        let tallest = TALLEST_BOARD.max(LINES_FOR_LARGE_DIGITS * size.rows() as u16);
        let fitting = |spare| {
            Grid::fitting(
                centred(body, body.width.checked_sub(least_width + 2 + spare)?, tallest),
                size,
            )
        };
        // Large digits matter more than a wide panel.
        let largest =
            fitting(14 * roomy).filter(|grid| grid.font.is_some()).or_else(|| fitting(0))?;
        let mut board = scaled(largest, size, scale)?;
        // The panel is no shorter for a board that is drawn small.
        let panel_height = largest.area.height.clamp(20, TALLEST_PANEL + size.rows() as u16);
        let slack = screen.width - board.area.width - least_width;
        let gutter = (slack / 3).clamp(1, 3 + 2 * roomy);
        let panel_width = least_width + ((slack - gutter) / 3).min(15);
        let both = centred(
            body,
            board.area.width + gutter + panel_width,
            board.area.height.max(panel_height),
        );
        board.area = Rect { x: both.x, ..centred(both, board.area.width, board.area.height) };

        Some(Self {
            header,
            board,
            panel: Panel::Beside(Rect {
                x: both.right() - panel_width,
                width: panel_width,
                height: both.height.min(panel_height),
                ..both
            }),
            recent: None,
            footer,
        })
    }

    fn compact(screen: Rect, size: Size, scale: Scale, status_height: u16) -> Option<Self> {
        let Page { header, body, footer } = Page::frame(screen);
        let room = top(body, body.height.checked_sub(status_height)?);
        let mut board = scaled(Grid::fitting(room, size)?, size, scale)?;
        let spare_width = (room.width - board.area.width).min(3 * size.cols() as u16 + 3);
        board.area.x = centred(room, board.area.width + spare_width, 1).x;
        Some(Self {
            header,
            board,
            panel: Panel::Compact {
                status: below(body, room.height),
                spare: Rect { x: board.area.right(), width: spare_width, ..room },
            },
            recent: None,
            footer,
        })
    }
}

/// A scale limits the whole board and not its tiles, so that a hand has as far to go at any size.
fn scaled(largest: Grid, size: Size, scale: Scale) -> Option<Grid> {
    let rows = match scale {
        Scale::Fit => return Some(largest),
        Scale::Small => 12,
        Scale::Medium => 17,
        Scale::Large => 26,
    };
    let room = centred(largest.area, 3 * rows, rows);
    if room == largest.area { Some(largest) } else { Grid::fitting(room, size) }
}
