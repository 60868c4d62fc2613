//! Where things go on a screen that has a large board.

use ratatui::layout::{self, Rect};

use super::widgets::{grid::Grid, page::centred};
use crate::{puzzle::Size, settings::Scale};

/// The room for all that is not the board.
#[derive(Clone, Copy, Debug)]
pub enum Panel {
    /// Boxes beside the board.
    Beside(Rect),
    /// Two lines under the board, and what is left over on its right.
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
/// Tiles grow no further on a screen larger than this.
const LARGEST: (u16, u16) = (320, 100);

impl GameLayout {
    /// `None` if the screen is too small for this board.
    pub fn new(screen: Rect, size: Size, scale: Scale) -> Option<Self> {
        let screen = centred(screen, LARGEST.0, LARGEST.1);
        if screen.width < SMALLEST.width || screen.height < SMALLEST.height {
            return None;
        }
        match (
            Self::side_by_side(screen, size, scale, PANEL_WIDTH),
            Self::compact(screen, size, scale),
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
        let screen = centred(screen, LARGEST.0, LARGEST.1);
        let wide = Self::side_by_side(screen, size, scale, READING_WIDTH);
        Some(wide.filter(|wide| wide.board.font.is_some()).unwrap_or(usual))
    }

    /// With a column for the recent solves, unless that would make the tiles harder to read.
    pub fn with_recent(screen: Rect, size: Size, scale: Scale) -> Option<Self> {
        let usual = Self::new(screen, size, scale)?;
        let screen = centred(screen, LARGEST.0, LARGEST.1);
        let reads_as_well = |wide: &Self| match usual.board.font {
            Some(_) => wide.board.font.is_some(),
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
        let body = body_of(screen);
        if body.height < PANEL_HEIGHT {
            return None;
        }
        let roomy = u16::from(screen.width >= 110 && screen.height >= 30);
        let under_header = u16::from(screen.height >= 24);
        let body =
            Rect { y: body.y + under_header, height: body.height - under_header - roomy, ..body };
        let fitting = |spare| {
            Grid::fitting(
                Rect { width: body.width.checked_sub(least_width + 2 + spare)?, ..body },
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
        let panel_width = least_width + ((slack - gutter) / 3).min(11);
        let both = centred(
            body,
            board.area.width + gutter + panel_width,
            board.area.height.max(panel_height),
        );
        board.area = Rect { x: both.x, ..centred(both, board.area.width, board.area.height) };
        let line = |y| Rect::new(both.x, y, screen.right() - both.x, 1);
        Some(Self {
            header: line(both.y.saturating_sub(2).max(screen.y)),
            board,
            panel: Panel::Beside(Rect {
                x: both.right() - panel_width,
                width: panel_width,
                height: both.height.min(panel_height),
                ..both
            }),
            recent: None,
            footer: line((both.bottom() + 1).min(screen.bottom() - 1)),
        })
    }

    fn compact(screen: Rect, size: Size, scale: Scale) -> Option<Self> {
        let line = |y| Rect { y, height: 1, ..screen };
        let body = body_of(screen);
        let room = Rect { height: body.height - 2, ..body };
        let mut board = scaled(Grid::fitting(room, size)?, size, scale)?;
        let spare_width = (room.width - board.area.width).min(3 * size.cols() as u16 + 3);
        board.area.x = centred(room, board.area.width + spare_width, 1).x;
        Some(Self {
            header: line(screen.y),
            board,
            panel: Panel::Compact {
                status: Rect { height: 2, ..line(room.bottom()) },
                spare: Rect { x: board.area.right(), width: spare_width, ..room },
            },
            recent: None,
            footer: line(screen.bottom() - 1),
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

/// All but the first line and the last.
fn body_of(screen: Rect) -> Rect {
    Rect { y: screen.y + 1, height: screen.height - 2, ..screen }
}
