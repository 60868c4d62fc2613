//! Where things go. Drawing and mouse clicks share it, so they cannot disagree.
//!
//! Tiles are measured in pixels: one column wide and half a row high, which is about square.

use ratatui::layout::{Position, Rect};

use super::font::Font;
use crate::puzzle::{Cell, Size, Tile};

/// The tiles' size and place.
#[derive(Clone, Copy, Debug)]
pub struct Grid {
    pub area: Rect,
    size: Size,
    pub tile_width: u16,
    pub tile_height: u16,
    gap_x: u16,
    gap_y: u16,
    /// `None` where tiles are so small that their numbers are plain text.
    pub font: Option<Font>,
}

impl Grid {
    /// The largest tiles that fit, centred.
    fn fitting(room: Rect, size: Size) -> Option<Self> {
        let grid = Self::with_large_digits(room, size).or_else(|| Self::with_text(room, size))?;
        let width = (grid.tile_width + grid.gap_x) * size.cols() as u16 - grid.gap_x;
        let height =
            ((grid.tile_height + grid.gap_y) * size.rows() as u16 - grid.gap_y).div_ceil(2);
        Some(Self { area: centred(room, width, height), ..grid })
    }

    fn with_large_digits(room: Rect, size: Size) -> Option<Self> {
        let share = |pixels: u16, count: usize, gap: u16| {
            ((pixels + gap) / count as u16).saturating_sub(gap)
        };
        let most =
            |gap| (share(room.width, size.cols(), gap), share(room.height * 2, size.rows(), gap));
        let gap = if most(2).0.min(most(2).1) >= 12 { 2 } else { 1 };
        let (width, height) = most(gap);
        // Sides of the digits' parity let them sit in the very middle.
        let tile_height = height.min(width) & if gap == 2 { !1 } else { !0 };
        let stretch = if size.cells() > 10 { tile_height / 5 * 2 } else { 0 };
        let tile_width = width.min(tile_height + stretch) & if gap == 2 { !1 } else { !0 };
        let font = Font::fitting(tile_width, tile_height, (size.cells() - 1) as Tile)?;
        Some(Self {
            area: room,
            size,
            tile_width,
            tile_height,
            gap_x: gap,
            gap_y: gap,
            font: Some(font),
        })
    }

    fn with_text(room: Rect, size: Size) -> Option<Self> {
        let digits = if size.cells() > 10 { 2 } else { 1 };
        let width = ((room.width + 1) / size.cols() as u16)
            .checked_sub(1)
            .filter(|&width| width >= digits)?;
        let rows = (room.height / size.rows() as u16).min(4).min(width - digits + 1);
        let (tile_height, gap_y, padding) = match rows {
            0 => return None,
            1 => (2, 0, 2),
            2 => (3, 1, 2),
            3 => (5, 1, 4),
            _ => (6, 2, 6),
        };
        let tile_width = width.min(digits + padding);
        Some(Self { area: room, size, tile_width, tile_height, gap_x: 1, gap_y, font: None })
    }

    /// The top left pixel of a cell, from the top left of `area`.
    pub fn origin(&self, cell: Cell) -> (u16, u16) {
        let (row, col) = self.size.row_col(cell);
        (col as u16 * (self.tile_width + self.gap_x), row as u16 * (self.tile_height + self.gap_y))
    }

    pub fn cell_at(&self, position: Position) -> Option<Cell> {
        self.area.contains(position).then(|| {
            let col = (position.x - self.area.x) / (self.tile_width + self.gap_x);
            let row = ((position.y - self.area.y) * 2 + 1) / (self.tile_height + self.gap_y);
            self.size.cell(usize::from(row).min(self.size.rows() - 1), col.into())
        })
    }
}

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
    pub footer: Rect,
}

const NARROWEST: u16 = 26;
const PANEL_WIDTH: u16 = 29;
const PANEL_HEIGHT: u16 = 15;
/// Not counting the rows of the goal.
const TALLEST_PANEL: u16 = 26;
/// Tiles grow no further on a screen larger than this.
const LARGEST: (u16, u16) = (320, 100);

impl GameLayout {
    /// `None` if the screen is too small for this board.
    pub fn new(screen: Rect, size: Size) -> Option<Self> {
        let screen = centred(screen, LARGEST.0, LARGEST.1);
        if screen.width < NARROWEST || screen.height < 6 {
            return None;
        }
        match (Self::side_by_side(screen, size), Self::compact(screen, size)) {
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

    fn side_by_side(screen: Rect, size: Size) -> Option<Self> {
        let body = body_of(screen);
        if body.height < PANEL_HEIGHT {
            return None;
        }
        let roomy = u16::from(screen.width >= 110 && screen.height >= 30);
        let under_header = u16::from(screen.height >= 24);
        let body =
            Rect { y: body.y + under_header, height: body.height - under_header - roomy, ..body };
        let room = Rect { width: body.width.checked_sub(PANEL_WIDTH + 2 + 14 * roomy)?, ..body };
        let mut board = Grid::fitting(room, size)?;
        let slack = screen.width - board.area.width - PANEL_WIDTH;
        let gutter = (slack / 3).clamp(1, 3 + 2 * roomy);
        let panel_width = PANEL_WIDTH + ((slack - gutter) / 3).min(11);
        let both =
            centred(body, board.area.width + gutter + panel_width, board.area.height.max(20));
        board.area = Rect { x: both.x, ..centred(both, board.area.width, board.area.height) };
        let line = |y| Rect::new(both.x, y, screen.right() - both.x, 1);
        Some(Self {
            header: line(both.y.saturating_sub(2).max(screen.y)),
            board,
            panel: Panel::Beside(Rect {
                x: both.right() - panel_width,
                width: panel_width,
                height: both.height.min(TALLEST_PANEL + size.rows() as u16),
                ..both
            }),
            footer: line((both.bottom() + 1).min(screen.bottom() - 1)),
        })
    }

    fn compact(screen: Rect, size: Size) -> Option<Self> {
        let line = |y| Rect { y, height: 1, ..screen };
        let body = body_of(screen);
        let room = Rect { height: body.height - 2, ..body };
        let mut board = Grid::fitting(room, size)?;
        let spare_width = (room.width - board.area.width).min(3 * size.cols() as u16 + 3);
        board.area.x = centred(room, board.area.width + spare_width, 1).x;
        Some(Self {
            header: line(screen.y),
            board,
            panel: Panel::Compact {
                status: Rect { height: 2, ..line(room.bottom()) },
                spare: Rect { x: board.area.right(), width: spare_width, ..room },
            },
            footer: line(screen.bottom() - 1),
        })
    }
}

/// All but the first line and the last.
fn body_of(screen: Rect) -> Rect {
    Rect { y: screen.y + 1, height: screen.height - 2, ..screen }
}

/// At most `width` by `height`, in the middle of `room`.
pub fn centred(room: Rect, width: u16, height: u16) -> Rect {
    let (width, height) = (width.min(room.width), height.min(room.height));
    Rect::new(room.x + (room.width - width) / 2, room.y + (room.height - height) / 2, width, height)
}
